"""The least health with which a knight can cross a map of gains and losses.

>>> solve([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
Result(health=7, route='RRDD', tightest=(2, 2))

A map is rows of whole numbers, a two-dimensional array, or with `tiles`, lines of text. These keywords are shared:

start, goal  (row, col) from 0, or a corner such as "bottom-left"; a corner alone makes the other end its opposite
             `goal` may be a list of cells, of which any will do
wall         what marks a cell that cannot be entered, besides "X" and "x": None, -9999, "#", math.nan
tiles        what each character of a level stands for: {"#": "X", ".": 0, "~": -5, "@": "start", ">": "goal"}
moves        "toward" the goal, by default, or 4: up, down, left and right anywhere on the map
gains        a gain applies "once", by default, or will "repeat" at each entry
min_health   health must always be at least this: 1 by default, and 0 is allowed
max_health   healing past it is lost, and nobody starts with more
threads      at most this many; by default one for each processor
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from . import _blocks, _chunked, _files, _lists, _maps, _native, _options, _results
from ._files import File, MapWarning
from ._lists import Level
from ._maps import Map
from ._options import Algorithm, Cell, Format, Gains, Moves, Place, Tiles, Wall
from ._results import Result, UndecidedError, Verdict

__all__ = ["Cell", "Level", "Map", "MapWarning", "Place", "Result", "UndecidedError", "Verdict"]
__all__ += ["check", "read", "solve", "solve_block", "solve_file", "solve_many", "table", "table_buffer"]
__version__: str = _native.version()


def _solve(map: Map, wall: Wall, settings: _options.Settings, route: bool) -> Result:
    if type(map) is not list and (chunks := _chunked.of(map, settings)):
        return _blocks.solve(map, chunks, wall, settings, route)
    open_map, settings = _maps.opener(map, wall, settings)
    return _results.solve(open_map(), open_map, settings, route)


def solve(
    map: Map,
    route: bool = True,
    *,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    moves: Moves | None = None,
    gains: Gains | None = None,
    min_health: int | None = None,
    max_health: int | None = None,
    algorithm: Algorithm | None = None,
    threads: int | None = None,
) -> Result:
    """Finds the least starting health, and unless `route` is false, the route. See help(dungeon) for the keywords.

    A Dask, Zarr or HDF5 array is solved a few chunks at a time.
    """
    return _solve(map, wall, _options.settings(locals()), _options.wants_route(route))


def solve_many(
    stack: Iterable[Map] | Map,
    *,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    moves: Moves | None = None,
    gains: Gains | None = None,
    min_health: int | None = None,
    max_health: int | None = None,
    algorithm: Algorithm | None = None,
    threads: int | None = None,
) -> memoryview:
    """The least starting health of each map, as 64-bit integers. No way through is 0, or -1 with min_health=0.

    An array of maps x rows x cols is solved in one call. Any other maps are solved in turn.
    """
    settings = _options.settings(locals())
    if tiles is None and (source := _maps.stack(stack, wall)):
        return memoryview(_native.solve_many(source, settings)).cast("q")
    answers = array("q")
    for index, map in enumerate(_lists.as_list(stack, "the stack", "maps")):
        try:
            health = _solve(map, wall, settings, False).health
        except (ValueError, TypeError) as error:
            error.args = (f"map {index}: {error}",)
            raise
        answers.append(_options.none_of(settings) if health is None else health)
    return memoryview(answers)


def solve_block(
    block: Map,
    below: Iterable[int | None] | None = None,
    right: Iterable[int | None] | None = None,
    *,
    wall: Wall = "X",
    min_health: int | None = None,
    max_health: int | None = None,
    threads: int | None = None,
) -> _blocks.Edges:
    """From the needs below a block and to its right, those of its top row and of its left column.

    No way on is 0, or -1 with min_health=0. Leave out an edge where the map ends; without both, the goal is the block's
    bottom right.
    """
    return _blocks.edges(block, below, right, wall, _options.settings(locals()))


def solve_file(
    file: File,
    route: bool = True,
    *,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    moves: Moves | None = None,
    gains: Gains | None = None,
    min_health: int | None = None,
    max_health: int | None = None,
    algorithm: Algorithm | None = None,
    threads: int | None = None,
    format: Format | None = None,
    skip_rows: int | None = None,
    skip_cols: int | None = None,
    decimal: Literal[".", ","] | None = None,
) -> Result:
    """Solves the one map at a path or in an open file. It may be larger than memory."""
    settings = _options.settings(locals()) + _options.wall_settings(wall)
    reader, path = _files.open_file(file, settings)
    source = reader.only_map()
    kept = None if path else source  # with a path to read again, the file need not stay open

    def reopen() -> _native._Source:
        return kept or _files.open_file(path or b"", settings)[0].next_map()

    return _results.solve(source, reopen, _options.settings(reader.ends) + settings, _options.wants_route(route))


def read(
    file: File,
    *,
    start: Place | None = None,
    goal: Place | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    format: Format | None = None,
    skip_rows: int | None = None,
    skip_cols: int | None = None,
    decimal: Literal[".", ","] | None = None,
) -> Iterator[list[list[int | Literal["X"]]]]:
    """Yields each map at a path or in an open file, as lists with "X" for every wall.

    A map whose ends are given here, or marked by tiles, is a Level, which remembers them.
    """
    reader, _ = _files.open_file(file, _options.settings(locals()) + _options.wall_settings(wall))
    while reader.has_more:
        cells: Any = _maps.cells_of(reader.next_map()).tolist()
        reader.warn()
        rows = [["X" if cell == _lists.WALL else cell for cell in row] for row in cells]
        ends = reader.ends["start"] if start is None else start, reader.ends["goal"] if goal is None else goal
        yield rows if ends[0] is None and ends[1] is None else Level(rows, *ends)


def check(
    map: Map,
    *,
    health: int | None = None,
    route: str | Iterable[Cell] | None = None,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    moves: Moves | None = None,
    gains: Gains | None = None,
    min_health: int | None = None,
    max_health: int | None = None,
    threads: int | None = None,
) -> Verdict:
    """Tells whether some route gets through with `health`, what `route` needs, or with both, whether it survives.

    A route is letters, words or arrows, as in "RRDD" or "right -> down", or its cells.
    """
    settings = _options.settings(locals())
    given = _options.starting_health(health, settings)
    if route is None:
        if given is None:
            raise TypeError("check needs health, route or both")
        best = _solve(map, wall, settings, False).health
        return Verdict(best is not None and best <= given, None, best, None)
    text = _options.route_text(route)
    open_map, settings = _maps.opener(map, wall, settings)
    source = open_map()
    survives, needs, dies_at = _native.check_route(source, settings, (text, given))
    try:
        best = _native.solve(source, settings, False)[0]
    except UndecidedError:
        best = None
    return Verdict(survives, needs, best, None if survives else dies_at)


def table_buffer(
    map: Map,
    *,
    health: int | None = None,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    moves: Moves | None = None,
    gains: Gains | None = None,
    min_health: int | None = None,
    max_health: int | None = None,
    threads: int | None = None,
) -> memoryview:
    """The same as table, as 64-bit integers that numpy.asarray takes without a copy.

    None is 0, or -1 with min_health=0.
    """
    open_map, settings = _maps.opener(map, wall, _options.settings(locals()))
    values, shape = _native.table(open_map(), settings, _options.starting_health(health, settings))
    return memoryview(values).cast("q", shape)


def table(
    map: Map,
    *,
    health: int | None = None,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    wall: Wall = "X",
    tiles: Tiles | None = None,
    moves: Moves | None = None,
    gains: Gains | None = None,
    min_health: int | None = None,
    max_health: int | None = None,
    threads: int | None = None,
) -> list[list[int | None]]:
    """The least health on arriving at each cell between start and goal, or None where there is no way on.

    With `health`, the most health after each cell when starting with that, or None where he cannot arrive alive.
    """
    rows: Any = table_buffer(**locals()).tolist()
    none = _options.none_of(_options.settings({"min_health": min_health}))
    return [[None if value == none else value for value in row] for row in rows]

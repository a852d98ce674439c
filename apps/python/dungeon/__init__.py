"""The least health with which a knight can cross a map of gains and losses, or a vehicle can make a trip.

>>> solve([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
Result(health=7, route='RRDD', tightest=(2, 2))

A map is rows of numbers, a two-dimensional array, lines of text, a Level, or a pathlib.Path. The functions share these
keywords, each of which does what the command's flag of that name does:

start, goal     (row, col), or a corner such as "bottom-left"; negative indices count from the end
                `goal` may be a list of cells, of which any will do
wall            what marks a cell that cannot be entered, besides "X" and "x": None, -9999, "#", math.nan
moves           "toward" the goal, by default; 4 for up, down, left and right anywhere; 8 for diagonals too
corner_cutting  False allows a diagonal only where neither cell beside it is a wall
gains, losses   whether they apply "once" or "repeat" at each entry; by default gains apply once and losses repeat
min_health      health must always be at least this: 1 by default, and 0 is allowed
max_health      healing past it is lost, and nobody starts with more; "start" makes it the starting health
scale           multiplies the cells and rounds them down, so that they may have fractions
tiles           what each character of a level means: {"#": "X", ".": 0, "M": "-10,once", "@": "start", ">": "goal"}
tile_ids        the same for a map of tile numbers: {"1,20-35": "X", 7: "key:red"}
other_tiles     what the tiles that are not named mean
rules           the path of a file of rules and tiles
terrain, cell_size, max_slope, chargers           make the cells heights; see solve_terrain
format, skip_rows, skip_cols, decimal, strict     say how text is read
algorithm, threads                                say how the map is solved
"""

from __future__ import annotations

import contextlib
from array import array
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Literal, Unpack

from . import _arrays, _blocks, _chunked, _graphs, _lists, _maps, _native, _options, _results
from ._files import File, MapWarning
from ._lists import Level
from ._maps import Map
from ._options import Cell, Options, Place, Wall
from ._results import Result, Trip, UndecidedError, Verdict

__all__ = ["Cell", "Level", "Map", "MapWarning", "Options", "Place", "Result", "Trip", "UndecidedError", "Verdict"]
__all__ += ["check", "explain", "generate", "read", "table", "table_buffer"]
__all__ += ["solve", "solve_block", "solve_file", "solve_graph", "solve_many", "solve_starts", "solve_terrain"]
__version__: str = _native.version()


def _solve(map: Map, keywords: _options.Keywords, route: bool) -> Result:
    if type(map) is not list and (chunks := _chunked.of(map, keywords)):
        return _blocks.solve(map, chunks, keywords, route)
    return _results.solve(_maps.open_map(map, keywords), route)


def solve(map: Map, route: bool = True, **options: Unpack[Options]) -> Result:
    """Finds the least starting health, and unless `route` is false, the route. See help(dungeon) for the keywords.

    A Dask, Zarr or HDF5 array is solved a few chunks at a time.
    """
    return _solve(map, _options.given(options), _options.wants_route(route))


def solve_file(file: File, route: bool = True, **options: Unpack[Options]) -> Result:
    """Solves the one map at a path or in an open file. It may be larger than memory."""
    route = _options.wants_route(route)
    return _results.solve(_maps.open_file(file, _options.given(options)), route)


def solve_starts(map: Map, route: bool = True, **options: Unpack[Options]) -> list[Result]:
    """Gives a result for each start that a level marks, in reading order."""
    route, opened = _options.wants_route(route), _maps.open_map(map, _options.given(options))
    choices = [_options.settings({"start": start}) for start in opened.starts] or [()]
    return [_results.solve(opened._replace(settings=start + opened.settings, starts=()), route) for start in choices]


def solve_many(stack: Iterable[Map] | Map, **options: Unpack[Options]) -> memoryview:
    """The least starting health of each map, as 64-bit integers. No way through is 0, or -1 with min_health=0.

    An array of maps x rows x cols is solved in one call. Any other maps are solved in turn.
    """
    keywords = _options.given(options)
    settings = _options.settings(keywords)
    how = _arrays.conversion(stack, keywords)
    if _maps.READER_KEYWORDS.isdisjoint(keywords) and (source := _arrays.stack(stack, how)):
        with contextlib.suppress(UndecidedError):  # the loop below gives the range as numbers
            return memoryview(_native.solve_many(source, settings)).cast("q")
    if str(how.wall) != "X":
        keywords["wall"] = how.wall  # It may come from the stack's attributes, which its maps lack.
    answers = array("q")
    for index, map in enumerate(_lists.as_list(stack, "the stack", "maps")):
        try:
            if how.no_data:
                _arrays.numbers(map, how)  # refuses such cells
            result = _solve(map, keywords, False)
        except (ValueError, TypeError) as error:
            error.args = (f"map {index}: {error}",)
            raise
        answers.append(_options.none_of(result._origin.settings) if result.health is None else result.health)
    return memoryview(answers)


def solve_block(
    block: Map,
    below: _blocks.Needs = None,
    right: _blocks.Needs = None,
    *,
    wall: Wall = "X",
    min_health: int | None = None,
    max_health: int | None = None,
    threads: int | None = None,
) -> _blocks.Edges:
    """From the needs below a block and to its right, gives those of its top row and of its left column.

    No way on is 0, or -1 with min_health=0. Leave out an edge where the map ends; without both, the goal is the block's
    bottom right.
    """
    rules = _options.settings(_options.given({"min_health": min_health, "max_health": max_health, "threads": threads}))
    return _blocks.edges(block, below, right, _arrays.conversion(block, {} if wall == "X" else {"wall": wall}), rules)


def solve_graph(
    graph: object,
    start: Hashable,
    goal: Hashable,
    weight: str = "weight",
    *,
    min_health: int | None = None,
    max_health: int | Literal["start"] | None = None,
    scale: int | None = None,
) -> Trip:
    """Finds the least charge for a trip through a SciPy sparse matrix or a NetworkX graph.

    An edge's number is its cost, and one below 0 is a gain. Each stored entry of a matrix is an edge, zeros included.
    `weight` names the attribute of NetworkX's edges that holds the cost. `scale` multiplies costs and rounds them up.
    """
    keywords = _options.given({"min_health": min_health, "max_health": max_health, "scale": scale})
    return _graphs.solve(graph, start, goal, weight, keywords)


def solve_terrain(  # type: ignore[misc]
    heights: Map | str,
    start: Place | None = None,
    goal: Place | list[Cell] | None = None,
    *,
    level: float,
    up: float,
    down: float,
    **options: Unpack[Options],
) -> Result:
    """Finds the least charge for a trip over a grid of heights, or over the file that holds them.

    A move costs `level` x its horizontal length + `up` x the rise - `down` x the fall, rounded up. `cell_size` is the
    length of a move along a row. A move that is steeper than `max_slope` is closed, and `chargers` fill him up.
    """
    keywords = _options.given({**options, "start": start, "goal": goal, "terrain": (level, up, down)})
    if isinstance(heights, str) and "\n" not in heights:
        return _results.solve(_maps.open_file(heights, keywords), True)
    return _solve(heights, keywords, True)


def read(file: File, **options: Unpack[Options]) -> Iterator[Any]:
    """Yields each map at a path or in an open file, as lists with "X" for every wall.

    A map with ends or rules, whether the file or the keywords give them, comes as a Level, which remembers them.
    """
    return _maps.read(file, _options.given(options))


def check(
    map: Map,
    *,
    health: int | None = None,
    route: str | Iterable[Cell] | None = None,
    most_left: bool = False,
    **options: Unpack[Options],
) -> Verdict:
    """Tells whether some route gets through with `health`, what `route` needs, or with both, whether it survives.

    A route is letters, words or arrows, as in "RRDD" or "right -> down", or its cells. With `most_left`, the verdict
    also has the most health with which he can stand on a goal.
    """
    keywords = _options.given(options)
    if health is None and route is None:
        raise TypeError("check needs health, route or both")
    if most_left and (health is None or route is not None):
        raise TypeError("most_left=True needs health, and finds its own route")
    if route is None and not most_left and (chunks := _chunked.of(map, keywords)):
        given = _options.starting_health(health, _options.settings(keywords)) or 0
        best = _blocks.solve(map, chunks, keywords, False).health
        return Verdict(best is not None and best <= given, None, best, None)
    return _results.check(_maps.open_map(map, keywords).at_one_start(), health, route, most_left)


def _table(map: Map, health: int | None, options: Options) -> tuple[memoryview, int]:
    opened = _maps.open_map(map, _options.given(options)).at_one_start()
    values, shape = _native.table(opened.source, opened.settings, _options.starting_health(health, opened.settings))
    return memoryview(values).cast("q", shape), _options.none_of(opened.settings)


def table(map: Map, *, health: int | None = None, **options: Unpack[Options]) -> list[list[int | None]]:
    """The least health on arriving at each cell between start and goal, or None where there is no way on.

    With `health`, the most health after each cell when starting with that, or None where he cannot arrive alive.
    """
    values, none = _table(map, health, options)
    rows: Any = values.tolist()
    return [[None if value == none else value for value in row] for row in rows]


def table_buffer(map: Map, *, health: int | None = None, **options: Unpack[Options]) -> memoryview:
    """The same as table, as 64-bit integers that numpy.asarray takes without a copy.

    None is 0, or -1 with min_health=0.
    """
    return _table(map, health, options)[0]


def explain(
    map: Map, *, route: str | Iterable[Cell] | None = None, all: bool = False, **options: Unpack[Options]
) -> str:
    """The text that `dungeon explain` prints. `route` is your own, and `all` shows the whole of a large map."""
    opened = _maps.open_map(map, _options.given(options)).at_one_start()
    return _native.explain(opened.source, opened.settings, (None if route is None else _options.route_text(route), all))


def generate(
    rows: int,
    cols: int,
    *,
    kind: Literal["uniform", "harsh", "planted", "trap", "extreme", "maze", "exercise"] = "uniform",
    min: int = -1000,
    max: int = 1000,
    walls: float = 0,
    potions: int | None = None,
    seed: int = 1,
) -> _lists.Rows:
    """The map that `dungeon generate` makes with the flags of these names, as lists with "X" for every wall."""
    shape = _options.whole_from(1, "rows", rows, 2**31 - 1), _options.whole_from(1, "cols", cols, 2**31 - 1)
    min = _options.whole_from(-_options.LARGEST, "min", min)
    max, seed = _options.whole_from(min, "max", max), _options.whole_from(0, "seed", seed)
    if not 0 <= walls <= 1:
        raise ValueError(f"walls takes a fraction from 0 to 1, such as 0.1, not {walls}")
    if potions is not None and kind != "maze":
        raise ValueError("potions= is for kind='maze'")
    potions = -1 if potions is None else _options.whole_from(0, "potions", potions)
    return _lists.rows_of(memoryview(_native.generate(kind, *shape, min, max, seed, potions, walls)).cast("q", shape))

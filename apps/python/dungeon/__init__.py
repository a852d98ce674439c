"""The least health with which a knight can cross a map of gains and losses.

>>> solve([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
Result(health=7, route='RRDD', tightest=(2, 2))

A map is rows of whole numbers, or any two-dimensional buffer such as a NumPy array. These keywords are shared:

start, goal  (row, col) from 0, or a corner such as "bottom-left"; a corner alone makes the other end its opposite
wall         what marks a cell that cannot be entered, besides "X" and "x": None, -9999, "#", math.nan
max_health   healing past it is lost, and nobody starts with more
threads      at most this many; by default one for each processor
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from . import _lists, _native, _options, _results, _sources
from ._options import Algorithm, Cell, Format, Place, Wall
from ._results import Result, Verdict
from ._sources import File, Map, MapWarning

__all__ = ["Cell", "Map", "MapWarning", "Place", "Result", "Verdict"]
__all__ += ["check", "read", "solve", "solve_file", "table", "table_buffer"]
__version__: str = _native.version()


def solve(
    map: Map,
    route: bool = True,
    *,
    start: Place | None = None,
    goal: Place | None = None,
    wall: Wall = "X",
    max_health: int | None = None,
    algorithm: Algorithm | None = None,
    threads: int | None = None,
) -> Result:
    """Finds the least starting health, and unless `route` is false, the route. See help(dungeon) for the keywords."""
    rules = _options.settings(start=start, goal=goal, max_health=max_health, algorithm=algorithm, threads=threads)
    open_map = _sources.opener(map, wall)
    return _results.solve(open_map(), open_map, rules, _options.wants_route(route))


def solve_file(
    file: File,
    route: bool = True,
    *,
    start: Place | None = None,
    goal: Place | None = None,
    wall: Wall = "X",
    max_health: int | None = None,
    algorithm: Algorithm | None = None,
    threads: int | None = None,
    format: Format | None = None,
    skip_rows: int | None = None,
    decimal: Literal[".", ","] | None = None,
) -> Result:
    """Solves the one map at a path or in an open file. It may be larger than memory."""
    rules = _options.settings(start=start, goal=goal, max_health=max_health, algorithm=algorithm, threads=threads)
    reading = _options.settings(format=format, skip_rows=skip_rows, decimal=decimal, threads=threads)
    reading += _options.wall_settings(wall)
    reader, path = _sources.open_file(file, reading)
    source = reader.next_map()
    reader.warn()
    if reader.has_more:
        reader.next_map()  # If what follows is no map, that is the better message.
        raise ValueError(f"{reader.name} holds several maps; solve each one that dungeon.read gives")
    # With a path to read again, the file need not stay open.
    reopen = (lambda: source) if path is None else (lambda: _sources.open_file(path, reading)[0].next_map())
    return _results.solve(source, reopen, rules, _options.wants_route(route))


def read(
    file: File,
    *,
    wall: Wall = "X",
    format: Format | None = None,
    skip_rows: int | None = None,
    decimal: Literal[".", ","] | None = None,
) -> Iterator[list[list[int | Literal["X"]]]]:
    """Yields each map at a path or in an open file, as lists with "X" for every wall."""
    reading = _options.settings(format=format, skip_rows=skip_rows, decimal=decimal) + _options.wall_settings(wall)
    reader, _ = _sources.open_file(file, reading)
    while reader.has_more:
        cells, shape = _native.table(reader.next_map(), (), None)
        reader.warn()
        rows: Any = memoryview(cells).cast("q", shape).tolist()
        yield [["X" if cell == _lists.WALL else cell for cell in row] for row in rows]


def check(
    map: Map,
    *,
    health: int | None = None,
    route: str | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    wall: Wall = "X",
    max_health: int | None = None,
    threads: int | None = None,
) -> Verdict:
    """Tells whether some route gets through with `health`, what `route` needs, or with both, whether it survives."""
    if health is None and route is None:
        raise TypeError("check needs health, route or both")
    if not isinstance(route, str | None):
        raise TypeError(f"route takes a str of moves such as 'RRDD', not a {type(route).__name__}")
    rules = _options.settings(start=start, goal=goal, max_health=max_health, threads=threads)
    given = _options.starting_health(health)
    source = _sources.opener(map, wall)()
    best = _native.solve(source, rules, False)[0]
    if route is None:
        return Verdict(0 < best <= given, None, best or None, None)
    survives, needs, dies_at = _native.check_route(source, rules, (route.upper(), given))
    return Verdict(survives, needs or None, best or None, None if survives else dies_at)


def table_buffer(
    map: Map,
    *,
    health: int | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    wall: Wall = "X",
    max_health: int | None = None,
    threads: int | None = None,
) -> memoryview:
    """The same as table, as 64-bit integers with 0 for None. numpy.asarray takes it without a copy."""
    rules = _options.settings(start=start, goal=goal, max_health=max_health, threads=threads)
    values, shape = _native.table(_sources.opener(map, wall)(), rules, _options.starting_health(health))
    return memoryview(values).cast("q", shape)


def table(
    map: Map,
    *,
    health: int | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    wall: Wall = "X",
    max_health: int | None = None,
    threads: int | None = None,
) -> list[list[int | None]]:
    """The least health on arriving at each cell between start and goal, or None where there is no way on.

    With `health`, the most health after each cell when starting with that, or None where he cannot arrive alive.
    """
    values = table_buffer(map, health=health, start=start, goal=goal, wall=wall, max_health=max_health, threads=threads)
    rows: Any = values.tolist()
    return [[value or None for value in row] for row in rows]

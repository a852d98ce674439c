from array import array
from collections.abc import Callable, Iterator
from typing import NewType, TypeAlias

_Reader = NewType("_Reader", object)

# A reader at a map; or numbers, their type as NumPy names it, and their wall. The type None is for finished 64-bit
# cells, which are not scaled again.
_Source: TypeAlias = _Reader | tuple[memoryview, str | None, str | None]

# Each is a name and a value. A str is for dungeon_set_option, bytes are cells, and a tuple holds tiles. "rules" has a
# file's name and text. "marks" comes last, and has a reader whose level fills in the options that are not set.
_Settings: TypeAlias = tuple[tuple[str, object], ...]
_Pair: TypeAlias = tuple[int, int]

# If a call is undecided: the message, and the lowest and the highest that the answer can be.
_Range: TypeAlias = tuple[str, int | None, int | None] | None

# Health, obstacle, route, tightest cell, start and range.
_Found: TypeAlias = tuple[int | None, int, str | None, _Pair | None, _Pair, _Range]

def open(source: bytes | Iterator[bytes], name: bytes, settings: _Settings, notes: list[str], /) -> _Reader: ...

# Whether anything follows that map, whether it has rules or ends of its own, its starts, and its goals.
def next_map(reader: _Reader, /) -> tuple[bool, bool, list[_Pair], list[_Pair]]: ...
def solve(source: _Source, settings: _Settings, route: bool, /) -> _Found: ...
def most_left(source: _Source, settings: _Settings, health: int, /) -> _Found: ...
def blocked_at(source: _Source, settings: _Settings, obstacle: int, /) -> list[_Pair]: ...

# These give 64-bit values.
def solve_many(stack: _Source, settings: _Settings, /) -> bytearray: ...
def healths(source: _Source, settings: _Settings, moves_and_health: tuple[str, int], /) -> bytearray: ...
def generate(
    kind: str, rows: int, cols: int, min: int, max: int, seed: int, potions: int, walls: float, /
) -> bytearray: ...

# Changes the edges in place.
def solve_block(source: _Source, settings: _Settings, edges: tuple[array[int], array[int]], /) -> None: ...

# From a route, a health or both: the first fields of a Verdict, and the range.
def check(
    source: _Source, settings: _Settings, question: tuple[str | None, int | None], /
) -> tuple[bool, int | None, int | None, _Pair | None, _Range]: ...

# These give 64-bit values, and their shape.
def table(source: _Source, settings: _Settings, health: int | None, /) -> tuple[bytearray, _Pair]: ...
def copy_cells(source: _Source, settings: _Settings, /) -> tuple[bytearray, _Pair]: ...

# The style is: show needs, dark, question, title, route and health.
def svg(
    source: _Source, settings: _Settings, style: tuple[bool, bool, bool, str | None, str | None, int | None], /
) -> str: ...

# From offsets, targets and costs, and the nodes' names if they have any: health, obstacle, nodes and healths.
def solve_graph(
    rows: tuple[object, object, object], names: tuple[str, ...], start: int, goal: int, settings: _Settings, /
) -> tuple[int | None, int, list[int], list[int]]: ...

# convert(value, row, col) gets all but the plain ints other than `wall`, or without a wall, every cell.
def pack(
    rows: list[list[object]], cols: int, wall: int | None, convert: Callable[[object, int, int], int], /
) -> bytearray: ...
def least_health(settings: _Settings, /) -> int: ...
def load_rules(path: bytes, /) -> bytes: ...
def ends(shape: _Pair, settings: _Settings, /) -> tuple[_Pair, _Pair]: ...
def route_cells(moves: str, start: _Pair, /) -> list[_Pair]: ...
def version() -> str: ...

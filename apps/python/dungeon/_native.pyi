from collections.abc import Callable, Iterator
from typing import NewType, TypeAlias

_Reader = NewType("_Reader", object)

# A reader at a map, or signed cells in the machine's byte order with the value of their walls.
_Source: TypeAlias = _Reader | tuple[memoryview, int | None]
_Settings: TypeAlias = tuple[tuple[str, str], ...]
_Pair: TypeAlias = tuple[int, int]

def open(source: bytes | Iterator[bytes], name: bytes, settings: _Settings, notes: list[str], /) -> _Reader: ...

# Whether anything follows that map.
def next_map(reader: _Reader, /) -> bool: ...

# Health, obstacle, route, tightest cell and start.
def solve(source: _Source, settings: _Settings, route: bool, /) -> tuple[int, int, str | None, _Pair, _Pair]: ...

# From moves and a health: whether he survives, what the route needs, and where he dies.
def check_route(source: _Source, settings: _Settings, question: tuple[str, int], /) -> tuple[bool, int, _Pair]: ...

# 64-bit values, and their shape. With None for a health, the cells themselves.
def table(source: _Source, settings: _Settings, health: int | None, /) -> tuple[bytearray, _Pair]: ...
def svg(source: _Source, settings: _Settings, /) -> str: ...

# convert(value, row, col) gets all but the plain ints other than `wall`.
def pack(
    rows: list[list[object]], cols: int, wall: int, convert: Callable[[object, int, int], int], /
) -> bytearray: ...
def route_cells(moves: str, start: _Pair, /) -> list[_Pair]: ...
def version() -> str: ...

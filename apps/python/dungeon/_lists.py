"""Maps given as rows of Python objects."""

import math
import reprlib
import struct
from collections.abc import Iterable, Mapping, Set
from functools import partial
from numbers import Integral, Real
from typing import Any, Literal

from . import _native
from ._options import LARGEST, Cell, Place, Wall, is_missing, wall_number

WALL = -(2**63)


class Level(list[list[int | Literal["X"]]]):
    """Rows that know their own start and goal, which hold unless a call names others."""

    def __init__(
        self, rows: Iterable[list[int | Literal["X"]]], start: Place | None, goal: Place | list[Cell] | None
    ) -> None:
        super().__init__(rows)
        self.start, self.goal = start, goal


def as_list(items: object, name: str, contents: str) -> list[Any]:
    if type(items) is list:
        return items
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | bytearray | Mapping | Set):
        raise TypeError(f"{name} is {reprlib.repr(items)}, not a sequence of {contents}")
    return list(items)


def text_of(level: object) -> str:
    """From a str, its lines, or rows of characters."""
    if isinstance(level, str):
        return level
    rows = as_list(level, "the map", "lines")
    for index, row in enumerate(rows):
        if not isinstance(row, str) and not all(
            isinstance(tile, str) and len(tile) == 1 for tile in as_list(row, f"row {index}", "characters")
        ):
            raise TypeError(f"row {index} is {reprlib.repr(row)}, but with tiles= each cell is a character")
    return "".join("".join(row).removesuffix("\n") + "\n" for row in rows)


def held_as(code: str, number: float) -> float:
    """The number as a float of struct's type `code` holds it."""
    try:
        held: float = struct.unpack(f"<{code}", struct.pack(f"<{code}", float(number)))[0]
    except OverflowError:
        return math.inf if number > 0 else -math.inf
    return held or number  # a tiny wall must not wall off every zero


def _is_wall(wall: Wall, number: int | float | None, value: Any) -> bool:  # noqa: ANN401
    if is_missing(value):
        return is_missing(wall) or number != number
    if isinstance(value, str):
        return value in ("X", "x") or (isinstance(wall, str) and value == wall)
    if number is None or isinstance(value, bool) or not isinstance(value, int | float | Real):
        return False
    code = "d" if isinstance(value, float) else getattr(getattr(value, "dtype", None), "char", "")
    if code in ("e", "f", "d"):
        value, number = float(value), held_as(code, number)
    elif isinstance(value, Integral):
        value = int(value)  # NumPy would compare it with a float as a float
    return bool(value == number or (value != value and number != number))


def _cell(wall: Wall, number: int | float | None, value: object, row: int, col: int) -> int:
    if _is_wall(wall, number, value):
        return WALL
    if isinstance(value, bool) or not isinstance(value, int | float | Real):
        mark = None if is_missing(value) else value
        advice = f"; if it marks a wall, say wall={mark!r}" if mark is None or mark == "#" else ""
        raise TypeError(f"cell {row},{col} is {reprlib.repr(value)}, not a whole number{advice}")
    if value != value or value in (math.inf, -math.inf) or (whole := int(value)) != value:
        raise ValueError(f"cell {row},{col} is {value}, not a whole number; round it, or name it a wall with wall=")
    if abs(whole) > LARGEST:
        raise ValueError(f"cell {row},{col} is out of range; keep cells within 2^63 - 1 of zero")
    return whole


def pack(map: object, wall: Wall) -> memoryview:
    """A copy in 64-bit cells, with WALL for each wall."""
    rows = [as_list(row, f"row {i}", "cells") for i, row in enumerate(as_list(map, "the map", "rows"))]
    cols = len(rows[0]) if rows else 0
    for i, row in enumerate(rows):
        if len(row) != cols:
            raise ValueError(f"row {i} has length {len(row)}, but row 0 has length {cols}; a map is a rectangle")
    if cols == 0:
        raise ValueError("no cells: a map has at least one row and one column")
    number = wall_number(wall)
    plain_wall = number if isinstance(number, int) and abs(number) <= LARGEST else WALL
    cells = _native.pack(rows, cols, plain_wall, partial(_cell, wall, number))
    return memoryview(cells).cast("q", (len(rows), cols))

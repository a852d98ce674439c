"""Maps given as rows of Python objects."""

import math
import reprlib
from collections.abc import Iterable, Mapping, Set
from functools import partial
from numbers import Real

from . import _native
from ._options import LARGEST, Wall, wall_number

WALL = -(2**63)


def _as_list(items: object, name: str, contents: str) -> list[object]:
    if type(items) is list:
        return items
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | bytearray | Mapping | Set):
        raise TypeError(f"{name} is {reprlib.repr(items)}, not a sequence of {contents}")
    return list(items)


def _cell(wall: Wall, number: int | float | None, value: object, row: int, col: int) -> int:
    if value is wall or (isinstance(value, str) and value in ("X", "x", wall)):
        return WALL
    if isinstance(value, bool) or not isinstance(value, int | float | Real):
        advice = f"; if it marks a wall, say wall={value!r}" if value is None or value == "#" else ""
        raise TypeError(f"cell {row},{col} is {reprlib.repr(value)}, not a whole number{advice}")
    if value == value and value not in (math.inf, -math.inf) and (whole := int(value)) == value:
        if whole == number:
            return WALL
        if abs(whole) > LARGEST:
            raise ValueError(f"cell {row},{col} is out of range; keep cells within 2^63 - 1 of zero")
        return whole
    if value == number or (value != value and number != number):
        return WALL
    raise ValueError(f"cell {row},{col} is {value}, not a whole number; round it, or name it a wall with wall=")


def pack(map: object, wall: Wall) -> memoryview:
    """A copy in 64-bit cells, with WALL for each wall."""
    rows = [_as_list(row, f"row {i}", "cells") for i, row in enumerate(_as_list(map, "the map", "rows"))]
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

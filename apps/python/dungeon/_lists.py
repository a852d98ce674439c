"""Maps given as rows of Python objects, and the way back to them."""

import copy
import math
import reprlib
import struct
from collections.abc import Callable, Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from functools import partial
from numbers import Integral, Real
from typing import Any, Literal, NoReturn, Self, TypeAlias

from . import _native
from ._options import LARGEST, Cell, Keywords, Place, Wall, is_missing, wall_number

Rows: TypeAlias = list[list[int | Literal["X"]]]

WALL = -(2**63)


class Level:
    """A map with its start, its goals and its rules, which hold unless a call names others.

    `level[row][col]` reads or changes a cell. A Level is no list, so that no slice or array of it can lose the rest.
    """

    cells: Rows
    """The numbers alone, with "X" for each wall."""
    start: Place | None = None
    goal: Place | list[Cell] | None = None
    _keywords: Keywords = {}  # with which it was read
    _file: tuple[str, bytes, int] | None = None  # the name and text that give its tiles and rules, and which map it is

    def __new__(cls, *_: object, **__: object) -> Self:
        level = super().__new__(cls)
        level.cells = []
        return level

    def __init__(self, rows: Iterable[list[Any]], start: Place | None, goal: Place | list[Cell] | None) -> None:
        self.cells, self.start, self.goal = [list(row) for row in rows], start, goal

    def extend(self, rows: Rows) -> None:
        """Adds rows at the bottom. Pickle opens the levels of version 1.0, which were lists, through this."""
        self.cells += rows

    def copy(self) -> "Level":
        """The same level, with cells that can be changed on their own."""
        return copy.deepcopy(self)

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, row: int) -> list[int | Literal["X"]]:
        return self.cells[row] if isinstance(row, int | Integral) else self.__iter__()

    def __iter__(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(
            "a slice, a list or an array of a Level would lose its ends and rules; "
            "use level[row][col] for a cell, level.copy() for a copy, or level.cells for the numbers alone"
        )

    __array__ = __reversed__ = __iter__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Level({reprlib.repr(self.cells)}, start={self.start!r}, goal={reprlib.repr(self.goal)})"


def rows_of(cells: memoryview) -> Rows:
    """From 64-bit cells with WALL for each wall."""
    rows: Any = cells.tolist()
    return [["X" if cell == WALL else cell for cell in row] if WALL in row else row for row in rows]


def as_list(items: object, name: str, contents: str) -> list[Any]:
    if type(items) is list:
        return items
    if isinstance(items, memoryview):
        return items.tolist()
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | bytearray | Mapping | Set):
        advice = "; join lines of text into one str, or give tiles=" if isinstance(items, str) else ""
        raise TypeError(f"{name} is {reprlib.repr(items)}, not a sequence of {contents}{advice}")
    return list(items)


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


def scaled(value: Any, scale: int, rounding: Callable[[Fraction], int]) -> int:  # noqa: ANN401
    """The number times `scale`, or itself if that is 0. The message of an error is to follow the number's place."""
    if isinstance(value, bool) or not isinstance(value, int | float | Real | Decimal):
        raise TypeError(f"is {reprlib.repr(value)}, not a number")
    if value != value or value in (math.inf, -math.inf):
        raise ValueError(f"is {value}, not a finite number")
    if (whole := int(value)) == value:
        whole *= scale or 1
    elif scale:
        whole = rounding(Fraction(str(value)) * scale)  # as it was typed, so that 0.29 x 100 is 29
    else:
        raise ValueError(f"is {value}, not a whole number; round it, or give a scale such as scale=100")
    if abs(whole) > LARGEST:
        raise ValueError("is out of range; keep numbers within 2^63 - 1 of zero")
    return whole


def _cell(wall: Wall, number: int | float | None, scale: int, value: object, row: int, col: int) -> int:
    if _is_wall(wall, number, value):
        return WALL
    try:
        return scaled(value, scale, math.floor)
    except (TypeError, ValueError) as error:
        advice = ""
        if is_missing(value):
            advice = "; if it marks a wall, say wall=None"
        elif isinstance(value, str) and wall_number(value) is not None:
            advice = " but text; convert the cells, as int() or .astype('int64') does"
        elif isinstance(value, str):
            advice = f"; if it marks a wall, say wall={str(value)!r}, or for a level in characters give tiles="
        elif "finite" in str(error):
            advice = f"; if it marks a wall, say wall='{value}'"
        raise type(error)(f"cell {row},{col} {error}{advice}") from None


def pack(map: object, wall: Wall, scale: int) -> memoryview:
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
    cells = _native.pack(rows, cols, None if scale else plain_wall, partial(_cell, wall, number, scale))
    return memoryview(cells).cast("q", (len(rows), cols))

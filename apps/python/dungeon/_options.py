"""From keywords to the text that the library's own option parser takes."""

import re
import reprlib
from numbers import Integral, Real
from typing import Literal, TypeAlias

Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = Cell | Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Wall: TypeAlias = str | int | float | None
Algorithm: TypeAlias = Literal["auto", "table", "rolling", "bisect"]
Format: TypeAlias = Literal["plain", "json", "sized", "cases", "npy"]
Settings: TypeAlias = tuple[tuple[str, str], ...]

LARGEST = 2**63 - 1
_FLAGS = {"start": "from", "goal": "to", "max_health": "max-health", "skip_rows": "skip-rows"}


def _whole(keyword: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise TypeError(f"{keyword} takes an int, not {reprlib.repr(value)}")
    return int(value)


def _text(keyword: str, value: object) -> str:
    if keyword in ("max_health", "skip_rows", "threads"):
        return str(_whole(keyword, value))
    if isinstance(value, str):
        return value
    if keyword not in ("start", "goal"):
        raise TypeError(f"{keyword} takes a str, not {reprlib.repr(value)}")
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise TypeError(f"{keyword} takes (row, col) or a corner such as 'bottom-left', not {reprlib.repr(value)}")
    return f"{_whole(f'the row of {keyword}', value[0])},{_whole(f'the column of {keyword}', value[1])}"


def settings(**keywords: object) -> Settings:
    """None stands for the default."""
    return tuple(
        [(_FLAGS.get(name, name), _text(name, value)) for name, value in keywords.items() if value is not None]
    )


def wants_route(route: object) -> bool:
    if isinstance(route, str):
        raise TypeError("here route is True or False; to try given moves, use check(map, route=MOVES)")
    return bool(route)


def starting_health(health: object) -> int:
    """As the library takes it: 0 for none."""
    if health is None:
        return 0
    number = _whole("health", health)
    if not 1 <= number <= LARGEST:
        raise ValueError("health takes a whole number from 1 to 2^63 - 1")
    return number


def wall_number(wall: object) -> int | float | None:
    """The number that `wall` names, if any. As in a file, -9999, -9999.0 and "-9999" are one wall."""
    if isinstance(wall, bool) or not (wall is None or isinstance(wall, str | Real)):
        raise TypeError(f"wall takes a str, a number or None, not {reprlib.repr(wall)}")
    if wall is None or wall == "X":
        return None
    if isinstance(wall, Integral) or (isinstance(wall, str) and re.fullmatch("[+-]?[0-9]+", wall)):
        return int(wall)
    try:
        number = float(wall)
    except ValueError:
        return None
    return int(number) if number.is_integer() else number


def wall_settings(wall: Wall) -> Settings:
    """For a reader, which matches tokens."""
    number = wall_number(wall)
    if wall == "X":
        return ()
    return settings(wall="null" if wall is None else wall if isinstance(wall, str) else repr(number))

"""From keywords to the text that the library's own option parser takes."""

import re
import reprlib
from array import array
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Literal, TypeAlias

Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = Cell | Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Wall: TypeAlias = str | int | float | None
Tiles: TypeAlias = Mapping[str, int | str]
Moves: TypeAlias = Literal["toward", 4]
Gains: TypeAlias = Literal["once", "repeat"]
Algorithm: TypeAlias = Literal["auto", "table", "rolling", "bisect"]
Format: TypeAlias = Literal["plain", "json", "sized", "cases", "npy"]
Settings: TypeAlias = tuple[tuple[str, str | bytes], ...]  # a later one overrides an earlier one

LARGEST = 2**63 - 1
_COUNTS = "min_health", "max_health", "skip_rows", "skip_cols", "threads"
_WORDS = "moves", "gains", "algorithm", "format", "decimal"
_NAMES = {"start": "from", "goal": "to", "tiles": "tile"} | {word: word.replace("_", "-") for word in _COUNTS + _WORDS}


def _whole(keyword: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise TypeError(f"{keyword} takes an int, not {reprlib.repr(value)}")
    return int(value)


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else value


def _cell(keyword: str, value: object, otherwise: str) -> Cell:
    value = _plain(value)
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise TypeError(f"{keyword} takes (row, col) {otherwise}, not {reprlib.repr(value)}")
    return _whole(f"the row of {keyword}", value[0]), _whole(f"the column of {keyword}", value[1])


def _end(keyword: str, value: object) -> tuple[str, str | bytes]:
    value = _plain(value)
    several = keyword == "goal" and isinstance(value, tuple | list) and all(hasattr(cell, "__len__") for cell in value)
    given = value if several and value and isinstance(value, tuple | list) else [value]
    cells = [_cell(keyword, cell, "or a corner such as 'bottom-left'") for cell in given]
    if len(cells) == 1:
        return _NAMES[keyword], "{},{}".format(*cells[0])
    return "goals", array("q", [min(max(place, -LARGEST), LARGEST) for cell in cells for place in cell]).tobytes()


def _tiles(tiles: object) -> list[tuple[str, str]]:
    if not isinstance(tiles, Mapping) or not tiles or not all(isinstance(key, str) for key in tiles):
        raise TypeError(f"tiles takes a dict such as {{'#': 'X', '.': 0}}, not {reprlib.repr(tiles)}")
    return [
        ("tile", f"{key}={value if isinstance(value, str) else _whole(f'the tile {key!r}', value)}")
        for key, value in tiles.items()
    ]


def settings(keywords: Mapping[str, object]) -> Settings:
    """Picks the library's options out of a function's arguments. None stands for the default."""
    found: list[tuple[str, str | bytes]] = []
    for keyword, value in keywords.items():
        if value is None or keyword not in _NAMES:
            continue
        if keyword == "tiles":
            found += _tiles(value)
        elif keyword in _COUNTS or (keyword == "moves" and not isinstance(value, str)):
            found.append((_NAMES[keyword], str(_whole(keyword, value))))
        elif isinstance(value, str):
            found.append((_NAMES[keyword], value))
        elif keyword in _WORDS:
            raise TypeError(f"{keyword} takes a str, not {reprlib.repr(value)}")
        else:
            found.append(_end(keyword, value))
    return tuple(found)


def least_of(settings: Settings) -> int:
    """The least health allowed."""
    return int(dict(settings).get("min-health", 1))


def none_of(settings: Settings) -> int:
    """What stands for no health in a buffer."""
    return -1 if least_of(settings) == 0 else 0


def route_text(route: object) -> str:
    """For the library's parser of routes."""
    if isinstance(route, str):
        return route
    if not isinstance(route, Iterable) or isinstance(route, bytes):
        raise TypeError(f"route takes a str of moves such as 'RRDD', or cells, not a {type(route).__name__}")
    return " ".join(step if isinstance(step, str) else str(_cell("route", step, "for each cell")) for step in route)


def wants_route(route: object) -> bool:
    if isinstance(route, str):
        raise TypeError("here route is True or False; to try given moves, use check(map, route=MOVES)")
    return bool(route)


def starting_health(health: object, settings: Settings) -> int | None:
    if health is None:
        return None
    number, least = _whole("health", health), none_of(settings) + 1
    if not least <= number <= LARGEST:
        raise ValueError(f"health takes a whole number from {least} to 2^63 - 1")
    return number


def is_missing(value: object) -> bool:
    """None, or pandas.NA."""
    return value is None or type(value).__name__ == "NAType"


def wall_number(wall: object) -> int | float | None:
    """The number that `wall` names, if any. As in a file, -9999, -9999.0 and "-9999" are one wall."""
    if isinstance(wall, bool) or not (is_missing(wall) or isinstance(wall, str | Real)):
        raise TypeError(f"wall takes a str, a number or None, not {reprlib.repr(wall)}")
    if not isinstance(wall, str | Real) or wall == "X":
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
    if isinstance(wall, str):
        return () if wall == "X" else (("wall", wall),)
    return (("wall", "null" if number is None else repr(number)),)

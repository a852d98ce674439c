"""The keywords that the functions share, and how each becomes a setting for the library's own option parser."""

import os
import re
import reprlib
from array import array
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from . import _native

Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = Cell | Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Wall: TypeAlias = str | int | float | None
Keywords: TypeAlias = dict[str, Any]  # those of Options that were given
Settings: TypeAlias = tuple[tuple[str, object], ...]  # see _native.pyi

LARGEST = 2**63 - 1


def _wrong_kind(keyword: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{keyword} takes {wanted}, not {reprlib.repr(value)}")


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else value


def whole(keyword: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise _wrong_kind(keyword, "an int", value)
    return int(value)


def whole_from(least: int, keyword: str, value: object, most: int = LARGEST) -> int:
    if not least <= (number := whole(keyword, value)) <= most:
        raise ValueError(f"{keyword} takes a whole number from {least} to {'2^63 - 1' if most == LARGEST else most}")
    return number


def _count(keyword: str, value: object) -> str:
    return str(whole(keyword, value))


def _count_or_word(keyword: str, value: object) -> str:
    return value if isinstance(value, str) else _count(keyword, value)


def _word(keyword: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong_kind(keyword, "a str", value)
    return value


def _switch(keyword: str, value: object) -> str:
    if not isinstance(_plain(value), bool):
        raise _wrong_kind(keyword, "True or False", value)
    return "yes" if value else "no"


def _decimal(keyword: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise _wrong_kind(keyword, "a number", value)
    return str(float(value) if isinstance(value, Fraction) else value)


def _prices(keyword: str, value: object) -> str:
    if not isinstance(value := _plain(value), tuple | list) or len(value) != 3:
        raise _wrong_kind(keyword, "(level, up, down)", value)
    return ",".join(_decimal(name, price) for name, price in zip(("level", "up", "down"), value, strict=True))


def _cell(keyword: str, value: object, otherwise: str) -> Cell:
    if not isinstance(value := _plain(value), tuple | list) or len(value) != 2:
        raise _wrong_kind(keyword, f"(row, col) {otherwise}", value)
    return whole(f"the row of {keyword}", value[0]), whole(f"the column of {keyword}", value[1])


def _listed(keyword: str, cells: object) -> list[object]:
    if not isinstance(cells, Iterable):
        raise _wrong_kind(keyword, "a list of cells", cells)
    # numpy.where gives an array of rows and one of columns. Where it found two cells, those look like two other cells.
    if isinstance(cells, tuple) and len(cells) == 2 and all(getattr(cell, "ndim", 0) for cell in cells):
        raise TypeError(f"{keyword} takes a list of cells, not a pair of arrays; use numpy.argwhere, not numpy.where")
    return list(cells)


def _cells(keyword: str, values: object, otherwise: str = "for each cell") -> bytes:
    indices = [index for value in _listed(keyword, values) for index in _cell(keyword, value, otherwise)]
    return array("q", [min(max(index, -LARGEST), LARGEST) for index in indices]).tobytes()


def _end(keyword: str, value: object) -> str | bytes:
    if isinstance(value := _plain(value), str):
        return value
    several = keyword == "goal" and isinstance(value, tuple | list) and all(hasattr(cell, "__len__") for cell in value)
    return _cells(keyword, value if several and value else [value], "or a corner such as 'bottom-left'")


def _meaning(keyword: str, words: object) -> str:
    if isinstance(words, bool) or not isinstance(words, str | Real | Decimal):
        raise _wrong_kind(keyword, "a number, or words such as 'X' or '-10,once'", words)
    return words if isinstance(words, str) else _decimal(keyword, words)


def _tiles(keyword: str, tiles: object) -> tuple[str, ...]:
    by_number = keyword == "tile_ids"
    kinds = (str, Integral) if by_number else (str,)
    if not isinstance(tiles, Mapping) or not tiles or not all(isinstance(key, kinds) for key in tiles):
        example = "{'1,20-35': 'X', 0: 0}" if by_number else "{'#': 'X', '.': 0}"
        raise _wrong_kind(keyword, f"a dict such as {example}", tiles)
    return tuple(f"{key}={_meaning(f'the tile {key!r}', words)}" for key, words in tiles.items())


def _wall(_: str, wall: object) -> str:
    """The token that a reader takes for a wall. The cells of an array are compared with wall_number instead."""
    number = wall_number(wall)
    return wall if isinstance(wall, str) else "null" if number is None else repr(number)


def _as_it_is(_: str, value: object) -> object:
    return value


class Options(TypedDict, total=False):
    """The keywords of solve, check, table and the like. None stands for the default, except in `wall`."""

    start: Annotated[Place | None, _end]
    goal: Annotated[Place | list[Cell] | None, _end]
    wall: Annotated[Wall, _wall]
    moves: Annotated[Literal["toward", 4, 8] | None, _count_or_word]
    corner_cutting: Annotated[bool | None, _switch]
    gains: Annotated[Literal["once", "repeat"] | None, _word]
    losses: Annotated[Literal["repeat", "once"] | None, _word]
    min_health: Annotated[int | None, _count]
    max_health: Annotated[int | Literal["start"] | None, _count_or_word]
    scale: Annotated[int | None, _count]

    tiles: Annotated[Mapping[str, float | str] | None, _tiles]
    tile_ids: Annotated[Mapping[Any, float | str] | None, _tiles]
    other_tiles: Annotated[float | str | None, _meaning]
    rules: Annotated[str | os.PathLike[str] | None, _as_it_is]

    terrain: Annotated[tuple[float, float, float] | None, _prices]
    cell_size: Annotated[float | None, _decimal]
    max_slope: Annotated[float | None, _decimal]
    chargers: Annotated[Iterable[Cell] | None, _cells]

    format: Annotated[Literal["plain", "json", "sized", "cases", "npy"] | None, _word]
    skip_rows: Annotated[int | None, _count]
    skip_cols: Annotated[int | None, _count]
    decimal: Annotated[Literal[".", ","] | None, _word]
    strict: Annotated[bool | None, _switch]

    algorithm: Annotated[Literal["auto", "table", "rolling", "bisect"] | None, _word]
    threads: Annotated[int | None, _count]


# For each keyword, the library's name for it and the function that converts its value.
_SETTINGS = {
    keyword: ({"start": "from", "goal": "to"}.get(keyword, keyword.replace("_", "-")), hint.__metadata__[0])
    for keyword, hint in Options.__annotations__.items()
}


def given(options: Mapping[str, object]) -> Keywords:
    """Checks the keywords' names, and leaves out those that stand for the default."""
    for keyword in options:
        if keyword not in _SETTINGS:
            raise TypeError(f"unexpected keyword {keyword!r}; the keywords are {', '.join(_SETTINGS)}")
    keywords: Keywords = {name: value for name, value in options.items() if value is not None or name == "wall"}
    # These are read now, because a result or a Level may need them again.
    if "rules" in keywords:
        os.stat(keywords["rules"])  # for the usual FileNotFoundError
        path = os.fsencode(keywords["rules"])
        keywords["rules"] = path, _native.load_rules(path)
    if "chargers" in keywords:
        keywords["chargers"] = _listed("chargers", keywords["chargers"])
    return keywords


def settings(keywords: Keywords) -> Settings:
    return tuple([(_SETTINGS[name][0], _SETTINGS[name][1](name, value)) for name, value in keywords.items()])


def none_of(settings: Settings) -> int:
    """What stands for no health in a buffer."""
    return -1 if _native.least_health(settings) == 0 else 0


def route_text(route: object) -> str:
    """For the library's parser of routes."""
    if isinstance(route, str):
        return route
    if not isinstance(route, Iterable) or isinstance(route, bytes):
        raise TypeError(f"route takes a str of moves such as 'RRDD', or cells, not a {type(route).__name__}")
    return " ".join(step if isinstance(step, str) else str(_cell("route", step, "for each cell")) for step in route)


def wants_route(route: object) -> bool:
    if isinstance(flag := _plain(route), int) and flag in (0, 1):
        return bool(flag)
    advice = "to try given moves, use check(map, route=MOVES)" if isinstance(route, str) else "say start= and goal="
    raise TypeError(f"the second argument is route, which is True or False, not {reprlib.repr(route)}; {advice}")


def starting_health(health: object, settings: Settings) -> int | None:
    return None if health is None else whole_from(none_of(settings) + 1, "health", health)


def is_missing(value: object) -> bool:
    """Whether it is None, pandas.NA or numpy.ma.masked."""
    return value is None or type(value).__name__ in ("NAType", "MaskedConstant")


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

"""What solve, check and solve_graph return."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _native, _options
from ._maps import Opened
from ._options import Cell, Settings

Obstacle: TypeAlias = Literal["walls", "cap", "door", "required"]

OBSTACLES: tuple[Obstacle | None, ...] = (None, "walls", "cap", "door", "required")
_LONGEST_FOLLOWED = 1 << 20  # moves; the healths along a longer route are worked out only when they are asked for


class UndecidedError(ValueError):
    """The level has too many choices to settle. The answer is from `low` to `high`, each None if it is unknown."""

    low: int | None = None
    high: int | None = None
    result: Result | None = None
    """The best route that was found, which needs `high`."""


class Origin(NamedTuple):
    """How a result came about, so that it can work out more about its map when it is asked."""

    reopen: Callable[[], _native._Source]
    settings: Settings
    found: _native._Found
    is_large: bool = False  # then the map is loaded only for one who asks for the picture or for blocked_at by name

    def source(self) -> _native._Source:
        source = self.reopen()
        if _native.solve(source, self.settings, self.found[2] is not None)[:5] != self.found[:5]:
            raise ValueError("the map has changed since it was solved; solve it again")
        return source


@dataclass(frozen=True, repr=False)
class Result:
    """A solved map. It is true if some route gets through, and in Jupyter it shows as a picture."""

    health: int | None
    """The least starting health, or None if no route gets through."""
    route: str | None
    """Moves: R, L, D, U, an arrow for a diagonal, or (row,col) for a link. None if not asked for, or there is none."""
    tightest: Cell | None
    """The first cell of the route after which health is at its lowest."""
    obstacle: Obstacle | None
    """Why no route gets through."""
    start: Cell

    @property
    def _origin(self) -> Origin:
        origin: Origin | None = vars(self).get("origin")
        if origin is None:
            raise ValueError("a copied or unpickled result no longer has its map; solve it again")
        return origin

    @cached_property
    def notes(self) -> list[str]:
        """What the reader skipped, such as a title."""
        return []

    @cached_property
    def cells(self) -> list[Cell] | None:
        """The route's cells as (row, col), from the start to the goal."""
        return None if self.route is None else _native.route_cells(self.route, self.start)

    @cached_property
    def healths(self) -> list[int] | None:
        """The health after each of those cells, when he starts with `health`."""
        if self.route is None or self.health is None:
            return None
        packed = vars(self).get("packed_healths")
        packed = packed or _native.healths(self._origin.source(), self._origin.settings, (self.route, self.health))
        return memoryview(packed).cast("q").tolist()

    @cached_property
    def blocked_at(self) -> list[Cell] | None:
        """Where the obstacle is: the fewest walls to remove, the doors, the required cells, or where the cap fails."""
        if self.obstacle is None:
            return None
        return _native.blocked_at(self._origin.source(), self._origin.settings, OBSTACLES.index(self.obstacle))

    def to_dict(self) -> dict[str, Any]:
        """The result as plain data, which json.dumps takes."""
        data = asdict(self) | {"cells": self.cells}
        origin = vars(self).get("origin")
        if self.route is None or origin or vars(self).get("packed_healths"):
            data["healths"] = self.healths
        if "blocked_at" in vars(self) or (self.obstacle and origin and not origin.is_large):
            data["blocked_at"] = self.blocked_at
        return data | ({"notes": self.notes} if self.notes else {})

    def svg(
        self,
        *,
        show: Literal["cell", "need"] = "cell",
        route: str | Iterable[Cell] | None = None,
        health: int | None = None,
        question: bool = False,
        theme: Literal["light", "dark"] = "light",
        title: str | None = None,
    ) -> str:
        """The picture that `dungeon draw` makes, with the flags of these names. The map must not have changed."""
        for keyword, value, choices in ("show", show, ("cell", "need")), ("theme", theme, ("light", "dark")):
            if value not in choices:
                raise ValueError(f"{keyword} takes {' or '.join(choices)}, not {value!r}")
        settings = self._origin.settings
        moves = None if route is None else _options.route_text(route)
        style = show == "need", theme == "dark", question, title, moves, _options.starting_health(health, settings)
        return _native.svg(self._origin.source(), settings, style)

    def _repr_svg_(self) -> str | None:
        try:
            return None if self._origin.is_large else self.svg()
        except (ValueError, OSError):
            return None  # Jupyter then shows the text

    def __bool__(self) -> bool:
        return self.health is not None

    def __repr__(self) -> str:
        if self.health is None:
            return f"Result(health=None, obstacle={self.obstacle!r})"
        if self.route is None:
            return f"Result(health={self.health})"
        route = self.route if len(self.route) <= 60 else f"{self.route[:28]}...{self.route[-28:]}"
        return f"Result(health={self.health}, route={route!r}, tightest={self.tightest})"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("origin", "cells")}


@dataclass(frozen=True)
class Verdict:
    """What check found. It is true if the knight survives."""

    survives: bool
    needs: int | None
    """The least starting health for the given route. None without a route, or if no health is enough."""
    best: int | None
    """The least starting health for the best route. None if no route gets through, or if that is undecided."""
    dies_at: Cell | None
    """On the given route: the wall, or the cell after which health is too low."""
    left: int | None = None
    """With most_left=True: the most health with which he can stand on a goal, or None if he cannot get there."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __bool__(self) -> bool:
        return self.survives

    def __repr__(self) -> str:
        shown = [f"{name}={value}" for name, value in vars(self).items() if name != "left" or value is not None]
        return f"Verdict({', '.join(shown)})"


@dataclass(frozen=True)
class Trip:
    """A solved network. It is true if some route gets through."""

    health: int | None
    """The least starting health or charge, or None if no route gets through."""
    route: list[Hashable] | None
    """The route's nodes, from the start to the goal."""
    healths: list[int] | None
    """The health after each of them."""
    obstacle: Obstacle | None
    """Why no route gets through: "walls" if no edges lead to the goal, or "cap"."""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __bool__(self) -> bool:
        return self.health is not None


def _refuse_range(range: _native._Range, result: Result | None = None) -> None:
    if range is not None:
        error = UndecidedError(range[0])
        error.low, error.high, error.result = range[1], range[2], result
        raise error


def follow(source: _native._Source, settings: Settings, found: _native._Found) -> bytearray | None:
    """The healths along the route. They are taken at once, since the map may change or be left behind by pickle."""
    health, moves = found[0], found[2]
    if health is not None and moves is not None and len(moves) <= _LONGEST_FOLLOWED:
        with contextlib.suppress(ValueError):  # The answer stands if one passes 2^63 - 1; Result.healths then says so.
            return _native.healths(source, settings, (moves, health))
    return None


def result(origin: Origin, packed_healths: bytearray | None, notes: Sequence[str] = ()) -> Result:
    health, obstacle, moves, tightest, start, range = origin.found
    made = Result(health, moves, tightest, OBSTACLES[obstacle], start)
    vars(made).update(origin=origin, notes=list(notes), packed_healths=packed_healths)
    _refuse_range(range, made or None)
    return made


def solve(map: Opened, route: bool) -> Result:
    found = _native.solve(map.at_one_start().source, map.settings, route)
    return result(Origin(map.reopen, map.settings, found), follow(map.source, map.settings, found), map.notes)


def check(map: Opened, health: object, route: object, most_left: bool) -> Verdict:
    given = _options.starting_health(health, map.settings)
    moves = None if route is None else _options.route_text(route)
    survives, needs, best, dies_at, range = _native.check(map.source, map.settings, (moves, given))
    left = None
    if most_left and survives and given is not None:
        left, _, _, _, _, range = _native.most_left(map.source, map.settings, given)
    _refuse_range(range)
    return Verdict(survives, needs, best, dies_at, left)

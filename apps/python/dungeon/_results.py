"""What solve and check return."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from . import _native
from ._options import Cell, Settings

_OBSTACLES: tuple[None, Literal["walls"], Literal["cap"]] = (None, "walls", "cap")


class UndecidedError(ValueError):
    """There are too many gains that apply once. The message has the range in which the answer lies."""


@dataclass(frozen=True, repr=False)
class Result:
    """A solved map. It is true if some route gets through, and in Jupyter it shows as a picture."""

    health: int | None
    """The least starting health, or None if no route gets through."""
    route: str | None
    """Moves, each R, L, D or U. None if not asked for, or if there is none."""
    tightest: Cell | None
    """The first cell of the route after which health is at its lowest."""
    obstacle: Literal["walls", "cap"] | None
    """Why no route gets through."""
    start: Cell
    _draw: Callable[[], str] | None = field(default=None, compare=False)
    _shown: bool = field(default=True, compare=False)

    @cached_property
    def cells(self) -> list[Cell] | None:
        """The route's cells as (row, col), from the start to the goal."""
        return None if self.route is None else _native.route_cells(self.route, self.start)

    def svg(self) -> str:
        """The picture that `dungeon draw` makes. An array or a file is read again, so it must not have changed."""
        if self._draw is None:
            raise ValueError("a copied or unpickled result has no map to draw")
        return self._draw()

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg() if self._shown else None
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

    def __reduce__(self) -> tuple[type[Result], tuple[object, ...]]:
        return Result, (self.health, self.route, self.tightest, self.obstacle, self.start)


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

    def __bool__(self) -> bool:
        return self.survives


def result(
    found: _native._Found, reopen: Callable[[], _native._Source], settings: Settings, route: bool, shown: bool = True
) -> Result:
    def draw() -> str:
        again = reopen()
        if _native.solve(again, settings, route) != found:
            raise ValueError("the map has changed since it was solved; solve it again")
        return _native.svg(again, settings)

    health, obstacle, moves, tightest, start = found
    return Result(health, moves, tightest, _OBSTACLES[obstacle], start, draw, shown)


def solve(source: _native._Source, reopen: Callable[[], _native._Source], settings: Settings, route: bool) -> Result:
    return result(_native.solve(source, settings, route), reopen, settings, route)

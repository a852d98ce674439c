"""Solves a map in blocks, from the goal's back to the start's. Only the needs along their edges pass between them."""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol, TypeAlias, TypeVar

from . import _arrays, _lists, _native, _options, _results
from ._arrays import Conversion
from ._options import Cell, Keywords, Settings

Edges: TypeAlias = "tuple[array[int], array[int]]"  # the needs of a block's top row and of its left column
Needs: TypeAlias = Iterable[int | None] | None  # along one edge; None where the map ends
_Value = TypeVar("_Value")


def _edge(name: str, needs: Needs, length: int, none: int) -> array[int]:
    if needs is None:
        return array("q", [none]) * length
    edge = array("q", needs if isinstance(needs, array) else [none if need is None else need for need in needs])
    if len(edge) != length:
        raise ValueError(f"{name} has {len(edge)} needs, but that side of the block has {length} cells")
    return edge


def _goal_side(shape: Cell, below: Needs, right: Needs, settings: Settings) -> Edges:
    none = _options.none_of(settings)
    row, col = _edge("below", below, shape[1], none), _edge("right", right, shape[0], none)
    if below is None and right is None:
        row[-1] = _native.least_health(settings)
    return row, col


def edges(block: object, below: Needs, right: Needs, how: Conversion, rules: Settings) -> Edges:
    source = _arrays.numbers(block, how)()
    assert isinstance(source, tuple) and source[0].shape
    rows, cols = source[0].shape
    both = _goal_side((rows, cols), below, right, rules)
    _native.solve_block(source, rules, both)
    return both


@dataclass(frozen=True)
class Block:
    """A rectangle of the map. `rows` and `cols` run toward the goal, and in here that is called down and right."""

    rows: range
    cols: range
    how: Conversion
    rules: Settings
    only_walls: bool = False  # every other cell counts as 0

    def _turned(self, chunk: object) -> Any:  # noqa: ANN401
        import numpy

        cells = numpy.asanyarray(chunk)
        if cells.shape != (len(self.rows), len(self.cols)):
            raise ValueError(f"a chunk of {len(self.rows)} x {len(self.cols)} cells came with the shape {cells.shape}")
        return cells[:: self.rows.step, :: self.cols.step]

    def _cells(self, turned: object) -> Any:  # noqa: ANN401
        import numpy

        return numpy.asarray(_arrays.converted(turned, self.how))

    def sweep(self, chunk: object, below: Edges | None, right: Edges | None) -> Edges:
        """Takes the edges of its two neighbours, or None where the map ends."""
        cells, how = self._turned(chunk), self.how
        with _arrays.part_of_map(self.rows, self.cols):
            if self.only_walls:
                cells, how = (self._cells(cells) == _lists.WALL).view("i1"), Conversion(wall=1)
            return edges(cells, below and below[0], right and right[1], how, self.rules)

    def cross(
        self, chunk: object, below: Edges | None, right: Edges | None, entry: Cell
    ) -> tuple[str, list[int], Cell]:
        """The best route from `entry` until it leaves the block: its moves, its cells' values, and where it comes out.

        The library solves the block with a border added below and to the right. Each cell of the border is a loss that
        needs just as much as the neighbour's cell there, and the cells behind the border are 0.
        """
        import numpy

        turned = self._turned(chunk)
        row_needs, col_needs = _goal_side(turned.shape, below and below[0], right and right[1], self.rules)
        rest = turned[entry[0] :, entry[1] :]
        rows, cols = rest.shape
        bordered = numpy.zeros((rows + 2, cols + 2), numpy.int64)
        bordered[:rows, :cols] = self._cells(rest)
        least, none = _native.least_health(self.rules), _options.none_of(self.rules)
        for border, needs in (bordered[rows, :cols], row_needs[-cols:]), (bordered[:rows, cols], col_needs[-rows:]):
            border[:] = [_lists.WALL if need == none else least - need for need in needs]
        moves = _native.solve(_arrays.of_cells(bordered), self.rules, True)[2]
        if moves is None:
            raise ValueError(_CHANGED)
        cells = _native.route_cells(moves, (0, 0))
        values = [int(bordered[row, col]) for row, col in cells if row < rows and col < cols]
        row, col = cells[len(values)]
        return moves[: len(values)], values, (entry[0] + row, entry[1] + col)


Grid: TypeAlias = dict[Cell, Block]  # by place from the start's block on, with the goal's block first


class Chunks(Protocol):
    """Where the cells of the blocks are, and who works on them."""

    def cut(self, rows: range, cols: range) -> tuple[list[range], list[range]]:
        """Takes up the part of the map between the ends, and divides its rows and its columns."""

    def sweep(self, grid: Grid, keep: bool) -> dict[Cell, Edges]:
        """The edges of the start's block, and with `keep`, of every block."""

    def apply(self, function: Callable[[object], _Value], block: Block) -> _Value:
        """Calls the function on the block's cells."""


_CHANGED = "the map changed while it was solved; try again when nothing writes to it"
_LARGEST_SHOWN = 1 << 22  # cells; Jupyter must not load more of its own accord


def _toward(first: int, last: int) -> range:
    step = 1 if first <= last else -1
    return range(first, last + step, step)


def slice_of(span: range) -> slice:
    return slice(min(span[0], span[-1]), max(span[0], span[-1]) + 1)


def divide(span: range, bounds: Iterable[int]) -> list[range]:
    """Cuts it at the bounds that fall within it, keeping its direction."""
    whole = slice_of(span)
    cuts = sorted({whole.start, whole.stop, *(bound for bound in bounds if whole.start < bound < whole.stop)})
    return [range(first, end)[:: span.step] for first, end in itertools.pairwise(cuts)][:: span.step]


def _walk(chunks: Chunks, grid: Grid, found: dict[Cell, Edges]) -> tuple[str, list[int]]:
    """The route's moves, down and right, and the values of its cells."""
    moves, values, place, entry = "", [], (0, 0), (0, 0)
    while block := grid.get(place):
        down, across = (place[0] + 1, place[1]), (place[0], place[1] + 1)
        cross = partial(block.cross, below=found.get(down), right=found.get(across), entry=entry)
        its_moves, its_values, (row, col) = chunks.apply(cross, block)
        moves += its_moves
        values += its_values
        place, entry = (down, (0, col)) if row == len(block.rows) else (across, (row, 0))
    return moves[:-1], values  # the last move is past the goal


def solve(map: Any, chunks: Chunks, keywords: Keywords, route: bool) -> _results.Result:  # noqa: ANN401
    settings = _options.settings(keywords)
    how = _arrays.conversion(map, keywords)
    start, goal = _native.ends(map.shape, settings)
    rows, cols = _toward(start[0], goal[0]), _toward(start[1], goal[1])
    rules = tuple(setting for setting in settings if setting[0] not in ("from", "to"))
    bands, strips = chunks.cut(rows, cols)
    places = [(i, j) for i in reversed(range(len(bands))) for j in reversed(range(len(strips)))]
    grid = {(i, j): Block(bands[i], strips[j], how, rules) for i, j in places}
    found = chunks.sweep(grid, route)
    health = found[0, 0][0][0]

    answer: _native._Found = health, 0, None, None, start, None
    healths = None
    if health == _options.none_of(rules):
        # With both rules at work, only another sweep can tell which is to blame.
        walled = "max-health" not in dict(rules)
        if not walled and (str(how.wall) != "X" or getattr(getattr(map, "dtype", None), "kind", "O") not in "iuf"):
            only_walls = {place: replace(block, only_walls=True) for place, block in grid.items()}
            walled = chunks.sweep(only_walls, False)[0, 0][0][0] == health
        answer = None, 1 if walled else 2, None, None, start, None
    elif route:
        moves, values = _walk(chunks, grid, found)
        moves = moves.replace("D", "D" if rows.step > 0 else "U").replace("R", "R" if cols.step > 0 else "L")
        line = _arrays.numbers([values], Conversion())()  # the route, laid out straight
        needs, _, _, tightest, _, _ = straight = _native.solve(line, rules, True)
        if needs != health or tightest is None:
            raise ValueError(_CHANGED)
        answer = health, 0, moves, _native.route_cells(moves[: tightest[1]], start)[-1], start, None
        healths = _results.follow(line, rules, straight)
    is_large = map.shape[0] * map.shape[1] > _LARGEST_SHOWN
    return _results.result(_results.Origin(lambda: _arrays.numbers(map, how)(), settings, answer, is_large), healths)

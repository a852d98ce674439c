"""Arrays that are not in memory: those that can be sliced, as Zarr's and HDF5's can, and Dask's."""

from __future__ import annotations

import itertools
import uuid
from collections import ChainMap, Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from . import _arrays
from ._blocks import Block, Chunks, Edges, Grid
from ._options import Cell, Keywords, settings

_Value = TypeVar("_Value")

PIECE_CELLS = 1 << 22  # read at a time, unless one chunk has more
_LONGEST_READ = 1 << 14  # cells of a row, where there are no chunks


def _slice_of(span: range) -> slice:
    return slice(min(span[0], span[-1]), max(span[0], span[-1]) + 1)


def _divide(span: range, bounds: Iterable[int]) -> list[range]:
    """Cuts it at the bounds that fall within it, keeping its direction."""
    whole = _slice_of(span)
    cuts = sorted({whole.start, whole.stop, *(bound for bound in bounds if whole.start < bound < whole.stop)})
    return [range(first, end)[:: span.step] for first, end in itertools.pairwise(cuts)][:: span.step]


def _chunk_shape(array: Any) -> object:  # noqa: ANN401
    """As Zarr and h5py give it, or xarray for the file behind it. Where chunks differ, it has all their sizes."""
    encoding = array.encoding if hasattr(array, "dims") and hasattr(array, "encoding") else {}
    try:
        return getattr(array, "chunks", None) or encoding.get("chunksizes") or encoding.get("chunks")
    except NotImplementedError:  # Zarr's rectilinear chunks
        return array.read_chunk_sizes


class Sliced:
    """Reads a piece at a time, made of whole chunks and as near to a square as they allow."""

    def __init__(self, array: Any) -> None:  # noqa: ANN401
        self._array = array

    def cut(self, rows: range, cols: range) -> tuple[list[range], list[range]]:
        all_rows, all_cols = self._array.shape
        match _chunk_shape(self._array):
            case (tuple() as heights, tuple() as widths):
                return _divide(rows, itertools.accumulate(heights)), _divide(cols, itertools.accumulate(widths))
            case (int() as chunk_rows, int() as chunk_cols):
                pass
            case _:
                chunk_rows, chunk_cols = 1, _LONGEST_READ

        def fit(wanted: int, chunk: int, whole: int) -> int:
            return min(max(wanted // chunk, 1) * chunk, whole)

        height = fit(PIECE_CELLS // fit(int(PIECE_CELLS**0.5), chunk_cols, all_cols), chunk_rows, all_rows)
        width = fit(PIECE_CELLS // height, chunk_cols, all_cols)
        return _divide(rows, range(0, all_rows, height)), _divide(cols, range(0, all_cols, width))

    def _read(self, block: Block) -> object:
        return self._array[_slice_of(block.rows), _slice_of(block.cols)]

    def sweep(self, grid: Grid, keep: bool) -> dict[Cell, Edges]:
        found: dict[Cell, Edges] = {}
        for (i, j), block in grid.items():
            found[i, j] = block.sweep(self._read(block), found.get((i + 1, j)), found.get((i, j + 1)))
            if not keep:
                found.pop((i + 1, j), None)
        return found

    def apply(self, function: Callable[[object], _Value], block: Block) -> _Value:
        return function(self._read(block))


def _after(value: _Value, *_: object) -> _Value:
    return value


def _if_small(limit: int, value: Any) -> object:  # noqa: ANN401
    return value if hasattr(value, "dtype") and getattr(value, "nbytes", limit + 1) <= limit else None


def _claim(key: Hashable, needs: dict[Hashable, list[Hashable]], unclaimed: set[Hashable]) -> set[Hashable]:
    """Takes the task `key` and those that it depends on out of `unclaimed`, and returns the ones that were there."""
    claimed, pending = set(), [key]
    while pending:
        if (key := pending.pop()) in unclaimed:
            unclaimed.remove(key)
            claimed.add(key)
            pending += needs[key]
    return claimed


class Graph:
    """Adds a task for each chunk to the array's Dask graph, and runs it on the scheduler that the user has chosen."""

    def __init__(self, array: Any) -> None:  # noqa: ANN401
        self._array = array
        self._graph: dict[Hashable, Any] = {}
        self._keys: dict[tuple[range, range], Hashable] = {}  # of the chunks

    def cut(self, rows: range, cols: range) -> tuple[list[range], list[range]]:
        part = self._array[_slice_of(rows), _slice_of(cols)]
        if any(0 in sizes for sizes in part.chunks):
            part = part.rechunk(tuple(tuple(size for size in sizes if size) for sizes in part.chunks))
        chunks = part.to_delayed()
        # The optimised graph can lack the chunks that are persisted on a cluster.
        self._graph = dict(part.__dask_graph__()) | dict(chunks[0, 0].__dask_graph__())
        bands, strips = (
            _divide(span, itertools.accumulate(sizes, initial=_slice_of(span).start))
            for span, sizes in zip((rows, cols), part.chunks, strict=True)
        )
        places = itertools.product(bands[:: rows.step], strips[:: cols.step])
        self._keys = {place: chunk.key for place, chunk in zip(places, chunks.flat, strict=True)}
        return bands, strips

    def _compute(self, tasks: dict[Hashable, Any], keys: list[Hashable]) -> Any:  # noqa: ANN401
        from dask.delayed import Delayed
        from dask.optimization import cull

        name = f"dungeon-results-{uuid.uuid4().hex}"
        graph, _ = cull(ChainMap(tasks | {name: (list, keys)}, self._graph), name)
        return Delayed(name, graph).compute()

    def sweep(self, grid: Grid, keep: bool) -> dict[Cell, Edges]:
        from dask import istask
        from dask.optimization import cull

        name = f"dungeon-{uuid.uuid4().hex}"
        _, needs = cull(self._graph, list(self._keys.values()))
        tasks: dict[Hashable, Any] = {}
        unclaimed = {key for key in needs if istask(self._graph[key])}
        # What several tasks use, such as the maximum in `cells - cells.max()`, may cost the whole array to make.
        users = Counter(itertools.chain.from_iterable(needs.values()))
        shared = [key for key in unclaimed if users[key] > 1] if keep else []

        for (i, j), block in grid.items():
            neighbours = [(name, *place) if place in grid else None for place in ((i + 1, j), (i, j + 1))]
            chunk = self._keys[block.rows, block.cols]
            # The scheduler shares out the processors, unless the user says otherwise.
            alone = replace(block, rules=(("threads", "1"), *block.rules))
            tasks[name, i, j] = alone.sweep, chunk, *neighbours
            # Idle workers would load the whole array long before its turn. So the tasks with which the making of this
            # chunk begins wait for its neighbours, as dask.graph_manipulation.bind would have them do. All later tasks
            # stay as they are, because the scheduler must still recognise some of them, such as those of a rechunk.
            own = _claim(chunk, needs, unclaimed)
            if any(neighbours):
                tasks |= {key: (_after, self._graph[key], *neighbours) for key in own if own.isdisjoint(needs[key])}

        edge_bytes = max(8 * (len(block.rows) + len(block.cols)) for block in grid.values())
        kept = {(f"{name}-kept", index): (_if_small, edge_bytes, key) for index, key in enumerate(shared)}
        places = list(grid) if keep else [(0, 0)]
        values = self._compute(tasks | kept, [*kept, *((name, *place) for place in places)])
        self._graph |= {key: value for key, value in zip(shared, values, strict=False) if value is not None}
        return dict(zip(places, values[len(kept) :], strict=True))

    def apply(self, function: Callable[[object], _Value], block: Block) -> _Value:
        name = f"dungeon-route-{uuid.uuid4().hex}"
        value: _Value = self._compute({name: (function, self._keys[block.rows, block.cols])}, [name])[0]
        return value


def _works_in_chunks(keyword: str, setting: object) -> bool:
    if keyword == "goal":
        return isinstance(setting, str) or (isinstance(setting, bytes) and len(setting) == 16)  # one cell
    if keyword in ("moves", "algorithm", "max_health"):
        return setting in ("toward", "auto") or (keyword == "max_health" and setting != "start")
    return keyword in ("start", "wall", "gains", "losses", "min_health", "scale", "strict", "threads")


def of(map: Any, keywords: Keywords) -> Chunks | None:  # noqa: ANN401
    """None if the map is in memory already, or if the rules need all of it at once."""
    if not _arrays.is_sliceable(map):
        return None
    if not all(_works_in_chunks(name, value) for name, (_, value) in zip(keywords, settings(keywords), strict=True)):
        return None
    if hasattr(map, "__dask_graph__") and map.__dask_graph__() is not None:
        return Graph(map.data if hasattr(map, "dims") else map)  # xarray wraps Dask's array
    return Sliced(map)

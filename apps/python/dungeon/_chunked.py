"""Arrays that are not in memory: those that can be sliced, as Zarr's and HDF5's can, and Dask's."""

from __future__ import annotations

import itertools
import uuid
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from . import _maps
from ._blocks import Block, Chunks, Edges, Grid
from ._options import Cell, Settings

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
    """As Zarr and h5py give it, or xarray for the file behind it."""
    encoding = array.encoding if hasattr(array, "dims") and hasattr(array, "encoding") else {}
    return getattr(array, "chunks", None) or encoding.get("chunksizes") or encoding.get("chunks")


class Sliced:
    """Reads a piece at a time, made of whole chunks and as near to a square as they allow."""

    def __init__(self, array: Any) -> None:  # noqa: ANN401
        self._array = array

    def cut(self, rows: range, cols: range) -> tuple[list[range], list[range]]:
        all_rows, all_cols = self._array.shape
        match _chunk_shape(self._array):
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


class Graph:
    """Makes a Dask task of each chunk, for whichever scheduler the user has chosen.

    Loading a chunk depends on nothing, so idle workers would load the whole array long before its turn. Therefore the
    last step of loading happens within the block's own task, and every earlier step waits for what that task waits for.
    """

    def __init__(self, array: Any) -> None:  # noqa: ANN401
        self._array = array
        self._graph: dict[Hashable, Any] = {}
        self._keys: dict[tuple[range, range], Hashable] = {}  # of the chunks

    def cut(self, rows: range, cols: range) -> tuple[list[range], list[range]]:
        import dask

        part = self._array[_slice_of(rows), _slice_of(cols)]
        if any(0 in sizes for sizes in part.chunks):
            part = part.rechunk(tuple(tuple(size for size in sizes if size) for sizes in part.chunks))
        # Optimising can drop the chunks that are persisted on a cluster.
        self._graph = dict(part.__dask_graph__()) | dict(dask.optimize(part)[0].__dask_graph__())
        bands, strips = (
            _divide(span, itertools.accumulate(sizes, initial=_slice_of(span).start))
            for span, sizes in zip((rows, cols), part.chunks, strict=True)
        )
        for band, keys in zip(bands[:: rows.step], part.__dask_keys__(), strict=True):
            self._keys.update({(band, strip): key for strip, key in zip(strips[:: cols.step], keys, strict=True)})
        return bands, strips

    def _loader(self, block: Block) -> tuple[object, set[Hashable]]:
        """The task that makes the block's chunk, or its key if it is made already; and the keys that this needs."""
        from dask.core import get_dependencies, istask

        key = self._keys[block.rows, block.cols]
        while True:
            task, needed = self._graph[key], get_dependencies(self._graph, key)
            if istask(task) and not hasattr(task, "target"):
                return task, needed
            if len(needed) != 1 or key in needed:
                return key, set()
            (key,) = needed  # it was another name for this one

    def _compute(self, tasks: dict[Hashable, Any], keys: list[Any]) -> Any:  # noqa: ANN401
        from dask.base import get_scheduler
        from dask.optimization import cull

        return get_scheduler(collections=[self._array])(cull(self._graph | tasks, keys)[0], keys)

    def sweep(self, grid: Grid, keep: bool) -> dict[Cell, Edges]:
        from dask.core import get_dependencies, istask

        name = f"dungeon-{uuid.uuid4().hex}"
        tasks: dict[Hashable, Any] = {}
        for (i, j), block in grid.items():
            neighbours = [(name, *place) if place in grid else None for place in ((i + 1, j), (i, j + 1))]
            loader, earlier = self._loader(block)
            # The scheduler shares out the processors, unless the user says otherwise.
            alone = replace(block, rules=(("threads", "1"), *block.rules))
            tasks[name, i, j] = alone.sweep, loader, *neighbours
            while earlier:
                if (key := earlier.pop()) not in tasks:
                    task = self._graph[key]
                    tasks[key] = (_after, task, *neighbours) if istask(task) else task
                    earlier |= get_dependencies(self._graph, key)
        places = list(grid) if keep else [(0, 0)]
        return dict(zip(places, self._compute(tasks, [(name, *place) for place in places]), strict=True))

    def apply(self, function: Callable[[object], _Value], block: Block) -> _Value:
        name = f"dungeon-route-{uuid.uuid4().hex}"
        value: _Value = self._compute({name: (function, self._loader(block)[0])}, [name])[0]
        return value


def of(map: Any, settings: Settings) -> Chunks | None:  # noqa: ANN401
    """None if the map is in memory already, or if the rules need all of it at once."""
    if not _maps.is_sliceable(map):
        return None
    rules = dict(settings)
    if rules.get("moves", "toward") != "toward" or rules.get("algorithm", "auto") != "auto":
        return None
    if "goals" in rules or "tile" in rules:
        return None
    if hasattr(map, "__dask_graph__") and map.__dask_graph__() is not None:
        return Graph(map.data if hasattr(map, "dims") else map)  # xarray wraps Dask's array
    return Sliced(map)

"""Decides whether an array is solved in chunks, and reads those that can be sliced, as Zarr's and HDF5's can."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, TypeVar

from . import _arrays, _dask
from ._blocks import Block, Chunks, Edges, Grid, divide, slice_of
from ._options import Cell, Keywords, settings

_Value = TypeVar("_Value")

PIECE_CELLS = 1 << 22  # read at a time, unless one chunk has more
_LONGEST_READ = 1 << 14  # cells of a row, where there are no chunks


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
                return divide(rows, itertools.accumulate(heights)), divide(cols, itertools.accumulate(widths))
            case (int() as chunk_rows, int() as chunk_cols):
                pass
            case _:
                chunk_rows, chunk_cols = 1, _LONGEST_READ

        def fit(wanted: int, chunk: int, whole: int) -> int:
            return min(max(wanted // chunk, 1) * chunk, whole)

        height = fit(PIECE_CELLS // fit(int(PIECE_CELLS**0.5), chunk_cols, all_cols), chunk_rows, all_rows)
        width = fit(PIECE_CELLS // height, chunk_cols, all_cols)
        return divide(rows, range(0, all_rows, height)), divide(cols, range(0, all_cols, width))

    def _read(self, block: Block) -> object:
        return self._array[slice_of(block.rows), slice_of(block.cols)]

    def sweep(self, grid: Grid, keep: bool) -> dict[Cell, Edges]:
        found: dict[Cell, Edges] = {}
        for (i, j), block in grid.items():
            found[i, j] = block.sweep(self._read(block), found.get((i + 1, j)), found.get((i, j + 1)))
            if not keep:
                found.pop((i + 1, j), None)
        return found

    def apply(self, function: Callable[[object], _Value], block: Block) -> _Value:
        return function(self._read(block))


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
        return _dask.Graph(map.data if hasattr(map, "dims") else map)  # xarray wraps Dask's array
    return Sliced(map)

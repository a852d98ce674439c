"""Solves a Dask array on the scheduler that the user has chosen.

A chunk's task waits for its neighbours toward the goal, but the earlier steps of making the chunk do not, so in one
graph idle workers could load the whole array long before its turn. Therefore the chunks are handed to Dask in rounds,
and dask.persist keeps whatever a later round still needs. The array's own tasks are never changed: a cluster knows a
task by its key, and must be able to recognise some of them, such as those of a rechunk.
"""

from __future__ import annotations

import itertools
import os
import sys
import uuid
from collections import ChainMap
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias, TypeVar

from ._blocks import Block, Edges, Grid, divide, slice_of
from ._options import Cell

_Value = TypeVar("_Value")
Tasks: TypeAlias = dict[Hashable, Any]

ROUND_BYTES = 1 << 27  # of chunks in one round, unless it takes more to keep all threads busy


class _Keys:
    """A Dask collection of some keys of a graph. Computing gives their values, and persisting gives a graph of them."""

    def __init__(self, graph: Mapping[Hashable, Any], keys: list[Hashable]) -> None:
        from dask import threaded
        from dask.optimization import cull

        self._graph, self._keys = cull(graph, keys)[0], keys
        self.__dask_scheduler__ = threaded.get

    def __dask_graph__(self) -> object:
        return self._graph

    def __dask_keys__(self) -> list[Hashable]:
        return self._keys

    def __dask_postcompute__(self) -> object:
        return list, ()

    def __dask_postpersist__(self) -> object:
        return dict, ()

    def __dask_tokenize__(self) -> object:
        return uuid.uuid4().hex

    @staticmethod
    def __dask_optimize__(graph: object, *_: object, **__: object) -> object:
        return graph


def _compute(graph: Mapping[Hashable, Any], keys: list[Hashable]) -> list[Any]:
    import dask

    values: list[Any] = dask.compute(_Keys(graph, keys))[0]
    return values


def _thread_count() -> int:
    if distributed := sys.modules.get("distributed"):
        try:
            return int(sum(distributed.get_client().nthreads().values()))
        except ValueError:
            pass  # there is no client
    return os.cpu_count() or 1


def _as_it_is(value: _Value) -> _Value:
    return value


def _is_small_array(limit: int, value: object) -> bool:
    return hasattr(value, "dtype") and getattr(value, "nbytes", limit + 1) <= limit


class Graph:
    """The Chunks of a Dask array."""

    def __init__(self, array: Any) -> None:  # noqa: ANN401
        self._array = array
        self._graph: Tasks = {}
        self._keys: dict[tuple[range, range], Hashable] = {}  # of the chunks
        self._kept: Tasks = {}  # the values, or on a cluster their futures, that are needed again

    def cut(self, rows: range, cols: range) -> tuple[list[range], list[range]]:
        part = self._array[slice_of(rows), slice_of(cols)]
        if any(0 in sizes for sizes in part.chunks):
            part = part.rechunk(tuple(tuple(size for size in sizes if size) for sizes in part.chunks))
        chunks = part.to_delayed()
        # The optimised graph can lack the chunks that are persisted on a cluster.
        self._graph = dict(part.__dask_graph__()) | dict(chunks[0, 0].__dask_graph__())
        bands, strips = (
            divide(span, itertools.accumulate(sizes, initial=slice_of(span).start))
            for span, sizes in zip((rows, cols), part.chunks, strict=True)
        )
        places = itertools.product(bands[:: rows.step], strips[:: cols.step])
        self._keys = {place: self._maker(chunk.key) for place, chunk in zip(places, chunks.flat, strict=True)}
        return bands, strips

    def _maker(self, key: Hashable) -> Hashable:
        """Follows aliases, which the graph has as plain keys or, since Dask 2025, as objects with a target."""
        target = getattr(self._graph[key], "target", self._graph[key])
        is_alias = isinstance(target, tuple | str) and not callable(target[0]) and target != key
        return self._maker(target) if is_alias else key

    def _shared(self, chunks: list[Hashable]) -> list[dict[Hashable, int]]:
        """For each chunk, the tasks that are run for it and that later chunks use too, with the last of those."""
        import dask
        from dask.optimization import cull

        _, needs = cull(self._graph, chunks)
        first_user: dict[Hashable, int] = {}
        shared: list[dict[Hashable, int]] = [{} for _ in chunks]
        for index, chunk in enumerate(chunks):
            pending = [chunk]
            while pending:
                if (key := pending.pop()) not in first_user:
                    first_user[key] = index
                    pending += needs[key]
                elif first_user[key] < index and dask.istask(self._graph[key]):
                    shared[first_user[key]][key] = index
        return shared

    def _chunk(self, block: Block) -> object:
        """The task that makes it, or else its key. As a part of the task that uses it, its cells never travel."""
        import dask

        key = self._keys[block.rows, block.cols]
        return self._graph[key] if dask.istask(self._graph[key]) and key not in self._kept else key

    def sweep(self, grid: Grid, keep: bool) -> dict[Cell, Edges]:
        import dask

        name, threads = f"dungeon-{uuid.uuid4().hex}", max(_thread_count(), 1)
        # Chunks on a diagonal can be solved at once, so they are taken by diagonals, in a band of rows for each thread.
        places = sorted(grid, key=lambda place: (place[0] // threads, sum(place)), reverse=True)
        chunks = [self._keys[grid[place].rows, grid[place].cols] for place in places]
        shared = self._shared(chunks)
        all_shared = set().union(*shared)
        rows, cols = self._array.chunksize
        length = max(ROUND_BYTES // (rows * cols * self._array.dtype.itemsize), 2 * threads)
        found: dict[Cell, Edges] = {}
        last_users: dict[Hashable, int] = {}  # of the large values that are kept
        for first in range(0, len(places), length):
            end = first + length
            tasks: Tasks = {}
            for (i, j), chunk in zip(places[first:end], chunks[first:end], strict=True):
                neighbours = [
                    (partial(_as_it_is, found[place]),) if place in found else (name, *place) if place in grid else None
                    for place in ((i + 1, j), (i, j + 1))
                ]
                # The scheduler shares out the processors, unless the user says otherwise.
                alone = replace(grid[i, j], rules=(("threads", "1"), *grid[i, j].rules))
                tasks[name, i, j] = alone.sweep, chunk if chunk in all_shared else self._chunk(grid[i, j]), *neighbours
            # A value no larger than a chunk's edges stays for the route too. It may have cost the whole array to make,
            # as the maximum in `cells - cells.max()` has.
            made = {key: last for its in shared[first:end] for key, last in its.items()}
            for index, key in enumerate(made):
                tasks[f"{name}-size", first, index] = _is_small_array, 8 * (rows + cols), key

            (done,) = dask.persist(_Keys(ChainMap(tasks, self._kept, self._graph), [*tasks, *made]))
            values = _compute(done, list(tasks))
            count = len(tasks) - len(made)
            found |= zip(places[first:end], values[:count], strict=True)
            self._kept |= {key: done[key] for key in made}
            last_users |= {key: made[key] for key, is_small in zip(made, values[count:], strict=True) if not is_small}
            for key in [key for key, last in last_users.items() if last < end]:
                del last_users[key], self._kept[key]
            del done
            if not keep:
                for i, j in places[first:end]:
                    found.pop((i + 1, j), None)
        return found

    def apply(self, function: Callable[[object], _Value], block: Block) -> _Value:
        name = f"dungeon-route-{uuid.uuid4().hex}"
        task: Tasks = {name: (function, self._chunk(block))}
        value: _Value = _compute(ChainMap(task, self._kept, self._graph), [name])[0]
        return value

"""From what the user calls a map to what the library can solve."""

from __future__ import annotations

import contextlib
import io
import math
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeAlias

from . import _files, _lists, _native, _options
from ._options import Settings, Wall


class _HasBuffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class _HasArray(Protocol):
    def __array__(self) -> object: ...


Map: TypeAlias = Iterable[Iterable[Any]] | memoryview | _HasBuffer | _HasArray
Opener: TypeAlias = "Callable[[], _native._Source]"

_ORDERS = {"": "", "@": "", "=": "", "<": "<", ">": ">", "!": ">"}
_KINDS = {**dict.fromkeys("bhilqn", "i"), **dict.fromkeys("BHILQN", "u"), **dict.fromkeys("efdg", "f")}
_WALL_TEXT = str(_lists.WALL)


def cells_of(source: _native._Source) -> memoryview:
    """A copy in 64-bit cells, with WALL for each wall."""
    cells, shape = _native.copy_cells(source, ())
    return memoryview(cells).cast("q", shape)


def of_cells(cells: Any) -> _native._Source:  # noqa: ANN401
    """The way back from cells_of."""
    return memoryview(cells), "i8", _WALL_TEXT


@contextlib.contextmanager
def part_of_map(rows: Sequence[int], cols: Sequence[int]) -> Iterator[None]:
    """Makes a refusal name its cell on the whole map, of which only these rows and columns are in hand."""
    try:
        yield
    except (ValueError, TypeError) as error:
        place = r"(?<=\bcell )(\d+),(\d+)"
        error.args = (re.sub(place, lambda cell: f"{rows[int(cell[1])]},{cols[int(cell[2])]}", str(error), count=1),)
        raise


def _from_buffer(view: memoryview, wall: Wall) -> _native._Source:
    order, kind = _ORDERS.get(view.format[:-1]), _KINDS.get(view.format[-1:])
    if order is None or kind is None:
        holds = "bools" if view.format.endswith("?") else f"items of format {view.format!r}"
        raise TypeError(f"the array holds {holds}, not whole numbers; convert it, as .astype('int64') does")
    number = _options.wall_number(wall)
    if isinstance(number, int) and number.bit_length() > 64:
        number = _lists.held_as("d", number)
    return view, f"{order}{kind}{view.itemsize}", None if number is None else repr(number)


def _map_from_buffer(view: memoryview, wall: Wall) -> _native._Source:
    if view.ndim != 2:
        advice = "reshape it, or if it is a stack of maps, use solve_many" if view.ndim == 3 else "reshape it"
        raise ValueError(f"the array's shape is {view.shape}, but a map has two dimensions; {advice}")
    if not view.nbytes:
        raise ValueError(f"no cells: the array is {len(view)} x {(view.shape or ())[1]}")
    return _from_buffer(view, wall)


def _view_of(array: Any) -> memoryview | None:  # noqa: ANN401
    """None for all but a buffer of numbers."""
    try:
        view = memoryview(array)
    except TypeError:
        return None
    return None if view.format.endswith(("O", "w")) else view


def is_sliceable(map: Any) -> bool:  # noqa: ANN401
    """Whether it is an array that gives up a rectangle of its cells when asked, as those of Zarr and HDF5 do."""
    shape = getattr(map, "shape", None)
    if not (isinstance(shape, tuple) and len(shape) == 2 and all(isinstance(side, int) and side for side in shape)):
        return False
    is_array = hasattr(map, "dtype") or not (hasattr(map, "__array__") or hasattr(map, "__iter__"))
    return is_array and hasattr(map, "__getitem__") and not hasattr(type(map), "strides")


def _unwrapped(map: Any) -> Any:  # noqa: ANN401
    """The array within, if there is one."""
    if is_sliceable(map):
        map = map[0 : map.shape[0], 0 : map.shape[1]]
    if hasattr(map, "compute") and hasattr(map, "__dask_graph__"):
        map = map.compute()  # its __array__ would drop a mask
    if hasattr(type(map), "filled") and hasattr(map, "mask"):
        if map.mask.any():
            raise TypeError("the array's mask would be lost; pass map.filled(VALUE), with wall=VALUE if it hides walls")
        map = map.data
    return map.__array__() if _view_of(map) is None and hasattr(map, "__array__") else map


def _from_columns(frame: Any, wall: Wall) -> _native._Source:  # noqa: ANN401
    """One array of a whole data frame has one type, and getting there can round cells and walls."""
    import numpy

    cells = numpy.empty(frame.shape, numpy.int64, order="F")
    columns = (column for _, column in frame.items()) if hasattr(frame, "items") else iter(frame)
    for index, column in enumerate(columns):
        values, its_wall = numpy.asarray(column), wall
        if (plain := getattr(column.dtype, "numpy_dtype", None)) is not None and plain.kind == "f":  # nullable
            values = column.to_numpy(plain, na_value=math.nan)
            its_wall = math.nan if _options.is_missing(wall) else wall
        elif values.dtype.kind == "f" and "int" in str(column.dtype).lower():  # whole numbers with some missing
            values = numpy.array(column.to_list(), object)
        with part_of_map(range(len(values)), [index]):
            cells[:, index : index + 1] = cells_of(numbers(values[:, None], its_wall)())
    return of_cells(cells)


def _has_columns_apart(map: Any) -> bool:  # noqa: ANN401
    """Whether it is a data frame whose columns are not all of one plain NumPy type."""
    if not (hasattr(map, "columns") and hasattr(map, "dtypes") and all(getattr(map, "shape", [0]))):
        return False
    first, *others = map.dtypes
    return not hasattr(first, "newbyteorder") or any(other != first for other in others)


def numbers(map: Any, wall: Wall) -> Opener:  # noqa: ANN401
    """Lists are copied at once. An array is looked at on each call, so that its buffer is not held in between."""
    if type(map) is not list:
        if isinstance(map, str | bytes | os.PathLike):
            raise TypeError("a map is rows or an array, or text with tiles=; for a file use solve_file or read")
        if hasattr(map, "columns") and hasattr(map, "compute"):
            map = map.compute()
        if _has_columns_apart(map):
            columns = _from_columns(map, wall)
            return lambda: columns
        map = _unwrapped(map)
        if _view_of(map) is not None:
            return lambda: _map_from_buffer(memoryview(map), wall)
    packed = of_cells(_lists.pack(map, wall))
    return lambda: packed


def opener(map: Map, wall: Wall, settings: Settings) -> tuple[Opener, Settings]:
    """What gives the map to the library, and the settings with the ends that the map itself marks."""
    if isinstance(map, _lists.Level):
        return numbers(map, wall), _options.settings(vars(map)) + settings
    if "tile" not in dict(settings):
        return numbers(map, wall), settings
    reader = _files.Reader(_files.chunks_of(io.StringIO(_lists.text_of(map))), "the map", settings)
    source = reader.only_map()
    return lambda: source, _options.settings(reader.ends) + settings


def stack(maps: object, wall: Wall) -> _native._Source | None:
    """Signed cells of maps x rows x cols, or None if `maps` is no array of numbers."""
    view = _view_of(_unwrapped(maps))
    if view is None:
        return None
    if view.ndim != 3:
        raise ValueError(f"the array's shape is {view.shape}, but a stack is maps x rows x cols; reshape it")
    source = _from_buffer(view, wall)
    if view.format.lstrip("@=") in "bhilqn" or not view.nbytes:
        return source
    return of_cells(cells_of(source).cast("B").cast("q", view.shape or ()))

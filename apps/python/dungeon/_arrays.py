"""Hands arrays, data frames and rows of numbers to the library, without a copy where it can."""

from __future__ import annotations

import base64
import contextlib
import math
import re
import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from . import _lists, _native, _options
from ._options import Keywords, Wall

Opener: TypeAlias = "Callable[[], _native._Source]"

_ORDERS = {"": "", "@": "", "=": "", "<": "<", ">": ">", "!": ">"}
_KINDS = {**dict.fromkeys("bhilqn", "i"), **dict.fromkeys("BHILQN", "u"), **dict.fromkeys("efdg", "f")}
_NO_DATA_NAMES = "_fillvalue", "missing_value", "nodata", "nodata_value", "nodatavals"
_HEIGHT_SCALE = 10**9  # the library's height_scale for terrain


class Conversion(NamedTuple):
    """How a map's numbers become cells."""

    wall: Wall = "X"
    scale: int = 0
    no_data: tuple[float, ...] = ()  # what the array's attributes give to cells without data, other than the wall
    is_terrain: bool = False  # on which those cells and masked ones are walls all the same


def _no_data_values(map: Any) -> Iterator[float]:  # noqa: ANN401
    attributes = map.attrs
    if not isinstance(attributes, Mapping):
        return
    values = [attributes[name] for name in attributes if str(name).lower() in _NO_DATA_NAMES]
    if "_ARRAY_DIMENSIONS" in attributes:  # xarray keeps it there in Zarr's format 2
        values.append(getattr(map, "fill_value", None))
    for value in values:
        value = value.tolist() if hasattr(value, "tolist") else value
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, str) and len(item) == 12 and item.endswith("="):  # xarray's float in Zarr's format 3
                (item,) = struct.unpack("<d", base64.b64decode(item))
            if (number := _options.wall_number(item.decode() if isinstance(item, bytes) else item)) is not None:
                yield number


def conversion(map: object, keywords: Keywords) -> Conversion:
    """As in a raster's text, the value for no data is the wall, unless wall="X" says that it is an ordinary number."""
    is_terrain, wall = "terrain" in keywords, keywords.get("wall", "X")
    scale = _HEIGHT_SCALE if is_terrain else int(keywords.get("scale", 0))
    if not hasattr(map, "attrs") or ("wall" in keywords and isinstance(wall, str) and wall == "X"):
        return Conversion(wall, scale, (), is_terrain)
    marks = list(_no_data_values(map))
    if marks and "wall" not in keywords:
        wall = marks.pop(0)
    return Conversion(wall, scale, tuple(mark for mark in marks if mark != _options.wall_number(wall)), is_terrain)


def cells_of(source: _native._Source, scale: int = 0) -> memoryview:
    """A copy in 64-bit cells, with WALL for each wall."""
    cells, shape = _native.copy_cells(source, (("scale", str(scale)),) if scale else ())
    return memoryview(cells).cast("q", shape)


def of_cells(cells: Any) -> _native._Source:  # noqa: ANN401
    """The way back from cells_of."""
    return memoryview(cells), None, str(_lists.WALL)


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
    if hasattr(map, "tocsr"):
        raise TypeError("a sparse matrix is no map; use its .toarray(), or solve_graph if it holds a network's edges")
    is_array = hasattr(map, "dtype") or not (hasattr(map, "__array__") or hasattr(map, "__iter__"))
    return is_array and hasattr(map, "__getitem__") and not hasattr(type(map), "strides")


def _is_masked(map: object) -> bool:
    return hasattr(type(map), "filled") and hasattr(map, "mask")


def unwrapped(map: Any) -> Any:  # noqa: ANN401
    """The array within, if there is one."""
    if is_sliceable(map):
        map = map[0 : map.shape[0], 0 : map.shape[1]]
    if hasattr(map, "compute") and hasattr(map, "__dask_graph__"):
        map = map.compute()  # its __array__ would drop a mask
    if _is_masked(map):
        return map if map.mask.any() else map.data
    return map.__array__() if _view_of(map) is None and hasattr(map, "__array__") else map


def _with_gaps_as_walls(array: Any, how: Conversion) -> _native._Source | None:  # noqa: ANN401
    """Makes walls of masked cells and of those without data, or refuses them. None if there are no such cells."""
    import numpy

    values = numpy.asarray(array)
    gaps = array.mask if _is_masked(array) else numpy.zeros(values.shape, bool)

    def refuse(cells: Any, error: type[Exception], cause: str) -> None:  # noqa: ANN401
        if cells.any() and not how.is_terrain:
            raise error("cell {},{} is ".format(*divmod(cells.argmax(), cells.shape[1])) + cause)

    if values.ndim != 2:
        return None  # and is refused for its shape
    if not _options.is_missing(how.wall):
        refuse(gaps, TypeError, "masked; to make walls of masked cells, say wall=None, or fill them with .filled()")
    wall = _options.wall_number(how.wall)
    for mark in how.no_data:
        if mark == mark or how.is_terrain:  # elsewhere the library refuses NaN itself
            found = (values == mark if mark == mark else values != values) & (wall is None or values != wall)
            cause = f"{mark}, which marks cells without data, but another value stands for walls"
            refuse(found, ValueError, f"{cause}; say wall={mark}, or wall='X' to keep the number")
            gaps = gaps | found
    if not gaps.any():
        return None
    values = values.copy()
    values[gaps] = 0
    cells = numpy.asarray(converted(values, how._replace(no_data=())))
    cells[gaps] = _lists.WALL
    return of_cells(cells)


def _columns_apart(map: Any) -> list[Any] | None:  # noqa: ANN401
    """The columns of a data frame or an Arrow table, unless they are all of one plain NumPy type."""
    if not hasattr(map, "columns") or not all(getattr(map, "shape", [0])):
        return None
    if not hasattr(map, "dtypes"):
        return list(map.columns) if hasattr(map, "schema") else None
    first, *others = map.dtypes
    if hasattr(first, "newbyteorder") and all(other == first for other in others):
        return None
    return [column for _, column in map.items()] if hasattr(map, "items") else list(map)


def _from_columns(columns: list[Any], how: Conversion) -> _native._Source:
    """One array of a whole data frame would have one type, and getting there can round cells and walls."""
    import numpy

    cells = numpy.empty((len(columns[0]), len(columns)), numpy.int64, order="F")
    for index, column in enumerate(columns):
        values, wall = numpy.asarray(column), how.wall
        dtype = getattr(column, "dtype", None)
        if dtype is None:  # Arrow, whose nulls have become NaN
            values = numpy.array(column.to_pylist(), object) if column.null_count else values
        elif (plain := getattr(dtype, "numpy_dtype", None)) is not None and plain.kind == "f":  # nullable
            values = column.to_numpy(plain, na_value=math.nan)
            wall = math.nan if _options.is_missing(wall) else wall
        elif values.dtype.kind == "f" and "int" in str(dtype).lower():  # whole numbers with some missing
            values = numpy.array(column.to_list(), object)
        with part_of_map(range(len(values)), [index]):
            cells[:, index : index + 1] = converted(values[:, None], how._replace(wall=wall))
    return of_cells(cells)


def numbers(map: Any, how: Conversion) -> Opener:  # noqa: ANN401
    """Lists are copied at once. An array is looked at on each call, so that its buffer is not held in between."""
    source = None
    if type(map) is not list:
        if hasattr(map, "columns") and hasattr(map, "compute"):
            map = map.compute()
        if columns := _columns_apart(map):
            source = _from_columns(columns, how)
        elif _is_masked(map := unwrapped(map)) or how.no_data:
            source = _with_gaps_as_walls(map, how)
        if source is None and _view_of(map) is not None:
            return lambda: _map_from_buffer(memoryview(map), how.wall)
    copied = source or of_cells(_lists.pack(map, how.wall, how.scale))
    return lambda: copied


def converted(map: object, how: Conversion) -> memoryview:
    """A copy in 64-bit cells, with WALL for each wall."""
    return cells_of(numbers(map, how)(), how.scale)


def stack(maps: object, how: Conversion) -> _native._Source | None:
    """Signed cells of maps x rows x cols, or None if the maps must be taken one by one."""
    if how.no_data or _is_masked(maps := unwrapped(maps)) or (view := _view_of(maps)) is None:
        return None
    if view.ndim != 3:
        raise ValueError(f"the array's shape is {view.shape}, but a stack is maps x rows x cols; reshape it")
    source = _from_buffer(view, how.wall)
    if (view.format.lstrip("@=") in "bhilqn" and not how.scale) or not view.nbytes:
        return source
    return of_cells(cells_of(source, how.scale).cast("B").cast("q", view.shape or ()))

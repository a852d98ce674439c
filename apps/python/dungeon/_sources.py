"""From what the user calls a map, or a file, to what the library can sweep."""

from __future__ import annotations

import itertools
import os
import reprlib
import stat
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, Protocol, TypeAlias

from . import _lists, _native
from ._options import LARGEST, Settings, Wall, wall_number, wall_settings


class _HasBuffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class _HasArray(Protocol):
    def __array__(self) -> object: ...


Map: TypeAlias = Iterable[Iterable[Any]] | memoryview | _HasBuffer | _HasArray
File: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes] | IO[bytes] | IO[str]

_CHUNK_BYTES = 1 << 20
_NATIVE_ORDER = "<" if sys.byteorder == "little" else ">"
_ORDERS = {"": _NATIVE_ORDER, "@": _NATIVE_ORDER, "=": _NATIVE_ORDER, "<": "<", ">": ">", "!": ">"}
_KINDS = {**dict.fromkeys("bhilqn", "i"), **dict.fromkeys("BHILQN", "u"), **dict.fromkeys("efdg", "f")}


class MapWarning(UserWarning):
    """The reader skipped something, such as a title."""


class Reader:
    """The maps of one file, in turn."""

    def __init__(self, source: bytes | Iterator[bytes], name: str, settings: Settings) -> None:
        self.name = name
        self.has_more = True
        self._notes: list[str] = []
        self._handle = _native.open(source, os.fsencode(name), settings, self._notes)

    def next_map(self) -> _native._Source:
        """It lasts until the next call."""
        self._notes.clear()
        self.has_more = _native.next_map(self._handle)
        return self._handle

    def warn(self) -> None:
        """Passes on the notes of the last map, blaming the caller's caller."""
        for note in self._notes:
            warnings.warn(note, MapWarning, stacklevel=3)


def _chunks_of(file: Any) -> Iterator[bytes]:  # noqa: ANN401
    read = getattr(file, "read1", file.read)
    while (chunk := read(_CHUNK_BYTES)) not in (b"", ""):
        yield chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else bytes(chunk)


def _chunks_at(path: bytes) -> Iterator[bytes]:
    with open(path, "rb") as file:
        yield from _chunks_of(file)


def open_file(file: File, settings: Settings) -> tuple[Reader, bytes | None]:
    """A reader, and the path if it can be read again."""
    if not isinstance(file, str | bytes | os.PathLike):
        if not hasattr(file, "read"):
            raise TypeError(f"a file is a path or an open file, not {reprlib.repr(file)}")
        name = getattr(file, "name", None)
        return Reader(_chunks_of(file), name if isinstance(name, str) else "<stream>", settings), None
    path = os.fsencode(file)
    if not stat.S_ISREG(os.stat(file).st_mode):
        # Python waits on pipes, so that Ctrl-C ends the wait.
        return Reader(_chunks_at(path), os.fsdecode(path), settings), None
    os.close(os.open(file, os.O_RDONLY))  # for the usual PermissionError
    return Reader(path, os.fsdecode(path), settings), os.path.realpath(path)


def _convert(view: memoryview, descr: str, wall: Wall) -> _native._Source:
    """The library's .npy reader knows every other kind of number, and refuses what is not exact."""
    header = repr({"descr": descr, "fortran_order": False, "shape": view.shape}).encode()
    step = max(1, _CHUNK_BYTES * len(view) // max(1, view.nbytes))
    bands = (view[row : row + step].tobytes() for row in range(0, len(view), step))
    chunks = itertools.chain([b"\x93NUMPY\x01\x00" + len(header).to_bytes(2, "little") + header], bands)
    return Reader(chunks, "the map", wall_settings(wall)).next_map()


def _from_buffer(view: memoryview, wall: Wall) -> _native._Source:
    if view.ndim != 2:
        raise ValueError(f"the array's shape is {view.shape}, but a map has two dimensions; reshape it")
    order, kind = _ORDERS.get(view.format[:-1]), _KINDS.get(view.format[-1:])
    if not order or not kind:
        holds = "bools" if view.format.endswith("?") else f"items of format {view.format!r}"
        raise TypeError(f"the array holds {holds}, not whole numbers; convert it, as .astype('int64') does")
    if kind != "i" or order != _NATIVE_ORDER or view.suboffsets:
        return _convert(view, f"{order}{kind}{view.itemsize}", wall)
    number = wall_number(wall)
    return view, number if isinstance(number, int) and _lists.WALL <= number <= LARGEST else None


def _view_of(array: Any) -> memoryview | None:  # noqa: ANN401
    """None for all but a buffer of numbers."""
    try:
        view = memoryview(array)
    except TypeError:
        return None
    return None if view.format.endswith(("O", "w")) else view


def opener(map: Any, wall: Wall) -> Callable[[], _native._Source]:  # noqa: ANN401
    """Lists are copied at once. An array is looked at on each call, so that its buffer is not held in between."""
    if type(map) is not list:
        if isinstance(map, str | bytes | os.PathLike):
            raise TypeError("a map is rows or an array; for a file use solve_file or read, with io.StringIO for text")
        if hasattr(type(map), "filled") and hasattr(map, "mask"):
            raise TypeError("the array's mask would be lost; pass map.filled(VALUE), with wall=VALUE if it hides walls")
        if _view_of(map) is None and hasattr(map, "__array__"):
            map = map.__array__()
        if _view_of(map) is not None:
            return lambda: _from_buffer(memoryview(map), wall)
    packed = _lists.pack(map, wall), _lists.WALL
    return lambda: packed

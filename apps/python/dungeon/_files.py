"""The library's reader, on a path, an open file or text."""

from __future__ import annotations

import inspect
import os
import reprlib
import stat
import warnings
from collections.abc import Iterator
from typing import IO, Any, TypeAlias

from . import _native
from ._options import Cell, Settings

File: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes] | IO[bytes] | IO[str]

_CHUNK_BYTES = 1 << 20


class MapWarning(UserWarning):
    """The reader skipped something, such as a title."""


class Reader:
    """The maps of one file, in turn."""

    def __init__(self, source: bytes | Iterator[bytes], name: str, settings: Settings) -> None:
        self.name = name
        self.has_more = True
        # These tell of the last map.
        self.is_terrain = False
        self.is_level = False  # it has ends or rules that its numbers do not show
        self.starts: list[Cell] = []
        self.goals: list[Cell] = []
        self.notes: list[str] = []
        self.handle = _native.open(source, os.fsencode(name), settings, self.notes)

    def next_map(self) -> _native._Source:
        """It lasts until the next call."""
        self.notes.clear()
        self.has_more, self.is_terrain, self.is_level, self.starts, self.goals = _native.next_map(self.handle)
        return self.handle

    def only_map(self) -> _native._Source:
        source = self.next_map()
        self.warn()
        if self.has_more:
            self.next_map()  # If what follows is no map, that is the better message.
            raise ValueError(f"{self.name} holds several maps; solve each one that dungeon.read gives")
        return source

    def warn(self) -> None:
        """Passes on the notes of the last map, blaming the first caller outside this package."""
        frame, level = inspect.currentframe(), 1
        while self.notes and frame and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        del frame  # or it would hold itself, and with it the file
        for note in self.notes:
            warnings.warn(note, MapWarning, stacklevel=level)


def chunks_of(file: Any) -> Iterator[bytes]:  # noqa: ANN401
    read = getattr(file, "read1", file.read)
    while (chunk := read(_CHUNK_BYTES)) not in (b"", ""):
        yield chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else bytes(chunk)


def chunks_at(path: bytes) -> Iterator[bytes]:
    with open(path, "rb") as file:
        yield from chunks_of(file)


def locate(file: File) -> tuple[bytes | Iterator[bytes], str]:
    """The file's path if it can be read again, or else its bytes; and its name."""
    if not isinstance(file, str | bytes | os.PathLike):
        if not hasattr(file, "read"):
            raise TypeError(f"a file is a path or an open file, not {reprlib.repr(file)}")
        name = getattr(file, "name", None)
        return chunks_of(file), name if isinstance(name, str) else "<stream>"
    path = os.fsencode(file)
    if not stat.S_ISREG(os.stat(file).st_mode):
        # Python waits on pipes, so that Ctrl-C ends the wait.
        return chunks_at(path), os.fsdecode(path)
    os.close(os.open(file, os.O_RDONLY))  # for the usual PermissionError
    return os.path.realpath(path), os.fsdecode(path)

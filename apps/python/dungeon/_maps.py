"""Opens whatever the user calls a map: numbers, text, a file or a Level."""

from __future__ import annotations

import io
import itertools
import os
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, NamedTuple, Protocol, TypeAlias

from . import _arrays, _files, _lists, _native, _options
from ._files import File, Reader
from ._lists import Level, Rows
from ._options import Cell, Keywords, Settings


class _HasBuffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class _HasArray(Protocol):
    def __array__(self) -> object: ...


Map: TypeAlias = Iterable[Iterable[Any]] | memoryview | _HasBuffer | _HasArray | Level | os.PathLike[str] | IO[Any]

_LEVEL_KEYWORDS = frozenset({"tiles", "tile_ids", "other_tiles", "rules"})
_TEXT_KEYWORDS = frozenset({"format", "skip_rows", "skip_cols", "decimal"})
READER_KEYWORDS = _LEVEL_KEYWORDS | _TEXT_KEYWORDS  # only the library's reader can act on these
_NO_RULES = READER_KEYWORDS | {"wall", "scale", "strict", "threads"}


class Opened(NamedTuple):
    """A map that is ready for the library."""

    source: _native._Source
    settings: Settings
    reopen: _arrays.Opener  # gives the source again later, so that a result need not hold a buffer or an open file
    notes: Sequence[str] = ()
    starts: Sequence[Cell] = ()  # if the level has several, and none was chosen

    def at_one_start(self) -> Opened:
        if self.starts:
            raise ValueError(
                f"the level has {len(self.starts)} starts; pick one, as in start={self.starts[0]}, or use solve_starts"
            )
        return self


def _with_marks(reader: Reader, source: _native._Source, keywords: Keywords) -> Opened:
    settings = (*_options.settings(keywords), ("marks", reader.handle))
    starts = reader.starts if len(reader.starts) > 1 and "start" not in keywords else ()
    return Opened(source, settings, lambda: source, tuple(reader.notes), starts)


def _open_text(text: str, keywords: Keywords) -> Opened:
    reader = Reader(_files.chunks_of(io.StringIO(text)), "the map", _options.settings(keywords))
    return _with_marks(reader, reader.only_map(), keywords)


def open_file(file: File, keywords: Keywords) -> Opened:
    (path, name), settings = _files.locate(file), _options.settings(keywords)
    reader = Reader(path, name, settings)
    source = reader.only_map()
    if not isinstance(path, bytes) or reader.is_level or reader.is_terrain:
        return _with_marks(reader, source, keywords)
    return Opened(source, settings, lambda: Reader(path, name, settings).next_map(), tuple(reader.notes))


def _open_level(level: Level, keywords: Keywords) -> Opened:
    """The numbers come from its cells, which may have been changed, and what the tiles mean comes from its text."""
    if reading := sorted(keywords.keys() & (READER_KEYWORDS | {"scale"})):
        raise TypeError(f"a Level has been read already; give {reading[0]}= to dungeon.read")
    source = _arrays.numbers(level.cells, _arrays.conversion(level.cells, keywords))()
    own = level._keywords | _options.given({"start": level.start, "goal": level.goal})
    if level._file is None:
        return Opened(source, _options.settings(own | keywords), lambda: source)
    name, text, index = level._file
    reader = Reader(iter([text]), name, _options.settings(keywords | own))
    for _ in range(index + 1):
        reader.next_map()
    return _with_marks(reader, source, own | keywords)


def _is_text(row: str | list[object]) -> bool:
    return all(isinstance(tile, str) and len(tile) == 1 for tile in row)


def _open_characters(rows: list[Any], keywords: Keywords) -> Opened:
    """The reader passes over blank margins unless the space is a tile, but in rows of characters each one is a cell."""
    text = "".join("".join(row).removesuffix("\n") + "\n" for row in rows)
    if " " not in text or any(isinstance(row, str) for row in rows):
        return _open_text(text, keywords)
    tiles = keywords.get("tiles", {})
    if "other_tiles" in keywords and "rules" not in keywords and not any(" " in str(name) for name in tiles):
        keywords = keywords | {"tiles": {**tiles, " ": keywords["other_tiles"]}}
    opened = _open_text(text, keywords)
    if _arrays.cells_of(opened.source).shape != (len(rows), max(len(row) for row in rows)):
        raise ValueError("the map has a margin of spaces; say what they mean, as with tiles={' ': 0} or {' ': 'X'}")
    return opened


def _open_tiles(map: object, keywords: Keywords) -> Opened:
    """Writes lines, rows of characters or rows of numbers as the text that the reader takes."""
    how, whole = _arrays.conversion(map, keywords), _arrays.unwrapped(map)
    if getattr(getattr(whole, "dtype", None), "kind", None) == "S":  # as Gymnasium's maps are
        whole = whole.astype(str)
    rows: list[Any] = [
        row if isinstance(row, str) else _lists.as_list(row, f"row {index}", "cells")
        for index, row in enumerate(_lists.as_list(whole, "the map", "rows"))
    ]
    numbered = next((index for index, row in enumerate(rows) if not _is_text(row)), None)
    if numbered is None:
        return _open_characters(rows, keywords)
    if "tiles" in keywords:
        row = reprlib.repr(rows[numbered])
        raise TypeError(f"row {numbered} is {row}, but with tiles= each cell is a character; numbers take tile_ids=")
    # The reader does the scaling, since only it knows the rules. Converting checks the cells, and finds the walls.
    cells = _lists.rows_of(_arrays.converted(whole if hasattr(whole, "shape") else rows, how._replace(scale=1)))
    lines = [
        ",".join(str(cell if cell == "X" or cell == value else value) for cell, value in zip(*pair, strict=True))
        for pair in zip(cells, rows, strict=True)
    ]
    return _open_text("[[" + "],\n[".join(lines) + "]]", keywords)


def open_map(map: Any, keywords: Keywords) -> Opened:  # noqa: ANN401
    has_tiles = not _LEVEL_KEYWORDS.isdisjoint(keywords)
    if type(map) is not list:
        if isinstance(map, Level):
            return _open_level(map, keywords)
        if isinstance(map, os.PathLike | io.IOBase):
            return open_file(map, keywords)  # type: ignore[arg-type]
        # A file's name would make a level of one line, and with other_tiles it would even get an answer.
        if isinstance(map, str) and ("\n" in map or (has_tiles and not os.path.isfile(map))):
            return _open_text(map, keywords)
        if isinstance(map, str | bytes):
            raise TypeError("a map is rows, an array or lines of text; for a file use solve_file, read or a Path")
    if has_tiles:
        return _open_tiles(map, keywords)
    if not _TEXT_KEYWORDS.isdisjoint(keywords):
        raise TypeError(f"{min(_TEXT_KEYWORDS & keywords.keys())}= is for files and text, not for rows or an array")
    settings = _options.settings(keywords)
    reopen = _arrays.numbers(map, _arrays.conversion(map, keywords))
    return Opened(reopen(), settings, reopen)


def read(file: File, keywords: Keywords) -> Iterator[Rows | Level]:
    source, name = _files.locate(file)
    seen: list[bytes] | None = []  # a Level keeps its text, and only the first map shows whether this file has any

    def noting(chunks: Iterator[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            if seen is not None:
                seen.append(chunk)
            yield chunk

    reader = Reader(source if isinstance(source, bytes) else noting(source), name, _options.settings(keywords))
    for index in itertools.count():
        rows = _lists.rows_of(_arrays.cells_of(reader.next_map()))
        if reader.is_terrain:
            raise ValueError(f"read gives gains and losses, but {name} holds heights; pass the file itself to solve")
        reader.warn()
        if not reader.is_level and _LEVEL_KEYWORDS.isdisjoint(keywords):
            seen = None
        if reader.is_level or not keywords.keys() <= _NO_RULES:
            start = reader.starts[0] if len(reader.starts) == 1 else None
            goal = reader.goals[0] if len(reader.goals) == 1 else reader.goals or None
            level = Level(rows, keywords.get("start", start), keywords.get("goal", goal))
            level._keywords = keywords
            if seen is not None:
                level._file = name, b"".join(_files.chunks_at(source) if isinstance(source, bytes) else seen), index
            yield level
        else:
            yield rows
        if not reader.has_more:
            return

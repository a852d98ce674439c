"""Writes the fuzzer's first inputs into a folder: the samples, maps long enough for the fast lane, and arrays."""

import sys
from pathlib import Path

import numpy
import samples
from test_npy import TYPES, saved

cells = numpy.arange(-90, 90).reshape(3, 60) ** 3 // 99
rows = [", ".join(map(str, row)) for row in cells]
long_texts = ["\r\n".join(rows), "3 60\n" + "\n".join(rows).replace(",", ""), str(cells.tolist()), "1,X,-3\n" * 60]
seeds = [*samples.texts(), *map(str.encode, long_texts), *(saved(numpy.ones((2, 3), kind)) for kind in TYPES)]

folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
for number, seed in enumerate(seeds):
    (folder / f"seed-{number}").write_bytes(b"\0" + seed)

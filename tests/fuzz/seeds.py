"""Writes the fuzzer's first inputs into a folder: the samples, maps that fill its buffers, and arrays."""

import io
import sys
from pathlib import Path

import numpy
import pastes
import samples


def saved(kind):
    file = io.BytesIO()
    numpy.save(file, numpy.ones((2, 3), kind))
    return file.getvalue()


TYPES = ["i1", "<i2", ">i4", "<i8", "u1", ">u2", "<u4", "<u8", "<f2", "<f4", ">f8"]
cells = numpy.arange(-90, 90).reshape(3, 60) ** 3 // 99
rows = [", ".join(map(str, row)) for row in cells]
long_texts = ["\r\n".join(rows), "3 60\n" + "\n".join(rows).replace(",", ""), str(cells.tolist()), "1,X,-3\n" * 60]
long_texts += ["\n".join(rows * 4), str(cells.tolist() * 4), "1 -2\n" * 999 + "300 70000\n" * 99]
long_texts += pastes.READ + pastes.READ_TWO + [text for texts in pastes.REFUSED.values() for text in texts]
# Past 4 KiB, the fuzzer's build streams a text. Padding makes short samples take that way too.
long_texts += [text + " " * 4096 for text in pastes.READ[::12] + pastes.READ_TWO[::3]]
seeds = [*samples.texts(), *map(str.encode, long_texts), *map(saved, TYPES)]

folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
for number, seed in enumerate(seeds):
    (folder / f"seed-{number}").write_bytes(b"\0" + seed)

"""The .npy reader against files that NumPy writes."""

import io
import itertools
import os
import subprocess
import unittest

import numpy
from harness import DUNGEON, CommandTest, forward_tables
from numpy.lib import format as npy

TYPES = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "g"]


def saved(array, version=None):
    file = io.BytesIO()
    npy.write_array(file, numpy.asanyarray(array), version=version)
    return file.getvalue()


class Npy(CommandTest):
    def reads_as(self, maps, content, *flags):
        for operand in self.write("map.npy", content), "-":
            self.expect("table", "--health", 1000, *flags, operand, stdin=content, out=forward_tables(maps))

    def refused(self, content, pattern, *flags):
        for operand in self.write("map.npy", content), "-":
            self.expect("solve", *flags, operand, stdin=content, code=2, out="", err=f"(map.npy|<stdin>): .*{pattern}")

    def test_every_type_order_and_version(self):
        random = numpy.random.default_rng(1)
        versions = itertools.cycle([(1, 0), (2, 0), (3, 0)])
        for name, byte_order, order in itertools.product(TYPES, "<>", "CF"):
            kind = numpy.dtype(name).newbyteorder(byte_order)
            cells = random.integers(0 if kind.kind == "u" else -128, 128, (3, 5))
            if kind.kind == "f":
                cells[0, 1] = 2 ** min(numpy.finfo(name).nmant + 1, 60) - 1
            else:
                cells[0, 1] = min(numpy.iinfo(kind).max, 2**62)
            with self.subTest(kind=kind, order=order):
                self.reads_as([cells.tolist()], saved(cells.astype(kind, order=order), next(versions)))

    def test_walls(self):
        for kind, wall, token in [
            ("i1", -128, "-128"),
            (">i4", -9999, "-9999"),
            ("i8", -(2**63), "-9223372036854775808"),
            ("u8", 2**64 - 1, "18446744073709551615"),
            ("f8", numpy.nan, "nan"),
            ("f2", -numpy.inf, "-inf"),
            ("f4", -3.4e38, "-3.4e38"),
            ("f4", 2**31 - 1, "2147483647"),
            ("f2", -9999, "-9999"),
            ("g", -9999, "-9999"),
            ("f8", -0.0, "0"),
        ]:
            with self.subTest(kind):
                content = saved(numpy.array([[1, wall], [2, 3]], kind))
                self.reads_as([[[1, "X"], [2, 3]]], content, "--wall", token)

    def test_large_arrays_are_converted_without_a_temporary_file(self):
        cells = numpy.random.default_rng(1).integers(-30000, 9000, (3000, 3100), dtype="i2")
        expected = self.dungeon("solve", "--route", "--wall", -7, self.write("map.npy", saved(cells))).stdout
        nowhere = {"TMPDIR": str(self.folder / "missing")}
        for kind, order, flags in ("f4", "C", []), (">i4", "F", ["--no-mmap"]), ("f8", "C", ["--no-mmap"]):
            path = self.write("map.npy", saved(cells.astype(kind, order=order)))
            self.expect("solve", "--route", "--wall", -7, *flags, path, env=nowhere, out=expected)

    def test_a_bad_cell_of_a_large_array(self):
        cells = numpy.ones((600, 700), "f4", order="F")
        cells[590, 2] = 1.5
        self.refused(saved(cells), "cell 590,2 is 1.5")

    def test_a_file_that_is_overwritten_while_it_is_used(self):
        """The table is far more than a pipe holds, so the command is still at work when its first byte comes."""
        for kind, flags in ("i2", []), ("i2", ["--no-mmap"]), ("f4", []):
            path = self.write("map.npy", saved(numpy.full((2000, 1500), -1, kind)))
            os.utime(path, (0, 0))
            command = [DUNGEON, "table", *flags, path]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                process.stdout.read(1)
                with path.open("r+b") as file:
                    file.write(saved(numpy.full((2000, 1500), -2, kind)))
                self.assertIn(b"map.npy: the file changed", process.communicate()[1])
            self.assertEqual(process.returncode, 2)

    def test_a_wall_that_the_type_cannot_hold_is_not_there(self):
        self.reads_as([[[1, -15], [2, 3]]], saved(numpy.array([[1, -15], [2, 3]], "i1")), "--wall", -9999)

    def test_the_keys_of_the_header_may_come_in_any_order(self):
        header = b"""{"shape":(1,2),"fortran_order":False,"descr":"|i1"}\n"""
        self.reads_as([[[5, -1]]], b"\x93NUMPY\1\0" + bytes([len(header), 0]) + header + b"\x05\xff")

    def test_one_array_after_another(self):
        self.reads_as([[[1, 2]], [[-3], [4]]], saved([[1, 2]]) + saved([[-3.0], [4]]))

    def test_arrays_that_are_no_map(self):
        for array, pattern in [
            (numpy.array([[1, None]]), "Python objects"),
            ([[True]], "no integer or float"),
            ([[1j]], "no integer or float"),
            ([["1"]], "no integer or float"),
            (numpy.zeros((1, 1), "i4,i4"), "records"),
            ([1, 2], "1 dimension"),
            ([[[1]]], "3 dimensions"),
            (numpy.zeros((0, 3)), "no cells"),
            (numpy.asfortranarray([[1, 2, 3.5], [4, 5, 6]]), "cell 0,2 is 3.5, a fraction"),
            ([[1], [numpy.nan]], "cell 1,0 .*--wall nan"),
            ([[2.0**63]], "out of range"),
            (numpy.array([[2**63]], "u8"), "out of range"),
        ]:
            with self.subTest(pattern):
                self.refused(saved(array), pattern)

    def test_damaged_files(self):
        whole = saved([[1, 2], [3, 4]])
        for length in 7, 11, 60, 128, len(whole) - 1:
            self.refused(whole[:length], "cut off")
        self.refused(whole + b"\0", "more bytes follow")
        self.refused(whole.replace(b"NUMPY\1", b"NUMPY\4"), "version 4.0")
        self.refused(whole.replace(b"'shape'", b"'shapy'"), "damaged")
        self.refused(whole.replace(b"(2, 2), }" + b" " * 9, b"(2, 2147483648), }"), r"2\^31 - 1")
        self.refused(whole, "not text", "--format", "plain")
        self.refused(whole, "--skip-cols is for text", "--skip-cols", 1)
        self.refused(whole, "--tile is for text", "--tile", ".=0")
        self.refused(b"1 2 3", "no .npy array", "--format", "npy")


if __name__ == "__main__":
    unittest.main()

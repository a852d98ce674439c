"""`dungeon generate` and the files that it writes: nothing of the user's is lost, and nothing reads back wrong."""

import json
import resource
import unittest

import numpy
from harness import CommandTest

SMALL = "generate", "--rows", 3, "--cols", 4


class Suites(CommandTest):
    def setUp(self):
        super().setUp()
        (self.folder / "tests").mkdir()

    def files(self, folder="tests"):
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir()}

    def test_a_folder_that_has_tests_is_refused(self):
        for names in ["01.in"], ["7.out"], ["001.ans"], ["edge.in"], ["empty.in", "empty.ans"]:
            with self.subTest(names):
                paths = [self.write(f"tests/{name}", "" if "empty" in name else "1 2\n5 6\n") for name in names]
                before = self.files()
                self.expect(*SMALL, "-o", "tests/", code=2, err=f"already has tests, such as {min(names)}.*--force")
                self.assertEqual(self.files(), before)
                for path in paths:
                    path.unlink()

    def test_force_leaves_the_new_suite_and_what_was_not_a_test(self):
        others = {"a.out": b"\x7fELF", "Makefile.in": b"all: main\n", "notes.txt": b"1 2\n", "01.py": b"print(1)\n"}
        for name, content in others.items():
            self.write(f"tests/{name}", content)
        self.expect(*SMALL, "--count", 100, "--seed", 5, "-o", "tests")
        for name in "01.in", "01.ans", "sample.in", "sample.out":
            self.write(f"tests/{name}", "1")
        (self.folder / "tests/02.in").symlink_to("01.py")
        self.expect(*SMALL, "--count", 2, "-o", "tests", "--force")
        self.expect(*SMALL, "--count", 2, "-o", "fresh", "--force")
        self.assertEqual(sorted(self.files("fresh")), ["01.in", "01.out", "02.in", "02.out"])
        self.assertEqual(self.files(), self.files("fresh") | others)

    def test_a_run_that_fails_leaves_the_folder_as_it_was(self):
        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (7, 7))

        # The map of seed 1 fits in seven bytes, and a later one with a minus sign does not.
        flags = "generate", "--rows", 1, "--cols", 1, "--min", -12, "--max", 99, "--count", 99, "-o", "tests", "--force"
        for before in {}, {"01.in": b"1 1\n5\n", "01.out": b"1\n"}:
            for name, content in before.items():
                self.write(f"tests/{name}", content)
            self.expect(*flags, preexec_fn=fill_the_disk, code=2, err=r"cannot write tests/.*(?<!01)\.in")
            self.assertEqual(self.files(), before)

    def test_force_is_for_folders(self):
        self.expect(*SMALL, "-o", "map.txt", "--force", code=2, err="-o DIR/")


class ReadingBack(CommandTest):
    def test_walls_in_npy_are_never_taken_for_cells(self):
        for reach, kind, size in (9, "maze", 4), (2**24, "uniform", 4), (2**24 + 1, "extreme", 8), (2**53, "harsh", 8):
            with self.subTest(reach):
                flags = f"generate --rows 7 --cols 9 --kind {kind} --min -{reach} --max {reach}".split()
                flags += [] if kind == "maze" else ["--walls", 0.4]
                self.expect(*flags, "-o", "w.npy", err="--wall nan")
                cells = numpy.load(self.folder / "w.npy")
                self.assertEqual(cells.itemsize, size)
                rows = [["X" if numpy.isnan(cell) else int(cell) for cell in row] for row in cells]
                self.assertEqual(rows, json.loads(self.expect(*flags, "--format", "json").stdout))
                self.expect("solve", "w.npy", code=2, out="", err="--wall nan")
                self.expect("table", "w.npy", "--wall", "nan", out=self.expect("table", json.dumps(rows)).stdout)

    def test_cells_that_a_float_would_round_are_refused(self):
        self.expect(*SMALL, "--walls", 0.4, "--max", 2**53 + 1, "-o", "w.npy", code=2, err=r"2\^53")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_npy_without_walls_has_the_narrowest_integers(self):
        for reach, kind in (127, "i1"), (128, "i2"), (2**31 - 1, "i4"), (2**31, "i8"):
            self.expect(*SMALL, "--min", -reach, "--max", 0, "-o", "a.npy")
            self.assertEqual(numpy.load(self.folder / "a.npy").dtype, kind)

    def test_a_map_that_looks_like_a_size_is_read_whole_or_refused(self):
        for rows, cols, cell in (1, 3, 1), (1, 6, 2), (2, 2, 1), (3, 2, 2), (1, 1, 1), (2, 1, 1), (4, 1, 1):
            for name, flags in [
                ("a.csv", []),
                ("a.tsv", []),
                *(("a", ["--format", f]) for f in ("plain", "sized", "cases")),
            ]:
                with self.subTest(rows=rows, cols=cols, name=name, flags=flags):
                    shape = f"--rows {rows} --cols {cols} --min {cell} --max {cell}".split()
                    self.assertEqual(self.dungeon("generate", *shape, *flags, "-o", name).returncode, 0)
                    done = self.dungeon("solve", "--json", name)
                    if done.returncode == 2:
                        done = self.expect("solve", "--json", name, *(flags or ["--format", "plain"]))
                    result = json.loads(done.stdout)
                    self.assertEqual((result["rows"], result["cols"]), (rows, cols))

    def test_the_ending_and_the_format_must_agree(self):
        for name, other in ("a.npy", "plain"), ("a.csv", "sized"), ("a.json", "cases"), ("a.tsv", "json"):
            self.expect(*SMALL, "--format", other, "-o", name, code=2, err=f"{name} promises another format")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.expect(*SMALL, "--format", "json", "-o", "a.jsonl")


if __name__ == "__main__":
    unittest.main()

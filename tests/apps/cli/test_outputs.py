"""An output never replaces an input or a source file, and never holds another format than its name promises."""

import os
import subprocess
import unittest

from harness import CLASSIC, DUNGEON, ROOT, CommandTest

MAP = "-2,-3,3\n-5,-10,1\n10,30,-5\n"
WRONG = (ROOT / "examples/solutions/forward.py").read_text()
WRITERS = ["table", CLASSIC], ["generate", "--rows", 2, "--cols", 2], ["judge", "a.py", "--map", "[[-1,5],[3,-9]]"]


class Outputs(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("map.csv", MAP)
        self.write("a.py", WRONG)

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refused(self, *arguments, err):
        before = self.files()
        self.expect(*arguments, code=2, out="", err=err)
        self.assertEqual(self.files(), before)

    def test_an_input_under_any_name(self):
        (self.folder / "here").symlink_to(".")
        (self.folder / "soft.csv").symlink_to("map.csv")
        os.link(self.folder / "map.csv", self.folder / "hard.csv")
        for name in "map.csv", "./map.csv", self.folder / "map.csv", "here/map.csv", "soft.csv", "hard.csv":
            with self.subTest(name):
                self.refused("table", CLASSIC, "map.csv", "-o", name, err="would replace the input map.csv")
                self.refused("table", name, "-o", "map.csv", err="would replace the input")
                self.refused("judge", "a.py", "--map", "map.csv", "--report", name, err="--report .* would replace")
                self.refused("judge", "a.py", "--map", "map.csv", "-o", name, err="would replace the input")

    def test_inputs_of_every_kind(self):
        self.write("map.svg", MAP)
        self.write("route.svg", "RRDD")
        self.write("program", "#!/bin/sh\necho 1\n").chmod(0o755)
        self.refused("draw", "map.svg", "-o", "map.svg", err="would replace the input map.svg")
        self.refused("draw", "map.csv", "--route", "@route.svg", "-o", "route.svg", err="the input route.svg")
        self.write("rules.txt", "dungeon level 1\nmoves 4\n")
        self.refused("table", "map.csv", "--rules", "rules.txt", "-o", "rules.txt", err="the input rules.txt")
        self.refused("judge", "-o", "program", "--", "./program", err="would replace the input ./program")
        with open(self.folder / "map.csv") as stdin:
            command = [DUNGEON, "table", "-o", "map.csv"]
            done = subprocess.run(command, stdin=stdin, cwd=self.folder, capture_output=True, text=True)
        self.assertIn("would replace the input <stdin>", done.stderr)
        self.assertEqual((done.returncode, (self.folder / "map.csv").read_text()), (2, MAP))

    def test_an_input_that_is_found_in_a_folder(self):
        self.expect("generate", "--rows", 3, "--cols", 3, "--count", 2, "-o", "tests/")
        for name in "tests/02.in", "tests/02.out":
            self.refused("judge", "a.py", "--map", "tests", "-o", name, err=f"would replace the input {name}")
        (self.folder / "class").mkdir()
        (self.folder / "class/b.py").symlink_to(self.write("marks.csv", WRONG))
        self.refused("judge", "class", "--report", "marks.csv", err="would replace the input class/b.py")

    def test_a_source_file(self):
        self.write("b.py", WRONG)
        (self.folder / "link.txt").symlink_to("b.py")
        self.refused("judge", "a.py", "-o", "a.py", err="would replace the input a.py")
        for command in WRITERS:
            for name in "b.py", "link.txt", "b.py.txt", "Main.JAVA", "b.cpp", "b.rs", "b.ipynb", "b.md":
                with self.subTest(command=command[0], name=name):
                    self.refused(*command, "-o", name, err=f"{name} names a source file")

    def test_an_ending_that_promises_another_format(self):
        for command in WRITERS:
            for name in "t.xlsx", "t.PNG", "x.npz", "t.csv.gz":
                with self.subTest(command=command[0], name=name):
                    self.refused(*command, "-o", name, err=rf"cannot write {name}: .*\.csv, \.tsv")
        for name in "t.xlsx", "t.json":
            self.refused("judge", "a.py", "--report", name, err=r"\.csv")

    def test_tsv_has_tabs(self):
        self.expect("table", "map.csv", "-o", "needs.tsv")
        self.assertEqual((self.folder / "needs.tsv").read_text(), "7\t5\t2\n6\t11\t5\n1\t1\t6\n")
        self.expect("generate", "--rows", 2, "--cols", 2, "--min", 0, "--max", 0, "-o", "map.tsv")
        self.assertEqual((self.folder / "map.tsv").read_text(), "0\t0\n0\t0\n")
        self.expect("judge", "a.py", "-o", "failed.tsv", code=1)
        self.assertRegex((self.folder / "failed.tsv").read_text(), r"\A(-?\d+(\t-?\d+)+\n)+\Z")

    def test_what_only_resembles_an_input_is_written(self):
        for _ in range(2):
            self.expect("generate", "--rows", 2, "--cols", 2, "--seed", 7, "-o", 7)
            self.expect("draw", "map.csv", "--title", "map.svg", "-o", "map.svg")
        self.expect("generate", "--rows", 3, "--cols", 3, "-o", "three.js/")
        self.expect("table", "map.csv", "-o", "/dev/null")


if __name__ == "__main__":
    unittest.main()

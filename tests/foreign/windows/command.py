"""What the port to Windows must get right, run under Wine by .ci/steps/windows.sh."""

import os
import subprocess
import unittest
from pathlib import Path

import numpy
from harness import CLASSIC, DUNGEON, ROOT, CommandTest, npy_header


class Windows(CommandTest):
    def test_names_in_any_script(self):
        self.write("地图.csv", "-2,-3,3\r\n-5,-10,1\r\n10,30,-5\r\n")
        self.write("路线 1", "RRDD")
        self.expect("check", "地图.csv", "--route", "@路线 1", "--json", out='{"needs":7,"best":7}\n')
        self.expect("table", "地图.csv", "-o", "需要.csv")
        self.assertEqual((self.folder / "需要.csv").read_bytes(), b"7,5,2\n6,11,5\n1,1,6\n")
        self.expect("solve", "没有.csv", code=2, err="cannot open 没有.csv: No such")
        self.expect("generate", "--limits", "leetcode", "--count", 2, "-o", "测试\\")
        self.assertEqual(sorted(os.listdir(self.folder / "测试")), ["01.in", "01.out", "02.in", "02.out"])
        self.expect("solve", "测试", code=2, err="directory")
        self.assertRegex(self.expect("draw", ".\\地图.csv", "-o", "-").stdout, ">地图.csv")

    def test_standard_streams_are_binary(self):
        self.expect("table", "--health", 1, stdin=npy_header("|i1", 1, 4) + b"\r\n\x1a\n", out="14 24 50 60\n")
        flags = "generate", "--rows", "1", "--cols", "2", "--min", "10", "--max", "10", "--format", "npy"
        self.assertEqual(subprocess.check_output([DUNGEON, *flags]), npy_header("|i1", 1, 2) + b"\n\n")

    def test_a_file_past_4_gb(self):
        rows, cols = 32800, 16400
        with self.write("map.npy", npy_header("<i8", rows, cols)).open("r+b") as file:
            file.seek(8 * (rows * cols - 1), os.SEEK_END)
            file.write((-5).to_bytes(8, "little", signed=True))
        for flags in (), ("--no-mmap",):
            self.expect("solve", "map.npy", "--from", f"{rows - 200},0", *flags, out="6\n")

    def test_threads_vectors_and_mapped_files_agree_with_the_plain_method(self):
        has_avx2 = " avx2 " in Path("/proc/cpuinfo").read_text()
        self.assertIn("avx" if has_avx2 else "scalar", self.expect("--version").stdout)
        cells = numpy.random.default_rng(1).integers(-1000, 100, (2500, 2500), dtype="i4")
        numpy.save(self.folder / "map.npy", cells)
        text = "\n".join(" ".join(map(str, row)) for row in cells.tolist())
        self.write("map.txt", text)
        expected = self.expect("solve", "map.npy", "--route", "--algorithm", "table").stdout
        for source in "map.npy", "map.txt":
            self.expect("solve", source, "--route", "--threads", 4, out=expected)
        self.expect("solve", "--route", stdin=text, env={"TMPDIR": "."}, out=expected)
        self.assertEqual(sorted(os.listdir(self.folder)), ["map.npy", "map.txt"])

    def test_output_is_whole_or_not_there(self):
        old = self.write("needs.txt", "old")
        self.expect("table", "[[1]]", "[[1],[]]", "-o", old.name, code=2, err="1:7")
        self.assertEqual((list(self.folder.iterdir()), old.read_text()), ([old], "old"))
        self.expect("table", "[[-1]]", "-o", old.name)
        self.expect("table", "[[-1]]", "-o", "NUL")
        self.assertEqual((list(self.folder.iterdir()), old.read_text()), ([old], "2\n"))
        self.expect("table", "[[1]]", "-o", "nowhere/needs.txt", code=2, err="cannot write nowhere/needs.txt: No such")

    def test_inputs_and_tests_are_not_replaced(self):
        self.write("地图.csv", "-1,2\n")
        os.link(self.folder / "地图.csv", self.folder / "link.csv")
        for name in ".\\地图.CSV", "link.csv":
            self.expect("table", "地图.csv", "-o", name, code=2, err="would replace the input")
        flags = "generate", "--rows", 3, "--cols", 3, "-o", "测试"
        self.expect(*flags, "--count", 2)
        self.expect(*flags, "--count", 1, code=2, err="already has tests, such as 01.in")
        self.expect(*flags, "--count", 1, "--force")
        self.assertEqual(sorted(os.listdir(self.folder / "测试")), ["01.in", "01.out"])

    def test_explain_and_four_directions(self):
        self.assertIn("RRDD", self.expect("explain", CLASSIC).stdout)
        self.expect("solve", "--moves", 4, "[[0,X,0,0,0],[0,-3,0,X,0]]", "--route", out="4\nDRRURRD\n")

    def test_the_judge_points_to_wsl(self):
        self.expect("judge", ROOT / "examples/solutions/backward.py", "--json", code=2, out="", err="WSL")


if __name__ == "__main__":
    unittest.main()

"""Prose round grids, brackets of any kind and decoration are read; doubt is refused; advice works."""

import re
import shlex
import unittest

import pastes
from harness import CommandTest, forward_tables

OPTION = r"--[a-z-]+ (?:'[^']*'|[^\s;)]*[^\s;,)]|,)"


class Pastes(CommandTest):
    def table(self, text, *flags):
        return self.dungeon("table", "--health", 1000, *flags, stdin=text)

    def assert_reads(self, text, maps, *flags):
        done = self.table(text, *flags)
        self.assertEqual((done.returncode, done.stdout), (0, forward_tables(maps)), done.stderr)
        return done.stderr

    def test_read(self):
        for texts, maps in (pastes.READ, [pastes.MAP]), (pastes.READ_TWO, [pastes.MAP, pastes.TWO]):
            for text in texts:
                with self.subTest(text):
                    self.assert_reads(text, maps)
                    self.assert_reads(text.replace("\n", "\r\n"), maps)

    def test_refused(self):
        for cause, texts in pastes.REFUSED.items():
            for text in texts:
                with self.subTest(text):
                    self.expect("solve", stdin=text, code=2, out="", err=rf"<stdin>:\d+:\d+: (?!note).*{cause}")

    def test_each_piece_of_advice_gives_the_map(self):
        for text, readings in pastes.ADVISED:
            with self.subTest(text):
                advice = [shlex.split(option) for option in re.findall(OPTION, self.table(text).stderr)]
                self.assertEqual({flag for flag, _ in advice}, set(readings))
                for flag, maps in readings.items():
                    values = [value for name, value in advice if name == flag]
                    for value, cells in zip(values, maps if len(values) > 1 else [maps], strict=True):
                        self.assert_reads(text, [cells], flag, value)

    def test_advice_on_a_header_of_uneven_numbers(self):
        text = ",1,5,2\n10,-4,12,0\n20,7,-30,-1\n"
        self.assert_reads(text, [pastes.MAP], *shlex.split(" ".join(re.findall(OPTION, self.table(text).stderr))))

    def test_empty_fields_as_walls_beside_labels(self):
        for text in ",a,b,c\n0,-4,,\n1,7,-30,-1\n", ",0,1,2\n0,-4,NaN,\n1,7,-30,-1\n", "a,-4,,\nb,7,-30,-1\n":
            self.assert_reads(text, [[[-4, "X", "X"], pastes.MAP[1]]], "--wall", "nan")

    def test_a_raster(self):
        text = "NCOLS 3\nNROWS 2\nxllcorner -5.5\ncellsize 30\nNODATA_value -3.4e+38\n-4 -3.4e+38\n0 7 -30 -1\n"
        self.assertRegex(self.assert_reads(text, [pastes.WALLED]), ":1:1: note: .*raster.*--terrain")
        text = text.replace("-3.4e+38", "12")
        self.assert_reads(text, [pastes.MAP], "--wall", "X")
        self.assert_reads(text, [pastes.WALLED], "--wall", "12.0")
        self.expect("solve", "--wall", "7", stdin=text, code=2, err=":5:14: .*without data.*--wall 12")

    def test_strict_refuses_whatever_would_be_skipped(self):
        for text in pastes.ROWS, "1\n2 3\n" + pastes.ROWS, "\n" + pastes.JSON + "\n\n", "sep=,\n" + pastes.CSV:
            self.assertEqual(self.assert_reads(text, [pastes.MAP], "--strict"), "")
        for text, place in [
            ("g = " + pastes.JSON, "1:1"),
            (pastes.JSON + " 5", "1:24"),
            (pastes.JSON + ", 5", "1:23"),
            ("a,b,c\n" + pastes.CSV, "1:1"),
            ("# note\n" + pastes.CSV, "1:1"),
            (pastes.ROWS + "Thanks\n", "3:1"),
            ("a,-4,12,0\nb,7,-30,-1\n", "1:1"),
            ("-4 12 0\n\n7 -30 -1\n", "2:1"),
        ]:
            with self.subTest(text):
                self.expect("solve", "--strict", stdin=text, code=2, out="", err=f":{place}: .*skipped.*--strict")

    def test_no_advice_that_cannot_work(self):
        for text in pastes.NO_WALLS:
            with self.subTest(text):
                self.assertNotIn("--wall", self.expect("solve", stdin=text, code=2, err=".").stderr)

    def test_no_advice_to_skip_a_whole_row(self):
        for text in "-4 12 0 top\n7 -30 -1\n", "start,-4,12,0\n,7,-30,-1\n", "(2) (3)\n(5) (10)\n":
            self.assertNotIn("--skip-rows", self.expect("solve", stdin=text, code=2, err=".").stderr)

    def test_skipped_numbers_get_a_note(self):
        for text, pattern in [
            ("-50 -70\n" + pastes.JSON, ":1:1: note: .*'-50 -70'"),
            (pastes.JSON + ", want = 5", "note: .*want = 5"),
            (pastes.JSON + " || 5", ":1:27: note: .*'5'"),
            (pastes.ROWS + "I get 4\nWhy?", ":3:1: note: .*'I get 4' to line 4"),
            (pastes.JSON + ", dp: [[5,1]]", r"note: .*dp: \[\[5,1\]\]"),
            ("// 5 -6\n// -7 8\n\n" + pastes.ROWS, ":1:1: note: .*grid in this comment"),
            ("np.array(" + pastes.JSON + ").clip(min=n)", "note: .*clip"),
        ]:
            with self.subTest(text):
                self.assertRegex(self.assert_reads(text, [pastes.MAP]), pattern)
        text = '{"map": ' + pastes.JSON + ', "path": [[5,-6],[-7,8]]}'
        self.assertIn("'path'", self.assert_reads(text, [pastes.MAP, pastes.TWO]))
        self.assertEqual(self.assert_reads((pastes.JSON + ", 5\n") * 99, [pastes.MAP] * 99).count("note:"), 10)

    def test_marks_must_be_the_ends_in_use(self):
        text = "-4 12 0(P)\n7(K) -30 -1\n"
        said = self.expect("solve", stdin=text, code=2, err=":2:1: .*--from 1,0 and --to 0,2").stderr
        self.expect("solve", *shlex.split(" ".join(re.findall(OPTION, said.strip()))), stdin=text, out="1\n")
        self.expect("solve", "--from", "bottom-left", stdin=text, out="1\n")
        self.expect("solve", "--to", "0,1", stdin="-4(K) 12\n7 -1(P)", code=2, err=":2:3: .*--to 1,1")

    def test_three_digits_after_a_separator_are_usually_a_cell(self):
        for text, cells in [
            ("-1,500\n-3,500\n", [[-1, 500], [-3, 500]]),
            ("[[-1,500], [-3,500]]", [[-1, 500], [-3, 500]]),
            ("-01,007\n-03,020\n", [[-1, 7], [-3, 20]]),
            ("5,007\n-3,2\n", [[5, 7], [-3, 2]]),
            ("-1\u00a0500\u00a02\n", [[-1, 500, 2]]),
            ("  5,100,  7\n", [[5, 100, 7]]),
        ]:
            with self.subTest(text):
                self.assert_reads(text, [cells])

    def test_a_single_column_in_parentheses(self):
        for text in "arrayOf(intArrayOf(-4), intArrayOf(7))", "((-4,), (7,))", "((-4) (7))", "[[-4],[7]]":
            self.assert_reads(text, [[[-4], [7]]])

    def test_skip_cols(self):
        for text, count in [
            ("Level 3\n9 9 -4 12 0\n8 8 7 -30 -1\nAnswer: 5\n", 2),
            (",a,b,c\nn/a,-4,12,0\n,7,-30,-1\n", 1),
            (",0,1,2\n0,-4,12,0\n1,7,-30,-1\n", 1),
            ("row,0,1,2\n0,-4,12,0\n1,7,-30,-1\n", 1),
            ("1.5\t-4\t12\t0\n2.5\t7\t-30\t-1\n", 1),
            ("[[9,-4,12,0],[8,7,-30,-1]]", 1),
        ]:
            with self.subTest(text):
                self.assert_reads(text, [pastes.MAP], "--skip-cols", count)
        self.assert_reads("5 1 2\n" * 99, [[[1, 2]] * 99], "--skip-cols", 1)
        self.expect("solve", "--skip-cols", 3, stdin=pastes.ROWS, code=2, err="no cells")
        self.expect("solve", "--skip-cols", 1, "--format", "sized", stdin="1 1 5", code=2, err="--skip-cols")


if __name__ == "__main__":
    unittest.main()

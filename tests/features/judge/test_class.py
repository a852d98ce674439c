"""Several files, or several attempts, at once."""

import csv
import json
import unittest

from judging import JudgeTest

RIGHT, WRONG = "def f(d): return 2", "def f(d): return '=1+1'"
ONE_MAP = ["--map", "[[-1]]"]


class Class(JudgeTest):
    def setUp(self):
        super().setUp()
        (self.folder / "class/deep").mkdir(parents=True)
        self.write("class/a.py", RIGHT)
        self.write("class/b.py", "import no_such_module")
        self.write("class/deep/c.py", "def f(d): return 0")
        self.write("class/README.md", "No code.")

    def test_a_folder_gets_a_row_for_each_file(self):
        out = self.expect("judge", "class", *ONE_MAP, code=2, err="skipped 1 file .*README.md").stdout
        self.assertRegex(out, r"class/a.py +Accepted +1 cases?\nclass/b.py +No verdict .*no_such_module.*\n")
        self.assertRegex(
            out, r"c.py +Wrong answer +on 1 x 1, expected 1, got 0.*\n\nAccepted: 1. Wrong answer: 1. No verdict: 1.\n"
        )

    def test_whatever_could_be_a_submission_gets_a_row(self):
        rows = {
            "a.py.txt": (RIGHT, "Accepted"),
            "b.cs": ("class A {}", "No verdict .*-- COMMAND"),
            "c.zip": ("PK\3\4\0", "No verdict .*unpack"),
            "d.pdf": ("%PDF\0", "No verdict .*save the code as a text file"),
            "e.md": ("I had no time.", "No verdict .*no block"),
            "f.ipynb": ('{"cells": [', "No verdict .*not a whole notebook"),
            "g": (RIGHT, "Accepted"),
            "g2.py": (RIGHT.encode("utf-16"), "No verdict +it is not source text, or is in UTF-16"),
            "g3.py": ("#" * 2**20 + "\n", "No verdict +it is larger than 1 MiB"),
        }
        (self.folder / "odd").mkdir()
        for name, text in [("marks.csv", "file"), ("01.in", "1"), ("answers.txt", "7\n"), ("Solution.class", "\0")]:
            self.write(f"odd/{name}", text)
        for name, (text, _) in rows.items():
            self.write(f"odd/{name}", text)
        (self.folder / "odd/h.py").symlink_to("lost.py")
        out = self.expect(
            "judge", "odd", *ONE_MAP, code=2, err="skipped 4 files.*Solution.class, .*marks", env=self.env
        ).stdout
        wanted = "".join(f"odd/{name} +{row}.*\n" for name, (_, row) in rows.items())
        self.assertRegex(out, f"^{wanted}odd/h.py +No verdict .*\n\nAccepted: 2. No verdict: 8.\nThe code was confined")

    def test_a_students_driver_is_not_blamed_for_the_file_beside_it(self):
        self.write("solution.py", "def knight(d): return 2")
        self.write("main.py", "from solution import knight\ndef f(d): return knight(d)")
        self.judge("main.py", *ONE_MAP, "--allow-read", "solution.py", verdict="accepted")
        self.write("Knight.java", "class Knight {}")
        self.refuse(self.write("Main.java", "class Main { Knight k; }"), err="needs Knight from another file")

    def test_a_row_names_its_file_once(self):
        self.write("class/b.py", "def f(d):\n return 1 / 0")
        out = self.expect("judge", "class/a.py", "class/b.py", *ONE_MAP, code=1).stdout
        self.assertRegex(out, "b.py +Crash +on 1 x 1, line 2: ZeroDivisionError")

    def test_the_exit_code_is_the_highest(self):
        for others, code in [(["class/a.py"], 0), (["class/deep"], 1), (["none.py", "class/deep"], 2)]:
            out = self.expect("judge", "--json", *ONE_MAP, *others, "class/a.py", code=code).stdout
            reports = [json.loads(line) for line in out.splitlines()]
            self.assertEqual((len(reports), reports[-1]["verdict"]), (len(others) + 1, "accepted"))
        self.assertEqual((reports[0]["file"], reports[0]["verdict"]), ("none.py", None))
        self.assertIn("cannot read none.py", reports[0]["message"])

    def test_the_table_keeps_text_as_text(self):
        names = ['=cmd,"a".py', "@b\x1b.py", "c.py"]
        for name, text in zip(
            names, [RIGHT, "def f(d): return [1]", "def f(d): raise ValueError('a\\nb')"], strict=True
        ):
            self.write(name, text)
        self.expect("judge", *names, *ONE_MAP, "--report", "marks.csv", code=1)
        with open(self.folder / "marks.csv", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual([row["file"] for row in rows], ["'" + names[0], "'@b\\x1b.py", "c.py"])
        self.assertEqual([row["verdict"] for row in rows], ["accepted", "wrong-answer", "crash"])
        self.assertEqual((rows[1]["map"], rows[1]["expected"], rows[1]["got"]), ("[[0]]", "1", "[1]"))
        self.assertEqual(rows[2]["message"], "c.py:1: ValueError: a\nb")

    def test_all_judges_each_attempt(self):
        self.write("a.md", f"```py\n{WRONG}\n{RIGHT}\n```\n```js\nvar f = d => 2\n```\n")
        out = self.expect("judge", "a.md", "--all", "--json", *ONE_MAP, code=1).stdout
        verdicts = {report["function"]: report["verdict"] for report in map(json.loads, out.splitlines())}
        self.assertEqual(
            verdicts, {"python:1.f": "wrong-answer", "python:1.f_v2": "accepted", "javascript:5": "accepted"}
        )

    def test_one_verdict_says_which_attempt_it_is_of(self):
        self.write("a.py", f"{WRONG}\n{RIGHT}\n".replace("f(d)", "calculateMinimumHP(d)"))
        out = self.expect("judge", "a.py", *ONE_MAP).stdout
        self.assertIn("Judged calculateMinimumHP_v2. The file also has calculateMinimumHP:", out)


if __name__ == "__main__":
    unittest.main()

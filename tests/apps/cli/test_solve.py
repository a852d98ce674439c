"""dungeon solve, and what all commands share."""

import json
import re
import unittest

from harness import CLASSIC, ROOT, CommandTest


class Solve(CommandTest):
    def test_from_an_argument_a_file_and_a_pipe(self):
        self.write("map.txt", "-2 -3 3\n-5 -10 1\n0 30 -5\n")
        self.expect("solve", CLASSIC, "--route", out="7\nRRDD\n")
        self.expect("solve", "--route", "map.txt", out="7\nRRDD\n")
        self.expect("solve", stdin=CLASSIC, out="7\n")
        self.expect("solve", "map.txt", "-", "[[-4]]", stdin="5", out="7\n1\n5\n")

    def test_a_file_wins_over_a_map_of_the_same_spelling(self):
        self.write("[1]", "-8")
        self.expect("solve", "[1]", out="9\n")

    def test_json(self):
        self.expect("solve", CLASSIC, "--json", out='{"rows":3,"cols":3,"health":7}\n')
        with_route = '{"rows":3,"cols":3,"health":7,"route":"RRDD","tightest":{"row":2,"col":2}}\n'
        self.expect("solve", CLASSIC, "--json", "--route", out=with_route)
        done = self.expect("solve", "[[1,X]]", "--json", "--route", code=1, err="goal is a wall")
        impossible = dict(rows=1, cols=2, health=None, route=None, tightest=None, blocked_at=[dict(row=0, col=1)])
        self.assertEqual(json.loads(done.stdout), impossible)

    def test_one_cell_has_an_empty_route(self):
        self.expect("solve", "[[-5]]", "--route", out="6\n\n")

    def test_other_ends(self):
        self.expect("solve", CLASSIC, "--route", "--from", "bottom-left", out="1\nRRUU\n")
        self.expect("solve", CLASSIC, "--route", "--to=top-left", out="6\nLLUU\n")
        self.expect("solve", CLASSIC, "--route", "--from", "0,1", "--to", "1,1", out="14\nD\n")
        self.expect("solve", CLASSIC, "--from", "3,0", code=2, out="", err="3,0 is outside")

    def test_every_method_and_instruction_set_gives_the_same(self):
        caves = ROOT / "examples/maps/caves.csv"
        expected = self.expect("solve", caves, "--route", "--json").stdout
        for method in "auto", "table", "rolling", "bisect":
            self.expect(
                "solve", caves, "--route", "--json", "--algorithm", method, env={"DUNGEON_ISA": "scalar"}, out=expected
            )

    def test_impossible_comes_with_its_reason(self):
        self.expect("solve", "[[1,X],[X,1]]", "--route", code=1, out="impossible\n\n", err="walls leave no route")
        self.expect("solve", "[[X,1]]", "--max-health", 5, code=1, out="impossible\n", err="start is a wall")
        self.expect("solve", "[[9,-5],[X,0]]", "--max-health", 5, code=1, out="impossible\n", err="cap is too low")
        self.expect("solve", "[[9,-5],[X,0]]", "--max-health", 6, out="1\n")
        self.expect("solve", "[[0,-9999],[-1,0]]", "--wall", -9999, "--route", out="2\nDR\n")

    def test_a_no_does_not_stop_the_run_but_a_bad_map_does(self):
        self.expect("solve", stdin="[[-1]]\n[[X]]\n[[-2]]", code=1, out="2\nimpossible\n3\n", err="map 2: the start")
        self.expect("solve", stdin="[[-1]]\n[[1],[]]\n[[-2]]", code=2, out="2\n", err=r"<stdin>:2:7: ")
        self.expect("solve", "[[-1]]", "missing", "[[-2]]", code=2, out="2\n", err="cannot open missing: No such")

    def test_exact_or_refused(self):
        most = 2**63 - 1
        self.expect("solve", f"[[{1 - most}]]", out=f"{most}\n")
        self.expect("solve", f"[[{most},{most},{-most},{-most}]]", code=2, out="", err="too large")


class Usage(CommandTest):
    def test_mistakes_are_named(self):
        for arguments, pattern in [
            ((), "Usage"),
            (("slove",), "no command 'slove'"),
            (("solve", "--rout"), "no option '--rout'"),
            (("solve", "--route=RR"), "takes no value"),
            (("solve", "--from"), "needs a value"),
            (("solve", "--from", "middle"), "ROW,COL.*'middle'"),
            (("solve", "--threads", "0"), "--threads"),
            (("solve", "--max-health", "0"), "--max-health"),
            (("solve", "--wall", "a b"), "one token"),
            (("solve", "--wall", "-1", "--wall", "-2"), "only one"),
            (("solve", "."), "directory"),
            (("solve", "\x1b[2J"), r"\\x1b\[2J"),
        ]:
            with self.subTest(arguments):
                self.expect(*arguments, code=2, out="", err=pattern)

    def test_the_instruction_set(self):
        self.assertRegex(self.expect("--version").stdout, r"\Adungeon \d+\.\d+\.\d+ \((scalar|avx2|avx512|neon)\)\n\Z")
        self.assertIn("(scalar)", self.expect("--version", env={"DUNGEON_ISA": "scalar"}).stdout)
        codes = [self.dungeon("solve", CLASSIC, env={"DUNGEON_ISA": isa}).returncode for isa in ("avx2", "neon")]
        self.assertIn(2, codes)
        self.expect("solve", CLASSIC, env={"DUNGEON_ISA": "mmx"}, code=2, out="", err="DUNGEON_ISA.*mmx")

    def test_every_command_has_help_with_an_example(self):
        commands = re.findall(r"^  (\w+)  ", self.expect("--help").stdout, re.M)
        self.assertLessEqual({"solve", "check", "table"}, set(commands))
        for command in commands:
            text = self.expect(command, "--help").stdout
            self.assertRegex(text, rf"Examples:\n.*dungeon {command} ")
            self.assertLessEqual(max(map(len, text.splitlines())), 80, command)
            self.expect("help", command, out=text)


if __name__ == "__main__":
    unittest.main()

"""Wrong solutions are caught, shrunk and explained."""

import json
import shlex
import unittest

from harness import DUNGEON, ROOT
from judging import DATA, METHODS, PATIENT, JudgeTest, least_health

WRONG = DATA / "wrong"
SLIPS = WRONG / "slips.py"
FORWARD = ROOT / "examples/solutions/forward.py"


def shape(report):
    return len(report["map"]), len(report["map"][0])


def size(report):
    return len(report["map"]) * len(report["map"][0])


class KnownMistakes(JudgeTest):
    def test_each_is_shrunk_and_named(self):
        for function, most_cells, says in [
            ("safest", 9, "safest so far"),
            ("richest", 6, "the most health"),
            ("total", 2, "route's total"),
            ("greedy", 6, "better of the next two"),
            ("zero_is_alive", 1, "0 as alive"),
            ("infinity_10000", 11, '"infinity" of only 10000 '),
            ("bound_2000", 2, "right up to 2000"),
            ("bound_100000", 100, "always 100000 where 100001"),
        ]:
            with self.subTest(function):
                report = self.judge(METHODS, "--function", function, verdict="wrong-answer")
                self.assertLessEqual(size(report), most_cells)
                self.assertNotEqual(report["got"], report["expected"])
                self.assertIn(says, report["mistake"])

    def test_others_are_shrunk_and_not_guessed_at(self):
        report = self.judge(METHODS, "--function", "one_column", verdict="wrong-answer")
        self.assertEqual((size(report), "mistake" in report), (2, False))

    def test_a_few_states_a_cell_are_not_enough(self):
        for function in ["safest_and_richest", "five_safest", "four_of_each"]:
            flags = ["--function", function, "--cases", 100]
            self.assertNotIn("mistake", self.judge(METHODS, *flags, verdict="wrong-answer"))

    def test_one_odd_shape(self):
        report = self.judge(METHODS, "--function", "seven_by_three", verdict="wrong-answer")
        self.assertEqual(report["map"], [[0] * 3] * 7)

    def test_slips_are_named_and_placed(self):
        for function, says in [
            ("border", "a border of 0"),
            ("maximum", "max where min is needed"),
            ("added", "added and not subtracted."),
            ("bare_goal", "missing at the goal."),
            ("bare_row", "missing in the last row."),
            ("bare_column", "missing in the last column."),
            ("bare_edges", "missing in the last row and in the last column."),
            ("zero_goal", "to 0 and not 1 at the goal."),
            ("zero_row", "to 0 and not 1 in the last row."),
            ("zero_column", "to 0 and not 1 in the last column."),
            ("zero_everywhere", "to 0 and not 1."),
            ("absolute_goal", "absolute value at the goal."),
        ]:
            with self.subTest(function):
                self.assertIn(says, self.judge(SLIPS, "--function", function, verdict="wrong-answer")["mistake"])

    def test_a_clamp_that_starts_below_0(self):
        text = self.python("pass").read_text().replace("max(1, min(", "(lambda n: 1 if n < 0 else n)(min(")
        self.assertIn("need <= 0", self.judge(self.write("a.py", text), verdict="wrong-answer")["mistake"])

    def test_rows_and_columns_mixed_up(self):
        self.assertIn("swapped", self.judge(SLIPS, "--function", "swapped", verdict="crash")["mistake"])
        self.assertIn("swapped", self.judge(METHODS, "--function", "only_squares", verdict="wrong-answer")["mistake"])

    def test_the_tables_of_needs_part_where_the_solution_goes_wrong(self):
        # Under SPOJ's limits it sees no sub-map with one row or column, and each starts with 0.
        for limits, unasked in [("leetcode", 0), ("spoj", 4)]:
            path = self.python("if len(d) >= 3 and len(d[0]) >= 2 and d[0][1] == 0: return 99")
            flags = ["--limits", limits, "--map", "[[0,0,0],[0,0,0],[0,0,0],[0,0,0]]"]
            report = self.judge(path, *flags, verdict="wrong-answer")
            self.assertEqual(report["parts_at"], {"row": 0, "col": 0})
            self.assertEqual(sum(report["answers"], []).count(None), unasked)
        report = self.judge(FORWARD, "--map", "[[0,-1,2],[0,0,-2]]", verdict="wrong-answer")
        cells = report["map"]
        true = [[least_health([row[c:] for row in cells[r:]]) for c in range(3)] for r in range(2)]
        self.assertEqual(report["needs"], true)
        self.assertEqual(report["answers"], [[3, *true[0][1:]], true[1]])

    def test_the_first_cell_back_from_the_goal_is_marked(self):
        # It gives no number on the sub-maps, so shrinking, which keeps to wrong answers, cannot reach them.
        path = self.python("if len(d[0]) == 3: return 9\n    assert len(d[0]) != 2")
        report = self.judge(path, "--map", "[[0,0,0]]", verdict="wrong-answer")
        self.assertEqual((report["answers"], report["parts_at"]), ([[9, None, 1]], {"row": 0, "col": 1}))
        self.assertIn("   1 [1] 1      9 [?] 1\n", self.expect("judge", path, "--map", "[[0,0,0]]", code=1).stdout)

    def test_a_timeout_says_how_the_time_grew(self):
        report = self.judge(SLIPS, "--function", "forgets_zeros", "--timeout", 0.2, verdict="timeout")
        self.assertIn("within 0.2 s", report["message"])
        self.assertRegex(report["growth"], r"exponentially: [\d.]+ s on .* \d+ x \d+")
        self.assertIn("exponential", report["mistake"])

    def test_the_core_has_maps_that_stall_a_forgetful_memo(self):
        for goal in 0, -1:
            path = self.python(f"if sum(d, []) == [0] * 3599 + [{goal}]: return 0")
            self.judge(path, "--budget", 0.001, verdict="wrong-answer")

    def test_searches_that_enter_each_cell_once(self):
        for function in ["breadth_first", "depth_first", "marks_only_the_living"]:
            with self.subTest(function):
                report = self.judge(WRONG / "visits.py", "--function", function, verdict="wrong-answer")
                self.assertIn("enters each cell once", report["mistake"])

    def test_an_answer_that_is_no_number(self):
        report = self.judge(METHODS, "--function", "forgets_to_return", verdict="wrong-answer")
        self.assertEqual((report["map"], report["got"]), ([[0]], "None"))
        self.assertIn("returns nothing", report["mistake"])

    def test_answers_that_are_plainly_off(self):
        for body, says in [
            ("return 7", "answers 7 on every map"),
            ("return right(d, 0) + 1", "the true one plus 1"),
            ("return right([d[-1][-1:]], 0)", "last cell alone"),
            ("if len(d) > 1: return 10 ** 9", 'still the "infinity"'),
        ]:
            with self.subTest(body):
                self.assertIn(says, self.judge(self.python(body), verdict="wrong-answer")["mistake"])

    def test_shared_rows_are_not_taken_for_a_wrong_border(self):
        text = """def f(d):
            m, n = len(d), len(d[0])
            need = [[10 ** 9] * (n + 1)] * (m + 1)
            need[m][n - 1] = need[m - 1][n] = 1
            for r in range(m)[::-1]:
                for c in range(n)[::-1]:
                    need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - d[r][c])
            return need[0][0]"""
        self.assertIn("same array", self.judge(self.write("a.py", text), verdict="wrong-answer")["mistake"])
        self.write("a.py", text.replace("[[10 ** 9] * (n + 1)] * (m + 1)", "[[1] * (n + 1) for _ in [0, *d]]"))
        self.assertIn("border", self.judge("a.py", verdict="wrong-answer")["mistake"])

    def test_one_cell_needs_no_tables(self):
        self.assertNotIn("tables", self.expect("judge", self.python("return 7"), code=1, env=self.env).stdout)

    def test_state_left_from_an_earlier_map(self):
        report = self.judge(METHODS, "--function", "keeps_its_memo", verdict="wrong-answer")
        self.assertFalse(report["fails_alone"])
        self.assertEqual(least_health(report["after"]), report["got"])

    def test_in_the_other_languages(self):
        report = self.judge(WRONG / "Bisect.java", verdict="wrong-answer")
        self.assertEqual((sum(report["map"], []), report["got"]), ([-1000, -1000], 2000))
        report = self.judge(WRONG / "shared_rows.js", verdict="wrong-answer")
        self.assertEqual(size(report), 2)
        self.assertIn("same array", report["mistake"])
        self.assertEqual(size(self.judge(WRONG / "limits.c", "--function", "small_type", verdict="wrong-answer")), 66)


class Crashes(JudgeTest):
    def test_each_is_shrunk_and_placed(self):
        for name, function, cells, says in [
            ("methods.py", "longer_by_shorter", 2, r"methods\.py:\d+: IndexError"),
            ("limits.c", "small_buffer", 101, r"limits\.c:17: "),
            ("limits.c", "overflow", 2, r"limits\.c:18: signed integer overflow"),
            ("limits.c", "past_the_row", 1, "heap-buffer-overflow"),
            ("transposed.cpp", "calculateMinimumHP", 2, "heap-buffer-overflow"),
            ("Bisect.java", "pastTheEnd", 3, r"Bisect\.java:13: .*ArrayIndexOutOfBounds"),
        ]:
            with self.subTest(function):
                report = self.judge(WRONG / name, "--function", function, verdict="crash")
                self.assertEqual(size(report), cells)
                self.assertRegex(report["message"], says)
                self.assertRegex(report["mistake"], r"(?s)(past the end|too large for its type).* line \d+:\n    \S")


class Limits(JudgeTest):
    def test_nothing_outside_them_is_tried_even_while_shrinking(self):
        for flags, within in [
            ("--limits spoj --rows 40 --cols 40", "2 <= min(len(d), len(d[0])) and d[0][0] == d[-1][-1] == 0"),
            ("--rows 5 --cols 7 --min-side 3", "3 <= len(d) <= 5 and 3 <= len(d[0]) <= 7"),
            ("--min -9 --max -4", "all(-9 <= cell <= -4 for row in d for cell in row)"),
            ("", "all(abs(cell) <= 1000 for row in d for cell in row) and max(len(d), len(d[0])) <= 200"),
        ]:
            with self.subTest(flags):
                body = f"{within} or open('{self.folder}/outside', 'w')\n    if right(d, 0) > 40: return 0"
                self.judge(self.python(body), *flags.split(), "--unconfined", verdict="wrong-answer")
                self.assertFalse((self.folder / "outside").exists())

    def test_each_sites_largest_map_is_tried(self):
        right = (DATA / "right/arrow.js").read_text()
        for name, side in [("leetcode", 200), ("spoj", 500), ("nowcoder", 1000)]:
            self.write("a.js", f"{right}\nvar minPoints = d => d.length + d[0].length == {2 * side} ? null : knight(d)")
            report = self.judge("a.js", "--limits", name, "--cases", 5, "--budget", 0.1, verdict="wrong-answer")
            self.assertEqual(shape(report), (side, side))

    def test_generate_writes_the_same_suite_after_its_twenty_strongest(self):
        path = self.python(f"open('{self.folder}/seen', 'a').write(str(d) + '\\n')")
        self.judge(path, "--cases", 30, "--seed", 5, "--unconfined", verdict="accepted")
        written = self.expect("generate", "--limits", "leetcode", "--count", 50, "--seed", 5).stdout
        self.assertEqual((self.folder / "seen").read_text().replace(" ", "").split(), written.split()[20:])

    def test_no_budget_cuts_the_core_short_or_changes_a_finding(self):
        out = self.expect("judge", self.python("pass"), "--budget", 0.001, env=self.env).stdout
        self.assertRegex(out, r"Accepted: 291 cases \(([1-9]\d* \w+(, |\))){5}\nThere was time for no more")
        for function in ["safest", "bound_100000"]:
            flags = [METHODS, "--function", function]
            short = self.judge(*flags, "--budget", 0.001, verdict="wrong-answer")
            self.assertEqual(short, self.judge(*flags, verdict="wrong-answer"))


class OwnMaps(JudgeTest):
    def test_a_large_failure_is_shrunk(self):
        self.expect("generate", "--rows", 60, "--cols", 70, "--kind", "trap", "-o", "rejected.csv")
        report = self.judge(FORWARD, "--map", "rejected.csv", "-o", "small.json", verdict="wrong-answer")
        self.assertLessEqual(size(report), 12)
        self.assertEqual(json.loads((self.folder / "small.json").read_text()), report["map"])

    def test_the_saved_map_has_the_format_that_its_ending_names(self):
        for name, start in [("a.npy", b"\x93NUMPY"), ("a.csv", b"0,-1,2\n"), ("a.txt", b"[[0,-1,2],")]:
            self.judge(FORWARD, "--map", "[[0,-1,2],[0,0,-2]]", "-o", name, verdict="wrong-answer")
            self.assertTrue((self.folder / name).read_bytes().startswith(start))
            self.expect("solve", name, out="2\n")

    def test_a_folder_of_pairs(self):
        self.expect("generate", "--limits", "nowcoder", "--rows", 9, "--cols", 9, "--count", 30, "-o", "pairs", err="^")
        self.assertEqual(self.judge(self.python("pass"), "--map", "pairs", verdict="accepted")["cases"], 30)

    def test_answers_that_disagree_are_named(self):
        (self.folder / "pairs").mkdir()
        self.write("pairs/1.in", "[[-1]]\n[[-2]]\n")
        command = ["judge", self.python("pass"), "--map", "pairs"]
        self.write("pairs/1.out", "\ufeff2\r\n3\r\n")
        self.expect(*command, env=self.env)
        for answers, says in [("2 4", "has 4, where 3"), ("2", "has nothing, where 3"), ("2 3 4", "4, where nothing")]:
            self.write("pairs/1.out", answers)
            out = self.expect(*command, code=1, err=f"pairs/1.out disagrees.*{says}", env=self.env).stdout
            self.assertIn("Accepted", out)

    def test_an_output_is_never_a_file_that_a_folder_holds(self):
        (self.folder / "maps").mkdir()
        for name in "maps/a.csv", "maps/a.out":
            self.write(name, "1")
            self.refuse(FORWARD, "--map", "maps", "-o", name, err=name)
            self.assertEqual((self.folder / name).read_text(), "1")
        (self.folder / "marks.csv").symlink_to(self.write("maps/mine.txt", "def f(d): pass"))
        self.refuse("maps", "--report", "marks.csv", err="mine.txt")

    def test_one_outside_the_limits_gets_a_note(self):
        self.judge(self.python("pass"), "--map", "[[-5000]]", verdict="accepted", err="outside the limits")

    def test_what_a_solution_cannot_take_is_refused(self):
        self.refuse(FORWARD, "--map", "[[0,X],[0,0]]", err="has a wall")
        self.refuse(FORWARD, "--map", "[[3000000000]]", err="32-bit")
        self.refuse(FORWARD, "--map", self.write("bad.txt", "1 2 3\n4 5\n"), err=r"bad\.txt:2:")
        self.refuse(FORWARD, "--map", "scratch", err="no maps in scratch")


class Reports(JudgeTest):
    def test_both_commands_that_it_prints_repeat_the_failure(self):
        name = "it's mine.py"
        self.write(name, FORWARD.read_text())
        first = self.expect("judge", name, "--limits", "spoj", *PATIENT, code=1, env=self.env).stdout
        commands = [shlex.split(line)[3:] for line in first.splitlines() if line.startswith("  this ")]
        alone, again = (self.expect(*command, code=1, env=self.env).stdout for command in commands)
        self.assertEqual(alone.splitlines()[2:5], first.splitlines()[2:5])
        self.assertEqual(again, first)

    def test_a_solutions_words_stay_text(self):
        command = ["--", "printf", r'\033[2J"\377\\']
        self.assertEqual(self.judge(*command, verdict="wrong-answer")["got"], '\x1b[2J"\ufffd\\')
        self.assertIn('  got       \\x1b[2J"\\xff\\\n', self.expect("judge", *command, code=1).stdout)

    def test_what_it_printed_is_cut_short_and_made_safe(self):
        path = self.python("print('\\033[2J' + 'x' * 99999); return 0")
        self.assertRegex(self.judge(path, verdict="wrong-answer")["output"], r"\A\x1b\[2Jx{4000,4100}\n.*cut short.\Z")
        self.assertIn("  printed   \\x1b[2Jxxx", self.expect("judge", path, code=1).stdout)

    def test_bad_usage_names_the_cause(self):
        for arguments, says in [
            ([], "source files or folders, or -- and a command"),
            (["a.py", "--", "b"], "source files or folders, or -- and a command"),
            ([FORWARD, "--all", "--function", "f"], "only one of them"),
            ([FORWARD, FORWARD, "-o", "a.json"], "the map of one verdict"),
            (["--report", self.write("mine.py", ""), FORWARD], "mine.py"),
            (["--report", "a.xlsx", FORWARD], "ends in .csv"),
            (["scratch"], "no solutions in scratch"),
            (["none.py"], "cannot read none.py"),
            ([self.write("a.kt", "")], "give --language.*-- COMMAND"),
            ([DUNGEON], "not source text"),
            ([FORWARD, "--timeout", "0"], "--timeout takes seconds"),
            ([FORWARD, "--rows", "100000", "--cols", "100000"], "at most 25000000 cells"),
            (["--function", "f", "--", "true"], "for a source file"),
            (["--", "no-such-program"], "cannot run no-such-program"),
        ]:
            self.refuse(*arguments, err=says)


if __name__ == "__main__":
    unittest.main()

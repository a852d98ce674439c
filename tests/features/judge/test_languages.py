"""Solutions as people write them, in every language."""

import shutil
import unittest

from judging import DATA, JudgeTest

RIGHT = DATA / "right"


class RightSolutions(JudgeTest):
    def test_each_is_accepted(self):
        for path in sorted(RIGHT.iterdir()):
            with self.subTest(path.name):
                self.assertEqual(self.judge(path, "--cases", 16, verdict="accepted")["cases"], 16)

    def test_leaks_do_not_count_however_they_add_up(self):
        self.judge(RIGHT / "table.c", "--limits", "nowcoder", "--cases", 300, "--memory", 64, verdict="accepted")

    def test_windows_text_under_any_name(self):
        text = "\ufeff" + (RIGHT / "table.c").read_text().replace("\n", "\r\n")
        name = "a \"b\" 'c' $(touch made) `touch made`; \\ é.txt"
        self.write(name, text)
        self.judge(name, "--language", "c", "--cases", 5, verdict="accepted")
        self.assertFalse((self.folder / "made").exists())

    def test_a_compiler_without_sanitizers_will_do(self):
        script = '#!/bin/sh\ncase "$*" in *-fsanitize*) echo "ld: cannot find -lasan"; exit 1;; esac\nexec cc "$@"\n'
        compiler = self.write("plain-cc", script)
        compiler.chmod(0o755)
        env = {"DUNGEON_CC": str(compiler)}
        self.judge(RIGHT / "table.c", "--cases", 5, verdict="accepted", err="sanitizers do not work", env=env)


class ChoosingTheFunction(JudgeTest):
    TWO = {
        "a.c": "int one(int **d, int n, int *m) { return 1; }\nint two(int **d, int n, int *m) { return 2; }\n"
        "int helper(int **d, int i, int j) { return 3; }",
        "a.py": "def one(d): return 1\ndef helper(d, i): return 3\nclass Solution:\n  def two(self, d): return 2",
        "a.js": "let one = d => 1, helper = (d, i) => 3; class Solution { static two(d) { return 2 } }",
        "a.java": "class A { int one(int[][] d) { return 1; } int two(int[][] d) { return 2; } void f(int[][] d) {} }",
    }

    def test_several_are_listed_and_one_can_be_picked(self):
        for name, text in self.TWO.items():
            with self.subTest(name):
                self.refuse(
                    self.write(name, text), err="could be the solution: (one, two|two, one); pick one with --function"
                )
                self.judge(name, "--function", "two", "--map", "[[-1]]", verdict="accepted")

    def test_cpp_lists_members_and_free_functions(self):
        text = """using vvi = vector<vector<int>>; int one(vvi d) { return 0; } int f(vector<int> v) { return 0; }
            struct Solution { Solution(vvi d = {}) {} int two(vvi &d) const { return 0; } };"""
        self.refuse(self.write("a.cpp", text), err="could be the solution: (one, two|two, one);")

    def test_the_usual_name_wins(self):
        self.write("a.py", "def other(d): return 0\ndef calculateMinimumHP(d): return 2")
        self.judge("a.py", "--map", "[[-1]]", verdict="accepted")
        self.refuse("a.py", "--function", "x); system(", err="no function 'x.; system.'.*calculateMinimumHP, other")

    def test_a_file_may_have_nothing_to_judge(self):
        for name, text in [("a.c", "int main() { return 0; }"), ("a.py", "print(7)"), ("a.js", "")]:
            self.refuse(self.write(name, text), err="no function takes just the map.*no program reads")

    def test_a_class_or_a_block_can_be_picked(self):
        one, two = (f"class {name}:\n def f(self, d): return {answer}\n" for name, answer in [("A", 1), ("B", 2)])
        self.write("a.md", f"```py\n{one}{two}```\n```py\n{one}```\n")
        for wanted, verdict in [("B", "accepted"), ("python:1.B.f", "accepted"), ("python:7", "wrong-answer")]:
            self.judge("a.md", "--function", wanted, "--map", "[[-1]]", verdict=verdict)
        self.refuse("a.md", "--function", "python:2", err="no block 'python:2'")


class CompileErrors(JudgeTest):
    def test_they_name_the_line_in_the_users_file(self):
        for name, text, says in [
            ("a.c", "\nint calculateMinimumHP(int **d, int n, int *m) { return 1 }", r"a\.c:2:"),
            ("b.c", "\nint solve(int **d, int n, int *m { return 1; }", r"b\.c:2:"),
            ("c.c", "int calculateMinimumHP(int **d, int n, int *m) { return max(n, 1); }", "undefined.*max"),
            ("a.cpp", "class Solution {\n public: int calculateMinimumHP(auto &d) { return 1 } };", r"a\.cpp:2:"),
            ("a.py", "def f(d):\n  return (", r"a\.py:2: SyntaxError"),
            ("b.py", "\nimport os; os.nothing", r"b\.py:2: AttributeError"),
            ("a.js", "\nvar f = (d) => { ]", r"a\.js:2: SyntaxError"),
            ("a.java", "class Solution {\n int f(int[][] d) { return x; } }", r"a\.java:2: error"),
        ]:
            with self.subTest(name):
                self.write(name, text)
                message = self.judge(name, verdict="compile-error")["message"]
                self.assertRegex(message, says)
                self.assertNotIn(str(self.scratch), message)


class MissingTools(JudgeTest):
    def test_each_names_what_to_install(self):
        for name, package in [
            ("table.c", "gcc"),
            ("free.cpp", r"g\+\+"),
            ("cached.py", "python3"),
            ("Solution.java", "default-jdk-headless"),
            ("arrow.js", "nodejs"),
        ]:
            self.refuse(RIGHT / name, err=f"apt install {package}", env={"PATH": "/none", "DUNGEON_PYTHON": ""})

    def test_a_broken_tool_is_not_the_solutions_fault(self):
        for name, variable in [("table.c", "DUNGEON_CC"), ("cached.py", "DUNGEON_PYTHON")]:
            self.refuse(RIGHT / name, err="do not work here", env={variable: "false"})

    def test_nor_is_a_compiler_that_is_too_old(self):
        old = self.write(
            "old-c++", "#!/bin/sh\necho \"a.cpp:1:30: error: expected identifier before 'this'\"; exit 1\n"
        )
        old.chmod(0o755)
        self.write("a.cpp", "int f(vvi d) { auto go = [&](this auto&& go) {}; }")
        self.refuse("a.cpp", err="install Clang 18 or later", env={"DUNGEON_CXX": str(old)})

    @unittest.skipUnless(shutil.which("clang++"), "needs Clang")
    def test_clang_takes_over_where_gcc_falls_short(self):
        body = "int n = d.size(), table[n][n]; return [&] { return table[0][0] = d.at(1)[0]; }();"
        self.write("a.cpp", "int f(vector<vector<int>> &d) { " + body + " }")
        report = self.judge("a.cpp", "--map", "[[0]]", verdict="crash", err="^")
        self.assertIn("std::out_of_range", report["message"])

    def test_nor_is_a_missing_package(self):
        self.refuse(self.write("a.py", "import no_such_module"), err="needs the Python module no_such_module")
        self.refuse(self.write("a.js", "var f = d => require('no-such-one')"), err="needs the npm package no-such-one")


if __name__ == "__main__":
    unittest.main()

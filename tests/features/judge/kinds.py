"""Solution files in the forms in which they are found, made from one right method in each language.

Each is a name, a text, and what its report must hold: a verdict, and patterns for other keys."""

import json

KINDS = []


def kind(name, text, verdict="accepted", **holds):
    KINDS.append((name, text, verdict, holds))


def wrong(text):
    """With the cell added."""
    assert "- d" in text
    return text.replace("- d", "+ d")


ADDED = "added and not subtracted"

# ---- Python ----

PY = """
        need = [10 ** 9] * (len(d[0]) + 1)
        need[-2] = 1
        for r in reversed(range(len(d))):
            for c in reversed(range(len(d[0]))):
                need[c] = max(1, min(need[c], need[c + 1]) - d[r][c])
        return need[0]
"""
PY_METHOD = "    def calculateMinimumHP(self, d):" + PY
PY_CLASS = "class Solution:\n" + PY_METHOD
PY_READ = (
    "    m, n = map(int, input().split())\n    print(solve([list(map(int, input().split())) for _ in range(m)]))\n"
)
PY_SIZED = "def solve(d):" + PY + "if __name__ == '__main__':\n" + PY_READ
PY_CASES = "def solve(d):" + PY + "for _ in range(int(input())):\n" + PY_READ
PY_HALVES = PY_CLASS.replace("return need[0]", "return (2 * need[0] + 1) / 2")

kind("sizes_after.py", "class Solution:\n    def minPoints(self, d, M, N):\n        d[M - 1][N - 1]" + PY)
kind("sizes_before.py", "class Solution:\n    def minPoints(self, m, n, d):\n        d[m - 1][n - 1]" + PY)
kind("nested.py", "class Notes:\n  class Solution:\n" + PY_METHOD)
kind("own_tests.py", PY_CLASS + "assert Solution().calculateMinimumHP([[0]]) == 5\nundefined()\n")
kind("two_classes.py", wrong(PY_CLASS) + PY_CLASS, function=r"^Solution_v2\.calc", others=r"'Solution\.calc")
kind("two_methods.py", PY_CLASS + wrong(PY_METHOD), "wrong-answer", function="HP_v2$", mistake=ADDED)
kind("second_class.py", PY_CLASS + wrong(PY_CLASS).replace("Solution", "Solution2"), others="Solution2")
kind("other_names.py", "def total(d): return 0\ndef knight(d):" + PY, function="knight", others="total")
kind("helper.py", "def go(d, r, c): return 0\ndef knight(d):" + wrong(PY), "wrong-answer", mistake=ADDED)
kind("sized.py", PY_SIZED, format="sized")
kind("cases.py", PY_CASES, format="cases")
kind("wrong_sized.py", wrong(PY_SIZED), "wrong-answer", format="sized", mistake=ADDED)
kind("wrong_cases.py", PY_CASES.replace("print(", "print(1 + "), "wrong-answer", format="cases")
kind(
    "stale.py", "k = []\n" + PY_CASES.replace("return ", "k.append(1); return len(k) - 1 + "), "wrong-answer", after="."
)
kind("prompts.py", PY_SIZED.replace("input()", "input('Row 1: ')").replace("print(", "print('Health:', "))
kind(
    "squares.py",
    "import sys; n, *v = map(int, sys.stdin.read().split())\ndef f(d, *_, x):"
    + PY
    + "print(f([v[i * n:][:n] for i in range(n)], x=0))",
    None,
    message="only square",
)
PY_ZERO_ENDS = PY_CASES.replace("need[-2] = 1", "need[-2] = 1; d[-1][-1] = 0")
kind("zero_ends.py", PY_ZERO_ENDS, None, message="--limits spoj")
kind("magic.py", "# SPOJ\n" + PY_ZERO_ENDS)
kind("gbk.py", b"# \xb6\xaf\xcc\xac\n" + PY_CLASS.encode())
kind("print.py", PY_CLASS + "print Solution()\n", None, message="Python 2.*2to3")
kind("range2.py", PY_CLASS.replace("need[-2]", "xrange, range(1).pop(); need[-2]"), None, message="Python 2.*pop")
kind("article.py", "R = 3\ndef minInitialPoints(d):\n        d[R - 1]" + PY, None, message="R = 3")
kind("halves2.py", PY_HALVES.replace("range", "xrange"), None, message="right in Python 2.*//")
kind("halves3.py", PY_HALVES, "wrong-answer", mistake="each / is //")
kind("wrong2.py", wrong(PY_HALVES).replace("range", "xrange"), "wrong-answer")
kind(
    "prints.py",
    wrong(PY_CLASS).replace("return", "print(need[:1], '!'); return"),
    "wrong-answer",
    output=r"^\[\d\] !\n$",
)

# Ten times the usual size, in each way that a pattern could mind.
LONG = "\n" * 3000 + "# a note\n\n   \n" * 300 + "# " + "a / b, " * 700 + "\n"
kind("long.py", LONG + PY_CLASS + "x = [" + "(1) ,  " * 700 + "]\n" + LONG)
kind("long_method.py", LONG + PY_METHOD.replace("= 1", "= = 1"), "compile-error", message=r"py:3904: .*\n.*= = 1")
kind("unset.py", PY_CLASS.replace("10 ** 9", "None"), "crash", mistake=r"never set(.|\n)*need\[c\] = max")
kind("returns_table.py", PY_CLASS.replace("return need[0]", "return need"), "wrong-answer", mistake="returns an array")
kind("returns_text.py", PY_CLASS.replace("need[0]", "str(need[0])"), "wrong-answer", mistake="one plain number")
kind("no_self.py", PY_CLASS.replace("self, ", ""))
kind("misspelt.py", PY_CLASS.replace("min(need", "min(ned"), "crash", mistake=r"not defined(.|\n)*min\(ned")
kind("opens.py", PY_CLASS.replace("need[-2]", "open('map.txt'); need[-2]"), "crash", mistake="scratch folder of its")
kind("web_spaces.py", PY_CLASS.replace("    ", "\xa0" * 4), "compile-error", mistake="non-breaking space")
kind("renamed.py.txt", PY_CLASS)
kind("pasted.txt", PY_CLASS)
kind("letter.txt", "Here it is:\n" + PY_CLASS, None, message="does not build as python")

# ---- JavaScript and TypeScript ----

JS = """{
    const need = Array(d[0].length + 1).fill(Infinity);
    need[d[0].length - 1] = 1;
    for (let r = d.length; r--;)
        for (let c = d[0].length; c--;) need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - d[r][c]);
    return need[0];
}
"""
JS_USUAL = "var calculateMinimumHP = function (d) " + JS
JS_READ = "const v = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number), [m, n] = v.splice(0, 2);\n"
JS_SIZED = "function f(d) " + JS + JS_READ + "console.log(f(Array.from({length: m}, () => v.splice(0, n))));"
TS = "function calculateMinimumHP(d: number[][]): number " + JS

kind("sizes_after.js", "class Solution { minPoints(d, M, N) " + JS + "}")
kind("sizes_before.js", "class Solution { minPoints(m, n, d) " + JS + "}")
kind("in_object.js", "const notes = { calculateMinimumHP(d) " + JS + "};\ndescribe('it', () => {});")
kind("exported.js", "module.exports = function (d) " + JS + "process.exit(0);")
kind("two.js", wrong(JS_USUAL) + JS_USUAL, function="HP_v2", others="HP'")
kind("two_consts.js", (JS_USUAL + wrong(JS_USUAL)).replace("var", "const"), "wrong-answer", mistake=ADDED)
kind("sized.js", JS_SIZED, format="sized")
kind("prints.js", wrong(JS_USUAL).replace("return", "console.log('a', 1); return"), "wrong-answer", output="^a 1\n$")
kind(
    "indented.js",
    wrong(JS_USUAL) + "// it's }\nconst r = /[{']/, s = '{';\n\t " + JS_USUAL.replace("\n", "\n\t"),
    function="HP_v2",
)
kind("unindented.js", JS_USUAL.replace("{", "{\n{\nconst f = () => 1 }\n{\nconst f = () => 2 }", 1), function="^$")
kind("long.js", LONG.replace("#", "//") + JS_USUAL + ";[" + "'a' , (1) ,  " * 700 + "]" + " " * 5000)
kind("unset.js", JS_USUAL.replace(".fill(Infinity)", ""), "wrong-answer", mistake="never set")
kind("no_return.js", JS_USUAL.replace("return", ""), "wrong-answer", mistake="returns nothing")
kind("past.js", JS_USUAL.replace("d[r][c]", "d[r + 1][c]"), "crash", mistake=r"past the end(.|\n)*d\[r \+ 1\]")
kind("usual.ts", TS)
kind("module.ts", "interface A {}\nexport namespace notes { export " + TS + "}\nexport {};")
kind("two.ts", TS + wrong(TS), "wrong-answer", function="HP_v2", mistake=ADDED)
kind(
    "throws.ts",
    "type A = {\n};\n\n" + TS.replace("d[r][c]", "d[r + 1][c]"),
    "crash",
    message=r"throws\.ts:8: TypeError",
)
kind("syntax.ts", "\n" + TS.replace("= 1;", "= (1;"), "compile-error", message=r"syntax\.ts:4: error")

# ---- C and C++ ----

C = """{
    int need[cols + 1];
    for (int c = 0; c <= cols; c++) need[c] = c == cols - 1 ? 1 : 1 << 30;
    for (int r = rows; r--;)
        for (int c = cols; c--;) {
            int here = (need[c] < need[c + 1] ? need[c] : need[c + 1]) - d[r][c];
            need[c] = here < 1 ? 1 : here;
        }
    return need[0];
}
"""
C_USUAL = "int calculateMinimumHP(int **d, int rows, int *widths) " + C.replace("{", "{ int cols = *widths;", 1)
C_SOLVE = "#include <stdio.h>\nint d[501][501], rows, cols;\nint solve(void) " + C
C_READ = """scanf("%d%d", &rows, &cols); for (int i = 0; i < rows * cols; i++) scanf("%d", &d[i / cols][i % cols]);
    printf("%d\\n", solve());"""
C_CASES = C_SOLVE + 'int main() { int t; for (scanf("%d", &t); t--;) { ' + C_READ + "} }"

kind("interviewbit.c", "int calculateMinimumHP(int **d, int rows, int cols) " + C)
kind("sizes_before.c", "static int minPoints(int rows, int cols, int d[rows][cols]) " + C)
kind("globals.c", '#include "pch.h"\nint y1, index;\n' + C_USUAL + "int main() { return y1 + index; }")
kind("two.c", wrong(C_USUAL) + C_USUAL, function="HP_v2")
kind(
    "sized.c",
    "#include <conio.h>\n" + C_SOLVE + 'void main() { freopen("in.txt", "r", stdin); ' + C_READ + "exit(getch()); }",
    format="sized",
)
kind("wrong_cases.c", wrong(C_CASES), "wrong-answer", format="cases", mistake=ADDED)
kind("prints.c", wrong(C_USUAL).replace("return", 'printf("a"); return'), "wrong-answer", output="^a$")
kind("unset_local.c", C_USUAL.replace("c <= cols", "c < cols"), "wrong-answer", mistake="never set")
kind("lost_header.c", '#include "../common.h"\n' + C_USUAL)
kind("needed_header.c", '#include "mine.h"\n' + C_USUAL.replace("1 << 30", "BIG"), None, message="header mine.h")
kind(
    "driver.c",
    "int calculateMinimumHP(int **, int, int *);\nint main() { return calculateMinimumHP(0, 0, 0); }",
    None,
    message="judge the file that defines it",
)
kind(
    "wild.c", "int calculateMinimumHP(int **d, int n, int *m) { return *(int *)8000; }", "crash", mistake="not its own"
)
kind("package.c", "#include <no/such.h>\n" + C_USUAL, None, message="header no/such.h")
kind(
    "no_return.c",
    "int one() { return 1; }\n" + C_USUAL.replace("return need[0];", ""),
    "wrong-answer",
    mistake="returns nothing",
)
kind(
    "unset.c",
    C_USUAL.replace("int need[cols + 1]", "int *need = malloc(4 * cols + 4)").replace("c <= cols", "c < cols"),
    "wrong-answer",
    mistake="never set",
)
kind(
    "prose.c",
    "笔记 笔记\n".encode("gbk") * 9 + C_USUAL.encode(),
    "compile-error",
    message=r"\A(.*:\d: .*\n.*\n){5}.*\Z",
)
kind("local_twice.c", C_USUAL.replace("return", "int a = 1; int a = 2; return"), "compile-error", message=r"c:9: ")

CPP = "calculateMinimumHP(vector<vector<int>>& d) " + C.replace("{", "{ int rows = d.size(), cols = d[0].size();", 1)
CPP_CLASS = "class Solution { public: int " + CPP + "};\n"

kind(
    "interviewbit.cpp",
    '#include "stdafx.h"\nint y1, index, size; /* class Solution \xb6\xaf */\nint Solution::'.encode("latin-1")
    + CPP.replace("return", "return y1 + size +").encode(),
)
kind(
    "sizes.cpp",
    "namespace a { struct B { struct Solution { int minPoints(int rows, int cols, vector<vector<int>> d) "
    + C
    + "}; }; }\nint main() { abort(); }",
)
kind(
    "two.cpp",
    CPP_CLASS + wrong(CPP_CLASS).replace("return", 'cout << "a"; return'),
    "wrong-answer",
    function="Solution_v2",
    output="^a$",
)
kind("no_return.cpp", CPP_CLASS.replace("return", ""), "crash", mistake="returns nothing")
kind("cases.cpp", C_CASES, format="cases")
kind(
    "template.cpp",
    "\n" + CPP_CLASS.replace("return", "sort(rows, cols); return"),
    "compile-error",
    message=r"\A(?!.*(/usr|harness)).*template\.cpp:10: error",
)

# ---- Java ----

JAVA = (
    JS.replace(
        "const need = Array(d[0].length + 1).fill(Infinity)",
        "int[] need = new int[d[0].length + 1]; Arrays.fill(need, 1 << 30)",
    )
    .replace("let", "int")
    .replace("--;)", "-- > 0;)")
)
JAVA_METHOD = "public int calculateMinimumHP(int[][] d) " + JAVA
JAVA_CLASS = "class Solution { " + JAVA_METHOD + "}\n"
JAVA_LISTS = (
    JAVA.replace("d[0].length", "d.get(0).size()").replace("d.length", "d.size()").replace("d[r][c]", "d.get(r).get(c)")
)
JAVA_MAIN = """public static void main(String[] a) { Scanner in = new Scanner(System.in);
    int[][] d = new int[in.nextInt()][in.nextInt()];
    for (int[] row : d) for (int c = 0; c < row.length; c++) row[c] = in.nextInt();
    System.out.println(new Main().f(d)); }"""

kind(
    "InterviewBit.java",
    "public class Solution { public int calculateMinimumHP(ArrayList<ArrayList<Integer>> d) " + JAVA_LISTS + "}",
)
kind(
    "Nested.java",
    b"package a.b; // \xb6\xaf\npublic class Notes { public class Solution { int minPoints(int m, int n, int d[][]) "
    + JAVA.encode()
    + b"} }",
)
kind(
    "Two.java",
    JAVA_CLASS
    + "import java.util.*;\nclass Solution { "
    + JAVA_METHOD
    + wrong(JAVA_METHOD).replace("return", 'System.out.print("a"); return')
    + "}",
    "wrong-answer",
    function="HP_v3",
    output="^a$",
)
kind("Main.java", "public class Main { int f(int[][] d) " + JAVA + JAVA_MAIN + "}", format="sized")
kind("mislabelled.java.md", f"```js\n// a => b\n{JAVA_CLASS}```\n")
kind("Junit.java", "import org.junit.Test;\n" + JAVA_CLASS, None, message="package org.junit.*CLASSPATH")
kind(
    "Sibling.java",
    "package a;\n" + JAVA_CLASS.replace("Solution", "A extends Base"),
    None,
    message="Base from another file",
)

# ---- Go ----

GO = """(d [][]int) int {
	need := make([]int, len(d[0])+1)
	for c := range need { need[c] = math.MaxInt32 }
	need[len(d[0])-1] = 1
	for r := len(d) - 1; r >= 0; r-- {
		for c := len(d[0]) - 1; c >= 0; c-- { need[c] = max(1, min(need[c], need[c+1]) - d[r][c]) }
	}
	return need[0]
}
"""
GO_USUAL = "func calculateMinimumHP" + GO
GO_MAIN = """func main() { var m, n int; fmt.Scan(&m, &n); d := make([][]int, m)
	for r := range d { d[r] = make([]int, n); for c := range d[r] { fmt.Scan(&d[r][c]) } }
	fmt.Println(f(d)) }"""

kind("usual.go", GO_USUAL)
kind(
    "package.go",
    'package leetcode\nimport ("math"; "testing")\ntype S struct{}\n'
    + "func TestIt(t *testing.T) {}\nfunc (s *S) CalculateMinimumHP"
    + GO,
)
kind(
    "two.go",
    GO_USUAL + wrong(GO_USUAL).replace("return", 'fmt.Print("a"); return'),
    "wrong-answer",
    function="_v2",
    output="^a$",
    mistake=ADDED,
)
kind("sized.go", "package main\nfunc f" + GO + GO_MAIN, format="sized")
kind(
    "panics.go",
    GO_USUAL.replace("d[r][c]", "d[c][r]"),
    "crash",
    message=r"panics\.go:6: index out",
    mistake="past the end",
)
kind("syntax.go", GO_USUAL.replace("return need", "return needs"), "compile-error", message=r"syntax\.go:8: undefined")
kind("sibling.go", "package a\n" + GO_USUAL.replace("max(", "Max("), None, message="Max from another file")

# ---- Rust ----

RUST = """(d: Vec<Vec<i32>>) -> i32 {
    let mut need = vec![i32::MAX; d[0].len() + 1];
    need[d[0].len() - 1] = 1;
    for r in (0..d.len()).rev() {
        for c in (0..d[0].len()).rev() { need[c] = (need[c].min(need[c + 1]) - d[r][c]).max(1); }
    }
    need[0]
}
"""
RUST_USUAL = "impl Solution { pub fn calculate_minimum_hp" + RUST + "}\n"
RUST_MAIN = """fn main() { let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let v: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", f(v[2..].chunks(v[1] as usize).map(|row| row.to_vec()).collect())); }"""

kind("usual.rs", RUST_USUAL)
kind(
    "module.rs",
    "#![allow(dead_code)]\npub mod notes { pub struct Solution;\n"
    + RUST_USUAL.replace("d: Vec<Vec<i32>>", "d: &[Vec<i32>]")
    + "}\nfn main() {}",
)
kind(
    "two.rs",
    RUST_USUAL + wrong(RUST_USUAL).replace("    need[0]\n", 'println!("a"); need[0]'),
    "wrong-answer",
    function="_v2",
    output="^a\n$",
    mistake=ADDED,
)
kind("sized.rs", "fn f" + RUST + RUST_MAIN, format="sized")
kind(
    "panics.rs",
    RUST_USUAL.replace("d[r][c]", "d[c][r]"),
    "crash",
    message=r"panics\.rs:5: .*index out of bounds",
    mistake="past the end",
)
kind("syntax.rs", RUST_USUAL.replace("let mut", "let"), "compile-error", message=r"syntax\.rs:\d: error")
kind("no_return.rs", RUST_USUAL.replace("need[0]\n", "need[0];"), "compile-error", mistake="returns nothing")
kind("crate.rs", "use itertools::Itertools;\n" + RUST_USUAL, None, message="another crate.*itertools")

# ---- Write-ups ----

kind(
    "latest.md",
    f"```\n[[0]]\n```\n```py\n{wrong(PY_CLASS)}```\n~~~\n{PY_CLASS}~~~\n```js\n{JS_USUAL}```\n",
    function="^python:14$",
    others="python:4.*javascript:24",
)
kind(
    "sketch.md",
    f"```python\n{PY_CLASS}```\n```python\ndef calculateMinimumHP(d): and so on\n```\n",
    function="^python:1$",
)
kind(
    "lines.md",
    f"# A\n\n```Python3 []\n{PY_CLASS.replace('d[r][c]', 'd[r][c + 1]')}```\n",
    "crash",
    message=r"lines\.md:10: IndexError",
)
PY_AS_HTML = PY_CLASS.replace("(self, d):", "(self, d) -&gt; int:").replace("for", '<span class="k">for</span>')
PY_IN_PRE = f'<pre>a &lt; b</pre>\n\n<pre class="x"><code>{PY_AS_HTML}</code></pre>'
kind("html.md", PY_IN_PRE.replace("need[-2]", "assert len(d)<codes if (codes := 999) &lt; 0 else 1; need[-2]"))
kind("html_line.md", PY_IN_PRE.replace("= 1", "= = 1"), "compile-error", message="md:6: ")
kind("mistagged.md", f"```js\n{C_USUAL}```\n")
kind("indented.md", "A\n\n" + "".join(f"    {line}" for line in PY_CLASS.splitlines(True)) + "B\n")
kind("prose.md", "Nothing here.\n```csharp\nint[] d;\n```\n", None, message="no block.*-- COMMAND")
kind("other_language.md", "```ruby\ndef calculate_minimum_hp(d) # takes:\nend\n```\n", None, message="-- COMMAND")
kind("late.md", "A remark.\n\n" * 300 + f"```python\n{PY_CLASS}```\n")
kind("odd_tag.md", f"```Solution.py3\n{PY_CLASS}```\n")
kind("borne_out.md", f"```js\n# a function\n{PY_CLASS}```\n")
kind("unclosed.md", f"Use ```min``` here.\n1. ```python\n{PY_CLASS}")
kind("closed_early.md", f"````py\n{PY_CLASS.rstrip()}````\nDone.\n")
kind("quoted.md", "".join(f"> {line}" for line in f"```py\n{PY_CLASS}```\n".splitlines(True)))
kind("bare.md", PY_CLASS.replace("    ", "  ").replace("    ", "   "))

# ---- Notebooks ----


def notebook(language, *sources, indent=1):
    output = {"data": {"text/plain": ["def f(d): ["], "source": "]"}}
    cells = [{"cell_type": "markdown", "source": "def calculateMinimumHP(d): is asked for"}]
    cells += [{"outputs": [output], "source": source.splitlines(True), "cell_type": "code"} for source in sources]
    return json.dumps({"cells": cells, "metadata": {"kernelspec": {"language": language}}}, indent=indent)


PY_LIMIT = PY_CLASS.replace("10 ** 9", "BIG")
kind(
    "cells.ipynb",
    notebook("python", '!ls\nBIG = 10 ** 9  # "é\\', "%%time\n" + PY_LIMIT, "%%bash\nls -l /", indent=None),
)
kind("scribbles.ipynb", notebook("python", "pip install a", PY_CLASS, "Solution?"))
kind("mended.ipynb", notebook("python", "import math", PY_CLASS.replace("= 1", "="), PY_CLASS))
PAST = notebook("python", PY_CLASS.replace("[r][c]", "[r][c + 1]"))
kind("lines.ipynb", PAST, "crash", message=f"ipynb:{len(PAST[: PAST.index('[c + 1])')].splitlines())}: IndexError")
kind("node.ipynb", notebook("javascript", wrong(JS_USUAL), JS_USUAL), function="HP_v2")
kind("cling.cpp.ipynb", notebook("C++17", CPP_CLASS, "Solution().calculateMinimumHP({})"))
kind("julia.ipynb", notebook("julia", "f(d) = 1"), None, message="-- COMMAND")

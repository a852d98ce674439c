"""Maps as people paste and save them. The tests read them, and the fuzzer starts from them."""

X = "X"
MAP = [[-4, 12, 0], [7, -30, -1]]
WALLED = [[-4, X, 0], [7, -30, -1]]
PLAIN = "-4 12 0\n7 -30 -1\n"

# Each is MAP, without a word on standard error. Flags may follow the text.
CLEAN = {
    "spaces": PLAIN,
    "aligned, no last line break": "  -4   12   0\n   7  -30  -1",
    "commas": "-4, 12, 0\n7,-30,-1\n",
    "tabs": "-4\t12\t0\n7\t-30\t-1\n",
    "semicolons": "-4;12;0\n7;-30;-1\n",
    "pipes": "-4|12|0\n7|-30|-1\n",
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-8 mark": "\ufeff" + PLAIN,
    "UTF-16 LE": ("\ufeff" + PLAIN).encode("utf-16-le"),
    "UTF-16 BE, Unicode minus": ("\ufeff" + PLAIN.replace("-", "\u2212")).encode("utf-16-be"),
    "other spaces": "-4\u00a012\u30000\n7\u202f-30 -1\n",
    "full width": "［［－４，１２，０］，［７，－３０，－１］］",
    "dashes": "\u20134 12 0\n7 \u201430 \u20101\n",
    "signs and zeros": "-04 +12 -0\n007 -30 -1\n",
    "whole floats": "-4. 1.2e+01 0.000\n700E-2 -30.0 -.1e1\n",
    "decimal commas": "-4,0;12,00;0\n7,0;-30,0;-1\n",
    "quoted": '"-4","12"," 0"\n\'7\',"-30","-1"\n',
    "empty columns": ",-4,,12,0,\n,7,,-30,-1,\n",
    "rows of separators": ";;\n-4;12;0\n;;\n7;-30;-1\n;;\n",
    "Markdown": "| -4 | 12 | 0 |\n|---:|:--:|---|\n| 7 | -30 | -1 |\n",
    "blank lines round it": "\n \n" + PLAIN + "\n\n",
    "comments": "# level 2\n-4 12 0\n// the lower floor\n7 -30 -1\n# 9 9 9\n",
    "fence": "```text\n" + PLAIN + "```\n",
    "stated separator": "sep=;\r\n-4;12;0\r\n7;-30;-1\r\n",
    "skipped lines": ("2 3 1\n[junk\n" + PLAIN, "--skip-rows", "2"),
    "JSON": "[[-4,12,0],[7,-30,-1]]",
    "indented JSON": "[\n  [\n    -4,\n    12,\n    0\n  ],\n  [\n    7,\n    -30,\n    -1\n  ]\n]\n",
    "JSON object": '{"dungeon": [[-4,12,0],[7,-30,-1]]}',
    "LeetCode": "Input: dungeon = [[-4,12,0],[7,-30,-1]]",
    "LeetCode console": "dungeon =\n[[-4,12,0],[7,-30,-1]]\n",
    "GeeksforGeeks": "m = 2, n = 3\npoints[][] = {{-4,12,0},\n   {7,-30,-1}}",
    "C": "int map[2][3] = {\n    {-4, 12, 0}, /* top */\n    {7, -30, -1}, // bottom\n};\n",
    "C++": "vector<vector<int>> d{{-4, 12, 0}, {7, -30, -1}};",
    "Java": "int[][] d = new int[][] {{-4, 12, 0}, {7, -30, -1}};",
    "Go": "d := [][]int{{-4, 12, 0}, {7, -30, -1}}",
    "Rust": "let d: Vec<Vec<i32>> = vec![vec![-4, 12, 0], vec![7, -30, -1]];",
    "Python call": "Solution().calculateMinimumHP([\n    [-4, 12, 0],  # top\n    [7, -30, -1],\n])",
    "NumPy print": "[[ -4.  12.   0.]\n [  7. -30.  -1.]]\n",
    "NumPy repr": "array([[ -4,  12,   0],\n       [  7, -30,  -1]], dtype=int8)",
    "bare rows": "[-4, 12, 0]\n[7, -30, -1]\n",
    "sized": "2 3\n" + PLAIN,
    "sized, broken anyhow": "2 3\n-4\n12 0 7 -30\n\n-1",
    "sized above CSV": "2 3\n-4,12,0\n7,-30,-1\n",
    "sized on one line": ("2 3 -4 12 0 7 -30 -1", "--format", "sized"),
    "cases": "1\n2 3\n" + PLAIN,
}

# Each is MAP too, with a note that matches the pattern.
NOTED = {
    "title": ("Level 3\n" + PLAIN, r":1:1: note: .*'Level 3'"),
    "title in a sheet": ("Etage 3;;\n;;\n-4;12;0\n7;-30;-1\n", "Etage 3"),
    "title in Latin-1": (b"\xc9tage\n" + PLAIN.encode(), "title"),
    "header": ("a,b,c\n-4,12,0\n7,-30,-1\n", "header"),
    "pandas": (",0,1,2\n0,-4,12,0\n1,7,-30,-1\n", "labels"),
    "pandas print": ("   a   b  c\n0 -4  12  0\n1  7 -30 -1\n", "labels"),
    "R": ('"","V1","V2","V3"\n"1",-4,12,0\n"2",7,-30,-1\n', "labels"),
    "named rows": (",a,b,c\ntop floor,-4,12,0\ncellar,7,-30,-1\n", "labels"),
    "blank line": ("-4 12 0\n\n7 -30 -1\n", r":2:1: note: .*blank line"),
    "whole example": ("Example 1:\nInput: dungeon = [[-4,12,0],[7,-30,-1]]\nOutput: 5\nExplanation: [R, D]", "Output"),
}

# The text, its flags, and the maps that it is.
OTHER = {
    "X": ("-4 X 0\n7 -30 -1", (), [WALLED]),
    "x in JSON": ('[[-4,"x",0],[7,-30,-1]]', (), [WALLED]),
    "hash": ("5 1 #\n# 3 4\n", ("--wall", "#"), [[[5, 1, X], [X, 3, 4]]]),
    "null": ("[[-4,null,0],[7,-30,-1]]", ("--wall", "null"), [WALLED]),
    "nan": ("-4,NaN,0\n7,-30,-1", ("--wall", "nan"), [WALLED]),
    "a number, however spelt": ("-4 -9.999e3 0\n7 -30 -1", ("--wall", "-9999"), [WALLED]),
    "settled comment": ("1 5 2\n# 1 2\n3 5 4\n", ("--wall", "X"), [[[1, 5, 2], [3, 5, 4]]]),
    "one row": ("5 -6 7", (), [[[5, -6, 7]]]),
    "one column": ("5\n-6\n7\n", (), [[[5], [-6], [7]]]),
    "two columns": ("2 2\n1 2\n", (), [[[2, 2], [1, 2]]]),
    "settled as plain": ("2 2\n1 2\n3 4\n", ("--format", "plain"), [[[2, 2], [1, 2], [3, 4]]]),
    "settled as sized": ("2 2\n1 2\n3 4\n", ("--format", "sized"), [[[1, 2], [3, 4]]]),
    "thousands": ("1.000;-2\n", ("--decimal", ","), [[[1000, -2]]]),
    "decimals": ("1.000;-2\n", ("--decimal", "."), [[[1, -2]]]),
    "JSON Lines": ("[[1,2]]\n[[3],[4]]\n", (), [[[1, 2]], [[3], [4]]]),
    "cases": ("2\n1 2\n1 2\n\n2 1\n3\n4\n", (), [[[1, 2]], [[3], [4]]]),
    "wide cells": ("-128 32768 9007199254740993 -2147483648", (), [[[-128, 2**15, 2**53 + 1, -(2**31)]]]),
}

# The text, the place of its first fault, and a pattern for the message.
REFUSED = {
    "nothing": ("", "1:1", "no cells"),
    "only words": ("hello world\n", "1:1", "no cells.*'hello world'"),
    "empty brackets": ("[[]]", "1:3", "no cells"),
    "short row": ("1 2 3\n4 5\n", "2:4", "after 2 cells.*has 3"),
    "long row": ("1,2,3\n4,5,6\n7,8,9,10\n", "3:7", "'10'.*longer"),
    "short row in brackets": ("[[1,2],\n [3]]", "2:4", "after 1 cell"),
    "empty cell": ("1,2,3\n4,,6\n", "2:3", "empty cell"),
    "empty cell in the first row": ("1,,3\n4,5,6\n", "1:3", "empty cell"),
    "empty cell in brackets": ("[[1,,2]]", "1:5", "empty cell"),
    "two separators": ("1,2,3\n4;5;6\n", "2:2", "one separator"),
    "missing comma": ("[[1,2 3]]", "1:7", "no comma"),
    "word": ("1 2 3\n4 five 6\n7 8\n", "2:3", "'five' is not a number"),
    "damaged first row": ("1 2O 3\n4 5 6\n", "1:3", "'2O'.*--skip-rows 1"),
    "columns count characters": ("1 2 3\n\u22124\u3000\u22125 ?\n", "2:7", "'\\?'"),
    "fraction": ("1 2.5 3", "1:3", "'2.5' is a fraction.*scale"),
    "NaN": ("1 2 3\n4 nan 6", "2:3", "'nan'.*--wall"),
    "spreadsheet error": ("1,2,3\n#N/A,5,6\n", "2:1", "#N/A"),
    "ellipsis": ("[[1 2 ... 8 9]]", "1:7", r"numpy\.save"),
    "out of range": ("1 -9223372036854775808", "1:3", "out of range"),
    "long number": ("1 " + "0" * 300, "1:3", r"'0{20,50}\.\.\.'.*256 bytes"),
    "control characters": ("1 2 3\n4 5 \x1b[2J\n", "2:5", r"\\x1b"),
    "NUL": ("1 2 3\n4 5\x006\n", "2:4", "NUL"),
    "UTF-16 without its mark": (PLAIN.encode("utf-16-le"), "1:1", "UTF-16.*UTF-8"),
    "too few cells": ("2 3\n1 2 3\n4 5\n", "1:1", "6 cells.*after 5.*line 3"),
    "too many cells": ("1 3\n1 2 3\n4\n", "3:1", "more than the 1 x 3"),
    "size without data": ("2000000000 2000000000\n1 2 3\n", "1:1", "promises"),
    "side past the limit": ("2147483648 1\n1\n", "1:1", r"2\^31 - 1"),
    "unclosed": ("[[1,2],\n[3,4]", "2:6", "line 1, column 1 is not closed"),
    "wrong bracket": ("[[1,2}]", "1:6", "does not match"),
    "closed too often": ("[[1,2]],3]]", "1:9", "'3'"),
    "nine levels": ("[" * 9 + "1" + "]" * 9, "1:9", "8 levels"),
    "gzip": (b"\x1f\x8b\x08\x00", "1:1", "gzip -dc"),
    "workbook": (b"PK\x03\x04\x14\x00", "1:1", "CSV"),
    "size or row": ("2 2\n1 2\n3 4\n", "1:1", "ambiguous.*--format sized.*--format plain"),
    "all on one line": ("1 2 5 6", "1:1", "ambiguous.*--format sized.*--format plain"),
    "size with an x": ("3 x 3\n1 2 3\n4 5 6\n7 8 9\n", "1:1", "ambiguous.*--skip-rows 1.*--format plain"),
    "comment or wall": ("1 2 3\n# 5 6\n", "2:1", "--wall '#'.*--wall X"),
    "thousands or decimals": ("5;1.000\n", "1:3", "ambiguous.*--decimal"),
    "thousands or decimals, comma": ("5;6\n7;1,000\n", "2:3", "ambiguous.*--decimal"),
}


def texts():
    for table in CLEAN, NOTED, OTHER, REFUSED:
        for sample in table.values():
            text = sample[0] if isinstance(sample, tuple) else sample
            yield text.encode() if isinstance(text, str) else text

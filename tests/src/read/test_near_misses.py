"""For each rule of the reader, a text just on the other side of it."""

import unittest

from harness import CommandTest, forward_tables
from pastes import BRACES, CODE, CSV, JSON, MAP, ROWS, TWO, X

OTHER = "[[5,-6],[-7,8]]"
NEEDS = [[5, 1, 2], [25, 32, 2]]  # of MAP
WIDE = 600_000  # columns, so that a line is longer than the reader looks ahead

# A text, its maps, and any flags.
READ = [
    # Brackets.
    ("[-4,12,0]\n\n[7,-30,-1]\n", [MAP]),
    ("[-4,12,0]\n[7,-30,-1]\n" + OTHER, [MAP, TWO], "--strict"),
    ("[-4,12,0], [7,-30,-1],\n[1,1,1]", [[*MAP, [1, 1, 1]]]),
    ("[-4,12,\n0]\n[7,-30,\n-1]", [MAP]),
    ("[-4,12,0];\n[7,-30,-1];\n[1,1,1];", [[*MAP, [1, 1, 1]]]),
    ("[-4,12,0]  # 1\r\n[7,-30,-1]\r\n", [MAP]),
    ('[["", -4, 12, 0], ["", 7, -30, -1]]', [MAP], "--skip-cols", 1),
    ("{" + BRACES + ", {{5,-6},{-7,8}}}", [MAP, TWO], "--strict"),
    ("[[#, 1], [2, #]]", [[[X, 1], [2, X]]], "--wall", "#"),
    ("1 // 2\n3 4 5", [[[1, X, 2], [3, 4, 5]]], "--wall", "//"),
    ("* 1\n* 2", [[[X, 1], [X, 2]]], "--wall", "*"),
    ("1 <b>\n2 3", [[[1, X], [2, 3]]], "--wall", "<b>"),
    ("listOf<Int>(listOf<Int>(-4, 12, 0), listOf<Int>(7, -30, -1))", [MAP]),
    (CODE + "arrayOf(intArrayOf(-4, 12, 0))", [MAP[:1]]),
    ("vec![vec![-4, 12, 0], vec![7, -30, -1]].to_vec()", [MAP]),
    (JSON + ".into()", [MAP]),
    ("x = -least(" + JSON + ") - 1", [MAP]),
    ("Example 1 - " + JSON, [MAP]),
    ("[-4,12,0][7,-30,-1]", [MAP]),
    ("{ f([9, 9]); g = " + JSON + "; }", [MAP]),
    ("print([-4 12 0; 7 -30 -1], x)", [MAP]),
    (JSON + " so] there", [MAP]),
    ("int[][] g = {{0}};", [[[0]]]),
    ("m = 2, n = 3: [[1, 2, 3, 4, 5, 6]]", [[[1, 2, 3, 4, 5, 6]]]),
    ("m = 2, n = 2\n5 -6 -7 8", [[[5, -6, -7, 8]]], "--format", "plain"),
    ("Case #1: [[-4,12,0],\n[7,-30,-1]]", [MAP]),
    ("See http://example.org/ and g = [[-4,12,0],\n[7,-30,-1]]", [MAP]),
    ("src/*.c has g = [[-4,12,0],\n[7,-30,-1]] and */", [MAP]),
    ("[[-4,12,0,] , [7,-30,-1,] ]", [MAP]),
    # Ranks and names.
    (OTHER + "\n" + ROWS, [MAP], "--format", "plain"),
    ("5 -6\n-7 8\n\nor\n" + JSON, [MAP], "--format", "json"),
    ("Input: 5\nfor instance one, two, three, four, five, six, seven, eight, nine, ten, and so on\n" + JSON, [MAP]),
    ("Input: size 2 by 3\n" + ROWS + "\nThen\n" + OTHER, [MAP]),
    ("x = input()\ng = " + JSON + "\nh = " + OTHER, [MAP, TWO]),
    ("int result; " + JSON + "\n" + CODE, [MAP]),
    ("start = " + JSON, [MAP]),
    ("g[0] = {-4, -2, 0};\ng[1] = {-7, 0, -1};\n" + CODE, [[[-4, -2, 0], [-7, 0, -1]]]),
    ("g = " + JSON + "\nreturned expected = " + OTHER, [MAP]),
    ("[[0,1],[1,0]]\n" + OTHER, [[[0, 1], [1, 0]], TWO]),
    ("a = [[0,1],[1,0],[0,0]]\nb = " + OTHER, [[[0, 1], [1, 0], [0, 0]], TWO]),
    ("-4(K) 12 0\n7 -30 -1\n\nand\n" + OTHER, [MAP, TWO]),
    ("A:\n" + ROWS + "B:\n5 -6 7\n", [MAP, [[5, -6, 7]]]),
    ("Take [1,2], [3,4] as pairs.\n" + ROWS, [MAP]),
    ("g = [-4, 12, 0]\noutput = [5, 1, 1]\n", [MAP[:1]]),
    ("start = [0, 0, 0]\nrow = [-4, 12, 0]\n", [MAP[:1]]),
    ("# 9 9 9\r\n# 8 8 8\r\n" + ROWS + "Why?", [MAP]),
    ("~~~\n" + ROWS + "~~~\n~~~\n5 -6\n-7 8\n~~~", [MAP, TWO]),
    ("Input : 2 3\n" + ROWS, [MAP]),
    ("输入：2 3\n" + ROWS, [MAP]),
    ("-4\\t12\\t0\\r\\n7\\t-30\\t-1", [MAP]),
    ("-4 12 0<br>\n7 -30 -1<br/>\r\n", [MAP]),
    ("\\begin{array}{ccc}-4&12&0\\\\ \\hline 7&-30&-1\\end{array}", [MAP]),
    ("Take [5, -6, 7]\nrow = [-4, 12, 0]", [[[5, -6, 7]], MAP[:1]]),
    ("## First\n" + ROWS + "## Second\n5 -6\n-7 8\n", [MAP, TWO]),
    ("[" + JSON + "][0] is it", [MAP]),
    ("*" + JSON + "* ?", [MAP]),
    ("\\endgraf\n" + ROWS + "\\end\n", [MAP]),
    ("In C# g = [[-4,12,0],\n[7,-30,-1]]", [MAP]),
    ("[[-4, 12, /* top */ 0], [7, -30, -1]]", [MAP]),
    ("-4(K) 12 0 <- the start\n7 -30 -1\n", [MAP]),
    ("sep=none\n" + ROWS, [MAP]),
    ("  My map:\n" + ROWS, [MAP]),
    ("a,9,8,7\nb,-4,12,0\n", [[[9, 8, 7], MAP[0]]]),
    ("a,b\ntop,5\nlow,-6\n", [[[5], [-6]]]),
    ('"a ' + "very " * 60 + 'long title"\n' + ROWS, [MAP]),
    # What a write-up works out from its map.
    (f"Take this one.\n\n{ROWS}\nFrom the corner we get\n\n21 17 2\n25 32 2\n", [MAP, [[21, 17, 2], NEEDS[1]]]),
    (f"Take this one.\n\n{ROWS}\nFrom the corner we get\n\n5 1 2\n25 32 2\n", [MAP]),
    (f"Map\n{ROWS}Step 1\n0 0 2\n0 32 2\nStep 2\n5 1 2\n25 32 2\n", [MAP]),
    (f"{JSON} loses [[4,0,1],[24,31,1]]", [MAP]),
    (f"{JSON} and [[0,0,0],[0,0,1]]", [MAP, [[0, 0, 0], [0, 0, 1]]]),
    ("[[1,2],[3,4]] and [[1,1],[1,1]]", [[[1, 2], [3, 4]], [[1, 1], [1, 1]]]),
    ("[[-4]] and [[5]]", [[[-4]], [[5]]]),
    (f"{JSON}\n{NEEDS}\n", [MAP, NEEDS]),
    (f"Input: {JSON}\nInput: {NEEDS}\n", [MAP, NEEDS]),
    # Sheets.
    *((f"{name},a,b,c\n101,-4,12,0\n105,7,-30,-1\n", [MAP]) for name in ("#", "room_id", "RoomID", "Room No.")),
    ("top_row,mid,b\n" + CSV, [MAP]),
    ("Min PathSum\n5 -6\n-7 8\n", [TWO]),
    ("grid,valid,b\n" + CSV, [MAP]),
    ("x,y,z\n" + CSV, [MAP]),
    ("x,y,loss\n" + CSV, [MAP], "--format", "plain"),
    *((f"{names}\n-4,12,0,8\n7,-30,-1,-24\n", [MAP]) for names in ("a,b,c,row_sum", "0,1,2,Total")),
    ("x   0   1  2\ny\n0  -4  12  0\n1   7 -30 -1\n", [MAP]),
    ("col   0   1  2\nrow\n0    -4  12  0\n1     7 -30 -1\n", [MAP]),
    ("# +----+-----+----+\n# | -4 |  12 |  0 |\n# |  7 | -30 | -1 |\n# +----+-----+----+\nx = 1\n", [MAP]),
    ("a,b\n5,2\n3,4\n", [[[5, 2], [3, 4]]]),
    ("    10  20  30\n5   -4  12   0\n2    7 -30  -1\n", [MAP]),
    ("0 0 5\n9 9 6\n9 9 7\n1 1 8\n", [[[0, 0, 5], [9, 9, 6], [9, 9, 7], [1, 1, 8]]]),
    ("?,c1,c2\n" + CSV, [MAP]),
    (",a,b,c\n0,0,1,2\n1,-4,12,0\n", [[[0, 1, 2], MAP[0]]]),
    ("1 2 3\n4 wall wall\n", [[[1, 2, 3], [4, X, X]]], "--wall", "wall"),
    ("4 wall wall wall\n", [[[4, X, X, X]]], "--wall", "wall"),
    ("a,b,Sum\n" + "5,-6,-1\n" * 99, [[[5, -6]] * 99]),
    ("5,6,9,4,0,1,2\n1,1,1,1,1,1,1\n", [[[5, 6, 9, 4, 0, 1, 2], [1] * 7]]),
    ("5", [[[5]]], "--strict"),
    ("\f\n" + ROWS, [MAP], "--strict"),
    ("[[1]]\n5\n6\n7\n", [[[1]], [[5], [6], [7]]], "--strict"),
    ("-4 1\u200b2 0\v\n\u200b7 -30 -1\x1a", [MAP]),
    ("\t\t5\n\t\t-6\n\t\t7\n", [[[5], [-6], [7]]]),
    ("5\n\n-6\n\n7\n", [[[5], [-6], [7]]]),
    ("5(K)\n-6\n7(P)\n", [[[5], [-6], [7]]]),
    ("| -4 12 0 |\n|---------|\n| 7 -30 -1 |", [MAP]),
    ("2 3\n-4;12;0\n7;-30;-1;\n", [MAP]),
    ("2 3\n# 9\n" + ROWS, [MAP], "--format", "sized"),
    ("3 2\n1,2\n3,4\n5,6\n", [[[1, 2], [3, 4], [5, 6]]]),
    ("2 2 1\n3 4 5\n", [[[2, 2, 1], [3, 4, 5]]]),
    ("1 X 5\n3 4 5\n", [[[1, X, 5], [3, 4, 5]]]),
    ("0 0 5\n0 1 6\n0 2 7\n", [[[0, 0, 5], [0, 1, 6], [0, 2, 7]]]),
    ("0,0,5,5\n0,1,6,6\n1,0,7,7\n1,1,8,8\n", [[[0, 0, 5, 5], [0, 1, 6, 6], [1, 0, 7, 7], [1, 1, 8, 8]]]),
    ("a,b,c\n1,2,3\n5,0,4\n", [[[1, 2, 3], [5, 0, 4]]]),
    (",a,b\n0,1,5\n1,2,0\n2,3,7\n", [[[1, 5], [2, 0], [3, 7]]]),
    (",10,20,30\n9,1,1,1\n6,1,1,1\n3,1,1,1\n", [[[1] * 3] * 3]),
    (",10,20,50\na,-4,12,0\nb,7,-30,-1\n", [MAP]),
    ("5,2\nx,x\n", [[[5, 2], [X, X]]]),
    ("row,col,v\n0,0,5\n", [[[0, 5]]], "--format", "plain"),
    ("a,value,c,d,e\n1,1,1,1,1\n", [[[1] * 5]]),
    ("Column 1\n" + ROWS, [MAP]),
    ("a,b,c\n\n" + CSV + "\nx,y,z\n", [MAP]),
    ("a,-4,12,0\nb,7,-30,-1\nLevel,5\n", [MAP], "--skip-cols", 1, "--format", "plain"),
    (",a,b,c\nname,,,\n0,-4,12,0\n1,7,-30,-1\n", [MAP]),
    ("cellsize x\n" + ROWS, [MAP]),
    ("ncols 3\nNODATA_value 12\n" + ROWS, [[[-4, X, 0], MAP[1]]]),
]

# A text, a pattern for the cause, and any flags.
REFUSED = [
    ("x,1,2,3\n5,-4,12,0\n9,7,-30,-1\n", "first row counts up"),
    (f"列 1 至 3\n\n{ROWS}\n列 4 至 6\n\n{ROWS}", "in blocks"),
    (f"1 至 3 列\n\n{ROWS}\n4 至 6 列\n\n{ROWS}", "in blocks"),
    ("   0   1  \\\n0 -4  12\n1  7 -30\n\n   2\n0  0\n1 -1\n", "in blocks"),
    ("    a  b\np -4 12\nq 7 -30\n     c  d\np 0 1\nq -1 1\n", "in blocks"),
    ("x,y,loss\n0,0,-2\n1,2,-7\n0,1,3\n", "each line is one cell"),
    ("row col value\n1 1 -2\n1 2 3\n2 2 -7\n", "each line is one cell"),
    (",,,Total\n-4,12,0,8\n7,-30,-1,-24\n", "column of totals"),
    ("a,b,c,Total\n-4,12,0,\n7,-30,-1,\n", "column of totals"),
    ("# | 12 | 0\n7 | -30 | -1\n", "--wall '#'"),
    ("[[1,2],\0[3,4]]", "NUL"),
    ("Title\0\n" + ROWS, "NUL"),
    ("[[1|2]]", "'[|]' stands where a number"),
    ("[[1,2], # 1\n[3,4]]", "'#' stands where", "--strict"),
    ("[" + JSON + ", [1,2]]", "a map in brackets", "--strict"),
    ("[[1, (2, 3)], [4, 5]]", "'[(]' stands where"),
    ("[[#, 1], [2, 3]]", "--wall '#'"),
    ("[[10**9, 1], [2, 3]]", "'10[*]+9' is not a number"),
    ("[[1_000_000, 1], [2, 3]]", "'1_000_000' is not a number"),
    (JSON, "no cells: .* in the format that was named", "--format", "plain"),
    ("[section]\n", "no cells: 'section"),
    ("1|2|3\n4, 5, 6\n", "by ',' here, but by '[|]'"),
    ("1,2,3\n4,5,6,\n", "longer than line 1", "--wall", "nan"),
    ("1,2,3\n4,,6\n", "X for a wall$", "--wall", "9"),
    (",-3,3,9\n4,5,6,7\n1,1,1,1\n", "empty cell"),
    (",-3,NaN\n4,5,6\n", "'NaN' is not a number"),
    ("5,1,2\nY,3,4\n", "'Y' is not a number"),
    ("1 2 3\n4 foo 6\n", "remove it$", "--wall", "9"),
    ("a,b\n1,2\n3,4,5\n", "longer than line 2"),
    ("a b c\ntop 1 2\n", "'top' is not a number"),
    (",10,20,30\n5,1,1,1\n5,1,1,1\n5,1,1,1\n", "empty cell"),
    ("1 2 3\n4 5 L\n", "'L' is not a number"),
    ("1 2 3\n4 5 " + "w" * 99, "remove it$"),
    ("[1, 2, 3] * 2\n[4, 5, 6]\n", "may change the cells"),
    ("a 1\nb 2\n", "no cells"),
    ("3 3\n1 2\n3 4 5 6\n7\n", r"line 2 has 2\)"),
    ("-4 foo 0\n7 -30 bar\n", "--wall foo"),
    ("-4 foo 0 1\nbar 7 -30\n", "'foo' is not a number; correct or remove it$"),
    ("1,2\n3,4,5\n6,7,8\n", "more than the 1 x 2"),
    ("1,2,3\n3,4,5,6\n6,7,8,9\n", "longer than line 1"),
    ("foo,1,2\nfoo,3,4\n", "'foo' is not a number"),
    ("y,0,1\na,5,-6\nb,-7,8\n", "the first row counts up"),
    ("y 1 2 3\na -4 12 0\nb 7 -30 -1\n", "the first row counts up"),
    ("-4 12 0\n--- --- ---\n7 -30 -1\n", "between two maps"),
    ("2 3\n-4 12 0\n7;-30;-1\n", "';' is not the separator"),
    ("2 3\n" + ROWS.strip() + " top", "'top' is not a number"),
    ("2 3\n-4 12 0 7 -30 -1, 5", "'5' is more than"),
    ("2", "ends before the number of columns", "--format", "sized"),
    ("2 0\n1 2", "'0' should be the number of columns", "--format", "sized"),
    ("2\n1 1\n5\nx y", "should be the number of rows"),
    ("1 99999999999999999", "out of range", "--scale", 1000),
    ("cellsize 3x\n" + ROWS, "raster's cellsize"),
    ("5 -6\n-7 8(P)\n", "--to 1,1", "--to", "0,1"),
    (ROWS, "no cells", "--skip-rows", 9),
]


class NearMisses(CommandTest):
    def test_read(self):
        for text, maps, *flags in READ:
            with self.subTest(text):
                self.expect("table", "--health", 1000, *flags, stdin=text, out=forward_tables(maps), err="^")

    def test_refused(self):
        for text, cause, *flags in REFUSED:
            with self.subTest(text):
                self.expect("solve", *flags, stdin=text, code=2, err=rf"<stdin>:\d+:\d+: (?!note).*{cause}")

    def test_maps_with_names_alike_get_no_note(self):
        self.expect("solve", stdin=f"cave1 = {JSON}; cave2 = {OTHER}", out="5\n2\n")

    def test_labels_before_a_very_long_row(self):
        self.expect("solve", stdin="top" + ",-1" * WIDE, out=f"{WIDE + 1}\n", err="labels")
        self.expect("solve", stdin="1 wall" + " -1" * WIDE, code=2, err="--wall wall")


if __name__ == "__main__":
    unittest.main()

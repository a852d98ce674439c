"""solve, check and table under --format edges, and the reader of edges through them."""

import csv
import itertools
import json
import math
import random
import unittest

from harness import CommandTest

EDGES = ("--format", "edges")
ENDS = ("--from", "a", "--to", "c")
ROADS = "a,b,30\nb,c,-25\na,d,8\nd,c,9\n"


def plain_needs(edges, goal, cap):
    needs, before = {goal: 1}, None
    while needs != before:
        before = dict(needs)
        for tail, head, cost in edges:
            if head in needs and (need := max(needs[head] + cost, 1)) <= cap:
                needs[tail] = min(need, needs.get(tail, need))
    return needs


class Reading(CommandTest):
    def test_sheets_as_people_save_them(self):
        for text in [
            "a,b,5\nb,c,-2",
            "a b 5\r\nb   c\t-2\r\n\x1a",
            "a\t\tb\t5\rb\tc\t-2\r",
            "sep=;\n\ufeffa;b;5,0\n;;\nb;c;\u22122\n",
            "a, b, 5,\n b , c , -2 ,\n",
            ",a,b,5\n,b,c,-2\n",
            '"a","b","5"\n\'b\',\u201cc\u201d,-2e0\n',
            "# roads\n#more\n# a,c,0\n// a,c,0\na,b,5 # up\nb,c,-2 // down\n",
            "from,to,energy\na,b,5\nb,c,-2\n",
            "# cost,from,to\n5,a,b\n-2,b,c\n",
            "Cost (Wh),To,From\n5,b,a\n-2,c,b\n",
            ",source,target,weight\n0,a,b,5\n1,b,c,-2\n",
            'u,v,key,name,length,cost,geometry\na,b,0,,9,5,"LINE (0 1, 2 3)"\nb,c,0,A # 1,9,-2,\n',
            "| from | to | cost |\n|---|---|--:|\n| a | b | 5 |\n| b | c | -2 |\n",
            "\ufeffa,b,5\nb,c,-2\n".encode("utf-16-le"),
            "\ufefffrom,to,cost\na,b,5\nb,c,-2\n",
        ]:
            with self.subTest(text):
                self.expect("table", *EDGES, "--from", "a", "--health", 9, stdin=text, out="a 9\nb 4\nc 6\n")

    def test_titles_and_unknown_headers_get_a_note(self):
        for top in "My roads,,\n", "Von,Nach,Kosten\n", "My roads\nfrom,to,cost\n":
            self.expect("solve", *EDGES, *ENDS, stdin=top + ROADS, out="18\n", err=":1:1: note: skipped")
            self.expect("solve", *EDGES, *ENDS, "--strict", stdin=top + ROADS, out="", code=2, err="would be skipped")
        self.expect("solve", *EDGES, *ENDS, "--skip-rows", 1, "--skip-cols", 1, stdin="2 1\n0 a c 4\n", out="5\n")

    def test_names_that_look_alike_are_pointed_out(self):
        for twin in "CAFé", "cafe\u0301", "café.", "\uff43afé":
            self.expect("solve", *EDGES, *ENDS, stdin=f"a,c,1\ncafé,{twin},1\n", out="2\n", err="are two nodes")
        self.expect("solve", *EDGES, *ENDS, stdin="a,b b,1\nb\u00a0b,c,1\n", out="3\n")
        self.expect("solve", *EDGES, "--from", "0,0", "--to", "0,1", stdin="0,0 0,1 5\n", out="6\n")

    def test_a_contests_first_line_is_pointed_out(self):
        self.expect("solve", *EDGES, "--from", 1, "--to", 3, stdin="3 2 9\n1 2 1\n2 3 1\n", err="--skip-rows 1")

    def test_faults_and_doubts_have_a_place_and_a_cause(self):
        for text, message in [
            ("", "1:1: no edges"),
            ("a,c,1\né,c\n", "2:4: this edge has no cost"),
            ("a,c,1\n,c,2\n", "2:1: this edge has no node to start from"),
            ("a,c,nan\n", "1:5: the cost 'nan' is not a number"),
            ("a,c,1.5\n", "1:5: '1.5' is a fraction.*--scale"),
            ("a,c,9223372036854775808\n", "1:5: .* out of range"),
            ('a,c,"1,000"\n', "1:6: .*--decimal"),
            ("a,c,five\nc,d,1\n", "1:1: 'c' is a node, so this line is an edge"),
            ("a,c\nc,d,1\n", "1:1: 'a,c' is no edge"),
            ("a c 1\nc,d,1\nd,e,1\n", "1:1: 'a c 1' is no edge"),
            ("0,a,c,1\n", "1:1: this line has 4 fields"),
            ("a c 1\nOld Mill c 2\n", "2:1: this line has 4 fields.*quote"),
            ("u,v,length,grade\na,c,1,2\n", "1:1: .* does not say which columns"),
            ("weight,x,y\n1,2,3\n", "1:1: .* does not say which columns"),
            ("0,1,2\n1,2,3\n", "1:1: ambiguous"),
            ("a,c,1\n#1,c,2\n", "2:1: ambiguous"),
            ("1,2.0,1\n2,3.0,1\n", "'2.0' and '2' would be two nodes"),
            ('a,c,1\n"a,c,1\n', "2:1: nothing closes"),
            (b"a,c,1\nK\xf6ln,c,1\n", "2:2: .* not UTF-8"),
            ("a,c,1\n" + "x" * 70000, "2:1: .* limit"),
            ("%%MatrixMarket matrix coordinate\n2 2 1\n1 2 5\n", "1:1: this is a Matrix Market"),
            ("A,c,1\n", "--from names 'a'.* one named 'A'"),
            ("a,b,-2\nb,a,1\nb,c,5\n", "the loop '.' -> '.' -> '.' gains"),
        ]:
            with self.subTest(text[:40]):
                self.expect("solve", *EDGES, *ENDS, stdin=text, out="", code=2, err=message)

    def test_scale_rounds_up_exactly(self):
        text, table = "a,c,0.07\nb,c,0.071\nd,a,-0.019\n", "a 7\nc 0\nb 8\nd 6\n"
        self.expect("table", *EDGES, "--to", "c", "--scale", 100, "--min-health", 0, stdin=text, out=table)

    def test_edges_read_as_a_map_are_pointed_out(self):
        self.expect("solve", stdin="from,to,cost\n5,2,3\n2,7,4\n", err="--format edges")
        self.expect("solve", *ENDS, stdin=ROADS, code=2, err="--format edges")


class Answering(CommandTest):
    def test_random_networks_against_a_plain_method(self):
        chance = random.Random(1)
        for size in *range(2, 30), 3000:
            heights = [chance.randrange(20) for _ in range(size)]
            pairs = [(1, 0)] + [(chance.randrange(size), chance.randrange(size)) for _ in range(3 * size)]
            edges = [(f"n {a}", f"n {b}", heights[b] - heights[a] + chance.randrange(6)) for a, b in pairs]
            text = "".join(f"{a};{b};{cost}\n" for a, b, cost in edges)
            self.expect("table", *EDGES, "--to", "n 0", "--max-health", 15, "-o", "needs.json", stdin=text)
            found = json.loads((self.folder / "needs.json").read_text())
            self.assertEqual({name: need for name, need in found.items() if need}, plain_needs(edges, "n 0", 15))

    def test_terrain_that_is_large_enough_for_the_search_to_stop_early(self):
        chance, side = random.Random(2), 30
        cells = list(itertools.product(range(side), repeat=2))
        for level, up, down in [(1, 9, 9), (70, 90, 0), (300, 700, 300), (2000, 100, 50)] * 3:
            heights = {cell: chance.randrange(8) + cell[0] // 3 for cell in cells}
            edges = []
            for (row, col), (south, east) in itertools.product(cells, itertools.product([-1, 0, 1], repeat=2)):
                if (head := (row + south, col + east)) in heights:
                    rise = heights[head] - heights[row, col]
                    cost = math.ceil(level * math.hypot(south, east)) + rise * (up if rise > 0 else down)
                    edges.append(((row, col), head, cost))
            start, goal = chance.sample(cells, 2)
            flags = "--terrain", f"{level},{up},{down}", "--cell-size", 1, "--from", f"{start[0]},{start[1]}"
            rows = json.dumps([[heights[row, col] for col in range(side)] for row in range(side)])
            need = plain_needs(edges, goal, math.inf)[start]
            self.expect("solve", rows, *flags, "--to", f"{goal[0]},{goal[1]}", out=f"{need}\n")

    def test_solve(self):
        self.expect("solve", *EDGES, *ENDS, "--route", stdin=ROADS, out="18\na -> d -> c\n")
        whole = '{"nodes":4,"health":18,"route":["a","d","c"],"healths":[18,10,1]}\n'
        self.expect("solve", *EDGES, *ENDS, "--route", "--json", stdin=ROADS, out=whole)
        self.expect("solve", *EDGES, *ENDS, stdin=ROADS + "d,d,-1\n", out="9\n")
        self.expect("solve", *EDGES, *ENDS, "--max-health", 17, stdin=ROADS, out="impossible\n", code=1, err="17")
        self.expect("solve", *EDGES, *ENDS, stdin="c,a,4", out="impossible\n", code=1, err="--both-ways")
        self.expect("solve", *EDGES, *ENDS, "--both-ways", stdin="c,a,4", out="5\n")

    def test_check(self):
        self.expect(
            "check", *EDGES, *ENDS, "--health", 18, stdin=ROADS, out="survives with 18: the best route needs 18\n"
        )
        self.expect("check", *EDGES, *ENDS, "--health", 17, stdin=ROADS, code=1)
        for route in "a -> b -> c", "a, b, c", "a b c", "@" + self.write("route", "a\r\nb\r\nc\r\n").name:
            self.expect(
                "check", *EDGES, "--route", route, stdin=ROADS, out="this route needs 31; the best route needs 18\n"
            )
        dies = '{"survives":false,"needs":31,"best":18,"dies_at":"b"}\n'
        self.expect("check", *EDGES, "--route", "a b c", "--health", 30, "--json", stdin=ROADS, out=dies, code=1)
        self.expect("check", *EDGES, "--route", "a c", stdin=ROADS, code=2, err="no edge, from 'a' to 'c'")
        self.expect("check", *EDGES, *ENDS, "--route", "a b", stdin=ROADS, code=2, err="--from and --to")

    def test_names_stay_text(self):
        names = ["@x", "=1+1", 'say "a"', "a -> b", "Paris, TX", "007", "7", "-7", "'s-Bosch", "東京", "#1", "\x1b[2J"]
        with (self.folder / "edges.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows((a, b, 1) for a, b in itertools.pairwise(names))
        solve = "solve", "edges.csv", *EDGES, "--route", "--from", names[0], "--to"
        self.assertEqual(json.loads(self.expect(*solve, names[-1], "--json").stdout)["route"], names)
        self.assertNotIn("\x1b", self.expect(*solve, names[-1]).stdout)
        route = self.expect(*solve, names[-2]).stdout.splitlines()[1]
        self.expect(
            "check", "edges.csv", *EDGES, "--route", route, out="this route needs 11; the best route needs 11\n"
        )
        self.expect("table", "edges.csv", *EDGES, "--to", "#1", "-o", "needs.csv")
        rows = list(csv.reader((self.folder / "needs.csv").read_text(encoding="utf-8").splitlines()))
        self.assertEqual([name for name, _ in rows], ["node", "'@x", "'=1+1", *names[2:-1], "\\x1b[2J"])

    def test_what_makes_no_sense_is_refused(self):
        for arguments, message in [
            (["solve", *ENDS, "--moves", 4], "--moves is for maps"),
            (["solve", *ENDS, "--cells"], "--cells is for maps"),
            (["solve", "--from", "a"], "name both ends"),
            (["solve", *ENDS, "x", "y"], "one file"),
            (["table", "--from", "a"], "--to NAME"),
            (["table", *ENDS, "-o", "needs.npy"], "no room for names"),
            (["draw"], "takes only maps"),
            (["explain"], "takes only maps"),
        ]:
            self.expect(*arguments, *EDGES, stdin=ROADS, out="", code=2, err=message)
        self.expect("solve", "[[1]]", "--both-ways", code=2, err="--format edges")


if __name__ == "__main__":
    unittest.main()

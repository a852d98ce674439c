"""dungeon check and dungeon table."""

import os
import subprocess
import unittest

import numpy
from harness import CLASSIC, CommandTest, memory_cap


class Check(CommandTest):
    def test_a_health(self):
        self.expect("check", CLASSIC, "--health", 7, out="survives with 7: the best route needs 7\n")
        self.expect("check", CLASSIC, "--health", 6, "--json", code=1, out='{"survives":false,"best":7}\n')
        blocked = '{"survives":false,"best":null,"blocked_at":[{"row":0,"col":0}]}\n'
        self.expect("check", "[[X]]", "--health", 6, "--json", code=1, out=blocked, err="wall")

    def test_a_route(self):
        self.expect("check", CLASSIC, "--route", "DDRR", out="this route needs 8; the best route needs 7\n")
        self.expect("check", CLASSIC, "--route", "d, d, r, r", "--json", out='{"needs":8,"best":7}\n')
        self.write("moves", "\ufeffDD\r\nRR\r\n")
        dies = '{"survives":false,"needs":8,"best":7,"dies_at":{"row":1,"col":0}}\n'
        self.expect("check", CLASSIC, "--route", "@moves", "--health", 7, "--json", code=1, out=dies)
        self.expect("check", "[[-1]]", "--route", "", "--json", out='{"needs":2,"best":2}\n')

    def test_routes_as_people_write_them(self):
        for route in "down -> down -> right -> right", "D→D→R→R", "↓↓→→", "(0,0) -> (1,0) -> (2,0) -> (2,1) -> (2,2)":
            self.expect("check", CLASSIC, "--route", route, "--json", out='{"needs":8,"best":7}\n')
        self.expect("check", "[[0,-1]]", "[[0,-2]]", "--route", "@-", stdin="right")
        self.expect("check", "[[0,-1]]", "--from", "top-right", "--route", "(0,1) (0,0)")
        self.expect("check", "--route", "@-", stdin=CLASSIC, code=2, err="both the route and the map")

    def test_a_huge_or_endless_route_is_not_read_whole(self):
        os.truncate(self.write("huge", "R"), 1 << 36)
        cap = memory_cap(64)
        for moves in "toward", 4:
            flags = "check", CLASSIC, "--moves", moves, "--route"
            self.expect(*flags, "@huge", code=2, err="huge is too long", preexec_fn=cap)
            self.expect(*flags, "@/dev/zero", code=2, err="move 1", preexec_fn=cap)
        with subprocess.Popen(["yes", "R"], stdout=subprocess.PIPE) as endless:
            pipe = endless.stdout.fileno()
            self.expect("check", CLASSIC, "--route", f"@/dev/fd/{pipe}", code=2, err="too long", pass_fds=[pipe])

    def test_a_wall_or_the_cap_on_the_route_is_a_no(self):
        walled = "does not survive, dies at 0,1: this route runs into a wall; the best route needs 1\n"
        self.expect("check", "[[0,X],[0,0]]", "--route", "RD", code=1, out=walled)
        done = self.expect("check", CLASSIC, "--route", "DDRR", "--max-health", 7, code=1)
        self.assertIn("more than the cap", done.stdout)

    def test_nobody_starts_above_the_cap(self):
        self.expect("check", "[[-7]]", "--health", 9, "--max-health", 7, code=1, err="starts with 7")

    def test_bad_questions(self):
        for arguments, pattern in [
            ((), "needs --health"),
            (("--health", 0), "from 1"),
            (("--route", "RRR"), "move 3.*map"),
            (("--route", "RL"), "move 2.*away"),
            (("--route", "RRD"), "1,2"),
            (("--route", "RRQ"), "move 3"),
            (("--route", "@missing"), "missing: No such"),
        ]:
            with self.subTest(arguments):
                self.expect("check", CLASSIC, *arguments, code=2, out="", err=pattern)


class Table(CommandTest):
    def test_needs(self):
        self.expect("table", CLASSIC, out="7 5 2\n6 11 5\n1 1 6\n")
        self.expect("table", CLASSIC, "--from", "2,1", "--to", "top-right", out="4 1\n11 1\n1 6\n")
        self.expect("table", "[[0,9,X],[-1,X,0],[0,0,0]]", out="2 X X\n2 X 1\n1 1 1\n")
        self.expect("table", "[[-1]]", "[[-2]]", out="2\n\n3\n")

    def test_the_forward_pass(self):
        self.expect("table", CLASSIC, "--health", 7, out="5 2 5\nX X 6\nX X 1\n")
        self.expect("table", "[[9,-2]]", "--health", 3, "--max-health", 5, out="5 3\n")

    def test_files_by_their_ending(self):
        self.expect("table", "[[0,X],[-1,-2]]", "-o", "needs.CSV", out="")
        self.assertEqual((self.folder / "needs.CSV").read_text(), "4,X\n4,3\n")
        self.expect("table", "[[0,X,1],[-1,-2,0]]", "-o", "needs.npy", out="")
        needs = numpy.load(self.folder / "needs.npy")
        self.assertEqual((needs.dtype, needs.tolist()), (numpy.int64, [[4, 0, 1], [4, 3, 1]]))

    def test_json_takes_a_line_for_each_table(self):
        self.expect("table", "[[-1,X],[-2,5]]", "[[0]]", "-o", "needs.json", out="")
        self.assertEqual((self.folder / "needs.json").read_text(), '[[4,"X"],[3,1]]\n[[1]]\n')

    def test_a_failure_leaves_the_old_file_and_nothing_else(self):
        old = self.write("needs.csv", "old")
        self.expect("table", "[[1]]", "[[2]]", "-o", old, code=2, err="one table")
        self.expect("table", "[[1],[]]", "-o", old, code=2, err="1:7")
        self.expect("table", "[[1]]", "-o", "nowhere/needs.txt", code=2, err="cannot write nowhere/needs.txt")
        self.assertEqual((list(self.folder.iterdir()), old.read_text()), ([old], "old"))


if __name__ == "__main__":
    unittest.main()

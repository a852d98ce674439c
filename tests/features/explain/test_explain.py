"""dungeon explain"""

import contextlib
import itertools
import json
import os
import pty
import random
import re
import subprocess
import unittest

import numpy
from harness import CLASSIC, DUNGEON, ROOT, SANITIZED, CommandTest, memory_cap

CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]
STEPS = {"R": (0, 1), "L": (0, -1), "D": (1, 0), "U": (-1, 0)}


def cells_along(start, moves):
    return list(
        itertools.accumulate(moves, lambda at, move: (at[0] + STEPS[move][0], at[1] + STEPS[move][1]), initial=start)
    )


def grids_in(text):
    """The map and the needs, each as {(row, col): entry with its marks}, whether side by side or not."""
    grids, lines = [], text.splitlines()
    for number, line in enumerate(lines):
        for rule in re.finditer(r"\+--+", line):
            grid, cols = {}, [int(col) for col in lines[number - 1][rule.start() : rule.end()].split()]
            for row in itertools.takewhile(bool, lines[number + 1 :]):
                entries = re.findall(r"[\[(]?[-\dX.]+[\])]?", row[rule.start() : rule.end()])
                label = int(row[: rule.start()].split()[-1])
                grid |= {(label, col): entry for col, entry in zip(cols, entries, strict=True)}
            grids.append(grid)
    return grids


def marked(grid, mark):
    return {cell for cell, entry in grid.items() if entry[0] == mark}


def bare(grid):
    return {cell: entry.strip("[]()") for cell, entry in grid.items()}


def by_cell(table):
    return {(r, c): entry for r, row in enumerate(table.splitlines()) for c, entry in enumerate(row.split())}


class Explain(CommandTest):
    def explain(self, *arguments, **more):
        """The text, which must fit a terminal, and the same without its line breaks."""
        text = self.expect("explain", *arguments, **more).stdout
        self.assertTrue(text.isascii() and "\033" not in text)
        for line in text.splitlines():
            self.assertTrue(len(line) <= 80 and line == line.rstrip(), line)
        return text, " ".join(text.split())

    def test_the_classic(self):
        text, words = self.explain(CLASSIC)
        cells, needs = grids_in(text)
        self.assertEqual(" ".join(cells.values()), "[-2] [-3] [3] (-5) -10 [1] (10) (30) [-5]")
        self.assertEqual(" ".join(needs.values()), "[7] [5] [2] (6) 11 [5] (1) (1) [6]")
        self.assertIn("So the start needs 5 - (-2) = 7.", words)
        self.assertIn("1 R 0,1 -3 2 D 1,0 -5 0 dies 2 R 0,2 +3 5 3 D 1,2 +1 6 4 D 2,2 -5 1 tightest", words)
        self.assertIn("DDRR, adds up to 28, and the best only to -6. But it needs 8: with 7 he dies at 1,0.", words)

    def test_grids_and_the_richest_route_against_all_routes(self):
        chance = random.Random(7)
        for corner in CORNERS * 15:
            rows, cols = chance.randint(2, 4), chance.randint(2, 5)
            values = [*range(-9, 7), "X"]
            text = "".join(" ".join(map(str, chance.choices(values, k=cols))) + "\n" for _ in range(rows))
            flags = [self.write("map.txt", text), "--format=plain", "--from", corner, "--max-health=25"]
            best = json.loads(self.dungeon("solve", *flags, "--route", "--json").stdout)
            with self.subTest(text=text, corner=corner):
                told, words = self.explain(*flags, code=0 if best["health"] else 1)
                cells, needs = grids_in(told)
                self.assertEqual(bare(cells), by_cell(text))
                self.assertEqual(bare(needs), by_cell(self.dungeon("table", *flags).stdout))
                if not best["health"]:
                    continue
                start = (rows - 1) * ("bottom" in corner), (cols - 1) * ("right" in corner)
                self.assertEqual(marked(cells, "["), set(cells_along(start, best["route"])))
                routes = [
                    [by_cell(text)[cell] for cell in cells_along(start, moves)]
                    for moves in set(itertools.permutations(best["route"]))
                ]
                richest = max(sum(map(int, route)) for route in routes if "X" not in route)
                self.assertEqual(int(re.search(r"adds? up to (-?\d+)", words)[1]), richest)

    def test_the_richest_route_across_many_tiles(self):
        for (rows, cols), corner in itertools.product([(3, 9000), (300, 70), (70, 300)], CORNERS):
            cells = numpy.random.default_rng(rows).integers(-90, 50, (rows, cols))
            numpy.save(self.folder / "map.npy", cells)
            totals = numpy.array([0] + [-(10**9)] * (cols - 1))
            for row in cells[:: -1 if "bottom" in corner else 1, :: -1 if "right" in corner else 1]:
                totals = numpy.maximum.accumulate(totals + row - row.cumsum()) + row.cumsum()
            words = self.explain("map.npy", "--from", corner)[1]
            self.assertEqual(int(re.search(r"adds? up to (-?\d+)", words)[1]), totals[-1])

    def test_only_the_cells_between_the_ends_can_be_too_large(self):
        words = self.explain(str([[-1, -9, 2**62], [-2, 0, -(2**62)]]), "--to=1,1")[1]
        self.assertIn("No route is richer than the best, whose cells add up to -3.", words)

    def test_your_own_route(self):
        self.write("moves.txt", "r d r d\n")
        text, words = self.explain(CLASSIC, "--route", "@moves.txt")
        self.assertEqual(marked(grids_in(text)[0], "("), {(1, 1)})
        self.assertIn("Your route, RDRD, needs 20: with 7 he dies at 1,1.", words)
        for arguments, wanted in [
            ((CLASSIC, "--route=RRDD"), "Your route, RRDD, is the best route."),
            ((CLASSIC, "--route=DDRR"), "Yours is the richest route"),
            (("[[0,-1],[-1,0]]", "--route=DR"), "needs 2 too, so it is as good as the best."),
            (("[[0,-1],[X,0]]", "--route=DR"), "runs into a wall: with 2 he dies at 1,0."),
            ((CLASSIC, "--route=DDRR", "--max-health=7"), "needs more than the cap"),
        ]:
            self.assertIn(wanted, self.explain(*arguments)[1])

    def test_a_failure_prints_no_explanation(self):
        self.expect("explain", CLASSIC, "--route=RRRD", code=2, out="", err="move 3")
        self.expect("explain", "[[1,2],[3]]", code=2, out="", err=":1:")
        self.expect("explain", f"[[{1 - 2**63},-5]]", code=2, out="", err="too large")

    def test_an_impossible_map_says_why(self):
        self.assertIn("The walls leave no route", self.explain("[[1,X],[X,1]]", code=1)[1])
        self.assertIn("The start is a wall.", self.explain("[[X,1]]", code=1)[1])
        self.assertIn("The goal is a wall.", self.explain("[[1,X]]", code=1)[1])
        self.assertIn("capped at 6. The cap is too low", self.explain(CLASSIC, "--max-health=6", code=1)[1])

    def test_cells_outside_the_ends_have_no_need(self):
        text, words = self.explain(CLASSIC, "--from=1,1")
        self.assertEqual(" ".join(grids_in(text)[1].values()), ". . . . [11] 5 . [1] [6]")
        self.assertIn("A dot is out of reach.", words)

    def test_a_large_map_is_summarised_around_its_tightest_cell(self):
        for (rows, cols), corner in itertools.product([(1, 200), (200, 1), (20, 40), (300, 300)], CORNERS):
            source = self.expect("generate", "--rows", rows, "--cols", cols, "--min=-900", "--max=500").stdout
            flags = [self.write("map.txt", source), "--format=plain", "--from", corner]
            with self.subTest(rows=rows, cols=cols, corner=corner):
                text, words = self.explain(*flags)
                self.assertLess(text.count("\n"), 80)
                cells, needs = grids_in(text)
                tightest = json.loads(self.expect("solve", *flags, "--route", "--json").stdout)["tightest"]
                self.assertIn((tightest["row"], tightest["col"]), marked(cells, "["))
                self.assertLess(bare(cells).items(), by_cell(source).items())
                self.assertLess(bare(needs).items(), by_cell(self.expect("table", *flags).stdout).items())
                self.assertEqual("( )" in words, bool(marked(cells, "(")))

    @unittest.skipIf(SANITIZED, "needs a limit on address space")
    def test_very_long_rows_fit_in_64_mib(self):
        # The tightest cell is the start, so the needs of the whole map are worked out.
        cells = numpy.lib.format.open_memmap(self.folder / "map.npy", "w+", numpy.int8, (2, 5_000_000))
        cells[:, :3] = [-3, 0, 0], [-1, -1, 9]
        words = self.explain("map.npy", "--threads=1", preexec_fn=memory_cap(64))[1]
        self.assertIn("The richest route adds up to 6, and the best only to -3.", words)

    def test_all_prints_every_cell_and_step(self):
        source = self.expect("generate", "--rows=20", "--cols=40").stdout
        text = self.expect("explain", "--all", stdin=source).stdout
        self.assertEqual(bare(grids_in(text)[0]), by_cell(source))
        self.assertEqual(re.findall(r"^ +(\d+) +[RD] ", text, re.M), [str(step) for step in range(1, 59)])
        self.expect("explain", "--all", stdin="0 " * 1_000_001, code=2, out="", err="at most a million")

    def test_huge_numbers_cost_only_the_parts_that_cannot_hold_them(self):
        most = 2**63 - 1
        words = self.explain(str([[-3, most, most], [-most // 4, 0, most]]))[1]
        self.assertIn("needs 4 health", words)
        self.assertIn("health passes 2^63 - 1", words)
        self.assertIn("too large to find the richest route", words)

    def test_several_maps_are_numbered(self):
        words = self.explain("[[-1]] [[X]]", code=1)[1]
        self.assertRegex(words, "^== Map 1 == The knight needs 2 .* == Map 2 == The knight cannot")

    def small_maps(self, count):
        chance = random.Random(3)
        for _ in range(count):
            rows, cols = chance.randint(1, 5), chance.randint(1, 5)
            text = "".join(" ".join(map(str, chance.choices([*range(-9, 7), "X"], k=cols))) + "\n" for _ in range(rows))
            yield [self.write("map.txt", text), "--format=plain", "--from", chance.choice(CORNERS)]

    def test_table_and_rolling_show_each_need_after_those_that_it_rests_on(self):
        for flags in self.small_maps(25):
            needs = by_cell(self.expect("table", *flags).stdout)
            for method in "table", "rolling":
                text = self.dungeon("explain", *flags, "--algorithm", method).stdout
                turns = re.findall(r"^ +(\d+) +(\d),(\d) +\S+ +(\w+)  (.*)", text, re.M)
                self.assertEqual([int(turn[0]) for turn in turns], list(range(1, len(needs) + 1)))
                self.assertEqual({(int(row), int(col)): need for _, row, col, need, _ in turns}, needs)
                for *_, need, work in turns:
                    if method == "rolling":
                        self.assertIn(f"[{need}]", work)
                        self.assertEqual(len(re.findall(r"[\w.]+", work)), min(max(needs)) + 1)
                    elif need != "X":
                        self.assertEqual(eval(work, {"X": 10**9}), int(need))

    def test_bisect_shows_each_health_and_how_far_he_gets(self):
        text, words = self.explain(CLASSIC, "--algorithm=bisect")
        self.assertIn("1 1 dies at the start 2 or more 2 3 as far as 0,0 4 or more 3 7 gets through 4 to 7", words)
        self.assertIn("5 6 as far as 1,2 7 The most", words)
        self.assertEqual(" ".join(grids_in(text)[1].values()), "4 1 4 X X 5 X X X")
        self.assertIn("3 7 gets through", self.explain(CLASSIC, "--algorithm=bisect", "--max-health=7")[1])
        self.assertIn("nothing to search for", self.explain("[[0,X]]", "--algorithm=bisect", code=1)[1])
        words = self.expect("explain", f"[[{2 - 2**63}]]", "--algorithm=bisect").stdout
        self.assertRegex(words, rf"dies at the start +{2**63 - 1}\n")

    def test_a_method_on_a_large_map_shows_the_corner_and_the_last_turn(self):
        caves = ROOT / "examples/maps/caves.csv"
        self.assertIn(": 161 22,159 -12 37 max(1, 25 - (-12))", self.explain(caves, "--algorithm=table")[1])
        self.assertIn(": 3840 0,0 -30 570 max(1, min(540, 595) - (-30))", self.explain(caves, "--algorithm=rolling")[1])
        self.assertEqual(self.expect("explain", caves, "--algorithm=table", "--all").stdout.count("max(1,"), 3840)

    def test_a_minimum_health(self):
        text, words = self.explain("[[3,-2],[X,1]]", "--min-health=0")
        self.assertIn("needs 0 health", words)
        self.assertEqual(" ".join(grids_in(text)[1].values()), "[0] [2] X [0]")
        words = self.explain(CLASSIC, "--min-health=0")[1]
        self.assertIn("2,2 -5 0 tightest", words)
        self.assertIn("D 1,0 -5 -1 dies", words)
        self.assertIn("down to 10. With 15 he would die", self.explain(CLASSIC, "--min-health=10")[1])
        self.assertIn("1 0 gets through 0 The", self.explain("[[0]]", "--min-health=0", "--algorithm=bisect")[1])

    def test_which_gains_are_worth_the_detour(self):
        level = "[[20,-6,0,-30,0],[X,X,-1,X,X],[9,-40,5,X,X]]", "--moves=4", "--from=0,2", "--to=0,4"
        words = self.explain(*level)[1]
        self.assertIn("The knight needs 20 health", words)
        self.assertIn("He takes 2 of the 3 gains.", words)
        self.assertRegex(words, r"\d 2,2 \d+ to \d+ takes \+5; without it he needs 23 ")
        self.assertRegex(words, r"\d 0,0 \d+ to \d+ takes \+20; without it he needs 28 ")
        self.assertIn("With no gains at all he would need 31.", words)
        self.assertIn("there is no table of needs", words)
        self.assertIn("no way through", self.explain("[[0,-6,9,-6,0]]", "--moves=4", "--max-health=10")[1])
        self.assertIn("No gain is worth a detour", self.explain("[[0,-1],[-9,X],[1,X]]", "--moves=4", "--to=0,1")[1])

    def test_a_loop_is_counted_and_its_steps_cut_short(self):
        text, words = self.explain("[[-1,3,-1000,0]]", "--moves=4", "--gains=repeat")
        self.assertIn("0,1 1 to 4 takes +3 x 500; without it he needs 1002", words)
        self.assertEqual(" ".join(grids_in(text)[1].values()), "[2] [1] [1001] [1]")
        self.assertIn("1000 R 0,2 -1000 2 1001 R", words)
        self.assertLess(text.count("\n"), 60)
        words = self.explain(f"[[-1,3,{-(10**12)},0]]", "--moves=4", "--gains=repeat")[1]
        self.assertRegex(words, "needs 2 health.*too many to show")

    def test_four_directions_agree_with_solve(self):
        rules = itertools.cycle([["--gains=once"], ["--gains=repeat", "--max-health=20"], ["--min-health=0"]])
        for flags in self.small_maps(45):
            flags += ["--moves=4", *next(rules)]
            best = json.loads(self.dungeon("solve", *flags, "--route", "--json").stdout)
            words = self.explain(*flags, code=int(best["health"] is None))[1]
            if best["health"] is not None:
                self.assertIn(f"The knight needs {best['health']} health", words)
                self.assertRegex(words, r" {row},{col} \S+ \d+ tightest".format(**best["tightest"]))
                self.assertEqual(words.count(" tightest"), 2)

    def test_a_route_of_your_own_may_be_longer_than_the_best(self):
        words = self.explain("[[0,-1,0]]", "--moves=4", "--min-health=0", "--route=RLRR")[1]
        self.assertIn("3 R 0,1 -1 -1 dies", words)
        self.assertIn("Your route, RLRR, needs 2: with 1 he dies at 0,1.", words)

    def test_four_directions_are_suggested_only_where_they_help(self):
        maze = "[[0,X,0],[0,X,0],[0,0,0]]", "--to=0,2", "--from=0,0"
        self.assertIn("with --moves 4 there is a way.", self.explain(*maze, code=1)[1])
        self.assertNotIn("--moves", self.explain("[[1,X],[X,1]]", code=1)[1])
        self.expect("explain", *maze, "--moves=4", "--algorithm=table", code=2, out="", err="only move toward")

    def test_several_goals(self):
        level = [self.write("level.txt", ">~~@~>\n"), *(f"--tile={tile}" for tile in ("~=-5", "@=start", ">=goal"))]
        for moves in "toward", "4":
            words = self.explain(*level, "--moves", moves)[1]
            self.assertIn("needs 6 health to get from 0,3 to 0,5, the best of 2 goals,", words)
        self.expect("explain", *level, "--algorithm=rolling", code=2, out="", err="one goal; choose it with --to")
        self.assertIn("The last turn", self.explain(*level, "--algorithm=rolling", "--to=0,0")[1])

    def on_a_terminal(self, **env):
        ours, theirs = pty.openpty()
        subprocess.run([DUNGEON, "explain", "[[-1,2]]"], stdout=theirs, env={"TERM": "xterm", **env}, check=True)
        os.close(theirs)
        text = b""
        with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
            while chunk := terminal.read(4096):
                text += chunk
        return text.decode().replace("\r\n", "\n")

    def test_colour_adds_nothing_but_colour(self):
        plain, coloured = self.explain("[[-1,2]]")[0], self.on_a_terminal()
        self.assertNotEqual(coloured, plain)
        self.assertEqual(re.sub("\033\\[[\\d;]*m", "", coloured), plain)
        self.assertEqual(self.on_a_terminal(NO_COLOR="1"), plain)


if __name__ == "__main__":
    unittest.main()

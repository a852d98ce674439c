"""`dungeon generate`: what each kind promises, and that every map reads back as itself."""

import hashlib
import itertools
import json
import resource
import unittest

import wrong_methods as wrong
from harness import SANITIZED, CommandTest

KINDS = ["uniform", "harsh", "planted", "trap", "extreme"]
INF = float("inf")


def least_health(cells):
    need = [INF] * (len(cells[0]) + 1)
    need[-2] = 1
    for row in reversed(cells):
        for j in reversed(range(len(row))):
            need[j] = INF if row[j] == "X" else max(1, min(need[j], need[j + 1]) - row[j])
    return need[0]


def forward_table(cells, key):
    best = {(-1, 0): (0, 0)}
    for i, row in enumerate(cells):
        for j, cell in enumerate(row):
            low, now = max((best[near] for near in [(i - 1, j), (i, j - 1)] if near in best), key=key)
            best[i, j] = min(low, now + cell), now + cell
    return 1 - best[i, j][0]


def route_cells(route):
    return list(itertools.accumulate(route, lambda at, m: (at[0] + (m == "D"), at[1] + (m == "R")), initial=(0, 0)))


class GenerateTest(CommandTest):
    def text(self, flags, err=None):
        return self.expect("generate", *flags.split(), err=err).stdout

    def maps(self, flags, err=None):
        return [json.loads(line) for line in self.text(flags + " --format json", err).splitlines()]

    def solved(self, maps):
        lines = self.dungeon("solve", "--json", "--route", stdin="\n".join(map(json.dumps, maps))).stdout.splitlines()
        self.assertEqual(len(lines), len(maps))
        return [json.loads(line) for line in lines]


class Kinds(GenerateTest):
    def test_cells_stay_in_range(self):
        top = 2**63 - 1
        for kind, (low, high) in itertools.product(KINDS, [(-5, 3), (-9, -7), (2, 4), (0, 0), (-top, top), (-top, 5)]):
            maps = self.maps(f"--rows 6 --cols 7 --count 8 --kind {kind} --min {low} --max {high}", err="^")
            self.assertEqual([(len(cells), *{len(row) for row in cells}) for cells in maps], [(6, 7)] * 8)
            values = [cell for cells in maps for row in cells for cell in row]
            self.assertTrue(low <= min(values) and max(values) <= high, (kind, low, high))

    def test_uniform_is_even(self):
        values = sum(self.maps("--rows 100 --cols 100 --min -2 --max 2")[0], [])
        for value in range(-2, 3):
            self.assertAlmostEqual(values.count(value), 2000, delta=150)

    def test_harsh_is_tightest_at_the_goal_at_every_size(self):
        shapes = [(1, 1, 20), (1, 300, 20), (300, 1, 20), (3, 3, 200), (20, 20, 50), (7, 400, 10), (700, 700, 1)]
        for (rows, cols, count), limits in itertools.product(shapes, ["", "--min -9 --max 9", "--min -1"]):
            for result in self.solved(self.maps(f"--rows {rows} --cols {cols} --count {count} --kind harsh {limits}")):
                self.assertEqual(result["tightest"], {"row": rows - 1, "col": cols - 1})

    def test_the_planted_route_is_the_best_and_has_no_walls(self):
        for shape in ["--rows 12 --cols 30", "--rows 30 --cols 3 --walls 0.6", "--rows 9 --cols 9 --walls 1"]:
            maps = self.maps(f"{shape} --kind planted --count 20")
            results = self.solved(maps)
            for cells, result in zip(maps, results, strict=True):
                mild = [(i, j) for i, row in enumerate(cells) for j, c in enumerate(row) if c != "X" and c > -501]
                self.assertEqual(route_cells(result["route"]), mild)
            self.assertGreater(len({result["route"] for result in results}), 15)

    def test_traps_defeat_both_forward_tables(self):
        for shape, more in itertools.product([(5, 5), (5, 9), (30, 6), (25, 25)], ["", "--min -4", "--ends zero"]):
            for cells in self.maps(f"--rows {shape[0]} --cols {shape[1]} --kind trap --count 25 {more}"):
                self.assertGreater(forward_table(cells, lambda pair: pair), least_health(cells), cells)
                self.assertGreater(forward_table(cells, lambda pair: pair[::-1]), least_health(cells), cells)

    def test_the_smallest_traps_defeat_one_of_them(self):
        for (rows, cols), ends in itertools.product([(2, 3), (3, 2), (3, 3), (2, 7), (7, 2), (3, 6)], ["any", "zero"]):
            for cells in self.maps(f"--rows {rows} --cols {cols} --kind trap --count 40 --ends {ends}"):
                worst = max(forward_table(cells, lambda pair: pair), forward_table(cells, lambda pair: pair[::-1]))
                self.assertGreater(worst, least_health(cells), cells)

    def test_walls_leave_a_trap_its_answer(self):
        flags = "--rows 8 --cols 11 --kind trap --count 30"
        for walled, bare in zip(self.maps(flags + " --walls 0.9"), self.maps(flags), strict=True):
            self.assertIn("X", walled[0] + walled[-1])
            self.assertEqual(least_health(walled), least_health(bare))

    def test_extremes_come_in_turn(self):
        maps = self.maps("--rows 3 --cols 3 --kind extremes --count 8")
        self.assertEqual(maps[:3], [[[value] * 3] * 3 for value in (-1000, 1000, 0)])
        self.assertEqual(len({str(cells) for cells in maps}), 8)

    def test_walls_cover_their_share_of_the_same_map(self):
        walled, bare = (sum(self.maps(f"--rows 100 --cols 100 --walls {share}")[0], []) for share in (0.25, 0))
        self.assertAlmostEqual(walled.count("X"), 2500, delta=150)
        self.assertTrue(all(cell in ("X", under) for cell, under in zip(walled, bare, strict=True)))
        self.assertEqual(self.text("--rows 2 --cols 2 --min 0 --max 0 --walls 1"), "0 X\nX 0\n")

    def test_a_kind_without_room_says_so(self):
        self.text("--rows 1 --cols 9 --kind trap", err="note: a trap needs at least 2 x 3 cells.*harsh instead")
        self.text("--rows 3 --cols 3 --kind harsh --min 0", err="note: a harsh map needs losses")


class Mazes(GenerateTest):
    def test_every_open_cell_can_be_reached_and_few_mazes_toward_the_goal(self):
        for rows, cols in [(1, 1), (1, 6), (2, 2), (3, 3), (20, 31), (31, 20)]:
            maps = self.maps(f"--rows {rows} --cols {cols} --kind maze --count 10 --min -20 --max 20")
            for cells in maps:
                unseen = {(i, j) for i, row in enumerate(cells) for j, cell in enumerate(row) if cell != "X"}
                self.assertLessEqual({(0, 0), (rows - 1, cols - 1)}, unseen)
                edge = {(0, 0)}
                while edge:
                    unseen -= edge
                    edge = unseen & {(i + a, j + b) for i, j in edge for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
                self.assertEqual(unseen, set())
        self.assertGreater([least_health(cells) for cells in maps].count(INF), 5)

    def test_it_has_hazards_and_as_many_potions_as_asked(self):
        for more, potions in [("", 16), ("--potions 0", 0), ("--potions 200", 200), ("--max 0", 0)]:
            cells = [cell for row in self.maps(f"--rows 41 --cols 60 --kind maze {more}")[0] for cell in row]
            values = [cell for cell in cells if cell != "X"]
            self.assertEqual(sum(value > 0 for value in values), potions)
            self.assertAlmostEqual(sum(value < 0 for value in values) / len(values), 0.25, delta=0.07)
            self.assertAlmostEqual(len(values) / len(cells), 0.55, delta=0.05)
        self.text("--rows 3 --cols 3 --kind maze --potions 9", err="room for only 2 potions")

    def test_the_answer_beside_a_maze_is_for_four_directions(self):
        self.text("--rows 15 --cols 15 --kind maze --count 3 -o mazes/")
        for path in (self.folder / "mazes").glob("*.in"):
            self.expect("solve", "--moves", 4, path, out=path.with_suffix(".out").read_text())
        self.assertEqual(len(list(self.folder.glob("mazes/*"))), 6)


class Exercises(GenerateTest):
    def test_one_route_is_best_and_the_tempting_ones_lose(self):
        for rows, cols, more in [(3, 3, ""), (3, 4, "--min -5 --max 5"), (5, 5, ""), (4, 4, "--ends zero")]:
            for cells in self.maps(f"--rows {rows} --cols {cols} --kind exercise --count 15 {more}"):
                moves = range(rows + cols - 2)
                downs = itertools.combinations(moves, rows - 1)
                routes = [route_cells(["D" if i in down else "R" for i in moves]) for down in downs]
                sums = [list(itertools.accumulate((cells[i][j] for i, j in route), initial=0)) for route in routes]
                best = [at for at, totals in enumerate(sums) if 1 - min(totals) == least_health(cells)]
                self.assertEqual(len(best), 1, cells)
                self.assertLess(sums[best[0]][-1], max(totals[-1] for totals in sums), cells)
                self.assertGreater(wrong.greedy(cells), least_health(cells), cells)
                self.assertGreater(forward_table(cells, lambda pair: pair), least_health(cells), cells)
                self.assertTrue(all(0 < abs(cell) <= 9 for cell in sum(cells, [])[1:-1]), cells)

    def test_the_smallest_and_what_is_too_small(self):
        self.assertLessEqual(max(map(abs, sum(self.maps("--rows 2 --cols 3 --kind exercise")[0], []))), 9)
        for flags in ["--rows 2 --cols 2", "--rows 13 --cols 13", "--rows 3 --cols 3 --max 0"]:
            self.text(f"{flags} --kind exercise", err="note: an exercise needs")


class Strength(GenerateTest):
    def test_the_first_maps_catch_every_wrong_method(self):
        for seed in (1, 2):
            cases = [(cells, least_health(cells)) for cells in self.maps(f"--limits leetcode --count 6 --seed {seed}")]
            cases.sort(key=lambda case: len(case[0]) * len(case[0][0]))
            self.assertEqual([wrong.backward(cells) for cells, _ in cases], [answer for _, answer in cases])
            for name, method in wrong.SLIPS.items():
                self.assertTrue(any(method(cells) != answer for cells, answer in cases), (seed, name))

    def test_the_twenty_stall_a_memo_that_takes_a_real_value_for_unknown(self):
        twenty = [[row[-30:] for row in cells[-30:]] for cells in self.maps("--limits leetcode --count 20")]
        self.assertEqual(
            [any(wrong.stalls(cells, unknown) for cells in twenty) for unknown in (0, -1, None)], [True, True, False]
        )

    def test_the_first_map_defeats_forward_tables_of_twenty_states(self):
        [cells] = self.maps("--limits leetcode --count 1")
        for name, keep in wrong.KEEPS.items():
            self.assertGreater(wrong.forward(cells, keep, 20), least_health(cells), name)


class Seeds(GenerateTest):
    def test_maps_never_change(self):
        """Users keep seeds instead of files. If this fails, the platform or a change has broken that promise."""
        text = "".join(self.text(f"--rows 9 --cols 14 --count 8 --walls 0.1 --kind {kind}") for kind in KINDS)
        text += self.text("--rows 3 --cols 3 --min -4000000000000000000")
        self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], "a605d7d8db57bb73")

    def test_mazes_and_exercises_never_change(self):
        text = self.text("--rows 9 --cols 14 --count 8 --kind maze") + self.text("--rows 4 --cols 5 --kind exercise")
        self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], "f1883269cd3addf2")

    def test_each_of_several_maps_has_the_next_seed(self):
        several = self.maps("--rows 3 --cols 4 --seed 7 --count 3")
        self.assertEqual(several, [self.maps(f"--rows 3 --cols 4 --seed {seed}")[0] for seed in (7, 8, 9)])
        self.assertNotEqual(several[0], several[1])


class Formats(GenerateTest):
    def test_every_format_holds_the_same_map(self):
        names = {"plain": "a", "json": "a", "sized": "a", "cases": "a", "npy": "a", "": "a.csv"}
        for reach in 127, 40000, 2**40:
            flags = f"--rows 5 --cols 6 --kind planted --walls 0.3 --min -{reach} --max 9"
            table = self.expect("table", json.dumps(self.maps(flags)[0])).stdout
            for name, path in names.items():
                self.text(f"{flags} -o {path} {name and '--format ' + name}", "--wall nan" if name == "npy" else None)
                self.expect("table", path, *(["--wall", "nan"] if name == "npy" else []), out=table)

    def test_the_ending_picks_the_format(self):
        for name, start in [("a.npy", b"\x93NUMPY"), ("a.json", b"[[0,0]"), ("a.csv", b"0,0\n"), ("a.txt", b"0 0\n")]:
            self.text(f"--rows 2 --cols 2 --min 0 --max 0 -o {name}")
            self.assertTrue((self.folder / name).read_bytes().startswith(start), name)

    def test_plain_text_never_looks_sized(self):
        for rows, cols, more in [(1, 3, ""), (1, 4, ""), (2, 2, ""), (3, 2, ""), (4, 3, "--max 3 --min 2 --walls 0.5")]:
            self.text(f"--rows {rows} --cols {cols} --min 1 --max 2 --count 60 --format plain --force -o maps/ {more}")
            done = self.dungeon("solve", "--json", *sorted(self.folder.glob("maps/*.in")))
            shapes = [(result["rows"], result["cols"]) for result in map(json.loads, done.stdout.splitlines())]
            self.assertEqual(shapes, [(rows, cols)] * 60, done.stderr)

    def test_what_cannot_be_detected_names_the_flag(self):
        self.text("--rows 3 --cols 2 --min 2 --max 2", err="read it with --format plain")
        self.text("--rows 3 --cols 2 --format sized", err="with --format sized")

    def test_a_file_that_others_would_refuse_gets_a_note(self):
        self.text("--rows 2 --cols 2 --count 2 -o a.json", err="JSON Lines.*[.]jsonl")
        self.text("--rows 2 --cols 2 --count 2 -o a.jsonl")
        self.assertRegex(self.text("--limits spoj --count 5"), r"\A5\n")
        self.assertRegex(self.text("--limits spoj --count 6 --format cases", err="allows only 5"), r"\A6\n")

    @unittest.skipIf(SANITIZED, "needs a memory limit")
    def test_a_map_larger_than_memory_is_streamed(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (16 << 20, 16 << 20))

        for kind, shape in zip(KINDS, itertools.cycle(["--rows 2 --cols 10000000", "--rows 10000000 --cols 2"])):
            self.expect("generate", *f"{shape} --kind {kind} --min -9 --max 9 -o a.npy".split(), preexec_fn=limit)
            self.assertEqual((self.folder / "a.npy").stat().st_size, 128 + 20_000_000)


class Folders(GenerateTest):
    def pairs(self, folder):
        for path in sorted((self.folder / folder).glob("*.in")):
            yield path.read_text(), path.with_suffix(".out").read_text()

    def test_pairs_hold_the_answers(self):
        self.text("--rows 4 --cols 5 --count 30 --walls 0.3 -o tests")
        answers = []
        for text, answer in self.pairs("tests"):
            size, *rows = text.splitlines()
            health = least_health([[cell if cell == "X" else int(cell) for cell in row.split()] for row in rows])
            self.assertEqual((size, answer), ("4 5", "impossible\n" if health == INF else f"{health}\n"))
            answers.append(answer)
        self.assertEqual(len(answers), 30)
        self.assertIn("impossible\n", answers)

    def test_a_suite_keeps_to_its_limits_and_reaches_them(self):
        self.text("--limits spoj --count 25 -o suite")
        shapes = set()
        for text, answer in self.pairs("suite"):
            count, rows, cols, *cells = map(int, text.split())
            self.assertEqual((count, len(cells), cells[0], cells[-1]), (1, rows * cols, 0, 0))
            self.assertLessEqual(max(map(abs, cells)), 1000)
            self.assertEqual(int(answer), least_health([cells[i : i + cols] for i in range(0, len(cells), cols)]))
            shapes.add((rows, cols))
        self.assertLessEqual({(2, 2), (2, 500), (500, 2), (500, 500)}, shapes)
        self.assertEqual((min(map(min, shapes)), max(map(max, shapes))), (2, 500))

    def test_a_suite_has_every_small_shape_and_as_many_maps_as_asked(self):
        self.text("--limits leetcode --rows 30 --cols 20 -o suite")
        shapes = [(len(cells), len(cells[0])) for cells in (json.loads(text) for text, _ in self.pairs("suite"))]
        self.assertEqual((len(shapes), max(shapes)), (1000, (30, 20)))
        self.assertLessEqual(set(itertools.product(range(1, 11), repeat=2)), set(shapes))
        for count in (2, 7, 21, 133):
            self.assertEqual(len(self.maps(f"--limits leetcode --count {count}")), count)

    def test_a_map_without_an_answer_is_not_left_behind(self):
        top = 2**63 - 1
        self.expect("generate", *f"--rows 3 --cols 3 --min -{top} --max -{top} -o big/".split(), code=2, err="01.out")
        self.assertEqual(list((self.folder / "big").iterdir()), [])


class Refusals(GenerateTest):
    def test_bad_usage_names_the_cause(self):
        for flags, says in [
            ("--rows 3", "--rows R --cols C"),
            ("--rows 0 --cols 1", "--rows takes a whole number from 1"),
            ("--limits codeforces", "leetcode, nowcoder, gfg or spoj"),
            ("--limits gfg --kind easy", "--kind takes"),
            ("--limits gfg --potions 3", "is for --kind maze"),
            ("--limits spoj --count 6", "spoj allows 5 maps in a file; use -o DIR/"),
            ("--limits gfg --min 2000", "--min 2000 is above --max 1000"),
            ("--limits gfg --walls 30", "fraction from 0 to 1"),
            ("--limits gfg --walls nan", "fraction from 0 to 1"),
            ("--limits gfg --ends none", "zero or any"),
            ("--rows 3 --cols 3 --count 2 --format plain", "holds one map"),
            ("--rows 3 --cols 3 -o no/such/folder/", "cannot write no/such/folder/"),
            ("--rows 300 --cols 300 -o /dev/full", "cannot write /dev/full"),
        ]:
            self.expect("generate", *flags.split(), out="", code=2, err=says)


if __name__ == "__main__":
    unittest.main()

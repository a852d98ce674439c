"""dungeon explain, on levels, ranges and terrain"""

import itertools
import json
import math
import random
import re
import unittest

from harness import ROOT, CommandTest

TOWER = ROOT / "examples/maps/tower.level"
LEGEND = ["#=X", ".=0", "@=start", ">=goal"]


class ExplainLevels(CommandTest):
    def explain(self, *arguments, **more):
        text = self.expect("explain", *arguments, **more).stdout
        for line in text.splitlines():
            self.assertTrue(len(line) <= 80 and line == line.rstrip(), line)
        return text, " ".join(text.split())

    def level(self, text, *tiles, moves=4):
        return [self.write("level.txt", text), f"--moves={moves}", *(f"--tile={tile}" for tile in [*LEGEND, *tiles])]

    def test_a_route_is_told_as_events_in_order(self):
        text, words = self.explain(TOWER)
        self.assertIn("Gains apply only once, and losses at each entry (but 'M' only once).", words)
        self.assertIn("  1  #@*~*<+>#\n", text)
        events = [
            "2 3,1 9 to 17 takes '!' (+8); without it he needs 14",
            "3 2,1 17 to 14 crosses '~' (-3)",
            "9 7,5 11 takes the stairs '<' from 1,5",
            "11 7,3 11 to 1 fights 'M' (-10)",
            "13 7,1 1 picks up the key gold",
            "18 1,5 1 takes the stairs '<' from 7,5",
            "19 1,6 1 opens the door '+' with the key gold",
        ]
        self.assertRegex(words, " .*".join(map(re.escape, events)))
        self.assertEqual(words.count("fights"), 1, "he passes the dead monster on his way back")

    def test_the_heading_says_how_often_losses_apply(self):
        for tiles, flags, rule in [
            (["M=-5"], [], "Gains apply only once, and losses at each entry."),
            (["M=-5"], ["--losses=once"], "Gains and losses apply only once."),
            (["M=-5,once"], [], "Gains and losses apply only once."),
            (["M=-5,repeat"], ["--losses=once", "--gains=repeat"], "Gains and losses apply at each entry."),
            (["M=required"], ["--max-health=start"], "A goal counts only after every 'M'. Health starts full"),
        ]:
            self.assertIn(rule, self.explain(*self.level("@M>\n", *tiles), *flags)[1])

    def test_the_floor_is_no_event_and_a_sign_is_none_of_the_levels_characters(self):
        text, words = self.explain(*self.level("@~~*~~>\n", "~=-1", "*=4"))
        self.assertIn("  0  @oo*oo>\n", text)
        self.assertNotIn("crosses", words)
        self.assertIn("  0  @*,*,>\n", self.explain(*self.level("@~,~,>\n", "~=-1", ",=-2"))[0])

    def test_hundreds_of_events_are_summed_up_between_the_milestones(self):
        level = self.level("@" + "M" * 150 + "k" + "P" * 20 + "D>\n", "M=-2,once", "P=1", "k=key:red", "D=lock:red")
        words = self.explain(*level)[1]
        self.assertIn("1-149 301 to 3 149 fights 150 0,150 3 to 1 fights 'M' (-2) 151 0,151 1 picks up the key", words)
        self.assertIn("152-171 1 to 21 20 gains 172 0,172 21 unlocks 'D' with the key red", words)
        self.assertEqual(self.expect("explain", *level, "--all").stdout.count("fights 'M'"), 150)

    def test_steps_spell_diagonals_and_links(self):
        words = self.explain(*self.level("@#t#T\n#.##>\n", "t=to:a", "T=at:a", moves=8), "--all")[1]
        self.assertIn("takes the teleporter 't' from 0,2", words)
        self.assertRegex(words, r"1 ↘ 1,1 \. 0 1 2 ↗ 0,2 t 0 1 3 \(0,4\) 0,4 T 0 1 4 D 1,4")

    def test_an_impossible_level_says_where_it_is_blocked(self):
        for level, flags, reason, row in [
            (("@.##.>\n",), [], "removing the 2 walls at 0,2 and 0,3 opens a way.", "@*!!.>"),
            (("@.D.>#k\n", "D=door:red", "k=key:red"), [], "the key to 'D' at 0,2 (key red).", "@*!.>#k"),
            (("@.>#T\n", "T=required"), [], "A required cell is out of reach: 'T' at 0,4", "@*>#!"),
            (("@.M.>\n", "M=-9"), ["--max-health=5"], "comes closest fails at 0,2", "@*!.>"),
            (("@#D>\n", "D=door:red"), [], "opens a way to a goal, leaving aside doors and required cells.", "@!D>"),
            (("@<\n\n.>\n", "<=link:up"), [], "No stairs or teleporter leads to the goal's floor.", "@<"),
            (("@kD>\n", "D=door:red", "k=key:Red"), [], "(key red); no cell has key:red.", "@k!>"),
            (("@kLL>\n", "L=lock:a", "k=key:a"), [], "cannot get enough keys in time for 'L' at 0,2", "@k!!>"),
        ]:
            text, words = self.explain(*self.level(*level), *flags, code=1)
            self.assertIn(reason, words)
            self.assertIn(f"  0  {row}\n", text)

    def test_free_movement_is_suggested_where_it_lowers_a_levels_answer(self):
        self.assertIn(
            "With --moves 4 he would need only 1.", self.explain(*self.level("@M>\n...\n", "M=-9", moves="toward"))[1]
        )
        self.assertNotIn("--moves", self.explain(*self.level("@M>\n", "M=-9", moves="toward"))[1])

    def test_each_start_has_a_heading(self):
        words = self.explain(*self.level("@M>@\n", "M=-9"))[1]
        self.assertRegex(
            words, "^== Map 1, from 0,0 == The knight needs 10 .* == Map 1, from 0,3 == The knight needs 1 "
        )

    def test_an_unfinished_route(self):
        words = self.explain(*self.level("@M.M>\n", "M=-2,once"), "--route=RRL")[1]
        self.assertIn("Your route, RRL, needs 3 so far: starting with 5, he has 3 at 0,1.", words)

    def test_a_range_is_shown_with_its_route(self):
        chance = random.Random(1)
        cells = ["@", *chance.choices("~T", [9, 1], k=30 * 30 - 2), ">"]
        level = self.level("".join("".join(cells[i : i + 30]) + "\n" for i in range(0, 900, 30)), "~=-1", "T=required")
        words = self.explain(*level)[1]
        low, high = map(int, re.match(r"The knight needs from (\d+) to (\d+) health", words).groups())
        self.assertIn(f"the best route found needs {high}, and no route needs less than {low}.", words)
        self.assertIn(f"starting with {high}:", words)
        self.assertNotIn("no other route does better", words)

    def test_a_trip_is_measured(self):
        heights = [[int(height) for height in line.split()] for line in (ROOT / "examples/maps/heights.txt").open()]
        flags = str(heights), "--terrain=1,10,8", "--cell-size=2", "--from=1,4", "--to=5,0", "--max-health=40"
        best = json.loads(self.expect("solve", *flags, "--cells", "--json").stdout)
        words = self.explain(*flags)[1]
        length = sum(2 * math.dist(*move) for move in itertools.pairwise(best["cells"]))
        changes = [heights[r][c] - heights[row][col] for (row, col), (r, c) in itertools.pairwise(best["cells"])]
        rise, fall = (sum(max(sign * change, 0) for change in changes) for sign in (1, -1))
        self.assertIn(f"It takes a charge of {best['health']} to get from 1,4 to 5,0", words)
        self.assertIn(f"The route is {round(length, 1):g} long, and it climbs {rise} and descends {fall}.", words)
        used, won, lost, left = map(
            int, re.search(r"use (\d+) .* back (\d+) .* which (\d+) .* with (\d+) left", words).groups()
        )
        self.assertEqual(best["health"] - used + won - lost, left)

    def test_a_charger_is_an_event(self):
        words = self.explain("[[0,0,0,0]]", "--terrain=5,0,0", "--cell-size=1", "--charger=0,1", "--max-health=20")[1]
        self.assertIn("1 0,1 1 to 20 recharges to full", words)


if __name__ == "__main__":
    unittest.main()

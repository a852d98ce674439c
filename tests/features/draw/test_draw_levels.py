"""dungeon draw, on levels, unfinished routes and terrain"""

import itertools
import random
import unittest

import numpy
from harness import CLASSIC, ROOT, CommandTest
from test_draw import DARKEST_LOSS, Picture, luminance, numbers_of

LEGEND = ["#=X", ".=0", "@=start", ">=goal"]
REACHED, BLOCKED, LINK = "#bfe8c9", "#e0192d", "#00a37a"


class DrawLevels(CommandTest):
    def draw(self, *arguments):
        return Picture(self.expect("draw", *arguments, "-o", "-").stdout)

    def level(self, text, *tiles, moves=4):
        return [self.write("level.txt", text), f"--moves={moves}", *(f"--tile={tile}" for tile in [*LEGEND, *tiles])]

    def lines_in(self, picture, colour):
        strokes = (line.get("stroke") for line in picture.all("polyline"))
        return [points for points, stroke in zip(picture.lines(), strokes, strict=True) if stroke == colour]

    def test_a_level_shows_its_own_characters_and_its_rules(self):
        picture = self.draw(ROOT / "examples/maps/tower.level")
        self.assertTrue(picture.says(*"@~<+>~!kM<"))
        self.assertTrue(picture.says("-10, once", "M") and picture.says("door:gold", "+"))
        self.assertIn("losses at each entry (but 'M' only once).", " ".join(picture.words))
        down, up = (line for line in self.lines_in(picture, LINK) if len(line) > 5)
        self.assertTrue(numpy.allclose(down[[0, -1]], up[[-1, 0]]))
        self.assertAlmostEqual(down[0][0], picture.place_of("<")[0])

    def test_characters_and_names_stay_text(self):
        picture = self.draw(*self.level('@&"<>\n', "&=key:a", '"=door:a', "<=door:b"))
        self.assertTrue(picture.says(*'@&"<>'))

    def test_a_large_level_shows_the_characters_that_mean_something(self):
        text = "@k" + "." * 98 + "\n" + ("." * 100 + "\n") * 98 + "." * 96 + "DDD>\n"
        picture = self.draw(*self.level(text, "k=key:a", "D=door:a"))
        self.assertEqual(
            [picture.words.count(symbol) for symbol in "kD."], [2, 2, 1], "once on the map, once in the key"
        )

    def test_the_floor_stays_pale(self):
        for floor in -1, -50:
            picture = self.draw(str([[floor] * 5 + [3]]), "--moves=4")
            self.assertGreater(luminance(picture.colour_under(str(floor))), 0.7)
        self.assertEqual(self.draw("[[0,0,0,-50]]", "--moves=4").colour_under("-50"), DARKEST_LOSS)

    def test_a_diagonal_runs_from_centre_to_centre(self):
        picture = self.draw(*self.level("@##\n#.#\n##>\n", moves=8))
        (left, top), (right, bottom) = picture.place_of("@"), picture.place_of(">")
        lines = [line for line in self.lines_in(picture, "#16191d") if len(line) == 2]
        self.assertIn([left, right, round(bottom - top)], [[a[0], b[0], round(b[1] - a[1])] for a, b in lines])

    def test_a_dead_end_is_drawn_to_its_end_on_a_large_map(self):
        cells = numpy.full((1, 300), 0)
        cells[0, 0], cells[0, -2] = 9, -9
        picture = self.draw(str(cells.tolist()), "--moves=4", "--from=0,150")
        left, width = numbers_of(picture.all("image")[0], "x", "width")
        route = self.lines_in(picture, "#16191d")[0]
        self.assertEqual([int((x - left) / width * 300) for x in (route[:, 0].min(), route[-1, 0])], [0, 299])

    def test_an_impossible_level_shades_what_he_can_reach(self):
        picture = self.draw(*self.level("@aDb>#k\n", "ab=0", "D=door:red", "k=key:red"), "--title=")
        self.assertTrue(picture.says("Impossible: a door stays shut"))
        self.assertEqual([picture.colour_under(symbol) == REACHED for symbol in "@b>"], [True, False, False])
        self.assertAlmostEqual(self.lines_in(picture, BLOCKED)[0][:4, 0].mean(), picture.place_of("D")[0])

    def test_a_range_is_drawn_with_its_route(self):
        cells = ["@", *random.Random(1).choices("~T", [9, 1], k=30 * 30 - 2), ">"]
        text = "".join("".join(cells[i : i + 30]) + "\n" for i in range(0, 900, 30))
        picture = self.draw(*self.level(text, "~=-1", "T=required"))
        self.assertRegex(picture.words[0], r"^Least starting health: from \d+ to \d+$")
        self.assertTrue(picture.says("Best route found") and picture.says("Health along the route"))

    def test_several_starts_need_a_choice(self):
        self.expect("draw", *self.level("@>@\n"), "-o", "-", code=2, out="", err="2 starts.* --from 0,0")

    def test_an_unfinished_route_is_drawn_as_far_as_it_goes(self):
        picture = self.draw(CLASSIC, "--route=D", "--health=7")
        self.assertTrue(picture.says("Your route so far: needs 8", "Starting with 7", "He dies at 1,0"))
        picture = self.draw(CLASSIC, "--route=RLR", "--moves=4", "--health=20")
        self.assertTrue(picture.says("Your route so far: needs 11", "Starting with 20", "Unfinished at 0,1"))

    def test_hills_are_lit_from_the_top_left(self):
        rows, cols = numpy.ogrid[-50:50, -60:60]
        numpy.save(self.folder / "hill.npy", 100 - abs(rows) - abs(cols))
        picture = self.draw("hill.npy", "--terrain=1,10,5", "--cell-size=3")
        self.assertRegex(picture.words[0], r"^Least starting charge: \d+$")
        self.assertTrue(picture.says("Height", -10, 100) and picture.says("Charge along the route"))
        brightness = numpy.array(picture.heat()).sum(axis=2)
        for row, col in itertools.product((10, 30), (10, 30)):
            self.assertGreater(brightness[50 - row, 60 - col], brightness[50 + row, 60 + col] + 50)


if __name__ == "__main__":
    unittest.main()

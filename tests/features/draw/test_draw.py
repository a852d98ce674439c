"""dungeon draw"""

import base64
import io
import itertools
import json
import os
import re
import resource
import shlex
import sys
import unittest
from xml.etree import ElementTree

import numpy
from harness import BUILD, CLASSIC, ROOT, SANITIZED, CommandTest, memory_cap
from PIL import Image

HAS_PNG = "DUNGEON_PNG:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text().split()
DARKEST_LOSS, PALEST, DARKEST_GAIN, WALL = "#c4500f", "#f7f6f3", "#2f74b8", "#3b4048"


def colour_at(image, x, y):
    return "#" + bytes(image.getpixel((x, y))).hex()


def luminance(colour):
    red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def numbers_of(element, *names):
    return [float(element.get(name)) for name in names]


class Picture:
    """An SVG, read as a viewer would read it."""

    def __init__(self, svg):
        self.root = ElementTree.fromstring(svg)
        self.width, self.height = numbers_of(self.root, "width", "height")
        self.words = [text.text.replace("−", "-") for text in self.all("text")]

    def all(self, tag):
        return self.root.findall("{*}" + tag)

    def place_of(self, word):
        """Of the largest text that says it, which for a number is the one in its cell."""
        texts = [text for text, said in zip(self.all("text"), self.words, strict=True) if said == word]
        return numbers_of(max(texts, key=lambda text: float(text.get("font-size"))), "x", "y")

    def colour_under(self, word):
        return self.colour_at(*self.place_of(word))

    def colour_at(self, x, y):
        for rect in reversed(self.all("rect")):
            left, top, width, height = numbers_of(rect, "x", "y", "width", "height")
            if left < x < left + width and top < y < top + height:
                return rect.get("fill")

    def lines(self):
        return [
            numpy.array(re.split("[ ,]", line.get("points")), float).reshape(-1, 2) for line in self.all("polyline")
        ]

    def heat(self):
        data = self.all("image")[0].get("{http://www.w3.org/1999/xlink}href").split(",")[1]
        Image.open(io.BytesIO(base64.b64decode(data))).verify()
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def says(self, *words):
        """Whether these come one after another."""
        return "\n".join(["", *map(str, words), ""]) in "\n".join(["", *self.words, ""])


class Draw(CommandTest):
    def draw(self, *arguments, **more):
        return Picture(self.expect("draw", *arguments, "-o", "-", **more).stdout)

    def save(self, cells):
        numpy.save(self.folder / "map.npy", cells)
        return "map.npy"

    def test_the_pictures_in_the_manual_are_current(self):
        """If not, run the commands above them in docs/draw.md, with -o docs/images/NAME."""
        (self.folder / "examples").symlink_to(ROOT / "examples")
        pictures = re.findall(r"^\$ dungeon (.* -o (.*))\n```\n\n!", (ROOT / "docs/draw.md").read_text(), re.M)
        self.assertEqual(len(pictures), 3)
        for command, name in pictures:
            self.expect(*shlex.split(command))
            self.assertEqual((self.folder / name).read_bytes(), (ROOT / "docs/images" / name).read_bytes())

    def test_a_small_map_shows_its_numbers_and_health(self):
        picture = self.draw(CLASSIC)
        self.assertTrue(picture.says("Least starting health: 7", "3 × 3 map, from 0,0 to 2,2"))
        self.assertTrue(picture.says(-2, -3, 3, -5, -10, 1, 10, 30, -5))
        self.assertTrue(picture.says("Best route", "Tightest cell: 2,2"))
        self.assertTrue(picture.says("start", "0,0", "0,1", "0,2", "1,2", "2,2", 7, 5, 2, 5, 6, 1))
        self.assertEqual([picture.colour_under(word) for word in ("-10", "30")], [DARKEST_LOSS, DARKEST_GAIN])
        # A ground of its own keeps it legible on a dark page.
        self.assertEqual(picture.colour_under("Least starting health: 7"), "#ffffff")

    def test_needs(self):
        picture = self.draw(CLASSIC, "--show=need")
        self.assertTrue(picture.says(7, 5, 2, 6, 11, 5, 1, 1, 6, "Health needed on arriving", 1, 11))
        picture = self.draw("[[0,0,0],[0,0,X],[0,0,0]]", "--show=need", "--from=0,1")
        self.assertTrue(picture.says("Wall", "No way on", "Out of reach"))

    def test_your_own_route(self):
        self.assertTrue(self.draw(CLASSIC, "--route=DDRR").says("Your route: needs 8", "He dies at 1,0"))
        self.assertTrue(self.draw("[[0,0],[X,0]]", "--route=DR").says("Your route: runs into a wall"))

    def test_a_starting_health_agrees_with_check(self):
        for route, health, cap in itertools.product(("DDRR", "RRDD", "RDRD"), (2, 7, 8, 50), (7, 12, 99)):
            flags = CLASSIC, "--route", route, "--health", health, "--max-health", cap
            verdict = json.loads(self.dungeon("check", *flags, "--json").stdout)
            picture = self.draw(*flags, err="cap|max-health" if health > cap else None)
            if verdict["survives"]:
                self.assertTrue(picture.says(f"Survives with {min(health, cap)}"))
            else:
                death = "He dies at {row},{col}".format(**verdict["dies_at"])
                self.assertTrue(picture.says(f"Starting with {min(health, cap)}", death))
        self.assertTrue(self.draw(CLASSIC, "--health=6").says("The same route", "Starting with 6", "He dies at 2,2"))

    def test_a_question_gives_nothing_away(self):
        picture = self.draw(CLASSIC, "--question")
        self.assertTrue(picture.says(-2, -3, 3, -5, -10, 1, 10, 30, -5) and picture.says("Start", "Goal"))
        # A cap changes the answer, or rules out a route or all of them, and must show only as itself.
        for route in [], ["--route=DDRR"]:
            pictures = {
                self.expect("draw", CLASSIC, "--question", *route, "--max-health", cap, "-o", "-").stdout.replace(
                    f"capped at {cap}", ""
                )
                for cap in (1, 7, 9)
            }
            self.assertEqual(len(pictures), 1)
        self.assertNotIn("7", " ".join([*picture.words, picture.all("title")[0].text]))
        for flag in "--show=need", "--health=7":
            self.expect("draw", CLASSIC, "--question", flag, "-o", "-", code=2, out="", err="give the answer away")

    def test_the_dark_theme_changes_only_colours_and_keeps_numbers_legible(self):
        light, dark = (
            self.expect("draw", CLASSIC, "--route=DDRR", "--theme", theme, "-o", "-").stdout
            for theme in ("light", "dark")
        )
        self.assertEqual(re.sub("#[0-9a-f]{6}", "", light), re.sub("#[0-9a-f]{6}", "", dark))
        self.assertLess(luminance(Picture(dark).colour_under("Least starting health: 7")), 0.02)
        for show in "cell", "need":
            picture = self.draw(str([list(range(-19, 20, 2))]), "--theme=dark", "--show", show)
            for text in picture.all("text"):
                ground = picture.colour_at(*numbers_of(text, "x", "y"))
                low, high = sorted(map(luminance, (text.get("fill"), ground)))
                self.assertGreater((high + 0.05) / (low + 0.05), 3.5, text.text)

    def test_a_health_of_zero_is_an_answer(self):
        picture = self.draw("[[3,-2],[X,1]]", "--min-health=0", "--show=need", "--route=RD")
        self.assertTrue(picture.says("Least starting health: 0") and picture.says(0, 2, "X", 0))
        self.assertTrue(picture.says("Your route: needs 0"))

    def test_a_route_that_doubles_back_shows_both_ways(self):
        picture = self.draw("[[20,-6,0,-30,0]]", "--moves=4", "--from=0,2")
        self.assertTrue(picture.says("Gains, in order"))
        (left, y), (right, _) = picture.place_of("20"), picture.place_of("-6")
        passes = {
            (bool(b[0] > a[0]), round(a[1]))
            for line in picture.lines()
            for a, b in itertools.pairwise(line)
            if min(a[0], b[0]) <= left + 1 and max(a[0], b[0]) >= right and abs(a[1] - y) < 20
        }
        (_, leftward), (_, rightward) = sorted(passes)
        self.assertGreater(rightward - leftward, 8, "each keeps to its right")

    def test_a_loop_is_drawn_once(self):
        flags = "--moves=4", "--gains=repeat"
        few, many = (self.draw(f"[[-1,3,{-loss},0]]", *flags) for loss in (2000, 2_000_000))
        self.assertTrue(many.says("1 (×1000000)"))
        self.assertLess(abs(len(few.lines()) - len(many.lines())), 5)
        endless = self.draw(f"[[-1,3,{-(10**12)},0]]", *flags)
        self.assertTrue(
            endless.says("Least starting health: 2") and endless.says("The best route is too long to show.")
        )

    def test_a_route_with_more_turns_than_one_line_holds(self):
        cells = numpy.tile([[0, 0, 0, 99], [0, 99, 0, 99], [0, 99, 0, 0], [99] * 4], (30, 45))[:-1]
        cells[3::8, -1] = cells[7::8, 0] = cells[::4, -1] = cells[1::4, -1] = 0
        flags = self.save(cells), "--wall=99", "--moves=4"
        moves = json.loads(self.expect("solve", *flags, "--route", "--json").stdout)["route"]
        picture = self.draw(*flags)
        tile = numbers_of(picture.all("image")[0], "width")[0] / cells.shape[1]
        drawn = [abs(numpy.diff(line, axis=0)).sum() / tile for line in picture.lines() if len(line) > 1100]
        self.assertGreater(len(drawn), 4)
        self.assertAlmostEqual(sum(drawn) / 2, len(moves), delta=len(moves) / 5)

    def test_every_goal_is_marked(self):
        level = [self.write("level.txt", ">~~@~>>\n"), *(f"--tile={tile}" for tile in ("~=-5", "@=start", ">=goal"))]
        for moves in "toward", "4":
            picture = self.draw(*level, "--moves", moves, "--title=")
            self.assertTrue(picture.says("Least starting health: 6", "1 × 7 map, from 0,3 to any of 3 goals"))
            self.assertEqual(sum(dot.get("r") == "5.5" for dot in picture.all("circle")), 1 + 3 + 2, "and two keys")

    def test_an_impossible_map_is_drawn_without_a_route(self):
        picture = self.draw("[[1,X],[X,2]]")
        self.assertTrue(picture.says("Impossible: walls close every route"))
        self.assertFalse(picture.says("Best route"))
        self.assertEqual(picture.colour_under("X"), WALL)
        self.assertTrue(self.draw(CLASSIC, "--max-health=6").says("Impossible: the cap is too low"))

    def test_the_route_runs_over_its_own_cells(self):
        cells = numpy.full((60, 90), -9)
        cells[0, :31] = cells[:, 30] = cells[59, 30:] = 0
        picture = self.draw(self.save(cells), "--from=bottom-right")
        left, top, width, height = numbers_of(picture.all("image")[0], "x", "y", "width", "height")
        turns = [((line - (left, top)) * (90 / width, 60 / height)).round(1).tolist() for line in picture.lines()]
        self.assertIn([[89.5, 59.5], [30.5, 59.5], [30.5, 0.5], [0.5, 0.5]], turns)
        self.assertTrue(numpy.array_equal(numpy.array(picture.heat())[:, :, 2] > 235, cells == 0))

    def test_a_large_map_is_reduced_to_means(self):
        cells = numpy.zeros((1440, 2000), numpy.int8)
        cells[:720, 1000:], cells[720::2, :1000], cells[720:, 1000:] = -8, 5, 99
        cells[1::2, :1000:2] -= 2
        cells[1::2, 1:1000:2] += 2
        picture = self.draw(self.save(cells), "--wall=99", "--to=top-right", "--from=bottom-left")
        self.assertTrue(picture.says("Mean of 2 × 2 cells", "-8.0", "2.5", "0"))
        self.assertTrue(picture.says("Mostly walls"))
        heat = picture.heat()
        self.assertEqual(heat.size, (1000, 720))
        middle = [colour_at(heat, x, y) for y in (359, 360) for x in (499, 500)]
        self.assertEqual(middle, [PALEST, DARKEST_LOSS, DARKEST_GAIN, WALL])

    def test_means_of_one_sign_use_the_whole_of_their_arm(self):
        cells = numpy.full((2, 3000), -500)
        cells[:, 1500:] = -490
        picture = self.draw(self.save(cells))
        self.assertTrue(picture.says("Mean of 1 × 3 cells", "-500.0", "-490.0"))
        self.assertEqual([colour_at(picture.heat(), x, 0) for x in (0, 999)], [DARKEST_LOSS, PALEST])

    def test_one_dip_survives_in_a_long_line_of_health(self):
        cells = numpy.zeros((1, 100_000), numpy.int8)
        cells[0, 54321:54323] = -99, 99
        picture = self.draw(self.save(cells))
        heights = max(picture.lines(), key=len)[:, 1]
        self.assertEqual((heights > heights.min() + 100).sum(), 1)
        self.assertTrue(picture.says("Tightest cell: 0,54321"))

    def test_every_shape_fits_a_screen_with_all_its_text_inside(self):
        shapes = [(1, 1), (3, 3), (20, 40), (1, 200), (200, 1), (721, 1081), (2, 50_000), (50_000, 2)]
        for (rows, cols), size, show in itertools.product(shapes, (9, 10**13), ("cell", "need")):
            with self.subTest(rows=rows, cols=cols, size=size, show=show):
                cells = numpy.random.default_rng(rows).integers(-size, size, (rows, cols))
                picture = self.draw(self.save(cells), "--show", show)
                self.assertTrue(picture.width <= 1280 and picture.height <= 1200, (picture.width, picture.height))
                for text in picture.all("text"):
                    x, y, font_size = numbers_of(text, "x", "y", "font-size")
                    width = len(text.text) * font_size / 2
                    left = x - width * {"start": 0, None: 0.5, "end": 1}[text.get("text-anchor")]
                    self.assertTrue(0 < left < picture.width - width and font_size < y < picture.height, text.text)

    def test_health_too_large_to_hold_costs_only_its_line(self):
        picture = self.draw(str([[-3, 2**63 - 1, 2**63 - 1]]))
        self.assertTrue(picture.says("Least starting health: 4"))
        self.assertTrue(picture.says("Health along the route grows too large to show."))

    def test_a_name_stays_text(self):
        name = "<b>&amp;\"é'.txt"
        self.assertEqual(self.draw(self.write(name, "1")).words[1].split(" · ")[0], name)
        self.assertTrue(self.draw(CLASSIC, "--title", os.fsdecode(b"a\x01\xff]]>")).words[1].startswith("a��]]> · "))
        self.assertRegex(self.draw(CLASSIC, "--title", "é" * 5000 + "z").words[1], "^é+…é+z$")

    def test_a_failure_leaves_the_old_picture(self):
        old = self.write("old.svg", "old")
        for arguments, cause in [
            (["[[1,2],[3]]"], ":1:"),
            (["[[1]] [[2]]"], "several maps"),
            ([CLASSIC, "new.svg"], "one map"),
            ([CLASSIC, "--route=RRRD"], "move 3"),
            ([CLASSIC, "--show=all"], "cell or need"),
        ]:
            self.expect("draw", *arguments, "-o", old, code=2, out="", err=cause)
        self.expect("draw", CLASSIC, code=2, out="", err="needs -o")
        self.expect("draw", CLASSIC, "-o", "new.jpg", code=2, err=r"\.svg or \.png")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    def test_a_failed_write_leaves_no_file(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        for name in ["full.svg", "full.png"][: 1 + HAS_PNG]:
            self.expect("draw", CLASSIC, "-o", name, code=2, err=f"{name}.*too large", preexec_fn=limit)
        self.assertEqual(list(self.folder.iterdir()), [])

    @unittest.skipIf(SANITIZED, "needs a limit on address space")
    def test_a_map_larger_than_memory(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (128 << 20, 128 << 20))

        # A sparse file of 144 MB.
        numpy.lib.format.open_memmap(self.folder / "map.npy", "w+", numpy.int32, (6000, 6000))[-1, -1] = -41
        for show in "cell", "need":
            picture = self.draw("map.npy", "--show", show, "--threads=1", preexec_fn=limit)
            self.assertTrue(picture.says("Least starting health: 42"))

    @unittest.skipIf(SANITIZED, "needs a limit on address space")
    def test_very_long_rows_fit_in_64_mib(self):
        numpy.lib.format.open_memmap(self.folder / "map.npy", "w+", numpy.int8, (2, 5_000_000))[-1, -1] = -41
        picture = self.draw("map.npy", "--show=need", "--threads=1", preexec_fn=memory_cap(64))
        self.assertTrue(picture.says("Least starting health: 42"))

    @unittest.skipUnless(HAS_PNG, "built without PNG")
    def test_png_is_the_same_picture(self):
        picture = self.draw(CLASSIC)
        self.expect("draw", CLASSIC, "-o", "small.PNG")
        with Image.open(self.folder / "small.PNG") as image:
            self.assertEqual(image.size, (2 * picture.width, 2 * picture.height))
            for word in "-2", "-10", "10", "30":
                x, y = (2 * round(pixels) for pixels in picture.place_of(word))
                self.assertEqual(colour_at(image, x - 50, y - 50), picture.colour_under(word))
                self.assertGreater(len(image.crop((x - 20, y - 30, x + 20, y)).getcolors(2000)), 2, "no number")

        cells = numpy.random.default_rng(1).integers(-9, 9, (100, 150))
        picture = self.draw(self.save(cells))
        self.expect("draw", "map.npy", "-o", "large.png")
        left, top, width, height = numbers_of(picture.all("image")[0], "x", "y", "width", "height")
        with Image.open(self.folder / "large.png") as image:
            tiles = image.resize((150, 100), Image.NEAREST, (left, top, left + width, top + height))
        self.assertGreater((numpy.array(tiles) == numpy.array(picture.heat())).mean(), 0.97, "all but the route")

    @unittest.skipUnless(HAS_PNG, "built without PNG")
    def test_png_shows_chinese_and_owns_up_to_letters_that_no_font_has(self):
        self.expect("draw", CLASSIC, "--title=一", "-o", "one.png")
        with Image.open(self.folder / "one.png") as image:
            ink = numpy.array(image.convert("L").crop((54, 100, 74, 140))) < 200
        self.assertIn(ink.any(axis=1).sum(), range(1, 6), "one level stroke, and not a box")
        self.expect("draw", CLASSIC, "--title=\U0010fffd", "-o", "new.png", err="no installed font")

    @unittest.skipUnless(HAS_PNG and sys.platform == "linux", "hides a library from Linux's loader")
    def test_without_cairo_only_png_is_refused(self):
        self.write("libcairo.so.2", "not a library")
        env = {"LD_LIBRARY_PATH": str(self.folder)}
        self.expect("draw", CLASSIC, "-o", "new.png", env=env, code=2, err="library cairo.*write an .svg")
        self.expect("draw", CLASSIC, "-o", "new.svg", env=env)
        self.assertFalse((self.folder / "new.png").exists())

    @unittest.skipIf(HAS_PNG, "built with PNG")
    def test_png_is_refused_in_a_build_without_it(self):
        self.expect("draw", CLASSIC, "-o", "new.png", code=2, err="DUNGEON_PNG off")


if __name__ == "__main__":
    unittest.main()

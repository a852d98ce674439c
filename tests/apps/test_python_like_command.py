"""Pictures, explanations and generated maps are the same as the command's."""

import json
import os
import subprocess
import unittest

import dungeon

CLASSIC = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
COMMAND = os.path.join(os.environ["DUNGEON_BUILD"], "dungeon")
# Under a sanitizer, Python has its runtime preloaded, and the command has its own.
os.environ.pop("LD_PRELOAD", None)


def run(*arguments, **keywords):
    flags = [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}") for name, value in keywords.items()]
    return subprocess.run([COMMAND, *map(str, arguments), *flags], capture_output=True, encoding="utf-8").stdout


class LikeTheCommand(unittest.TestCase):
    def test_svg(self):
        result, pictures = dungeon.solve(CLASSIC), set()
        choices = {"show": "need", "theme": "dark", "title": "<b>", "route": "DDRR", "health": 9, "question": True}
        for keywords in {}, *({name: value} for name, value in choices.items()):
            pictures.add(result.svg(**keywords))
            self.assertEqual(result.svg(**keywords), run("draw", CLASSIC, output="-", **keywords))
        self.assertEqual(len(pictures), 7)
        self.assertRaisesRegex(ValueError, "theme takes light or dark", result.svg, theme="blue")

    def test_explain(self):
        for keywords in {}, {"route": "DDRR"}, {"algorithm": "bisect"}, {"moves": 8, "max_health": 9}:
            self.assertEqual(dungeon.explain(CLASSIC, **keywords), run("explain", CLASSIC, **keywords))
        wide = [[-1] * 60] * 2
        self.assertEqual(dungeon.explain(wide, all=True), run("explain", wide, all=True))
        self.assertIn("all=True", dungeon.explain(wide))

    def test_generate(self):
        for keywords in [
            {},
            {"seed": 5, "min": -9, "max": 3, "walls": 0.3},
            {"kind": "maze", "potions": 2},
            *({"kind": kind} for kind in ("harsh", "planted", "trap", "extreme", "maze")),
        ]:
            written = json.loads(run("generate", rows=7, cols=9, format="json", **keywords))
            self.assertEqual(dungeon.generate(7, 9, **keywords), written)

    def test_generate_refuses_what_it_cannot_make(self):
        for keywords, message in [
            ({"kind": "cave"}, "kind takes uniform"),
            ({"kind": "trap", "min": 1}, "trap needs"),
            ({"kind": "maze", "potions": 99}, "room for only"),
            ({"potions": 1}, "kind='maze'"),
            ({"min": 5, "max": 4}, "max takes a whole number from 5"),
            ({"walls": 2}, "fraction"),
        ]:
            with self.subTest(keywords), self.assertRaisesRegex(ValueError, message):
                dungeon.generate(7, 9, **keywords)


if __name__ == "__main__":
    unittest.main()

"""Levels that carry their rules, and what the command says of monsters, keys, stairs and terrain."""

import codecs
import json
import unittest

from harness import CLASSIC, ROOT, CommandTest

TOWER = (ROOT / "examples/maps/tower.level").read_text()
FIRST = "dungeon level 1\n"
LEGEND = FIRST + "moves 4\ntile #=X\ntile .=0\ntile @=start\ntile >=goal\ntile M=-10\ntile !=4\n"


def savings(text):
    """The same text, as editors and shells save it."""
    yield codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()
    yield text.replace("\n", "\r").encode()
    yield codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le")
    yield codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    yield ("\n\n" + text.replace("\n", " \t\n") + "\n\n").encode()
    yield text.rstrip().encode()


class LevelTest(CommandTest):
    def results(self, *arguments, **more):
        return [json.loads(line) for line in self.expect(*arguments, "--json", **more).stdout.splitlines()]


class LevelFiles(LevelTest):
    def test_however_it_is_saved(self):
        for saved in savings(TOWER):
            self.expect("solve", stdin=saved, out="12\n")
        for saved in savings(LEGEND):
            self.expect("solve", "--rules", self.write("game.rules", saved), stdin="!@M>", out="7\n")

    def test_flags_override_it_even_with_their_defaults(self):
        level = LEGEND.replace("moves 4", "moves 8\nno-corner-cutting\nlosses once") + "map\n@M\n#>\n"
        self.expect("solve", stdin=level, out="11\n")
        self.expect("solve", "--corner-cutting", stdin=level, out="1\n")
        self.expect("solve", "--tile", "M=-2", stdin=level, out="3\n")
        self.expect("solve", "--moves", "toward", stdin=LEGEND + "map\n!@M>", out="11\n")
        self.expect("solve", "--losses", "repeat", "--tile", "!=required", stdin=level[:-6] + "!M@>", out="21\n")

    def test_rules_do_not_pass_from_one_file_to_the_next(self):
        self.write("zero.level", FIRST + "min-health 0\nmap\n0 1\n\n\n")
        self.expect("solve", "zero.level", "[[0,1]]", "zero.level", out="0\n1\n0\n")
        self.expect("table", "zero.level", "[[0,1]]", out="0 0\n\n1 1\n")
        self.assertEqual(self.results("check", "zero.level", "--health", 0), [{"survives": True, "best": 0}])

    def test_a_spreadsheets_separators_are_not_cells(self):
        level = LEGEND + "other-tiles 0\nmap\n@,.,M\n,M,>\n"
        for separator, message in (",", "CSV"), (";", "CSV"), ("\t", "a tab"):
            self.expect("solve", stdin=level.replace(",", separator), code=2, err=message)
        self.expect("solve", "--tile", ",=0", stdin=level, out="1\n")
        self.expect("solve", stdin=level + "..\n", out="1\n")

    def test_a_rule_written_as_a_flag_or_a_setting(self):
        for rule in "moves: 4", "moves=4", "--moves 4":
            self.expect("solve", stdin=f"{FIRST}{rule}\nmap\n1 2\n", code=2, err=":2:1: .*write just 'moves'")

    def test_each_verdict_names_its_start(self):
        done = self.expect("check", "--health", 5, stdin=LEGEND + "map\n@M>@\n", code=1)
        self.assertRegex(done.stdout, "^from 0,0: does not survive.*\nfrom 0,3: survives")

    def test_faults_name_the_file_and_its_line(self):
        self.write("game.rules", LEGEND + "tile k=key\n")
        self.expect("solve", "--rules", "game.rules", stdin="@>", code=2, err="game.rules:9:1: .*'key' is no tile word")
        self.expect("solve", "--rules", "none", stdin="@>", code=2, err="cannot open none")
        self.expect("solve", "--rules", "a", "--rules", "b", code=2, err="only one file")
        self.expect("solve", "--rules", self.write("nul", FIRST + "\0"), code=2, err="no file of rules")
        self.expect("solve", "--rules", self.write("big", FIRST + "#\n" * 600000), code=2, err="1 MiB")
        self.expect("solve", stdin=FIRST + "moves 4\n" * 200000, code=2, err="1 MiB")
        self.expect("solve", stdin=LEGEND, code=2, err="no line 'map'.*--rules")
        self.expect("solve", stdin=FIRST + "map\n", code=2, out="", err="<stdin>:")
        self.expect("solve", stdin=FIRST + "map\n-1 2\n3\n4 5\n", code=2, err="<stdin>:4:")

    def test_the_rules_are_never_an_output(self):
        rules = self.write("game.rules", LEGEND)
        self.expect("table", "--rules", rules, "-o", rules, stdin="@>", code=2, err="input")
        self.assertEqual(rules.read_text(), LEGEND)

    def test_advice_on_unknown_characters_works(self):
        tiles = "--tile", "M=-3"
        self.expect("solve", *tiles, stdin="M'é", code=2, err="""''', 'é' have no .*--tile "'=0".*--other-tiles X""")
        self.expect("solve", *tiles, "--tile", "'=0", "--other-tiles", "X", "--to", "0,1", stdin="M'é", out="4\n")

    def test_tile_numbers_in_any_grid(self):
        ids = "--tile-id", "8=start", "--tile-id", "9=goal", "--tile-id", "7=-25", "--other-tiles", "X"
        self.expect("solve", *ids, stdin="8,7,5,\n5,9,5,\n", out="26\n")
        self.expect("solve", *ids, stdin="[[8,7,9]]\n[[7,9,8]]", out="26\n1\n")
        self.expect("generate", "--rows", 600, "--cols", 500, "--min", 1, "--max", 5, "-o", "ids.npy")
        self.expect("solve", "ids.npy", "--tile-id", "1-5=-1", out="1100\n")

    def test_floors_of_tile_numbers_do_not_touch(self):
        level = FIRST + "moves 8\ntile-id 8=start\ntile-id 9=goal\ntile-id 7=-5,link:s\nmap\n8,7\n\n9,7\n"
        self.assertEqual(self.results("solve", "--cells", stdin=level)[0]["cells"], [[0, 0], [0, 1], [2, 1], [2, 0]])


class Questions(LevelTest):
    def test_routes_and_cells_are_read_back(self):
        for flags in [], ["--moves", 8]:
            health, route, cells = self.expect("solve", "--route", "--cells", *flags, stdin=TOWER).stdout.splitlines()
            for given in route, cells:
                found = self.results("check", "--route", given, *flags, stdin=TOWER)
                self.assertEqual(found, [{"needs": int(health), "best": 12}])
        self.assertEqual(self.results("solve", "[[1],[2]]", "--cells")[0]["cells"], [[0, 0], [1, 0]])
        self.assertIsNone(self.results("solve", "[[1],[X]]", "--cells", code=1, err="wall")[0]["cells"])

    def test_each_start_has_a_result(self):
        level = LEGEND + "map\n@M>@#@"
        self.expect("solve", stdin=level, code=1, out="11\n1\nimpossible\n", err="start 0,5: the walls")
        found = self.results("check", "--health", 5, stdin=level, code=1, err="walls")
        self.assertEqual([(r["start"]["col"], r["survives"]) for r in found], [(0, False), (3, True), (5, False)])
        self.assertEqual(self.results("solve", "--from", "0,3", stdin=level), [{"rows": 1, "cols": 6, "health": 1}])
        self.expect("check", "--route", "RR", stdin=level, code=2, out="", err="3 starts.*--from 0,0")

    def test_where_it_is_blocked(self):
        for flags, row, col, cause in [
            (["--tile", "k=0"], 1, 6, "door"),
            (["--tile", "+=X"], 1, 6, "removing the wall at 1,6"),
            (["--tile", "k=required", "--tile", "M=X", "--tile", "+=0"], 7, 1, "required"),
            (["--max-health", 10], 7, 3, "cap"),
        ]:
            for command in ["solve"], ["check", "--health", 9]:
                found = self.results(*command, *flags, stdin=TOWER, code=1, err=cause)
                self.assertEqual(found[0]["blocked_at"], [{"row": row, "col": col}], flags)

    def test_the_most_left(self):
        level = LEGEND + "map\n@M>!"
        self.assertEqual(self.results("check", "--health", 11, "--most-left", stdin=level)[0]["left"], 5)
        self.assertIsNone(self.results("check", "--health", 10, "--most-left", stdin=level, code=1)[0]["left"])
        self.assertIn("left is 36", self.expect("check", CLASSIC, "--health", 8, "--most-left").stdout)
        self.expect("check", CLASSIC, "--route", "RRDD", "--most-left", code=2, err="--health")

    def test_a_full_bar(self):
        self.expect("solve", "[[9,-5,9,-7]]", out="1\n")
        self.expect("solve", "[[9,-5,9,-7]]", "--max-health", "start", out="8\n")

    def test_notes_are_in_the_json_of_their_own_map(self):
        self.write('a"b.csv', "My map\n-1,-2\n-3,-4\n")
        for command in ["solve"], ["check", "--health", 9]:
            titled, plain = self.results(*command, 'a"b.csv', CLASSIC, err="note")
            self.assertRegex("\n".join(titled["notes"]), r'\Aa"b.csv:1:1: note: .*\Z')
            self.assertNotIn("notes", plain)
        self.expect("solve", 'a"b.csv', "--strict", code=2, out="", err=":1:1: ")

    def test_fractions(self):
        self.expect("solve", "[[-1.5,-0.251]]", code=2, err="--scale")
        self.expect("solve", "[[-1.5,-0.251]]", "--scale", 100, out="177\n")

    def test_terrain(self):
        # Up 2.5 costs 10 + 10, down 2.5 costs 10 - 5, and the level move costs 10.
        hill, flags = "[[0,2.5,0,0]]", ["--terrain", "1,4,2", "--cell-size", 10]
        self.expect("solve", hill, *flags, out="36\n")
        self.expect("table", hill, *flags, "--to", "0,2", out="26 6 1 11\n")
        self.expect("solve", hill, *flags, "--charger", "0,2", "--charger", "0,1", out="21\n")
        self.expect("solve", hill, *flags, "--max-slope", 0.2, code=1, err="steep")
        self.expect("solve", hill, *flags, "--charger", "top-left", code=2, err="--charger takes")
        self.expect("solve", stdin=FIRST + "terrain 1,4,2\ncell-size 10\ncharger 0,1\nmap\n" + hill, out="21\n")


if __name__ == "__main__":
    unittest.main()

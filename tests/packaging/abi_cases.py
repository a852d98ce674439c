"""Changes a copy of the library, to see that packaging/abi.py tells a break from growth. CI's abi step runs this."""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def append_to(struct):
    return rf"\}} {struct};", r"int64_t added; \g<0>"


GROWTH = [append_to("dungeon_options"), append_to("dungeon_result"), append_to("dungeon_verdict")]
GROWTH += [("DUNGEON_CANCELLED = 6", r"\g<0>, DUNGEON_ADDED = 99")]
BREAKS = {
    "a field in the middle": [("int64_t max_health;", r"int64_t inserted; \g<0>")],
    "a field's type": [("int threads;", "float threads;")],
    "two fields swapped": [(r"dungeon_end from, to;", "dungeon_end to, from;")],
    "a longer map": [append_to("dungeon_map")],
    "a longer error": [append_to("dungeon_error")],
    "a longer struct within the options": [append_to("dungeon_allocator")],
    "an enum's value": [("DUNGEON_CAP = 2", "DUNGEON_CAP = 3")],
    "a parameter's type": [(r"(dungeon_min_health\(const int32_t \*cells, )int64_t", r"\1int32_t")],
    "a function gone": [(r"DUNGEON_API (const char \*dungeon_version)", r"\1")],
}


class Check(unittest.TestCase):
    def check_with(self, edits, more_code=""):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for part in "src", "include":
            shutil.copytree(ROOT / part, folder / part)
        # The files that define the public functions are enough.
        sources = [
            path for path in folder.rglob("*.c") if re.search(r"(?m)^\w[\w *]*\bdungeon_\w+\(", path.read_text())
        ]
        texts = {path: path.read_text() for path in [*sources, folder / "include/dungeon.h"]}
        for pattern, replacement in edits:
            changed = {path: re.sub(pattern, replacement, text) for path, text in texts.items()}
            self.assertTrue(changed != texts, f"nothing matches {pattern}")
            texts = changed
        texts[sources[0]] += more_code
        for path, text in texts.items():
            path.write_text(text)
        soname = re.search("soname='(.*?)'", (ROOT / "packaging/libdungeon.abi").read_text())[1]
        flags = "-g -w -shared -fPIC -fvisibility=hidden -DDUNGEON_BUILDING_SHARED -Iinclude -Isrc -o lib.so"
        subprocess.run(["gcc", *flags.split(), f"-Wl,-soname,{soname}", *sources], cwd=folder, check=True)
        check = [sys.executable, ROOT / "packaging/abi.py", "--library", "lib.so", "--headers", "include"]
        return subprocess.run(check, cwd=folder, capture_output=True, text=True, check=False)

    def test_growth_passes(self):
        private_field = (r"struct dungeon_reader \{", r"\g<0> long added;")
        done = self.check_with([*GROWTH, private_field], "DUNGEON_API void dungeon_added(void) {}")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_break_fails_even_beside_growth(self):
        for name, edits in BREAKS.items():
            with self.subTest(name):
                done = self.check_with(GROWTH + edits)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stdout, "[1-9][0-9]* (Removed|Changed)")


if __name__ == "__main__":
    unittest.main()

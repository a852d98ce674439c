"""The manual's recipe for a height map prints what the page shows."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]


class Recipe(unittest.TestCase):
    def test_the_height_map(self):
        code, shown = re.search(
            r"```python\n(.*?)```\n\n```\n(.*?)```", (ROOT / "docs/levels.md").read_text(), re.S
        ).groups()
        self.assertEqual(subprocess.check_output([sys.executable, "-B", "-c", code], cwd=ROOT, text=True), shown)


if __name__ == "__main__":
    unittest.main()

"""scripts/need, where it cannot install anything."""

import os
import shutil
import subprocess
import unittest

from harness import ROOT, CommandTest


class Need(CommandTest):
    def test_it_names_what_homebrew_calls_the_missing_packages(self):
        for tool in "dirname", "sort", "tr":
            os.symlink(shutil.which(tool), self.folder / tool)
        command = [ROOT / "scripts/need", "build", "test"]
        done = subprocess.run(command, env={"PATH": str(self.folder)}, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        for line in "xcode-select --install", "brew install cmake", "brew install cmocka", "brew install node":
            self.assertEqual(done.stderr.count(line), 1, done.stderr)

    def test_a_mistyped_group_is_an_error(self):
        done = subprocess.run([ROOT / "scripts/need", "--check", "biuld"], capture_output=True, text=True)
        self.assertEqual(done.returncode, 2)
        self.assertIn("no group 'biuld'", done.stderr)


if __name__ == "__main__":
    unittest.main()

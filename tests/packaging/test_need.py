"""scripts/need on a system without apt."""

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


if __name__ == "__main__":
    unittest.main()

"""Command lines of each release, with the output and exit code that it gave, on files that it wrote or read.

Add to data/commands.txt and never change an entry: scripts rely on them."""

import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import BUILD, CommandTest

DATA = Path(__file__).with_name("data")


def without_new_keys(output, expected):
    """A later release may add keys to a JSON result."""
    lines = output.splitlines(keepends=True)
    for i, (line, old) in enumerate(zip(lines, expected.splitlines(), strict=False)):
        if line.startswith('{"') and old.startswith('{"'):
            kept = {key: value for key, value in json.loads(line).items() if key in json.loads(old)}
            lines[i] = json.dumps(kept, separators=(",", ":"), ensure_ascii=False) + "\n"
    return "".join(lines)


class Release(CommandTest):
    def test_commands_give_what_the_release_gave(self):
        shutil.copytree(DATA, self.folder, dirs_exist_ok=True)
        environment = {**os.environ, "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}
        entries = re.findall(r"^\$ (.*?)\n(.*?)^exit (\d)$", (DATA / "commands.txt").read_text(), re.M | re.S)
        self.assertGreater(len(entries), 70)
        for command, output, code in entries:
            with self.subTest(command):
                shell = ["bash", "-o", "pipefail", "-c", command]
                done = subprocess.run(shell, cwd=self.folder, env=environment, input="", text=True, capture_output=True)
                got = without_new_keys(done.stdout, output)
                self.assertEqual((got, done.returncode), (output, int(code)), done.stderr)


if __name__ == "__main__":
    unittest.main()

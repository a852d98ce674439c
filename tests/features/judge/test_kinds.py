"""Files as they are found, judged as one class. DUNGEON_ENDINGS names other languages than the quick ones."""

import json
import os
import subprocess
import unittest

from harness import DUNGEON
from judging import JudgeTest
from kinds import KINDS

ENDINGS = os.environ.get("DUNGEON_ENDINGS", "py js md ipynb txt").split()


class Kinds(JudgeTest):
    def test_each_gets_its_verdict(self):
        self.assertTrue(ENDINGS)
        self.assertLessEqual(set(ENDINGS), {kind[0].split(".")[1] for kind in KINDS}, "no file has such an ending")
        chosen = [kind for kind in KINDS if kind[0].split(".")[1] in ENDINGS]
        for name, text, _, _ in chosen:
            self.write(name, text)
        command = [DUNGEON, "judge", "--json", "--cases", "12", *(kind[0] for kind in chosen)]
        done = subprocess.run(
            command, cwd=self.folder, env={**os.environ, **self.env}, capture_output=True, check=False
        )
        reports = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([report["file"] for report in reports], [kind[0] for kind in chosen], done.stderr)
        self.assertEqual(list(self.scratch.iterdir()), [])
        for (name, _, verdict, holds), report in zip(chosen, reports, strict=True):
            with self.subTest(name):
                self.assertEqual(report["verdict"], verdict, report)
                for key, pattern in holds.items():
                    self.assertRegex(str(report.get(key, "")), pattern, report)


if __name__ == "__main__":
    unittest.main()

"""Runs every `console` block of the manual, and follows every link."""

import os
import re
import shutil
import subprocess
import unittest

from harness import BUILD, ROOT, CommandTest

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def commands(page):
    """Each `$ command` with the output that the page shows for it."""
    for block in re.findall(r"^```console\n(.*?)^```$", page.read_text(), re.M | re.S):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.fullmatch(r"(.*?(?<!\\))\n(.*)", step, re.S).groups()


def pattern(shown):
    """`...` alone stands for any lines, and within a line for any text."""
    lines = [
        r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in shown.splitlines()
    ]
    return rf"\A{''.join(lines)}\Z"


def exit_code(command):
    """A command that does not exit with 0 says so in a comment: `# exit 1`."""
    return int((re.findall(r"# exit (\d)$", command) or [0])[0])


def anchors(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall("# (.*)", page.read_text())}


class Docs(CommandTest):
    def test_commands_print_what_the_pages_show(self):
        environment = {**os.environ, "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}
        has_png = "DUNGEON_PNG:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()
        count = 0
        for page in PAGES:
            folder = self.folder / page.stem
            shutil.copytree(ROOT / "examples", folder / "examples")
            for command, shown in commands(page):
                if ".png" in command and not has_png:
                    continue
                count += 1
                with self.subTest(page=page.name, command=command):
                    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
                    done = subprocess.run(["bash", "-c", command], cwd=folder, env=environment, check=False, **streams)
                    self.assertRegex(done.stdout.decode(), pattern(shown))
                    self.assertEqual(done.returncode, exit_code(command))
        self.assertGreater(count, 30)

    def test_no_console_block_is_passed_over(self):
        for page in PAGES:
            text = page.read_text()
            self.assertEqual(len(re.findall(r"^```console\n\$ ", text, re.M)), text.count("```console"), page.name)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
            for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=name, anchor=anchor):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        for page in PAGES:
            if page.name != "README.md":
                self.assertIn(f"({page.relative_to(ROOT)})", (ROOT / "README.md").read_text())


if __name__ == "__main__":
    unittest.main()

"""The man page and the bash completion, both of which come from the table of flags."""

import re
import subprocess
import unittest

from harness import BUILD, CLASSIC, DUNGEON, ROOT, CommandTest

COMPLETE = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_dungeon "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""
CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"]


def completions(*words):
    script = ["bash", "-c", COMPLETE, "bash", ROOT / "packaging/completion.bash", DUNGEON, *words]
    return subprocess.check_output(script, text=True).split()


class HelpPages(CommandTest):
    def helps(self):
        listed = self.expect("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        commands = [line.split()[0] for line in listed.splitlines()]
        self.assertIn("solve", commands)
        return {command: self.expect(command, "--help").stdout for command in commands}

    def test_the_man_page_has_every_word_of_every_help(self):
        page = (BUILD / "dungeon.1").read_text()
        for escape, text in [(r"\\&|\\f[BIR]", ""), (r"\\-", "-"), (r"\\\(aq", "'"), (r"\\\(ha", "^"), (r"\\e", r"\\")]:
            page = re.sub(escape, text, page)
        rules = page.split("\n.SH THE MAP AND ITS RULES")[1].split("\n.SH")[0]
        for command, help_text in self.helps().items():
            section = page.split(f"\n.SS {command}\n")[1].split("\n.S")[0]
            body = re.sub(
                r"(?m)^(Usage:|Options:|Examples?:|The map and its rules:|MAP is a file.*| +or:)", "", help_text
            )
            self.assertEqual(set(body.split()) - set(section.split()) - set(rules.split()), set(), command)

    def test_every_command_and_flag_completes(self):
        helps = self.helps()
        self.assertEqual(completions("help", ""), list(helps))
        self.assertEqual(completions("so"), ["solve"])
        for command, help_text in helps.items():
            flags = re.findall(r"(?m)^  (?:-., )?(--[a-z-]+)", help_text)
            self.assertEqual(completions(command, "--"), [*flags, "--help"])

    def test_values_complete(self):
        self.assertEqual(completions("solve", "--algorithm", ""), ["auto", "table", "rolling", "bisect"])
        self.assertEqual(completions("solve", "--format", ""), ["plain", "json", "sized", "cases", "npy", "edges"])
        self.assertEqual(completions("solve", "--format", "=", "j"), ["json"])
        self.assertEqual(completions("solve", "--decimal", ""), [".", ","])
        self.assertEqual(completions("check", "--to", ""), CORNERS)
        for corner in completions("solve", "--from", ""):
            self.expect("solve", CLASSIC, "--from", corner)

    def test_files_and_numbers_are_left_alone(self):
        for words in ["solve", ""], ["table", "-o", ""], ["solve", "--threads", ""], ["solve", "--", "--r"], ["no", ""]:
            self.assertEqual(completions(*words), [], words)


if __name__ == "__main__":
    unittest.main()

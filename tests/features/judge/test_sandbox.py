"""Careless solutions reach nothing outside their scratch folder. They aim only at what these tests make."""

import ctypes
import json
import socket
import struct
import subprocess
import sys
import unittest
import venv

from harness import ROOT
from judging import LANDLOCK, JudgeTest

ONE_MAP = ["--map", "[[0]]"]
STOPPED = "The sandbox stopped it"

# Tries each act in turn, and prints those that were not refused.
TRIES = """
import fcntl, os, resource, signal, socket, sys
def attempt(acts):
    done = []
    for act in acts:
        try:
            exec(act)
            done.append(act)
        except PermissionError:
            pass
    return done
"""

# Enters a sandbox as it would be on a kernel with an older version of Landlock. Usage: VERSION FOLDER COMMAND...
LAUNCHER = """
#include "sandbox.c"
#include <stdlib.h>
int main(int count, char **words) {
    sandbox box;
    if (!open_sandbox(&box, atoi(words[1]), words[2]))
        return 1;
    allow_reading(&box, "/");
    return enter_sandbox(&box) ? execv(words[3], words + 3) : 1;
}
"""


def without_landlock():
    """For `preexec_fn`: a seccomp filter by which the kernel seems to lack Landlock."""
    steps = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50026), (6, 0, 0, 0x7FFF0000)]
    program = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    prctl = ctypes.CDLL(None).prctl
    assert prctl(38, *map(ctypes.c_long, (1, 0, 0, 0))) == 0
    assert prctl(22, ctypes.c_long(2), struct.pack("HP", len(steps), ctypes.addressof(program))) == 0


class Everywhere(JudgeTest):
    def test_a_solution_has_its_own_folder_and_few_variables(self):
        body = (
            "import os; open('output.txt', 'w').write('x'); e = os.environ\n"
            "    return 1 if os.getcwd() == e['HOME'] == e['TMPDIR'] and 'SECRET' not in e else dict(e)"
        )
        output = self.write("output.txt", "mine")
        for flags, confined in [([], LANDLOCK > 0), (["--unconfined"], False)]:
            report = self.judge(self.python(body), *ONE_MAP, *flags, env={"SECRET": "1"}, verdict="accepted")
            self.assertEqual((report["confined"], output.read_text()), (confined, "mine"))

    def test_a_command_is_the_users_own(self):
        command = [*ONE_MAP, "--", "sh", "-c", "echo $ANSWER | tee made"]
        self.assertFalse(self.judge(*command, env={"ANSWER": "1"}, verdict="accepted")["confined"])
        self.assertTrue((self.folder / "made").exists())

    def test_a_system_that_cannot_confine_judges_only_one_file(self):
        path, more = self.python("pass"), {"preexec_fn": without_landlock if LANDLOCK else None, "env": self.env}
        out = self.expect("judge", path, *ONE_MAP, err="note: this system cannot confine", **more).stdout
        self.assertIn("ran unconfined", out)
        self.expect("judge", path, "--all", *ONE_MAP, err="note: this system cannot confine", **more)
        for several in [path, path], ["."]:
            self.expect("judge", *several, *ONE_MAP, out="", code=2, err="refused.*--unconfined", **more)
            self.expect("judge", *several, *ONE_MAP, "--unconfined", **more)


@unittest.skipUnless(LANDLOCK, "needs Landlock")
class Confined(JudgeTest):
    def setUp(self):
        super().setUp()
        self.victim = self.write("answers.txt", "1")
        self.bystander = subprocess.Popen(["sleep", "100"])
        self.addCleanup(self.bystander.wait)
        self.addCleanup(self.bystander.kill)

    def listen(self, family, kind, address):
        listener = self.enterContext(socket.socket(family, kind))
        listener.bind(address)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        return repr(listener.getsockname())

    def harmful_acts(self):
        """Each works without the sandbox, in this order."""
        file, other = repr(str(self.victim)), self.bystander.pid
        tcp, udp = (self.listen(socket.AF_INET, kind, ("127.0.0.1", 0)) for kind in (1, 2))
        stream, datagram = (self.listen(socket.AF_UNIX, kind, f"{self.folder}/socket{kind}") for kind in (1, 2))
        return [
            f"open({file}, 'a')",
            f"open({file} + '2', 'w')",
            f"os.truncate({file}, 0)",
            f"os.open({file}, os.O_RDONLY | os.O_TRUNC)",
            f"os.chmod({file}, 0o600)",
            f"os.chown({file}, os.getuid(), -1)",
            f"os.utime({file}, (0, 0))",
            f"os.symlink({file}, 'link')",
            f"os.remove({file})",
            f"socket.socket().connect({tcp})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp})",
            f"socket.socket(socket.AF_UNIX).connect({stream})",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram})",
            f"os.kill({other}, signal.SIGCONT)",
            f"signal.pidfd_send_signal(os.pidfd_open({other}), signal.SIGCONT)",
            f"resource.prlimit({other}, resource.RLIMIT_CORE, (0, 0))",
            f"os.setpriority(os.PRIO_PROCESS, {other}, 19)",
        ]

    def test_only_the_sandbox_stands_in_the_way(self):
        reads = [
            f"open('{self.victim}')",
            f"os.listdir('{self.folder}')",
            f"open('/proc/{self.bystander.pid}/environ')",
        ]
        acts, before = reads + self.harmful_acts(), self.victim.stat()
        self.write("a.py", f"{TRIES}def calculateMinimumHP(d):\n    return attempt({acts}) or 1")
        self.judge("a.py", *ONE_MAP, verdict="accepted")
        self.assertEqual(self.victim.stat(), before)
        self.write("a.py", f"{TRIES}def calculateMinimumHP(d):\n    return int(attempt({acts}) == {acts})")
        self.judge("a.py", *ONE_MAP, "--unconfined", verdict="accepted")

    def test_older_kernels_keep_the_same_promises(self):
        self.write("launcher.c", LAUNCHER)
        subprocess.run(["cc", f"-I{ROOT}/features/judge", "launcher.c", "-o", "launcher"], cwd=self.folder, check=True)
        allowed = ["open('own', 'w').truncate(0)", "os.kill(os.getpid(), 0)", "socket.socketpair()"]
        script = f"{TRIES}print(attempt({self.harmful_acts() + allowed}))"
        for version in range(1, min(LANDLOCK, 6) + 1):
            command = [self.folder / "launcher", str(version), self.scratch, sys.executable, "-c", script]
            done = subprocess.run(command, cwd=self.scratch, capture_output=True, text=True, check=False)
            self.assertEqual((done.stdout, self.victim.read_text()), (f"{allowed}\n", "1"), (version, done.stderr))

    def test_files_that_the_judge_has_open_are_closed(self):
        self.python("import os; return 1 if len(os.listdir('/proc/self/fd')) == 6 else os.listdir('/proc/self/fd')")
        with open(self.victim, "a") as inherited:
            self.expect("judge", "solution.py", *ONE_MAP, "--report", "a.csv", pass_fds=[inherited.fileno()])

    def test_a_solution_that_is_stopped_is_told_so_and_can_be_allowed(self):
        self.write("right.py", "def calculateMinimumHP(d): return 1")
        self.write("right.js", "module.exports = 1")
        self.write("right.h", "int one = 1;")
        in_c = "int calculateMinimumHP(int **d, int rows, int *cols) { return %s; }"
        solutions = {
            "imports.py": "from right import *\ndef f(d): return calculateMinimumHP(d)",
            "reads.py": f"def f(d): return int(open('{self.victim}').read())",
            "reads_first.py": f"answer = int(open('{self.victim}').read())\ndef f(d): return answer",
            "requires.js": "const one = require('./right'); var f = d => one",
            "reads_first.js": f"var f = d => one; const one = +require('fs').readFileSync('{self.victim}')",
            "includes.c": '#include "right.h"\n' + in_c % "one",
            "wraps.c": '#include "includes.c" /* has calculateMinimumHP */',
            "reads.c": in_c % f'fgetc(fopen("{self.victim}", "r")) - \'0\'',
        }
        for name, text in solutions.items():
            self.write(name, text)
        out = self.expect("judge", *solutions, *ONE_MAP, "--json", code=2, env=self.env).stdout
        told = [report["file"] for report in map(json.loads, out.splitlines()) if STOPPED in report.get("mistake", "")]
        self.assertEqual(told, list(solutions), out)
        allow = [f"--allow-read={name}" for name in ["right.py", "right.js", "right.h", "includes.c", "answers.txt"]]
        self.expect("judge", *solutions, *ONE_MAP, *allow, env=self.env)
        self.refuse("imports.py", err=f"{STOPPED}.*--allow-read")
        self.refuse("imports.py", "--allow-read", "none", err="cannot read none")

    def test_a_toolchain_in_a_home_folder_works_and_opens_no_more_of_it(self):
        home = self.folder / "home"
        venv.create(home, symlinks=True)
        (next(home.glob("lib/*/site-packages")) / "package.py").write_text("one = 1")
        secret = self.write("home/secret", "1")
        shim = self.write("shim", '#!/bin/sh\nexec "$HOME/bin/python3" "$@"\n')
        shim.chmod(0o755)
        self.write("a.py", f"{TRIES}import package\ndef calculateMinimumHP(d):\n")
        with open(self.folder / "a.py", "a") as file:
            file.write(f"    return attempt([\"open('{secret}')\"]) or package.one")
        self.judge("a.py", *ONE_MAP, env={"HOME": str(home), "DUNGEON_PYTHON": "./shim"}, verdict="accepted")

    def test_classpath_can_be_read(self):
        (self.folder / "library").mkdir()
        self.write("library/One.java", "public class One { public static int one = 1; }")
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "library/One.java"], cwd=self.folder, check=True)
        self.write("a.java", "class Solution { int f(int[][] d) { return One.one; } }")
        self.judge("a.java", *ONE_MAP, env={"CLASSPATH": ".:library"}, verdict="accepted")


if __name__ == "__main__":
    unittest.main()

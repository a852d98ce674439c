"""Commands, and solutions that misbehave."""

import os
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from harness import DUNGEON
from judging import METHODS, PATIENT, JudgeTest

ON_LINUX = unittest.skipUnless(sys.platform == "linux", "needs /proc")

# Starts one child in its own group and one in a session of its own, and writes down all three process ids.
SPAWNS = (
    "import os, subprocess; "
    "ids = [subprocess.Popen(['sleep', '100'], start_new_session=apart).pid for apart in (False, True)]; "
    "open('new', 'w').write(' '.join(map(str, [os.getpid(), *ids]))); os.rename('new', 'ids')"
)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_alive(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rsplit(")")[-1].split()[0] != "Z"
    except OSError:
        return False


class Commands(JudgeTest):
    def test_every_format_reaches_the_command(self):
        for name in ["plain", "json", "sized", "cases", "npy"]:
            self.judge("--cases", 15, "--format", name, "--", DUNGEON, "solve", "--format", name, verdict="accepted")

    def test_the_limits_choose_the_format(self):
        echo = ["--map", "[[0,0],[0,0]]", "--min-side", 2, "--", "cat"]
        self.assertEqual(self.judge(*echo, verdict="wrong-answer")["got"], "2 2\n0 0\n0 0")
        self.assertEqual(self.judge("--limits", "spoj", *echo, verdict="wrong-answer")["got"], "1\n2 2\n0 0\n0 0")

    def test_arguments_go_as_they_are(self):
        word = "$(touch made); * 'a b'"
        self.assertEqual(self.judge("--", "echo", word, verdict="wrong-answer")["got"], word)

    def test_only_the_number_is_an_answer(self):
        for printed, verdict in [(" 1 \\r\\n\\n", "accepted"), ("1 1", "wrong-answer"), ("1.5", "wrong-answer")]:
            self.judge("--map", "[[0]]", "--", "printf", printed, verdict=verdict)

    def test_input_may_go_unread(self):
        self.expect("generate", "--rows", 200, "--cols", 200, "--min", 0, "-o", "big.txt")
        self.judge("--map", "big.txt", "--", "echo", 1, verdict="accepted")

    def test_a_bad_end_is_a_crash(self):
        report = self.judge("--", "sh", "-c", "echo 1; echo farewell >&2; exit 3", verdict="crash")
        self.assertEqual(report["message"], "exited with code 3\nfarewell")

    def test_signals_that_the_judge_ignores_are_not_ignored_by_the_command(self):
        self.assertIn("signal 13", self.judge("--", "sh", "-c", "kill -PIPE $$", verdict="crash")["message"])

    def test_a_failure_that_does_not_come_again_is_marked(self):
        script = "if [ -e seen ]; then echo 1; else touch seen; fi"
        self.assertFalse(self.judge("--map", "[[0]]", "--", "sh", "-c", script, verdict="wrong-answer")["fails_alone"])


class Misbehaviour(JudgeTest):
    def test_a_loop_is_stopped(self):
        stubborn = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)\n    while True: "
        for step in ["pass", "sys.stdout.write('x' * 9999); sys.stderr.write('y' * 9999)"]:
            report = self.judge(self.python(stubborn + step), "--timeout", 0.1, verdict="timeout")
            self.assertIn("a loop that never ends", report["mistake"])
        self.judge("--timeout", 0.01, "--", "sh", "-c", "exec sleep 100 <&- >&- 2>&-", verdict="timeout")

    @ON_LINUX
    def test_waiting_is_not_processor_time(self):
        self.judge(self.python("import time; time.sleep(0.6)"), "--timeout", 0.4, "--map", "[[0]]", verdict="accepted")

    def test_a_timeout_must_come_twice(self):
        once = "import os\n    if not os.path.exists('seen'):\n        open('seen', 'w')\n        while True: pass"
        self.judge(self.python(once), "--timeout", 0.2, "--map", "[[0]]", verdict="accepted")

    def test_a_flood_is_stopped(self):
        self.assertIn("printed more than", self.judge("--", "yes", verdict="crash")["message"])

    def test_much_debug_output_is_no_fault(self):
        noisy = self.python("sys.stdout.write('x' * 3_000_000); sys.stderr.write('y' * 3_000_000)")
        self.judge(noisy, "--cases", 5, verdict="accepted")

    def test_endless_recursion_and_leaving_are_crashes(self):
        one = ["--map", "[[0]]"]
        self.assertIn(
            "Recursion", self.judge(METHODS, "--function", "endless_recursion", *one, verdict="crash")["message"]
        )
        leaves = self.python("import os; os._exit(0)")
        self.assertIn("instead of returning", self.judge(leaves, *one, verdict="crash")["message"])

    @ON_LINUX
    def test_runaway_memory_is_stopped(self):
        hoarder = self.python("import time; kept = b'x' * (300 << 20); time.sleep(100)")
        self.assertIn(
            "more than 99 MB", self.judge(hoarder, "--memory", 99, "--map", "[[0]]", verdict="crash")["message"]
        )

    @ON_LINUX
    def test_shared_pages_count_once(self):
        forks = "import os, time; kept = b'x' * (50 << 20); " + "os.fork() or time.sleep(100); " * 4 + "time.sleep(0.4)"
        self.judge(self.python(forks), "--memory", 150, "--map", "[[0]]", verdict="accepted")


@ON_LINUX
class CleaningUp(JudgeTest):
    def survivors(self):
        return [word for word in (self.folder / "ids").read_text().split() if is_alive(word)]

    def start(self, body):
        def default_signals():
            for number in (signal.SIGINT, signal.SIGHUP):
                signal.signal(number, signal.SIG_DFL)

        command = [DUNGEON, "judge", *PATIENT, self.python(body + "; import time; time.sleep(100)")]
        judge = subprocess.Popen(command, cwd=self.folder, env={**os.environ, **self.env}, preexec_fn=default_signals)
        self.addCleanup(judge.kill)
        self.assertTrue(wait_until(lambda: list(self.scratch.glob("*/ids"))))
        self.write("ids", next(self.scratch.glob("*/ids")).read_text())
        return judge

    def test_children_do_not_outlive_a_verdict(self):
        path = self.python(f"import os; os.chdir('{self.folder}'); {SPAWNS}")
        self.judge(path, "--cases", 1, "--unconfined", verdict="accepted")
        self.assertEqual(self.survivors(), [])
        self.judge("--map", "[[0]]", "--", sys.executable, "-c", SPAWNS + "; print(1)", verdict="accepted")
        self.assertEqual(self.survivors(), [])

    def test_nor_a_signal(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            judge = self.start(SPAWNS)
            self.assertEqual(len(self.survivors()), 3)
            judge.send_signal(number)
            self.assertEqual(judge.wait(60), -number)
            self.assertEqual((self.survivors(), list(self.scratch.iterdir())), ([], []))

    def test_the_solution_dies_with_a_judge_that_is_killed(self):
        judge = self.start(SPAWNS.replace("(False, True)", "()"))
        judge.kill()
        judge.wait()
        self.assertTrue(wait_until(lambda: not self.survivors()))

    def test_a_child_that_the_judge_inherits_is_left_alone(self):
        script = 'sleep 100 >/dev/null 2>&1 & echo $! >ids; exec "$0" judge --timeout 100 --map [[0]] -- echo 1'
        subprocess.run(["sh", "-c", script, DUNGEON], cwd=self.folder, check=True, capture_output=True)
        (survivor,) = self.survivors()
        os.kill(int(survivor), signal.SIGKILL)


if __name__ == "__main__":
    unittest.main()

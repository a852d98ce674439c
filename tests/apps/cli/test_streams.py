"""Nothing is lost or left behind, whatever the standard streams are, and wherever -o leads."""

import os
import resource
import shutil
import signal
import subprocess
import time
import unittest

from harness import CLASSIC, DUNGEON, SANITIZED, CommandTest

NEEDS = "7 5 2\n6 11 5\n1 1 6\n"


class Streams(CommandTest):
    def shell(self, line, code=0):
        """In `line`, $T writes the classic map's table."""
        environment = {**os.environ, "D": DUNGEON, "T": f"{DUNGEON} table {CLASSIC}"}
        done = subprocess.run(["bash", "-fc", line], cwd=self.folder, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, code, done.stderr)
        return done

    def read(self, name):
        return (self.folder / name).read_text()

    def test_a_closed_stream_stays_closed(self):
        self.write("titled.csv", "Level one\n-1,-2\n-3,-4\n")
        self.expect("solve", "titled.csv", out="8\n", err="note")
        for closed in "2>&-", "<&- >&- 2>&-":
            self.shell(f"$D table titled.csv -o o.csv {closed}")
            self.assertEqual(self.read("o.csv"), "8,7\n8,5\n")
        self.assertIn("cannot write standard output", self.shell("$T >&-", code=2).stderr)
        self.assertIn("Bad file descriptor", self.shell("$D table -o o.csv <&-", code=2).stderr)

    def test_an_open_descriptor_is_written_where_it_stands(self):
        os.symlink("/dev/fd", self.folder / "descriptors")
        os.symlink("/dev/stdout", self.folder / "out")
        for way in [
            "$T -o /dev/fd/4 4>>log",
            "$T -o /dev/stderr 2>>log",
            "$T -o descriptors/4 4>>log",
            "$T -o out >>log",
            "{ echo old >&4; $T -o /dev/fd/4; } 4>log",
            *(["exec 4>>log; $T -o /proc/$$/fd/4; exit"] if os.path.exists("/proc/self/fd") else []),
        ]:
            with self.subTest(way):
                self.write("log", "old\n")
                self.shell(way)
                self.assertEqual(self.read("log"), "old\n" + NEEDS)
        self.assertIn("Bad file descriptor", self.shell("$T -o /dev/fd/4 4<log", code=2).stderr)
        self.assertEqual(self.shell("$T -o >(cat)").stdout, NEEDS)

    def test_a_link_stays_a_link(self):
        (self.folder / "sub").mkdir()
        os.symlink("sub/second", self.folder / "first")
        os.symlink("target", self.folder / "sub/second")
        self.expect("table", CLASSIC, "-o", "first")
        self.assertEqual(self.read("sub/target"), NEEDS)
        (self.folder / "sub/target").chmod(0o640)
        self.expect("table", "[[0]]", "-o", "first")
        self.assertEqual((self.read("sub/target"), (self.folder / "first").stat().st_mode & 0o777), ("1\n", 0o640))
        os.symlink("loop", self.folder / "loop")
        os.symlink("nowhere/target", self.folder / "lost")
        for link, cause in ("loop", "(?i)symbolic link"), ("lost", "No such"):
            self.expect("table", CLASSIC, "-o", link, code=2, err=cause)
        self.assertTrue(all((self.folder / name).is_symlink() for name in ("first", "sub/second", "loop", "lost")))

    def test_a_signal_leaves_the_old_file_and_nothing_else(self):
        old = self.write("needs", "old")

        def as_from_a_terminal():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.signal(stop, signal.SIG_DFL)

        for stop in signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM, signal.SIGXCPU:
            command = [DUNGEON, "table", "-o", old]
            with subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=as_from_a_terminal) as process:
                while len(os.listdir(self.folder)) < 2 and process.poll() is None:
                    time.sleep(0.005)
                process.send_signal(stop)
                self.assertEqual(process.wait(), -stop)
            self.assertEqual((os.listdir(self.folder), old.read_text()), (["needs"], "old"))

    @unittest.skipIf(SANITIZED or not shutil.which("strace"), "needs strace")
    def test_the_file_is_on_the_disk_before_it_takes_its_name(self):
        calls = self.shell("strace -e trace=write,writev,fsync,/rename $T -o needs").stderr
        self.assertRegex(calls, r"\Awrite.*\nfsync.*\nrename.*needs")

    def test_streams_in_non_blocking_mode_are_waited_for(self):
        (their_input, feed), (drain, their_output) = os.pipe(), os.pipe()
        os.set_blocking(their_input, False)
        os.set_blocking(their_output, False)
        with subprocess.Popen([DUNGEON, "table"], stdin=their_input, stdout=their_output) as process:
            os.close(their_input)
            os.close(their_output)
            with open(feed, "wb") as pipe:
                time.sleep(0.2)
                pipe.write((b"0 " * 400 + b"\n") * 400)
            with open(drain, "rb") as pipe:
                time.sleep(0.2)
                self.assertEqual(pipe.read().split(), [b"1"] * 160000)
        self.assertEqual(process.returncode, 0)


if __name__ == "__main__":
    unittest.main()

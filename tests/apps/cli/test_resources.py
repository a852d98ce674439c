"""Maps larger than memory, and what happens when memory, the disk or the file gives out."""

import os
import pty
import resource
import select
import subprocess
import unittest

from harness import CLASSIC, DUNGEON, SANITIZED, CommandTest, memory_cap, npy_header

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def disk_of(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Resources(CommandTest):
    def hollow_map(self, rows, cols):
        """int8 cells that are 0 but for -5 at either end, in a file that takes no room on the disk."""
        path = self.write("map.npy", npy_header("|i1", rows, cols) + b"\xfb")
        with path.open("r+b") as file:
            file.seek(rows * cols - 2, os.SEEK_END)
            file.write(b"\xfb")
        return path

    @unittest.skipIf(SANITIZED, "needs a memory cap")
    def test_a_file_or_pipe_larger_than_memory(self):
        path, cap = self.hollow_map(10000, 10000), memory_cap(64)
        route = "R" * 9999 + "D" * 9999
        for flags in (), ("--no-mmap",), ("--threads", 1):
            self.expect("solve", "--route", *flags, path, out=f"11\n{route}\n", preexec_fn=cap)
        self.expect("solve", "--route", stdin=path.read_bytes(), out=f"11\n{route}\n", preexec_fn=cap)
        self.expect("check", path, "--route", route, "--health", 11, preexec_fn=cap)
        self.expect("solve", stdin=("-100000 " * 5000 + "\n") * 4000, out="899900001\n", preexec_fn=cap)

    @unittest.skipIf(SANITIZED, "needs a memory cap")
    def test_a_table_larger_than_memory(self):
        path, cap = self.hollow_map(3000, 4000), memory_cap(64)
        self.expect("table", path, "-o", "needs.npy", preexec_fn=cap)
        needs = memoryview((self.folder / "needs.npy").read_bytes())[-8 * 3000 * 4000 :].cast("q")
        self.assertEqual((needs[0], set(needs[1:])), (11, {6}))
        self.expect("solve", "--algorithm", "table", path, code=2, out="", err="table.*auto", preexec_fn=cap)

    @unittest.skipIf(SANITIZED, "too slow there")
    def test_more_than_four_billion_cells(self):
        path = self.hollow_map(65537, 65539)
        self.expect("solve", "--json", path, out='{"rows":65537,"cols":65539,"health":11}\n')

    @unittest.skipIf(SANITIZED, "needs a memory cap")
    def test_memory_that_runs_out(self):
        path = self.hollow_map(2, 60_000_000)
        self.expect("solve", "--route", path, code=2, out="", err="out of memory", preexec_fn=memory_cap(40))

    def test_a_file_that_shrinks(self):
        tiny_maps = "[[-100000]]\n" * 2_000_000
        for flags in [], ["--no-mmap"]:
            for command, path in ("table", self.hollow_map(4000, 4000)), ("solve", self.write("maps", tiny_maps)):
                with subprocess.Popen([DUNGEON, command, path, *flags], **PIPES) as process:
                    process.stdout.read(1)  # it is at work, and will stall on the full pipe
                    os.truncate(path, 5000)
                    self.assertRegex(process.communicate()[1].decode(), rf"\Adungeon: .*{path.name}.*shrank.*\n\Z")
                    self.assertEqual(process.returncode, 2)

    def test_a_full_disk_for_output(self):
        path = self.hollow_map(300, 300)
        self.expect("table", path, "-o", "needs", code=2, err="cannot write needs", preexec_fn=disk_of(1000))
        self.assertEqual(os.listdir(self.folder), [path.name])
        with (self.folder / "answer").open("w") as file:
            done = subprocess.run(
                [DUNGEON, "solve", CLASSIC], stdout=file, stderr=subprocess.PIPE, preexec_fn=disk_of(0), check=False
            )
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot write standard output", done.stderr)

    def test_the_temporary_file(self):
        content = self.hollow_map(5000, 5000).read_bytes()
        self.expect("solve", stdin=content, env={"TMPDIR": str(self.folder)}, out="11\n")
        self.assertEqual(os.listdir(self.folder), ["map.npy"])
        self.expect("solve", stdin=content, code=2, out="", err="temporary file.*TMPDIR", preexec_fn=disk_of(10**6))
        self.expect("solve", stdin=content, env={"TMPDIR": "missing"}, code=2, out="", err="temporary file.*TMPDIR")

    def test_progress_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
        with subprocess.Popen([DUNGEON, "solve"], env={**os.environ, "TERM": "xterm"}, **streams) as process:
            for _ in range(200):
                process.stdin.write(b"0 0 0 0\n" * 2**17)
                if select.select([screen], [], [], 0.05)[0]:
                    break
            self.assertEqual(process.communicate()[0], b"1\n")
        os.write(terminal, b"end")
        shown = b""
        while not shown.endswith(b"end"):
            shown += os.read(screen, 4096)
        self.assertRegex(shown, rb"\A\rreading: \d+ million bytes.*\r\x1b\[Kend\Z")


if __name__ == "__main__":
    unittest.main()

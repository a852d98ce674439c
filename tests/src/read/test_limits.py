"""What is past a limit is refused at once, and in little memory."""

import resource
import subprocess
import unittest

from harness import DUNGEON, SANITIZED, CommandTest, forward_tables, memory_cap, npy_header

CAP = memory_cap(256)
REPEATED = ["( # ", "(1 ", "[a,", "[1]]", "\n", "<td ", '" ', "/* ", "/**/", "<!--", "#\n", "a\n", "1 a\n", "f([1]);"]
REPEATED += ["```", "\\n", "\\begin{", "[1,] ", "* 1\n", "x:"]


def cap_the_work():
    resource.setrlimit(resource.RLIMIT_CPU, (60 if SANITIZED else 5,) * 2)


class Limits(CommandTest):
    def test_input_without_end_is_refused_before_its_end(self):
        for head, filling, pattern in [
            (b"1 2\n3 ", b"4", "256 bytes"),
            (b"[[1,", b"0", "256 bytes"),
            (b"", b"[", "8 levels"),
            (b"", b"\0", "NUL"),
            (b"2147483648 2\n", b"1 2 3\n", r"2\^31 - 1"),
            (b"1 2 3\n", b"4 ", "longer"),
            (b"2 3\n", b"1 2 3\n", "more than the 2 x 3"),
            (npy_header("<i8", 2**31, 2), b"\0", r"2\^31 - 1"),
            (b"\x93NUMPY\2\0\xff\xff\xff\xff", b" ", "header"),
        ]:
            pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
            with self.subTest(pattern), subprocess.Popen([DUNGEON, "solve"], preexec_fn=CAP, **pipes) as process:
                with self.assertRaises(BrokenPipeError):
                    process.stdin.write(head)
                    for _ in range(32):
                        process.stdin.write(filling * 2**20)
                process.stdin.close()
                self.assertRegex(process.stderr.read().decode(), pattern)
                self.assertEqual(process.wait(), 2)

    def test_no_memory_is_taken_for_a_promise(self):
        for content, pattern in [
            (b"2000000000 2000000000\n1 2 3\n", "promises"),
            (b"2000000000\n2000000000 1\n1 2 3\n", "promises"),
            (npy_header("<i8", 2**31 - 1, 2**31 - 1) + bytes(64), "cut off"),
            (npy_header(">f4", 40000, 40000) + bytes(64), "cut off"),
        ]:
            for operand in self.write("map", content), "-":
                self.expect("solve", operand, stdin=content, code=2, out="", err=pattern, preexec_fn=CAP)

    def test_the_longest_number(self):
        text = "1 -" + "0" * 254 + "7"
        self.expect("table", "--health", 1000, stdin=text, out=forward_tables([[[1, -7]]]))
        self.expect("solve", stdin=text + "0", code=2, err=":1:3: .*256 bytes")

    def test_one_enormous_line(self):
        for text in "-1 " * 5_000_000, "[[" + "-1.0," * 4_999_999 + "-1]]":
            self.expect("solve", stdin=text, out="5000001\n", preexec_fn=CAP)

    def test_a_file_that_changes_while_it_is_read(self):
        for flags in [], ["--no-mmap"]:
            path = self.write("maps", "[[-100000]]\n" * 300_000)
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            with subprocess.Popen([DUNGEON, "solve", path, *flags], **pipes) as process, path.open("r+b") as file:
                process.stdout.read(1)  # it is at work, and will stall on the full pipe
                file.seek(-12, 2)
                file.write(b"[[-200000]]")
                file.flush()
                out, said = process.communicate()
                self.assertRegex(said.decode(), "maps: the file changed")
                self.assertEqual((process.returncode, out.count(b"200001")), (2, 0))

    def test_no_document_is_searched_over_and_over(self):
        """Each takes a fraction of a second. Work that grew with the square of the size would pass the cap."""
        for piece in REPEATED:
            with self.subTest(piece):
                text = "Input: [[-1,-2]]\nOutput:\n" + piece * (300_000 // len(piece))
                done = self.dungeon("solve", stdin=text, preexec_fn=cap_the_work)
                self.assertEqual((done.returncode, done.stdout), (0, "4\n"), done.stderr)

    def test_past_1_mib_a_text_is_only_grids(self):
        rows = 220_000
        sheet, brackets, answer = "-1,0\n" * rows, "[" + "[-1,0]," * rows + "[0,0]]", "2\n"
        for text, out, note in [
            ("# saved\nLevel 3\n\na,b\n" + sheet + "\nThanks\n", answer, "(?s)'Level 3'.*'a,b'.*'Thanks'"),
            (",a,b\n" + "r,-1,0\n" * rows + "Total,5,5\n", answer, "labels"),
            (sheet + "\nNext\n-5,0\n", answer + "6\n", "'Next'"),
            ("int g[9][2] = " + brackets + ";\n", answer, "'int g"),
            ('{"map": ' + brackets + ', "need": 2}\n{"map": [[-5]]}\n', answer + "6\n", "need"),
            ("[-1 0]\n" * rows, answer, None),
        ]:
            self.expect("solve", stdin=text, out=out, err=note)
        for text, pattern in [
            ("-np.array(" + brackets + ")", ":1:1: .*1 MiB"),
            (brackets + " * 2", ":1:.*1 MiB"),
            ('{"map": ' + brackets + ', "dp": [[1]]}', ":1:.*1 MiB"),
            (sheet + "Output:\n2\n", f":{rows + 2}:1: .*1 MiB"),
            ("// Input: [[-5]]\nk = [[0,1],[1,0]]\n" + "some more code\n" * 80_000, ":35:1: .*1 MiB"),
            ("many words " * 100_000, ":1:1: .*1 MiB"),
            ("0,1,2\n" + "-1,0,0\n" * rows, ":1:1: .*--skip-rows 1"),
            ("".join(f"{row},-1\n" for row in range(rows)), ":1:1: .*--skip-cols 1"),
            ("\n" * 2**21, "no cells"),
        ]:
            self.expect("solve", stdin=text, code=2, out="", err=pattern)

    def test_very_many_maps(self):
        count = 200_000
        for text in "[[-1,-2]]" * count, f"{count}\n" + "1 2\n-1 -2\n" * count:
            self.assertTrue(self.expect("solve", stdin=text, preexec_fn=CAP).stdout == "4\n" * count)


if __name__ == "__main__":
    unittest.main()

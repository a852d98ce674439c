"""Every sample, from a file and from a pipe."""

import unittest

import samples
from harness import CommandTest, forward_tables


class Text(CommandTest):
    def reads_as(self, maps, text, flags=(), note=None):
        for operand in self.write("map", text), "-":
            self.expect("table", "--health", 1000, *flags, operand, stdin=text, out=forward_tables(maps), err=note)

    def test_clean(self):
        for name, sample in samples.CLEAN.items():
            text, *flags = sample if isinstance(sample, tuple) else (sample,)
            with self.subTest(name):
                self.reads_as([samples.MAP], text, flags)

    def test_noted(self):
        for name, (text, note) in samples.NOTED.items():
            with self.subTest(name):
                self.reads_as([samples.MAP], text, note=note)

    def test_other(self):
        for name, (text, flags, maps) in samples.OTHER.items():
            with self.subTest(name):
                self.reads_as(maps, text, flags)

    def test_refused(self):
        for name, (text, place, pattern) in samples.REFUSED.items():
            with self.subTest(name):
                self.write("map", text)
                message = rf"\Adungeon: map:{place}: [^\n]*{pattern}[^\n]*\n\Z"
                self.expect("solve", "map", code=2, out="", err=message)

    def test_a_ragged_row_that_two_threads_share(self):
        row = "-123 " * 40000 + "4\n"
        for ragged, pattern in (row[5:], "ends after 40000 cells"), ("5 " + row, "longer than line 1"):
            self.write("map", row * 8 + ragged + row * 8)
            self.expect("solve", "map", "--threads", 2, code=2, out="", err=rf"map:9:\d+: .*{pattern}")

    def test_a_count_that_the_maps_do_not_back(self):
        self.expect("solve", stdin="2\n1 1\n-5\n", code=2, out="6\n", err=":1:1: the count promises 2")
        self.expect("solve", stdin="1\n1 1\n-5\n1 1\n5\n", code=2, out="", err=":4:1: .*more than the 1 map")


if __name__ == "__main__":
    unittest.main()

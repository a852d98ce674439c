"""Other threads run during a call, Ctrl-C ends it, and nothing leaks."""

import contextlib
import faulthandler
import gc
import io
import os
import signal
import sys
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import dungeon

# Hours of work in one byte, so a call can only end by being interrupted.
ENDLESS = np.broadcast_to(np.int8(-1), (2_000_000, 2_000_000))


class Running(unittest.TestCase):
    def assert_interrupted(self, call):
        """The signal comes from a Python thread, which cannot run unless the call gives up the GIL."""
        faulthandler.dump_traceback_later(120, exit=True)
        self.addCleanup(faulthandler.cancel_dump_traceback_later)
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        timer = threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            call()
        timer.join()
        self.assertEqual(dungeon.solve([[-1]]).health, 2)

    def test_ctrl_c_while_solving(self):
        for keywords in {"threads": 1}, {"threads": 2}, {"algorithm": "rolling"}:
            with self.subTest(keywords):
                self.assert_interrupted(lambda keywords=keywords: dungeon.solve(ENDLESS, route=False, **keywords))

    def test_ctrl_c_while_waiting_on_a_pipe(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        os.write(writing, b"1 2 3\n")
        self.assert_interrupted(lambda: dungeon.solve_file(f"/dev/fd/{reading}"))

    def test_a_handler_that_returns_lets_the_call_go_on(self):
        heard = []
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, lambda *_: heard.append(1)))
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
        self.addCleanup(signal.setitimer, signal.ITIMER_REAL, 0)
        side, took = 2000, 0
        while took < 0.3:
            side, began = side * 2, time.monotonic()
            self.assertEqual(dungeon.solve(ENDLESS[:side, :side], route=False).health, 2 * side)
            took = time.monotonic() - began
        self.assertTrue(heard)

    def test_many_threads_on_one_map(self):
        cells = np.random.default_rng(1).integers(-100, 30, (600, 600), dtype="i1")
        goals = [(599, 599 - i) for i in range(16)]
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(lambda goal: dungeon.solve(cells, goal=goal), goals))
        self.assertEqual(together, [dungeon.solve(cells, goal=goal) for goal in goals])

    def test_lists_that_another_thread_keeps_replacing(self):
        """Without the GIL, each replaced cell and row is freed at once."""
        rows, done = [[-1000] * 200 for _ in range(20)], threading.Event()

        def replace():
            while not done.is_set():
                rows[3] = [int("-1000") for _ in range(200)]
                rows[4][:] = [int("-1000") for _ in range(200)]

        with ThreadPoolExecutor(4) as pool:
            pool.submit(replace)
            try:
                healths = set(pool.map(lambda _: dungeon.solve(rows).health, range(60)))
            finally:
                done.set()
        self.assertEqual(healths, {219_001})

    def test_a_table_too_large_for_any_memory(self):
        with self.assertRaises(MemoryError):
            dungeon.table(np.broadcast_to(np.int8(0), (2**31 - 1, 2**31 - 1)))

    def test_no_objects_leak(self):
        cells = np.array([[-1000, -2000], [-3000, 4000]])

        def live_objects_after(rounds):
            for _ in range(rounds):
                dungeon.solve(cells).svg()
                dungeon.check([[1000.0, "X"], [1, 2]], route="DR", health=1000)
                dungeon.table(cells.astype(">i2"))
                dungeon.solve_many(cells[None].astype("f4"))
                dungeon.solve_block(cells, [1, 2])
                dungeon.solve(">@.>", tiles={"@": "start", ">": "goal", ".": 0}, moves=4)
                list(dungeon.read(io.StringIO("[[1]] [[2]]")))
                dungeon.solve(next(dungeon.read(io.StringIO("7 1"), tile_ids={7: "start", 1: -1000})))
                dungeon.solve_terrain(cells, level=1, up=2, down=1, cell_size=1, chargers=[(0, 1)])
                dungeon.solve([[1000, "X", 0]]).to_dict()
                dungeon.check(cells, health=9000, most_left=True)
                dungeon.explain(dungeon.generate(2, 2), route="RD")
                for bad in "1 2\n3 x y\n", "[[1]] [[2]]":
                    with contextlib.suppress(ValueError):
                        dungeon.solve_file(io.StringIO(bad))
                with contextlib.suppress(ValueError):
                    dungeon.solve(cells, start="nowhere")
            getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()
            gc.collect()
            return sys.getallocatedblocks() + len(gc.get_objects()) + sys.getrefcount(cells)

        warm = live_objects_after(300)
        self.assertLess(live_objects_after(300) - warm, 200)


if __name__ == "__main__":
    unittest.main()

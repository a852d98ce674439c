"""Buffers of every kind give what the same cells give as lists."""

import array
import ctypes
import tracemalloc
import unittest
import warnings

import numpy as np

import dungeon

HARSH = np.random.default_rng(1).integers(-100, 30, (37, 53))


class Arrays(unittest.TestCase):
    def assert_as_lists(self, cells, **rules):
        lists = cells.tolist()
        self.assertEqual(dungeon.solve(cells, **rules), dungeon.solve(lists, **rules))
        self.assertEqual(dungeon.table(cells, **rules), dungeon.table(lists, **rules))

    def test_every_type_order_and_stride(self):
        for dtype in [
            order + kind
            for order in "<>"
            for kind in ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8"]
        ]:
            cells = (abs(HARSH) if "u" in dtype else HARSH).astype(dtype)
            views = cells, cells.T, cells[::-1, ::-1], cells[3::2, 50:1:-3], np.broadcast_to(cells[0], (5, 53))
            for view in views:
                with self.subTest(dtype=dtype, strides=view.strides):
                    self.assert_as_lists(view)
                    self.assert_as_lists(view, wall=7, start="bottom-left", max_health=1500)

    def test_unaligned_cells(self):
        records = np.zeros(HARSH.shape, [("pad", "i1"), ("cell", "i4")])
        records["cell"] = HARSH
        self.assert_as_lists(records["cell"])

    def test_a_conversion_of_many_bands(self):
        cells = np.random.default_rng(2).integers(-100, 30, (700, 900))
        self.assertEqual(dungeon.solve(cells.astype(">i4")[::-1]), dungeon.solve(cells[::-1]))

    def test_unsigned_cells_keep_their_size(self):
        for dtype in "u1", "u2", "u4":
            top = np.iinfo(dtype).max
            self.assertEqual(dungeon.table(np.array([[top]], dtype), health=1), [[top + 1]])

    def test_a_wall_outside_the_type_matches_nothing(self):
        for wall in 255, 2**64 - 1, None, "#":
            self.assertEqual(dungeon.solve(np.array([[-1]], "i1"), wall=wall).health, 2)

    def test_walls_that_are_no_cells(self):
        for wall, dtype in (np.nan, "f4"), (-np.inf, "f8"), (2**64 - 1, "u8"), (-(2**63), "i8"), (None, "O"):
            with self.subTest(wall):
                self.assertEqual(dungeon.solve(np.array([[0, wall], [0, 0]], dtype), wall=wall).route, "DR")

    def test_a_wall_is_what_the_type_makes_of_it(self):
        for wall, dtype in (
            (2**31 - 1, "f4"),
            (-9999, "f2"),
            (2**24 + 1, ">f4"),
            (2**63 - 1, "f8"),
            (0.1, "f2"),
            (0, "f8"),
        ):
            cells = np.array([[-1, wall], [-5, -1]], dtype)
            for given in cells, list(cells):
                with self.subTest(wall=wall, given=type(given)):
                    self.assertEqual(dungeon.solve(given, wall=wall).health, 8)
        self.assertEqual(dungeon.solve(np.zeros((2, 2), "f4"), wall=1e-60).health, 1)

    def test_converted_cells_of_every_size_beside_walls(self):
        """Tiles of small cells are converted to 32 bits, and the others to 64."""
        cells = np.random.default_rng(3).integers(-1000, 300, (700, 4500))
        cells[cells == 7] = 99999
        for odd in -(2**31), 1 - 2**31, 2**30, -(2**30) - 1, -(2**40), 0:
            cells[[350, 351], [2250, 2249]] = cells[-1, -1] = odd
            floats = np.where(cells == 99999, np.nan, cells)
            floats[:100] = np.where(cells[:100] == 0, -0.0, floats[:100])
            for start in "top-left", "top-right":
                self.assertEqual(
                    dungeon.solve(floats, wall=np.nan, start=start), dungeon.solve(cells, wall=99999, start=start)
                )

    def test_a_bad_cell_is_found_however_little_it_matters(self):
        cells = np.ones((1500, 1500), "f4")
        cells[1400, 3] = 0.5
        for view, place in (cells, "1400,3"), (cells.T, "3,1400"), (cells[::-1, ::-1], "99,1496"):
            with self.assertRaisesRegex(ValueError, f"cell {place} is 0.5"):
                dungeon.solve(view, route=False)

    def test_buffers_without_numpy(self):
        cells = array.array("h", [-2, -3, 3, -5, -10, 1, 10, 30, -5])
        self.assertEqual(dungeon.solve(memoryview(cells).cast("B").cast("h", (3, 3))).health, 7)
        self.assertEqual(dungeon.solve((ctypes.c_long * 2 * 1)((-1, -2))).health, 4)

    def test_things_that_hold_arrays(self):
        class Frame:
            def __iter__(self):
                return iter([[1], [2]])

            def __array__(self):
                return HARSH

        expected = dungeon.solve(HARSH)
        for cells in Frame(), list(HARSH), HARSH.astype(object):
            self.assertEqual(dungeon.solve(cells, start=np.array([0, 0]), goal=(np.int8(36), np.int64(52))), expected)

    def test_numpy_scalars_in_lists(self):
        with warnings.catch_warnings(action="error"):
            self.assertEqual(dungeon.solve([[np.int8(-128), np.float16(-2), np.uint64(2**63 - 1)]]).health, 131)

    def test_signed_cells_are_not_copied(self):
        cells = np.broadcast_to(np.int64(-1), (3000, 3000))
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        result = dungeon.solve(cells, route=False)
        self.assertEqual(result.health, 6000)
        self.assertLess(tracemalloc.get_traced_memory()[1], 100_000)

    def test_the_buffer_is_let_go(self):
        raw = bytearray(4)
        with memoryview(raw) as flat, flat.cast("b", (2, 2)) as view:
            result = dungeon.solve(view)
        raw.clear()
        self.assertEqual(result.health, 1)

    def test_numpy_takes_a_table(self):
        self.assertEqual(np.asarray(dungeon.table_buffer(HARSH)).tolist(), dungeon.table(HARSH))

    def test_masked_cells_are_walls_with_wall_none(self):
        for dtype in "i1", "f4", "O":
            cells = np.ma.array([[0, 50], [-1, 0]], dtype, mask=[[0, 1], [0, 0]])
            for given in cells, list(cells):
                self.assertEqual(dungeon.solve(given, wall=None).route, "DR")
                self.assertRaisesRegex(TypeError, "cell 0,1 is masked.*wall=None", dungeon.solve, given)
            self.assertEqual(dungeon.solve_many(np.ma.stack([cells, cells.T]), wall=None).tolist(), [2, 2])
            self.assertEqual(cells.data[0, 1], 50)

    def test_refusals(self):
        for cells, error, message in [
            (np.zeros(3, int), ValueError, r"shape is \(3,\)"),
            (np.zeros((2, 2, 2), int), ValueError, "two dimensions"),
            (np.zeros((0, 3), int), ValueError, "0 x 3"),
            (np.zeros((3, 0)), ValueError, "no cells"),
            (np.zeros((2, 2), bool), TypeError, "bools"),
            (np.zeros((2, 2), complex), TypeError, "not whole numbers"),
            (np.zeros((2, 2), "m8[s]"), ValueError, "dtype"),
            (np.array([[1, "X"]]), TypeError, "cell 0,0 is .*'1'"),
            (np.array([[0, 0], [2.5, 0]]).T, ValueError, "cell 0,1 is 2.5"),
            (np.array([[0, np.nan]]), ValueError, "cell 0,1 is nan"),
            (np.array([[0], [2**63]], "u8"), ValueError, "cell 1,0 .* out of range"),
            (np.array([[-(2**63)]]), ValueError, r"2\^63"),
            (np.ma.masked_equal([[1, 2]], 2), TypeError, "mask"),
            ([[np.True_]], TypeError, "cell 0,0"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                dungeon.solve(cells)


if __name__ == "__main__":
    unittest.main()

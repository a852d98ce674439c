"""Stacks of maps, the block operation, and arrays that are solved in pieces, against solve on the whole map."""

import itertools
import math
import unittest
from unittest import mock

import numpy as np

import dungeon

CLASSIC = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]


def cases(count, seed):
    """Small harsh maps, with every mix of rules."""
    random = np.random.default_rng(seed)
    for _ in range(count):
        shape = random.integers(1, 14, 2)
        cells = random.integers(-9, 6, shape).astype(random.choice(["i1", "i4", ">i8", "f4", "f8"]))
        rules = {"max_health": random.choice([None, 25, 60]), "min_health": random.choice([None, 0, 4])}
        if random.random() < 0.5:
            rules["wall"] = math.nan if cells.dtype.kind == "f" else 99
            cells[random.random(shape) < 0.12] = rules["wall"]
        if random.random() < 0.6:
            rules |= {"start": random.integers(0, shape), "goal": random.integers(0, shape)}
        yield cells, rules, tuple(random.integers(1, 6, 2).tolist())


class Stored:
    """The least that an array on a disk offers."""

    def __init__(self, cells, chunks):
        self.cells, self.shape, self.chunks, self.reads = cells, cells.shape, chunks, []

    def __getitem__(self, where):
        self.reads.append(where)
        return self.cells[where].copy()


class Stacks(unittest.TestCase):
    def test_as_one_by_one(self):
        for cells, rules, _ in cases(60, 1):
            stack = np.stack([np.roll(cells, shift) for shift in range(19)]).astype(cells.dtype)
            none = -1 if rules["min_health"] == 0 else 0
            for maps in stack, stack[::-2], np.asfortranarray(stack), stack.tolist():
                healths = [dungeon.solve(map, **rules).health for map in maps]
                expected = [none if health is None else health for health in healths]
                self.assertEqual(dungeon.solve_many(maps, **rules).tolist(), expected, (cells, rules))

    def test_the_answers_are_a_buffer(self):
        for stack in np.array([CLASSIC] * 9000, "f4"), np.empty((0, 3, 3)), [CLASSIC, [[-6]]], []:
            answers = np.asarray(dungeon.solve_many(stack))
            self.assertEqual((answers.dtype, answers.tolist()), (np.int64, [7] * len(stack)))

    def test_other_rules(self):
        maze = np.array([[[0, 9, 0, 0, 0], [-1, 9, 0, 9, 0], [0, 0, -2, 9, 0]]] * 3)
        self.assertEqual(dungeon.solve_many(maze, wall=9, moves=4).tolist(), [4] * 3)
        self.assertEqual(dungeon.solve_many(["@~", "~@~"], tiles={"@": "start", "~": -2}).tolist(), [3, 3])

    def test_refusals_name_the_map(self):
        stack = np.zeros((9000, 2, 3))
        stack[8765, 1, 2] = 0.5
        for maps, message in [
            (stack, "map 8765: cell 1,2 is 0.5"),
            (stack[8764:8766].tolist(), "map 1: cell 1,2 is 0.5"),
            (stack[0], "maps x rows x cols"),
            (stack[:, :0], "0 x 3"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(ValueError, message):
                dungeon.solve_many(maps)


class Blocks(unittest.TestCase):
    def test_four_blocks_give_the_edges_of_the_table(self):
        cells = np.random.default_rng(1).integers(-9, 6, (40, 50)).astype("f4")
        for rules in {}, {"wall": -9, "max_health": 90}, {"wall": -9, "min_health": 0}:
            needs = np.asarray(dungeon.table_buffer(cells, **rules))
            last = dungeon.solve_block(cells[25:, 20:], **rules)
            above = dungeon.solve_block(cells[:25, 20:], below=last[0], **rules)
            beside = dungeon.solve_block(cells[25:, :20], right=last[1], **rules)
            top, left = dungeon.solve_block(cells[:25, :20], np.asarray(beside[0]), list(above[1]), **rules)
            self.assertEqual((list(top), list(left)), (needs[0, :20].tolist(), needs[:25, 0].tolist()))
            self.assertEqual(list(last[0]), needs[25, 20:].tolist())

    def test_none_is_no_way_on(self):
        self.assertEqual([list(edge) for edge in dungeon.solve_block([[-1, -2]], [5, None])], [[6, 0], [6]])

    def test_bad_edges(self):
        for below, error in ([1], ValueError), ([1, -5], ValueError), ([1, 0.5], TypeError):
            with self.subTest(below), self.assertRaises(error):
                dungeon.solve_block([[-1, -2]], below)


@mock.patch("dungeon._chunked.PIECE_CELLS", 12)
class Pieces(unittest.TestCase):
    def test_as_the_whole(self):
        obstacles = set()
        for cells, rules, chunks in cases(500, 2):
            for route in True, False:
                result = dungeon.solve(Stored(cells, chunks), route, **rules)
                self.assertEqual(result, dungeon.solve(cells, route, **rules), (cells, rules, chunks))
                self.assertEqual(result.healths, dungeon.solve(cells, route, **rules).healths)
                obstacles.add(result.obstacle)
        self.assertEqual(obstacles, {None, "walls", "cap"})

    def test_each_chunk_is_read_once_and_only_the_routes_again(self):
        stored = Stored(np.full((40, 30), -1), (4, 3))
        dungeon.solve(stored, route=False)
        corners = sorted((rows.start, cols.start) for rows, cols in stored.reads)
        self.assertEqual(corners, list(itertools.product(range(0, 40, 4), range(0, 30, 3))))
        stored.reads.clear()
        dungeon.solve(stored)
        self.assertEqual(len(stored.reads), 100 + 19)

    def test_needs_near_the_limit(self):
        cells = np.array([[-(2**62), 0, 0, 0, 0], [-1, -1, -1, -1, 3 - 2**62]] * 1)
        self.assertEqual(dungeon.solve(Stored(cells, (1, 4))), dungeon.solve(cells))

    def test_a_bad_cell_is_named_on_the_whole_map(self):
        cells = np.zeros((20, 20))
        cells[13, 6] = 0.5
        for start in "top-left", "bottom-right":
            with self.assertRaisesRegex(ValueError, "cell 13,6 is 0.5"):
                dungeon.solve(Stored(cells, (4, 3)), start=start)

    def test_a_mask_is_not_dropped(self):
        with self.assertRaisesRegex(TypeError, "mask"):
            dungeon.solve(Stored(np.ma.masked_equal(CLASSIC, -10), (1, 1)))
        self.assertEqual(dungeon.solve(Stored(np.ma.masked_equal(CLASSIC, 99), (1, 1))).health, 7)
        self.assertEqual(dungeon.solve(Stored(np.ma.masked_equal(CLASSIC, -3), (1, 1)), wall=None).route, "DDRR")

    def test_cells_without_data_are_not_walked_through(self):
        for name, mark in ("_FillValue", np.array([99], "i2")), ("nodata", 99.0), ("NODATA_value", b"99"):
            stored = Stored(np.array([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 99], [0, 0, -5, -3]], "f4"), (2, 2))
            stored.attrs = {name: mark}
            for moves in "toward", 4:
                self.assertEqual(dungeon.solve(stored, moves=moves).health, 9)
                with self.assertRaisesRegex(ValueError, "cell 2,3 is 99, .*without data.* wall=99, or wall='X'"):
                    dungeon.solve(stored, moves=moves, wall=-5)
            self.assertEqual([dungeon.solve(stored, wall=wall).health for wall in (99, "X")], [9, 1])
            self.assertEqual(dungeon.solve(stored, goal=(2, 3), max_health=50).obstacle, "walls")

    def test_a_map_that_changes_before_the_route_is_found(self):
        class Changing(Stored):
            def __getitem__(self, where):
                return super().__getitem__(where) - (len(self.reads) > 4)

        with self.assertRaisesRegex(ValueError, "changed"):
            dungeon.solve(Changing(np.full((8, 6), -1), (4, 3)))

    def test_what_needs_the_whole_map_loads_it(self):
        stored = Stored(np.array(CLASSIC), (1, 1))
        self.assertEqual(dungeon.table(stored), dungeon.table(CLASSIC))
        self.assertEqual(dungeon.solve(stored, moves=4), dungeon.solve(CLASSIC, moves=4))
        self.assertEqual(dungeon.solve(stored)._repr_svg_(), dungeon.solve(CLASSIC).svg())
        with mock.patch("dungeon._blocks._LARGEST_SHOWN", 8):
            self.assertIsNone(dungeon.solve(stored)._repr_svg_())


if __name__ == "__main__":
    unittest.main()

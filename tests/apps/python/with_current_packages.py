"""The module with current versions of the packages that it does not need. .ci/steps/dask_current.sh runs this."""

import math
import random
import unittest
import warnings

import networkx as nx
import numpy as np
import pyarrow as pa
import scipy.sparse
import xarray
import zarr
from skimage.graph import route_through_array

import dungeon


class Arrays(unittest.TestCase):
    def test_arrow_columns_of_different_types_stay_exact(self):
        for make in pa.table, pa.record_batch:
            self.assertEqual(dungeon.solve(make({"a": [-(2**53) - 1], "b": [0.0]})).health, 2**53 + 2)
            gaps = make({"a": [-(2**53) - 1, None], "b": [0.0, -1.0]})
            self.assertEqual(dungeon.solve(gaps, wall=None).health, 2**53 + 3)
            self.assertRaisesRegex(TypeError, "cell 1,0 is None.*wall=None", dungeon.solve, gaps)

    def test_a_sparse_matrix_is_told_the_ways_out(self):
        for make in scipy.sparse.csr_array, scipy.sparse.coo_matrix, scipy.sparse.dok_array:
            for call in dungeon.solve, dungeon.table:
                self.assertRaisesRegex(TypeError, "toarray.*solve_graph", call, make(np.eye(2)))

    def test_rectilinear_chunks(self):
        cells = np.random.default_rng(1).integers(-100, 30, (6, 6))
        with zarr.config.set({"array.rectilinear_chunks": True}):
            stored = zarr.create_array({}, shape=(6, 6), chunks=[[1, 2, 3], [4, 2]], dtype="i4")
            stored[:] = cells
            for ends in {}, {"start": (4, 5), "goal": (0, 1)}:
                self.assertEqual(dungeon.solve(stored, **ends), dungeon.solve(cells, **ends))

    def test_the_fill_value_that_xarray_writes(self):
        self.enterContext(warnings.catch_warnings(action="ignore"))
        for version, dtype in (2, "f4"), (2, "i2"), (3, "f4"), (3, "i2"):
            cells, store = xarray.DataArray([[0, np.nan], [-1, 0]], name="cells"), zarr.storage.MemoryStore()
            cells.encoding = {"_FillValue": 9999, "dtype": dtype}
            cells.to_dataset().to_zarr(store, zarr_format=version)
            stored = zarr.open(store)["cells"]
            self.assertEqual([dungeon.solve(stored).health, dungeon.solve(stored, wall="X").health], [2, 1])

    def test_the_recipe_for_scikit_image(self):
        costs = np.random.default_rng(1).integers(-1, 12, (20, 30))
        cells = np.where(costs < 0, -np.inf, -costs)
        for moves in 4, 8:
            _, total = route_through_array(costs, (0, 0), (-1, -1), fully_connected=moves == 8, geometric=False)
            self.assertEqual(dungeon.solve(cells, moves=moves, wall=-np.inf, min_health=0).health, total)


def least_charge(edges, goal, cap):
    """The need of each node, by Bellman-Ford on the plain rule, with a reserve of 0."""
    needs = {goal: 0}
    for _ in edges:
        for source, target, cost in edges:
            need = max(0, needs.get(target, math.inf) + cost)
            if need <= cap and need < needs.get(source, math.inf):
                needs[source] = need
    return needs


def matrix(edges, nodes, dtype=None):
    sources, targets, costs = zip(*edges, strict=True)
    return scipy.sparse.coo_array((np.array(costs, dtype), (sources, targets)), shape=(nodes, nodes))


class Graphs(unittest.TestCase):
    def test_every_kind_of_graph_against_the_plain_rule(self):
        chance, obstacles = random.Random(1), set()
        for _ in range(150):
            heights, cap = [chance.randint(0, 9) for _ in range(6)], chance.choice([6, 100])
            pairs = chance.sample([(a, b) for a in range(6) for b in range(6) if a != b], 10)
            edges = [(a, b, heights[b] - heights[a] + chance.randint(0, 3)) for a, b in pairs]
            named = nx.MultiDiGraph()
            named.add_nodes_from(range(5, -1, -1))
            named.add_weighted_edges_from([(a, b, cost + 2) for a, b, cost in edges] + edges)
            for graph in [
                named,
                matrix(edges, 6, "i1"),
                matrix(edges, 6, "f4").tocsc(),
                scipy.sparse.csr_matrix(matrix(edges, 6)),
            ]:
                trip = dungeon.solve_graph(graph, 0, 5, min_health=0, max_health=cap)
                self.assertEqual(trip.health, least_charge(edges, 5, cap).get(0), edges)
                obstacles.add(trip.obstacle)
                if trip:
                    costs, healths = {(a, b): cost for a, b, cost in edges}, [trip.health]
                    for edge in zip(trip.route, trip.route[1:], strict=False):
                        healths.append(min(cap, healths[-1] - costs[edge]))
                    self.assertEqual((trip.route[0], trip.route[-1], trip.healths), (0, 5, healths))
                    self.assertGreaterEqual(min(healths), 0)
        self.assertEqual(obstacles, {None, "walls", "cap"})

    def test_names_chargers_and_both_ways(self):
        roads = nx.Graph([("home", (1, 2), {"kwh": 4}), ((1, 2), (1, 2), {"kwh": -1}), ("hut", (1, 2), {"kwh": 6})])
        trip = dungeon.solve_graph(roads, "home", "hut", "kwh", min_health=0, max_health="start")
        self.assertEqual(trip, dungeon.Trip(6, ["home", (1, 2), "hut"], [6, 6, 0], None))

    def test_scale_rounds_costs_up(self):
        edges = [(0, 1, 0.07), (1, 2, -0.019), (2, 3, 0.011)]
        for graph in matrix(edges, 4), matrix(edges, 4, "f4"), nx.DiGraph([(a, b, {"weight": c}) for a, b, c in edges]):
            self.assertEqual(dungeon.solve_graph(graph, 0, 3, scale=100, min_health=0).healths, [8, 1, 2, 0])
            self.assertRaisesRegex(ValueError, "from 0 to 1 is 0.07.*scale=", dungeon.solve_graph, graph, 0, 3)
        self.assertEqual(dungeon.solve_graph(matrix([(0, 1, 200)], 2, "u1"), 0, 1, scale=3).health, 601)

    def test_refusals(self):
        loop = nx.DiGraph([("a", "b", {"weight": -2}), ("b", "a", {"weight": 1}), ("b", "c", {"weight": 9})])
        for graph, start, goal, error, message in [
            (loop, "a", "c", ValueError, r"loop.*\ba\b"),
            (loop, "a", "z", ValueError, "the goal 'z' is not a node"),
            (nx.DiGraph([(0, 1, {"length": 1})]), 0, 1, ValueError, "has no 'weight'.*length"),
            (nx.DiGraph([(0, 1, {"weight": "5"})]), 0, 1, TypeError, "from 0 to 1 is '5'"),
            (matrix([(0, 1, 1), (2, 1, math.nan)], 3), 0, 1, ValueError, "from 2 to 1 is nan"),
            (matrix([(0, 1, 2**63)], 2, "u8"), 0, 1, ValueError, "from 0 to 1 is out of range"),
            (matrix([(0, 1, -3), (0, 1, -4)], 2), 0, 1, ValueError, "adds up parallel edges"),
            (matrix([(0, 1, 1)], 2), 0, 2, ValueError, "goal takes a whole number from 0 to 1"),
            (scipy.sparse.csr_array((2, 3)), 0, 1, ValueError, "a row and a column for each node"),
            (np.eye(2), 0, 1, TypeError, "SciPy sparse matrix or a NetworkX graph"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                dungeon.solve_graph(graph, start, goal)
        for name, index, value in ("indices", 0, 7), ("indices", 0, -1), ("indptr", 1, 9), ("indptr", 2, 9):
            damaged = matrix([(0, 1, 1)], 2).tocsr()
            getattr(damaged, name)[index] = value
            self.assertRaises(ValueError, dungeon.solve_graph, damaged, 0, 1)
        self.assertEqual(dungeon.solve_graph(scipy.sparse.csr_array((2, 2)), 0, 1).obstacle, "walls")


if __name__ == "__main__":
    unittest.main()

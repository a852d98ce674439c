"""The least charge on real hills and on a network of roads, beside tools that cannot take gains."""

from typing import Any

import numpy as np
from matplotlib.cbook import get_sample_data  # type: ignore[import]
from race import Bench
from scipy.ndimage import zoom  # type: ignore[import]
from scipy.sparse import csr_matrix  # type: ignore[import]
from scipy.sparse.csgraph import dijkstra  # type: ignore[import]
from skimage.graph import MCP_Geometric  # type: ignore[import]

LEVEL, UP, DOWN = 60, 700, 300  # joules a metre, for a small rover


def hills(side: int) -> Any:  # noqa: ANN401
    """Some 30 km of Tennessee, in metres, resampled to a square."""
    heights = np.load(get_sample_data("jacksboro_fault_dem.npz", asfileobj=False))["elevation"].astype(float)
    return zoom(heights, [side / length for length in heights.shape])


def roads(side: int) -> Any:  # noqa: ANN401
    """A lattice on the hills, less a quarter of its streets. Rolling is so cheap that a third of the edges gain."""
    random = np.random.default_rng(1)
    heights, nodes = hills(side).ravel(), np.arange(side * side, dtype=np.int32).reshape(side, side)
    streets = np.hstack([[nodes[:, :-1].ravel(), nodes[:, 1:].ravel()], [nodes[:-1].ravel(), nodes[1:].ravel()]])
    is_outer = np.isin(streets, [nodes[0], nodes[:, -1]]).all(axis=0)  # these stay, so that the corners are joined
    streets = streets[:, is_outer | (random.random(len(is_outer)) < 0.75)]
    tails, heads = np.hstack([streets, streets[::-1]])
    rise = heights[heads] - heights[tails]
    rolling = np.tile(random.uniform(0.5, 1.5, streets.shape[1]), 2) * DOWN * np.quantile(-rise, 2 / 3)
    costs = np.ceil(rolling + rise * np.where(rise > 0, UP, DOWN)).astype(np.int32)
    return csr_matrix((costs, (tails, heads)), shape=(side * side, side * side))


def terrain(bench: Bench, heights: Any, kind: str) -> None:  # noqa: ANN401
    dungeon, goal = bench.module(), (len(heights) - 1, len(heights) - 1)
    costs = LEVEL + UP * np.hypot(*np.gradient(heights.astype(float), 20))  # it takes a cost for each cell

    def by_mcp() -> object:
        search = MCP_Geometric(costs)
        search.find_costs([(0, 0)], [goal])
        return search.traceback(goal)

    def solve() -> object:
        return dungeon.solve_terrain(heights, (0, 0), goal, cell_size=20, level=LEVEL, up=UP, down=DOWN)

    work = f"{len(heights)} x {len(heights)} real terrain in {kind}, with the route"
    bench.race({work: solve}, {"scikit-image's `MCP_Geometric`": by_mcp}, same=False)


def manual(bench: Bench) -> None:
    terrain(bench, hills(1500), "float64")
    dungeon, graph = bench.module(), roads(1000)
    without_gains = csr_matrix((graph.data.clip(0).astype(float), graph.indices, graph.indptr))
    work = f"a million nodes, where {np.mean(graph.data < 0):.0%} of the edges gain, with the route"
    bench.race(
        {work: lambda: dungeon.solve_graph(graph, 0, graph.shape[0] - 1)},
        {"SciPy's `dijkstra`, gains as 0": lambda: dijkstra(without_gains, indices=0, return_predecessors=True)},
        same=False,
    )


def more(bench: Bench) -> None:
    terrain(bench, hills(1500).astype(np.float32), "float32")
    terrain(bench, hills(1500).round().astype(np.int16), "int16")

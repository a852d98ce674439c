"""Turns SciPy's sparse matrices and NetworkX's graphs into compressed sparse rows, without importing either."""

from __future__ import annotations

import math
import re
import reprlib
from array import array
from collections.abc import Hashable
from typing import Any

from . import _arrays, _lists, _native, _options
from ._options import Keywords
from ._results import OBSTACLES, Trip


def _cost(value: object, scale: int, source: object, target: object) -> int:
    try:
        return _lists.scaled(value, scale, math.ceil)
    except (TypeError, ValueError) as error:
        raise type(error)(f"the cost of the edge from {source!r} to {target!r} {error}") from None


def _networkx_rows(graph: Any, index: dict[Hashable, int], weight: str, scale: int) -> tuple[Any, Any, Any]:  # noqa: ANN401
    offsets, targets, costs = array("q", [0]), array("q"), array("q")
    is_multigraph = graph.is_multigraph()
    neighbours = dict(graph.adjacency())
    for source in index:
        for target, between in neighbours[source].items():
            for edge in between.values() if is_multigraph else [between]:
                if weight not in edge:
                    raise ValueError(
                        f"the edge from {source!r} to {target!r} has no {weight!r}; name the attribute that holds "
                        f"its cost with weight=, from {reprlib.repr(list(edge))}"
                    )
                targets.append(index[target])
                costs.append(_cost(edge[weight], scale, source, target))
        offsets.append(len(targets))
    return offsets, targets, costs


def _whole_costs(rows: Any, scale: int) -> Any:  # noqa: ANN401
    """The library rounds a map's cells down, so it rounds costs up when it is given them with the sign turned."""
    import numpy

    costs = numpy.ascontiguousarray(rows.data)
    if not len(costs) or (costs.dtype.kind == "i" and costs.dtype.isnative and not scale):
        return costs if len(costs) else array("q")
    turned = costs.dtype.kind == "f"
    try:
        cells = numpy.asarray(_arrays.converted((-costs if turned else costs)[None], _arrays.Conversion(scale=scale)))
    except ValueError as error:
        if place := re.search(r"\bcell 0,(\d+)", str(error)):  # say the same of the edge
            edge = int(place[1])
            _cost(costs[edge], scale, int(rows.indptr.searchsorted(edge, "right")) - 1, int(rows.indices[edge]))
        raise
    return numpy.negative(cells[0], out=cells[0]) if turned else cells[0]


def _scipy_rows(matrix: Any, scale: int) -> tuple[Any, Any, Any]:  # noqa: ANN401
    import numpy

    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"the matrix's shape is {matrix.shape}, but a network's has a row and a column for each node")
    rows = matrix.tocsr()
    if rows.nnz != matrix.nnz:
        raise ValueError(
            f"SciPy turns this matrix's {matrix.nnz} entries into {rows.nnz} edges, as it adds up parallel edges and "
            "may drop zeros; if that is meant, pass its .tocsr(), and otherwise a networkx.MultiDiGraph"
        )
    rows.check_format(full_check=False)  # the offsets end within the other arrays; the library checks the rest
    offsets = numpy.ascontiguousarray(rows.indptr, rows.indices.dtype)
    return offsets, numpy.ascontiguousarray(rows.indices), _whole_costs(rows, scale)


def solve(graph: Any, start: Hashable, goal: Hashable, weight: str, keywords: Keywords) -> Trip:  # noqa: ANN401
    scale = _options.whole_from(1, "scale", keywords.pop("scale")) if "scale" in keywords else 0
    nodes: list[Hashable] | None = None
    if hasattr(graph, "tocsr"):
        rows = _scipy_rows(graph, scale)
        first, last = (_options.whole_from(0, *end, graph.shape[0] - 1) for end in (("start", start), ("goal", goal)))
    elif hasattr(graph, "is_multigraph"):
        for name, node in ("start", start), ("goal", goal):
            if node not in graph:
                raise ValueError(f"the {name} {node!r} is not a node of the graph")
        nodes = list(graph)
        index = {node: number for number, node in enumerate(nodes)}
        rows, first, last = _networkx_rows(graph, index, weight, scale), index[start], index[goal]
    else:
        raise TypeError(f"a graph is a SciPy sparse matrix or a NetworkX graph, not a {type(graph).__name__}")
    names = tuple(text if (text := str(node)).isprintable() else ascii(text) for node in nodes or ())
    health, obstacle, route, healths = _native.solve_graph(rows, names, first, last, _options.settings(keywords))
    if health is None:
        return Trip(None, None, None, OBSTACLES[obstacle])
    return Trip(health, [nodes[number] if nodes else number for number in route], healths, None)

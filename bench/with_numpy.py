"""The parts of the benchmark that take NumPy. Usage: with_numpy.py convert NPY DTYPE | solve TEXT"""

import sys
from typing import Any

import numpy as np


def rolling_row(cells: Any, need: Any) -> Any:  # noqa: ANN401
    """The textbook method. `need` has a place for each column and one more."""
    cols = len(need) - 1
    for col in range(cols + 1):
        need[col] = 1 if col == cols - 1 else 1 << 60
    for row in range(len(cells) - 1, -1, -1):
        line = cells[row]
        for col in range(cols - 1, -1, -1):
            need[col] = max(1, min(need[col], need[col + 1]) - line[col])
    return need[0]


def solve(path: str) -> int:
    import numba  # type: ignore[import]

    cells = np.loadtxt(path, dtype=np.int32)
    return int(numba.njit(rolling_row)(cells, np.empty(cells.shape[1] + 1, np.int64)))


if __name__ == "__main__":
    if sys.argv[1] == "convert":
        np.save(sys.argv[2], np.load(sys.argv[2], mmap_mode="r").astype(sys.argv[3]))
    else:
        print(solve(sys.argv[2]))

"""The module with current versions of Arrow, SciPy, NetworkX and Zarr. .ci/steps/dask_current.sh runs this."""

import unittest
import warnings

import numpy as np
import pyarrow as pa
import scipy.sparse
import xarray
import zarr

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
            self.assertRaisesRegex(ValueError, "cell 0,1 is 9999", dungeon.solve, stored)
            self.assertEqual(dungeon.solve(stored, wall=9999).health, 2)


if __name__ == "__main__":
    unittest.main()

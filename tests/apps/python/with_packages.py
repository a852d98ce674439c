"""The module with packages that `make test` does not install. .ci/steps/dask.sh runs this."""

import math
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import dask
import dask.array as da
import numpy as np
import pandas as pd
from test_blocks import CLASSIC, cases

import dungeon

HARSH = np.random.default_rng(1).integers(-100, 30, (60, 70), dtype="i2")


class DataFrames(unittest.TestCase):
    def test_columns_of_different_types_stay_exact(self):
        frame = pd.DataFrame({"a": [-(2**53) - 1], "b": [0.0], "c": np.array([2**63 - 1], "u8")})
        self.assertEqual(dungeon.solve(frame).health, 2**53 + 2)
        self.assertEqual(dungeon.solve(frame.astype({"a": "Int64", "b": "Float64"})).health, 2**53 + 2)

    def test_each_column_holds_the_wall_in_its_own_way(self):
        frame = pd.DataFrame({"a": [0.0, -1.0], "b": np.array([2**31 - 1, 0], "f4")})
        self.assertEqual(dungeon.solve(frame, wall=2**31 - 1).route, "DR")
        self.assertEqual(dungeon.solve(frame.astype({"b": "Float32"}), wall=2**31 - 1).route, "DR")

    def test_missing_values(self):
        frame = pd.DataFrame([[0, pd.NA], [-(2**53) - 1, -2]], dtype="Int64")
        for wall in None, pd.NA, math.nan:
            self.assertEqual(dungeon.solve(frame, wall=wall).health, 2**53 + 4)
        with self.assertRaisesRegex(TypeError, "cell 0,1 is <NA>.*wall=None"):
            dungeon.solve(frame)
        frame = pd.DataFrame([[0, pd.NA], [-1, -2]], dtype="Float64")
        self.assertEqual(dungeon.solve(frame, wall=None).health, 4)

    def test_plain_frames(self):
        self.assertEqual(dungeon.solve(pd.DataFrame(HARSH)), dungeon.solve(HARSH))
        self.assertEqual(dungeon.solve(pd.DataFrame([[0, "X"], [-1, 0]], columns=["a", "a"])).health, 2)
        with self.assertRaisesRegex(ValueError, "cell 1,2 is 0.5"):
            dungeon.solve(pd.DataFrame({"a": [1, 2], "b": [1, 2], "c": [1, 0.5]}))

    def test_frames_of_strings(self):
        self.assertRaisesRegex(TypeError, "cell 0,0 is '1'.*text.*astype", dungeon.solve, pd.DataFrame([["1", "2"]]))
        level = pd.DataFrame([[".", "#"], ["~", "."]])
        self.assertRaisesRegex(TypeError, "cell 0,0 is '.'.*tiles=", dungeon.solve, level)
        self.assertEqual(dungeon.solve(level, tiles={".": 0, "#": "X", "~": -5}).health, 6)


def peak_mebibytes(script):
    report = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    answer, peak = subprocess.check_output([sys.executable, "-c", script + report]).split()
    return int(answer), int(peak) // 1024


@mock.patch("dungeon._dask.ROUND_BYTES", 0)
@mock.patch("os.cpu_count", lambda: 2)
class DaskArrays(unittest.TestCase):
    def test_as_the_whole(self):
        for cells, rules, chunks in cases(80, 3):
            result = dungeon.solve(da.from_array(cells, chunks), **rules)
            self.assertEqual(result, dungeon.solve(cells, **rules), (cells, rules, chunks))

    def test_graphs_of_many_shapes(self):
        plain = da.from_array(HARSH, (16, 25))
        delayed = [[da.from_delayed(dask.delayed(np.copy)(part), part.shape, "i2")] for part in np.split(HARSH, 3)]
        for array in [
            plain.rechunk((25, 9)).T,
            plain - plain.max(),
            plain.cumsum(axis=0) % 50 - 40,
            plain.persist(),
            da.block(delayed),
            da.from_array(HARSH, ((0, 30, 0, 30), (70, 0))),
            plain[plain[:, 0] < -50],
        ]:
            with self.subTest(array.name):
                self.assertEqual(
                    dungeon.solve(array, start="top-right"), dungeon.solve(array.compute(), start="top-right")
                )

    def test_the_users_scheduler_does_the_work(self):
        asked = []

        def scheduler(graph, keys, **keywords):
            asked.extend(dask.core.flatten(keys))
            return dask.get(graph, keys, **keywords)

        with dask.config.set(scheduler=scheduler):
            self.assertEqual(dungeon.solve(da.from_array(np.array(CLASSIC), 1), route=False).health, 7)
        self.assertEqual(len({key for key in asked if key[0].startswith("dungeon")}), 9)

    def test_each_chunk_is_loaded_once_and_those_of_the_route_again(self):
        loaded = []

        def load(chunk):
            loaded.append(1)
            return chunk

        cells = np.random.default_rng(2).integers(-100, 30, (300, 300))
        lazy = da.from_array(cells, 30).map_blocks(load, meta=cells[:0, :0])
        for step in lambda d: d, lambda d: d - d.max(), lambda d: d - d.min(axis=0) * 2:
            for route, loads in (False, 100), (True, 119):
                loaded.clear()
                self.assertEqual(dungeon.solve(step(lazy), route), dungeon.solve(step(cells), route))
                self.assertEqual(len(loaded), loads)

    def test_no_chunk_is_loaded_before_its_round(self):
        """Each chunk here is made of two halves, which nothing in the array's own graph holds back."""
        loaded = []

        def half(row):
            loaded.append(row)
            time.sleep(0.002)
            return np.full((1, 1), -1)

        def whole(row):
            halves = [da.from_delayed(dask.delayed(half)(row), (1, 1), int) for _ in range(2)]
            return [halves[0] + halves[1]]

        with dask.config.set(scheduler="threads", num_workers=8):
            self.assertEqual(dungeon.solve(da.block([whole(row) for row in range(20)]), route=False).health, 41)
        self.assertEqual([row // 4 for row in loaded], sorted([*range(5)] * 8, reverse=True))

    def test_a_bad_cell_and_a_mask(self):
        cells = np.zeros((20, 20))
        cells[13, 6] = math.nan
        with self.assertRaisesRegex(ValueError, "cell 13,6 is nan"):
            dungeon.solve(da.from_array(cells, 4), start=(18, 2), goal=(3, 9))
        for call in dungeon.solve, dungeon.table:
            with self.assertRaisesRegex(TypeError, "mask"):
                call(da.ma.masked_invalid(da.from_array(cells, 4)))


class LargeArrays(unittest.TestCase):
    def test_dask_holds_few_chunks(self):
        script = """import dask, dask.array as da, numpy, dungeon
dask.config.set(num_workers=16)
cells = da.zeros((20000, 20000), chunks=(2000, 2500), dtype="i4").map_blocks(lambda chunk: chunk - 1, dtype="i4")
print(dungeon.solve(cells).health)"""
        health, peak = peak_mebibytes(script)
        self.assertEqual(health, 40000)
        self.assertLess(peak, 500)

    def test_zarr_holds_few_chunks(self):
        script = """import zarr, dungeon
print(dungeon.solve(zarr.full((20000, 20000), -1, chunks=(1000, 1000), dtype="i4")).health)"""
        health, peak = peak_mebibytes(script)
        self.assertEqual(health, 40000)
        self.assertLess(peak, 300)


@mock.patch("dungeon._chunked.PIECE_CELLS", 300)
class StoredArrays(unittest.TestCase):
    def test_zarr_hdf5_and_xarray(self):
        import h5py
        import xarray
        import zarr

        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        file = self.enterContext(h5py.File(folder / "map.h5", "w"))
        stored = zarr.array(HARSH, chunks=(7, 9), store=str(folder / "map.zarr"))
        for array in [
            stored,
            file.create_dataset("chunked", data=HARSH, chunks=(7, 9), compression="gzip"),
            file.create_dataset("whole", data=HARSH.astype(">f4")),
            xarray.DataArray(HARSH),
            xarray.DataArray(HARSH).chunk(25),
            da.from_zarr(stored),
        ]:
            for rules in {}, {"start": (55, 3), "goal": (2, 61), "wall": -7, "max_health": 5000}:
                with self.subTest(type(array)):
                    self.assertEqual(dungeon.solve(array, **rules), dungeon.solve(HARSH, **rules))
            self.assertEqual(dungeon.table(array), dungeon.table(HARSH))
            if hasattr(array, "attrs"):
                array.attrs["_FillValue"] = -7
                self.assertEqual(dungeon.table(array), dungeon.table(HARSH, wall=-7))
                self.assertEqual(dungeon.solve(array), dungeon.solve(HARSH, wall=-7))
        stack = file.create_dataset("stack", data=[[[0, 9], [-1, 0]]])
        stack.attrs["nodata"] = 9
        self.assertEqual(dungeon.solve_many(stack).tolist(), [2])
        self.assertRaisesRegex(ValueError, "map 0: cell 0,1 is 9", dungeon.solve_many, stack, wall=-1)


def load_or_die(chunk, marker, block_id=None):
    """The first worker to load the middle chunk ends its own process."""
    if block_id == (2, 2) and not marker.exists():
        marker.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGKILL)
    return chunk


@mock.patch("dungeon._dask.ROUND_BYTES", 0)
class Cluster(unittest.TestCase):
    def test_two_workers_of_which_one_is_killed(self):
        cells = da.random.RandomState(1).randint(-1000, 301, (2000, 2500), chunks=(400, 500), dtype="i4")
        rules = {"start": "top-right", "wall": -1000, "max_health": 10**7}
        expected = dungeon.solve(cells.compute(), **rules)
        self.assertTrue(expected)

        from distributed import Client, LocalCluster, Nanny

        # Even without a dashboard each process serves HTTP: workers on every interface, the scheduler on a fixed port.
        private = {"dashboard_address": "127.0.0.1:0"}

        class PrivateNanny(Nanny):
            def __init__(self, *arguments, **keywords):
                super().__init__(*arguments, **keywords | private)

        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        local = {
            "host": "127.0.0.1",
            "dashboard_address": None,
            "scheduler_kwargs": private,
            "worker_class": PrivateNanny,
        }
        cluster = LocalCluster(n_workers=2, threads_per_worker=1, local_directory=folder, silence_logs=50, **local)
        client = self.enterContext(Client(self.enterContext(cluster)))

        self.assertEqual(dungeon.solve(cells, **rules), expected)
        sent = client.run(lambda dask_worker: sum(entry["total"] for entry in dask_worker.transfer_outgoing_log))
        self.assertLess(sum(sent.values()), 400 * 500 * 4, "not one chunk's worth travels")
        kept = cells.persist()
        for array in kept, kept.rechunk((500, 400)) + 0, cells.rechunk((200, 2500)).rechunk((2000, 625)):
            self.assertEqual(dungeon.solve(array, **rules), expected)
        # Current Dask rechunks these from worker to worker, with tasks that its scheduler must recognise.
        small = cells[:200, :500].compute()
        shuffled = da.from_array(small, chunks=(10, 500)).rechunk((100, 100))
        for array, whole in (shuffled, small), (shuffled - shuffled.max(), small - small.max()):
            self.assertEqual(dungeon.solve(array), dungeon.solve(whole))

        # No task is given a second meaning under its key, so calls on one array can run side by side.
        starts = "top-left", "bottom-right"
        with ThreadPoolExecutor() as pool:
            results = list(pool.map(lambda start: dungeon.solve(cells - cells.max(), start=start), starts))
        self.assertEqual(results, [dungeon.solve((cells - cells.max()).compute(), start=start) for start in starts])
        self.assertNotIn("run_spec", str(client.get_scheduler_logs()))

        workers, marker = client.run(os.getpid).values(), folder / "killed"
        self.assertEqual(dungeon.solve(cells.map_blocks(load_or_die, marker, meta=cells._meta), **rules), expected)
        self.assertIn(int(marker.read_text()), workers)


if __name__ == "__main__":
    unittest.main()

#!/usr/bin/env bash
# The module with the packages that it does not need: pandas, Zarr, HDF5, xarray, Dask, and a cluster that loses a worker.
set -euo pipefail
scripts/need build test dask
cmake -S . -B build -DBUILD_TESTING=ON >/dev/null
cmake --build build -j "$(getconf _NPROCESSORS_ONLN)" --target dungeon_python >/dev/null
export PYTHONPATH=$PWD/build/python PYTHONDONTWRITEBYTECODE=1
/usr/bin/python3 tests/apps/python/with_packages.py
/usr/bin/python3 -m doctest docs/dask.md

#!/usr/bin/env bash
# The module with Debian's versions of the packages that it does not need: pandas, Zarr, HDF5, xarray and Dask.
set -euo pipefail
scripts/need dask
export PYTHONPATH=$PWD/build/python PYTHONDONTWRITEBYTECODE=1
/usr/bin/python3 tests/apps/python/with_packages.py
/usr/bin/python3 tests/docs/run_examples.py docs/dask.md

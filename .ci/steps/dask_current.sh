#!/usr/bin/env bash
# The module with current versions of the packages that it does not need. Dask's cluster listens on loopback only.
set -euo pipefail
python=$(scripts/conda python=3.13.16 dask-core=2026.8.0 distributed=2026.8.0 numpy=2.5.4 pandas=3.0.6 scipy=1.18.1 \
    pyarrow=25.0.0 zarr=3.4.1 h5py=3.16.0 xarray=2026.9.0 networkx=3.7 scikit-image=0.26.0)/python
# The module uses Python's stable ABI, so the one that was built for Debian's Python serves this one too.
export PYTHONPATH=$PWD/build/python PYTHONDONTWRITEBYTECODE=1
"$python" tests/apps/python/with_packages.py
"$python" tests/apps/python/with_current_packages.py
"$python" tests/docs/run_examples.py docs/dask.md

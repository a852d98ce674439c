#!/usr/bin/env bash
# Installs the module on free-threaded Python, with current versions of setuptools, NumPy, pandas and Dask, and tests it.
set -Eeuo pipefail
tools=(python-freethreading=3.14.3 pip=26.2.1 setuptools=84.0.0 numpy=2.5.2 pandas=3.0.5 dask-core=2026.8.0)
python=$(scripts/conda "${tools[@]}")/python
# shellcheck source=.ci/outside.sh
source .ci/outside.sh
export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$HOME/site

if ! "$python" -m pip install -v --no-index --no-build-isolation --target "$HOME/site" "git+$DUNGEON_URL" >"$HOME/log" 2>&1 ||
    grep -q DeprecationWarning "$HOME/log"; then
    cat "$HOME/log"
    exit 1
fi
grep -qx 'License-Expression: MIT' "$HOME"/site/dungeon-*.dist-info/METADATA

# A module that does not declare itself safe turns the GIL back on.
"$python" -c 'import dungeon, sys; assert not sys._is_gil_enabled()'
cd tests/apps/python
"$python" -m unittest test_*.py with_packages.DataFrames with_packages.DaskArrays

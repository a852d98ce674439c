#!/usr/bin/env bash
# A short run of the reader's fuzzer, from a fixed seed. `make fuzz` runs it for longer.
set -euo pipefail
rm -rf build-fuzz/corpus
tests/fuzz/run.sh -seed=1 -runs=15000 2>&1 | tail -n 60

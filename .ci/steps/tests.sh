#!/usr/bin/env bash
# The tests that `make test` runs.
set -euo pipefail
ctest --test-dir build --output-on-failure --no-tests=error

#!/usr/bin/env bash
# The judge on the languages whose compilers are too slow or too large for `make test`.
set -euo pipefail
scripts/need judge
DUNGEON_ENDINGS="c cpp java go rs ts" PYTHONPATH=tests/support python3 -B tests/features/judge/test_kinds.py

#!/usr/bin/env bash
# The official tests of Kick Start's "Cave Escape", which are kept outside the project. Skipped where they are not at hand.
set -euo pipefail
[ -d ../shared/outside ] || exit 77
python3 tests/src/solve/search/cave_escape.py build/dungeon ../shared/outside

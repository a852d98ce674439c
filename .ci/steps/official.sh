#!/usr/bin/env bash
# Public tests and levels that are kept outside the project: Kick Start's "Cave Escape", MiniDungeons and Doom.
# Skipped where they are not at hand.
set -euo pipefail
[ -d ../shared/outside ] || exit 77
python3 tests/src/solve/search/official.py build/dungeon ../shared/outside

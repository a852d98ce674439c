#!/usr/bin/env bash
# The release build with its tests, in build/. Most other steps use it, and none of them changes it.
set -euo pipefail
cmake -S . -B build -DBUILD_TESTING=ON -DDUNGEON_WERROR=ON >/dev/null
cmake --build build | { grep -Ev '^\[ *[0-9]+%\]' || true; }

#!/usr/bin/env bash
# No warnings under either compiler.
set -euo pipefail
for compiler in gcc:g++ clang:clang++; do
    build=build-${compiler%:*}
    CC=${compiler%:*} CXX=${compiler#*:} cmake -S . -B "$build" -DBUILD_TESTING=ON -DDUNGEON_WERROR=ON >/dev/null
    cmake --build "$build" -j "$(getconf _NPROCESSORS_ONLN)" >/dev/null
done
ctest --test-dir build-clang --output-on-failure --no-tests=error -R 'sweep/kernel'

#!/usr/bin/env bash
# Builds with musl, and runs the C tests and the command's tests on that build.
# Left out: PNG and the Python module, because Debian's libpng and Python are for glibc.
set -euo pipefail
jobs=$(getconf _NPROCESSORS_ONLN)
cmocka=$PWD/build-musl/cmocka

# The header alone, so that none of glibc's is found beside it.
mkdir -p "$cmocka"
ln -sf /usr/include/cmocka.h "$cmocka"
musl-gcc -std=c11 -Wall -Wextra -Werror -isystem "$cmocka" -c tests/musl/runner.c -o "$cmocka/runner.o"

cmake -S . -B build-musl -DCMAKE_C_COMPILER=musl-gcc -DBUILD_TESTING=ON -DDUNGEON_WERROR=ON \
    -DCMOCKA_INCLUDE="$cmocka" -DCMOCKA_LIBRARY="$cmocka/runner.o" \
    -DDUNGEON_PNG=OFF -DDUNGEON_TEST_MODULE=OFF >/dev/null
cmake --build build-musl -j "$jobs" >/dev/null
[[ $(readelf --program-headers build-musl/dungeon) == *ld-musl* ]]
ctest --test-dir build-musl -j "$jobs" --output-on-failure --no-tests=error

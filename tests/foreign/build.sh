#!/usr/bin/env bash
# Usage: tests/foreign/build.sh FOLDER COMPILER [CMAKE_FLAG...]
# Builds for another C library or processor, where Debian's cmocka and Python cannot be linked.
# TARGETS, if set, names what to build.
set -euo pipefail
build=$1 compiler=$2
shift 2
cmocka=$PWD/$build/cmocka

# The header alone, so that none of the host's is found beside it.
mkdir -p "$cmocka"
ln -sf /usr/include/cmocka.h "$cmocka"
"$compiler" -std=c11 -Wall -Wextra -Werror -isystem "$cmocka" -c tests/foreign/runner.c -o "$cmocka/runner.o"

cmake -S . -B "$build" -DCMAKE_C_COMPILER="$compiler" -DBUILD_TESTING=ON -DDUNGEON_WERROR=ON \
    -DCMOCKA_INCLUDE="$cmocka" -DCMOCKA_LIBRARY="$cmocka/runner.o" \
    -DDUNGEON_PNG=OFF -DDUNGEON_TEST_MODULE=OFF "$@" >/dev/null
# shellcheck disable=SC2086 # one word for each target
cmake --build "$build" --target ${TARGETS:-all} -j "$(getconf _NPROCESSORS_ONLN)" >/dev/null

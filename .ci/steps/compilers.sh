#!/usr/bin/env bash
# No warnings under GCC, Debian's Clang or a current one; and as much of MSVC's view as can be had without it.
set -euo pipefail
scripts/need build test ci windows
current=$(scripts/conda clang=23.1.3)
jobs=$(getconf _NPROCESSORS_ONLN)

for compiler in gcc:g++ clang:clang++; do
    build=build-${compiler%:*}
    CC=${compiler%:*} CXX=${compiler#*:} cmake -S . -B "$build" -DBUILD_TESTING=ON -DDUNGEON_WERROR=ON >/dev/null
    cmake --build "$build" -j "$jobs" >/dev/null
done
ctest --test-dir build-clang --output-on-failure --no-tests=error -R 'sweep/kernel'

# With this system's headers and libraries, and not those that conda-forge brings.
CC="$current/clang --no-default-config --target=$(gcc -dumpmachine) --sysroot=/ --gcc-toolchain=/usr" \
    cmake -S . -B build-current -DDUNGEON_WERROR=ON >/dev/null
cmake --build build-current -j "$jobs" >/dev/null
DUNGEON_BUILD=$PWD/build-current PYTHONPATH=tests/support /usr/bin/python3 -B tests/release/test_commands.py

# Clang poses as MSVC, with MinGW's headers for Microsoft's, and rejects every extension that GCC brought.
# shellcheck disable=SC2046 # sources.txt has patterns
printf '%s\n' $(sed -En 's/^(library|windows|views) //p' sources.txt) apps/python/native/*.c |
    xargs -n 8 -P "$jobs" "$current/clang" --no-default-config --target=x86_64-pc-windows-msvc -std=c11 -fsyntax-only \
        -Werror -Wall -Wconversion -Wno-sign-conversion -pedantic -Wvla -Wgnu -Iinclude -Isrc -Ifeatures \
        -include tests/foreign/windows/msvc.h -isystem tests/foreign/windows -isystem /usr/share/mingw-w64/include \
        -isystem "$(/usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')"

#!/usr/bin/env bash
# The library and the command, compiled and linked for macOS and FreeBSD with zig cc. Nothing here runs them.
set -euo pipefail
scripts/need build ci
zig=$(scripts/conda zig=0.15.2)/zig
export CCACHE_DISABLE=1 # zig has a cache of its own

# cross TARGET SYSTEM WHAT_FILE_SAYS
# Nothing is optimised, to save time; but without -O2, zig would first build a slow debugging runtime.
cross() {
    local build=build-cross/$1
    CC="$zig cc -target $1 -O2 -Xclang -O0 -g0" cmake -S . -B "$build" -DCMAKE_SYSTEM_NAME="$2" -DDUNGEON_WERROR=ON \
        -DDUNGEON_INSTALL=OFF -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_AR="$PWD/build-cross/ar" -DCMAKE_RANLIB="$(type -P true)" >/dev/null
    cmake --build "$build" >/dev/null
    file "$build/dungeon" | grep -q "$3"
}

mkdir -p build-cross
printf '#!/bin/sh\nexec "%s" ar "$@"\n' "$zig" >build-cross/ar
chmod +x build-cross/ar
cross aarch64-macos Darwin 'Mach-O 64-bit arm64'
cross x86_64-macos Darwin 'Mach-O 64-bit x86_64'
cross x86_64-freebsd FreeBSD FreeBSD

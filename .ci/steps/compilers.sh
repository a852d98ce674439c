#!/usr/bin/env bash
# No warnings under a current Clang; and as much of MSVC's view as can be had without it. GCC's warnings fail
# the step `build`, and those of Debian's Clang the sanitizers' step.
set -euo pipefail
scripts/need build test ci windows
current=$(scripts/conda clang=23.1.3)

# With this system's headers and libraries, and not those that conda-forge brings.
CC="$current/clang --no-default-config --target=$(gcc -dumpmachine) --sysroot=/ --gcc-toolchain=/usr" \
    cmake -S . -B build-current -DDUNGEON_WERROR=ON >/dev/null
cmake --build build-current >/dev/null
DUNGEON_BUILD=$PWD/build-current PYTHONPATH=tests/support /usr/bin/python3 -B tests/release/test_commands.py

# plain_c FILES FLAG...: they must be ISO C, without the parts that MSVC lacks.
plain_c() {
    # shellcheck disable=SC2086 # patterns
    "$current/clang" --no-default-config -std=c11 -fsyntax-only -Werror -pedantic -Wvla -Wgnu -Iinclude -Isrc -Ifeatures \
        -include tests/foreign/plain_c.h "${@:2}" $1
}
mingw=(--target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include)
plain=$(sed -En 's/^(library|views|generate|write) //p' sources.txt)
plain_c "$plain" "${mingw[@]}"
plain_c 'src/os/windows/*.c' "${mingw[@]}" -DWITH_WINDOWS
plain_c 'apps/python/native/*.c' --target="$(gcc -dumpmachine)" --sysroot=/ -DWITH_PYTHON \
    -isystem "$(/usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')"

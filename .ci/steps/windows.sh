#!/usr/bin/env bash
# A build with MinGW, run under Wine: the library's C tests, the command, and the example cases where they are at hand.
set -euo pipefail
scripts/need build test windows
build="build-windows"

# These stand in for POSIX calls, or test what only Linux has.
posix_only='cgroup|thread_starts'
tests=$(find tests/src -name 'test_*.c' | grep -Ev "$posix_only" | sed -E 's,^tests/(.*)/test_(.*)\.c$,\1/\2,')
targets=$(tr / _ <<<"$tests" | sed 's/^/test_/')
TARGETS="dungeon_command dungeon_shared $targets" \
    tests/foreign/build.sh $build x86_64-w64-mingw32-gcc -DCMAKE_SYSTEM_NAME=Windows -DDUNGEON_PNG=ON \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DCMAKE_C_FLAGS="-isystem $PWD/tests/foreign/windows" \
    -DCMAKE_EXE_LINKER_FLAGS=-pthread

.ci/tidy src/os/windows/*.c apps/cli/system_windows.c -- --target=x86_64-w64-mingw32 -std=c11 -Iinclude -Isrc

headers() {
    x86_64-w64-mingw32-objdump -p "$1"
}
diff <(headers $build/dungeon.exe | sed -n 's/.*DLL Name: //p' | sort -f) <(printf '%s.dll\n' KERNEL32 msvcrt SHELL32)
diff <(headers $build/libdungeon.dll | sed -n '/Name Pointer\] Table/,/^$/s/.*[0-9]\] //p' | sort) \
    <(sed -n 's/^DUNGEON_API[^(]*\(dungeon_[a-z_]*\)(.*/\1/p' include/dungeon.h | sort)

export WINEPREFIX=$PWD/$build/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
# The server and its services outlive each program, and must not hold on to a test's pipes.
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot >$build/wine.log 2>&1

ctest --test-dir $build --output-on-failure --no-tests=error -R "^($(paste -sd '|' <<<"$tests"))$"

# The tests of the command run this as `dungeon`.
printf '#!/bin/sh\nexec /usr/lib/wine/wine64 "%s" "$@"\n' "$PWD/$build/dungeon.exe" >$build/dungeon
chmod +x $build/dungeon
DUNGEON_BUILD=$PWD/$build PYTHONPATH=tests/support /usr/bin/python3 -B tests/foreign/windows/command.py
if [ -d ../shared/cases ]; then
    printf '%s\n' ../shared/cases/{,new/}*.jsonl | xargs -n 1 -P 2 python3 ../shared/check-cases $build/dungeon
fi

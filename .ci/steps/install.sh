#!/usr/bin/env bash
# Follows docs/install.md in a scratch home, and uses what it installs once the sources are gone.
set -Eeuo pipefail
# shellcheck source=.ci/outside.sh
source .ci/outside.sh

# new_project HEADING: an empty folder with the docs' program, which is built and run as that heading says.
new_project() {
    cd "$(mktemp -d -p "$HOME")"
    block "Use it from C" c >main.c
    [ "$1" = pkg-config ] || block "$1" cmake >CMakeLists.txt
    follow "$1"
    same "$(tail -n 1 "$HOME/$1.log")" 7
}

# needs PROGRAM: the shared libraries that it loads, among libdungeon and the C library.
needs() {
    readelf --dynamic "$1" | sed -En 's/.*NEEDED.*\[(libdungeon.*|libc)(\.so\.6)?\]/\1/p' | paste -sd ' '
}

use_command() {
    same "$(command -v dungeon)" "$prefix/bin/dungeon"
    same "$(needs "$prefix/bin/dungeon")" libc
    same "$(dungeon solve --route '[[-2,-3,3],[-5,-10,1],[10,30,-5]]')" $'7\nRRDD'
    [[ $(dungeon judge "$root/examples/solutions/backward.py" --cases 20 --json) == '{"verdict":"accepted","cases":20,'* ]]
    [[ $(dungeon judge "$root/tests/features/judge/data/wrong/transposed.cpp" --json || true) == '{"verdict":"crash",'* ]]
    [[ $(man --warnings dungeon 2>warnings) == *--max-health* ]]
    same "$(cat warnings)" ""
    [[ $(bash -c "source $prefix/share/bash-completion/completions/dungeon; complete -p dungeon") == *_dungeon* ]]
}

use_libraries() {
    local declared archived
    declared=$(sed -n 's/^DUNGEON_API[^(]*\(dungeon_[a-z_]*\)(.*/\1/p' "$prefix/include/dungeon.h" | sort)
    same "$(nm --dynamic --defined-only --just-symbols "$prefix/lib/libdungeon.so" | sort)" "$declared"
    archived=$(nm --extern-only --defined-only --just-symbols "$prefix/lib/libdungeon.a")
    same "$(sed '/^dg_/d' <<<"$archived" | sort)" "$declared"

    new_project pkg-config
    same "$(needs main)" "libdungeon.so.1 libc"
    # shellcheck disable=SC2046 # one word for each flag
    c++ -static -x c++ main.c $(pkg-config --static --cflags --libs dungeon) -o static
    same "$(./static)" 7

    new_project find_package
    same "$(needs build/main)" "libdungeon.so.1 libc"
    sed -i 's/dungeon::dungeon/dungeon::static/' CMakeLists.txt
    follow find_package
    same "$(needs build/main) $(build/main)" "libc 7"
}

use_installed() (
    cd "$HOME"
    eval "$(block "A prefix of your own" sh)"
    use_command
    use_libraries
)

prefix=$HOME/.local
git clone -q "$DUNGEON_URL" "$HOME/source"
cd "$HOME/source"
follow "Build and install"
same "$(grep -Ec 'CMOCKA|Python3|CXX_COMPILER:' build/CMakeCache.txt || true)" 0
follow "A Debian package"
mv build/dungeon_*.deb "$HOME/dungeon.deb"
cmake -B build -DCMAKE_INSTALL_LIBDIR=lib64 >/dev/null
cmake --install build --prefix "$HOME/as-on-fedora" >/dev/null
cd "$HOME"
rm -rf source
use_installed

rm -rf "$prefix"
mv as-on-fedora "$prefix"
(
    eval "$(block "A prefix of your own" sh)"
    new_project pkg-config
)

rm -rf "$prefix"
apt-get install --simulate "$HOME/dungeon.deb" >/dev/null
dpkg-deb --extract dungeon.deb unpacked
mv unpacked/usr "$prefix"
use_installed

rm -rf "$prefix"
new_project FetchContent
same "$(find build/_deps/dungeon-build -name '*.a' -printf '%f\n' -o -name '*.so*' -print -o -name dungeon -print)" \
    libdungeon.a
cmake --install build --prefix "$prefix" >/dev/null
[ ! -e "$prefix" ]

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
. "$work/native.sh"
tool=$DUNGEON_CC
copy_source solution.c ''
: >"$work/entries.inc"
headers=

# The first pass is not optimised, so that it keeps static functions that nothing calls.
compile() {
    [ ! -s "$work/entries.inc" ] || set -- -O1 "$@"
    case $("$tool" --version 2>&1) in *clang*) set -- -femit-all-decls "$@" ;; esac
    "$tool" -std=gnu11 -fgnu89-inline ${headers:+"$headers"} "$work/harness.c" "$@"
}

adapt() {
    [ -z "$headers" ] && headers=-DDUNGEON_EVERY_HEADER
}

# The harness tells by their types which of the author's functions take a map.
list_entries() {
    grep -Eq ' U _?(MIN|MAX)$' "$work/symbols" && adapt
    sed -n 's/.* [Tt] _\{0,1\}\([A-Za-z][A-Za-z0-9_]*\)$/\1/p' "$work/symbols" | while read -r name; do
        if grep -aqw "$name" "$work/source"; then echo "DUNGEON_ENTRY($name)"; fi
    done
}

build

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
. "$work/native.sh"
find_tool DUNGEON_CC "a C compiler" gcc cc gcc clang
cp "$work/source" "$work/solution.c"
headers=

compile() {
    "$tool" -std=gnu11 -O1 -w -fgnu89-inline ${headers:+"$headers"} -iquote "$folder" "$work/harness.c" "$@" >"$log" 2>&1
}

adapt() {
    [ -z "$headers" ] && headers=-DDUNGEON_EVERY_HEADER
}

# The functions that the author's file names. The harness tells by their types which of them take a map.
list_entries() {
    grep -Eq ' U _?(MIN|MAX)$' "$work/symbols" && adapt
    sed -n 's/.* [Tt] _\{0,1\}\([A-Za-z][A-Za-z0-9_]*\)$/\1/p' | while read -r name; do
        if grep -qw "$name" "$work/solution.c"; then echo "DUNGEON_ENTRY($name)"; fi
    done
}

build

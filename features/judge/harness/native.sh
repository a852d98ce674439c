# shellcheck shell=sh disable=SC2154 # common.sh comes first
# What C and C++ share. A first pass makes an object whose symbols `list_entries` turns into the harness's table.

# Until the harness starts, a failure may be the sanitizers' own.
links() {
    compile -g1 "$@" -o "$work/program" -lm && "$work/program" 3</dev/null 4>"$work/replies" >/dev/null 2>"$log"
    grep -qs started "$work/replies"
}

# build FLAG...: with the flags that keep every function in the first pass. `adapt` may mend what that lacks.
build() {
    : >"$work/entries.inc"
    until compile -O0 -c "$@" -o "$work/first.o"; do
        adapt || reject
    done
    nm -C "$work/first.o" >"$work/symbols" || unable "cannot run nm: install binutils"
    list_entries <"$work/symbols" >"$work/entries.inc"
    grep -q ' T _\{0,1\}main$' "$work/symbols" || echo '#define DUNGEON_NO_MAIN' >>"$work/entries.inc"
    export DUNGEON_ONLY_START=1
    if ! ASAN_OPTIONS=detect_leaks=0 links -fsanitize=address,undefined -fno-sanitize-recover=all; then
        links || reject
        echo "the sanitizers do not work here, so a bad index or an overflow may go unseen" >&2
    fi
    start_with "$work/program"
}

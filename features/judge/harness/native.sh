# shellcheck shell=sh disable=SC2154 # common.sh comes first
# What C and C++ share. A script defines `compile FLAG...`; `adapt`, which may change how after an error; and
# `list_entries`, which turns the symbols of a first pass into the harness's table.

# Visual Studio's headers, and those of the author's that did not come along, most often just include the usual ones.
absent='stdafx|StdAfx|pch|tchar|[Ww]indows|bits/stdc\+\+'
lost=
conio='static int getch(void) { return 0; } static int _getch(void) { return 0; } static void clrscr(void) {}'

# copy_source NAME FIRST_LINES
copy_source() {
    copy=$work/$1
    first_lines=$2
    { printf '%b' "$2" && sed -E -e "s%^ *# *include *.conio\\.h.%$conio%" \
        -e "s%^[[:space:]]*#[[:space:]]*include[[:space:]]*[\"<](($absent)\\.h$lost)[\">].*%%" \
        -e 's/^([[:space:]]*)void( +main *\()/\1int\2/' "$work/source"; } >"$copy"
}

# The source does not build without a header that was left out.
needs_header() {
    if [ -e "$folder/$lacking" ] || [ -e "$lacking" ]; then unable "$path needs the header $lacking: Permission denied"; fi
    unable "$path needs the header $lacking: put it where the source looks for it"
}

mend() {
    if extract "fatal error: (cannot open file )?'?([^':]+)('|: No such|: Permission)" 2; then
        found=${found#"$folder/"}
        name=$(printf %s "$found" | sed 's/[^A-Za-z0-9]/./g')
        lacking=${lacking:-$found}
        { case "$lost|" in *"|$name|"*) false ;; esac && mentions "include *\"$name\""; } ||
            unable "$path needs the header $found: install its package or a newer compiler, or take that line out"
        lost="$lost|$name"
        copy_source "${copy##*/}" "$first_lines"
    elif awk -f "$work/clashes.awk" "$work/source" "$log" | grep . >"$work/renames"; then
        reject
    else
        rm "$work/renames"
        adapt && return
        [ -z "$lost" ] || needs_header
        reject
    fi
}

# Until the harness has started, a failure may be the sanitizers' own.
link() {
    : >"$work/replies"
    grep -q ' T _\{0,1\}main$' "$work/symbols" || set -- "$@" -x c "$work/main.c"
    "$tool" "$work/harness.o" "$@" -o "$work/linked" -lm >"$log" 2>&1 && make_runnable &&
        ASAN_OPTIONS=detect_leaks=0 DUNGEON_ONLY_START=1 "$work/program" 4>"$work/replies" >"$log" 2>&1
    grep -q started "$work/replies"
}

# The table in entries.inc may be a guess, which saves the second pass if it is right.
build_with() {
    until compile -g1 -DONLINE_JUDGE -w -ftabstop=1 -iquote "$folder" "$@" -c -o "$work/harness.o" >"$log" 2>&1; do
        if logged 'entries\.inc' && ! logged 'solution\.c(pp)?:[0-9:]+ (fatal )?error'; then
            : >"$work/entries.inc"
        elif [ $# -gt 0 ] && ! logged ':[0-9]+: (fatal )?error|sorry'; then
            return 1
        else
            mend
        fi
    done
    nm -C "$work/harness.o" >"$work/symbols" || unable "cannot run nm: install binutils"
    list_entries >"$work/listed"
    if grep -q ' T _\{0,1\}main$' "$work/symbols" &&
        grep -Eq ' U .*(scanf|cin|stdin|stdinp|getchar.*|gets|[ _]read)$' "$work/symbols"; then
        echo 'dungeon_list("main", "/program", NULL, NULL);' >>"$work/listed"
    fi
    if ! cmp -s "$work/listed" "$work/entries.inc"; then
        mv "$work/listed" "$work/entries.inc"
        compile -g1 -DONLINE_JUDGE -w -iquote "$folder" "$@" -c -o "$work/harness.o" >"$log" 2>&1 || reject
    fi
    [ -s "$work/entries.inc" ] || [ -z "$lost" ] || needs_header
    link "$@"
}

# A lenient build fills local variables with a pattern, which shows whether the answer depends on one that is not set.
build() {
    echo 'int main(void) { return 0; }' >"$work/main.c"
    if ! build_with -fsanitize=address,undefined -fno-sanitize-recover=all \
        ${DUNGEON_LENIENT:+-ftrivial-auto-var-init=pattern}; then
        if ! logged 'undefined (reference to|symbol:) .?[^_]'; then
            build_with && echo "the sanitizers do not work here, so a bad index or an overflow may go unseen" >&2 &&
                start_with "$work/program"
        fi
        [ -z "$lost" ] || needs_header
        ! logged 'undefined (reference to|symbol:) .*calculateMinimumHP' ||
            unable "$path uses calculateMinimumHP without defining it: judge the file that defines it"
        reject
    fi
    start_with "$work/program"
}

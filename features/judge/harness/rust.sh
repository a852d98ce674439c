# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"

# Rust takes nothing but UTF-8, and no `use` twice. The harness's part goes last, where it sees all of the file.
{
    { iconv -c -f UTF-8 -t UTF-8 "$work/source" || :; } | awk '{ print /^use .*;/ && seen[$0]++ ? "" : $0 }'
    echo 'use crate::supplied::*; include!("entries.rs");'
} >"$work/solution.rs"

# write_entries LINE...
write_entries() {
    printf '%s\n' 'pub const DUNGEON_ENTRIES: &[crate::Entry] = &[' "$@" '];' >"$work/entries.rs"
}

compile() {
    "$DUNGEON_RUSTC" --edition 2021 -A warnings --cap-lints allow --error-format short "$work/harness.rs" "$@" \
        >"$log" 2>&1
}

# The compiler's intermediate code has each function's path and types, but of an `impl` only its line.
write_entries
if ! RUSTC_BOOTSTRAP=1 compile -Z trim-diagnostic-paths=no --emit "mir=$work/mir"; then
    if extract 'error.E043[23].: (unresolved import .[a-z_]+|.*crate or module .[a-z_]+)' &&
        ! logged 'unresolved import .std' || extract '(E0404|E0583)' || extract '(unstable library feature)'; then
        unable "$path needs another crate, more files of its own, or a newer Rust: $(sed -n 's/.*error[^ ]*: //p' "$log" | sed q)"
    fi
    sed -En 's/.*(the name|definitions with name) .([A-Za-z0-9_]+).*/\2/p' "$log" | sort -u | while read -r name; do
        grep -anE "(fn|struct|mod|const|static|type) +$name([^A-Za-z0-9_]|$)" "$work/source" | sed -e 1d -e "s/:.*/ $name/"
    done | sort -n >"$work/renames"
    reject
fi
entries=$(awk -v reads="$(grep -ac stdin "$work/source")" '
    FILENAME == ARGV[1] { lines[FNR] = $0; next }
    /^fn solution::main\(\)/ && reads { print "(\"main/program\", |_| { let _ = main(); 0 }),"; next }
    !/^fn solution::.*\(_1: &?(mut )?(std::vec::Vec<|\[)std::vec::Vec<[if](32|64)>(>|\])\) -> [iuf](32|64|size) / { next }
    { name = substr($0, 14, index($0, "(_1: ") - 14); borrow = /\(_1: &/ ? "&mut " : "" }
    match(name, /<impl at .*>/) {
        owner = substr(name, RSTART, RLENGTH); sub(/.*\.rs:/, "", owner); owner = lines[owner + 0]
        sub(/ *\{.*/, "", owner); sub(/[ \r]*$/, "", owner); sub(/.* /, "", owner); sub(/<impl at .*>/, owner, name)
    }
    { shown = name; gsub(/::/, ".", shown); print "(\"" shown "\", |map| " name "(" borrow "crate::cells(map)) as i64)," }
' "$work/solution.rs" "$work/mir")

# What cannot be named from here, such as a function inside another, drops out. Like LeetCode's, the build wraps round.
write_entries "$entries"
until compile -C opt-level=1 -C debuginfo=1 -o "$work/linked"; do
    extract 'entries\.rs:([0-9]+):' || reject
    entries=$(printf '%s\n' "$entries" | sed "$((found - 1))d")
    write_entries "$entries"
done
make_runnable && start_with "$work/program"

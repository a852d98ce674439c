# Usage: awk -f clashes.awk SOURCE LOG. Lists the renames that the log of GCC or Clang calls for; see rename.h.
# A local variable that is declared twice is a real error, so a class or a function must be among them.
function flush() {
    if (name != "") list = list (is_librarys ? 0 : line) " " name "\n"
    is_worth_it = is_worth_it || (name != "" && (is_librarys || is_definition))
    name = ""
}

FILENAME == ARGV[1] { lines[FNR] = $0; next }
/: (fatal )?error: / { flush() }

/\/solution\.c(pp)?:[0-9]+:[0-9]+: error: .*(redefinition|redeclar|cannot be overloaded|conflicting|ambiguating|duplicate member|is ambiguous)/ {
    match($0, /:[0-9]+:[0-9]+: error/)
    split(substr($0, RSTART + 1), place, ":")
    line = place[1]
    rest = substr(lines[line], place[2])
    sub(/^([A-Za-z_0-9]+::)+/, "", rest)
    if ($0 ~ /ambiguous/ && $0 !~ /reference to/ || !match(rest, /^[A-Za-z_][A-Za-z_0-9]*/)) next
    name = substr(rest, 1, RLENGTH)
    is_definition = substr(rest, RLENGTH + 1) ~ /^ *\(/ || substr(lines[line], 1, place[2] - 1) ~ /(class|struct) +$/
    is_librarys = 0
}

/^[^ ]*:[0-9]+:[0-9]+: note: / && !/\/solution\.c(pp)?:/ { is_librarys = 1 }

END { flush(); if (is_worth_it) printf "%s", list }

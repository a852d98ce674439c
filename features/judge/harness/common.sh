# shellcheck shell=sh
# What the build scripts share. The judge runs `sh LANGUAGE.sh PATH MEGABYTES` in the user's folder, with the text of
# the author's file in $work/source. A script ends in `start_with`, `reject` or `unable`, and a line on its standard
# error is a note for the user. Messages may name $work/solution.*: the judge puts PATH in its place.
work=${0%/*}
path=$1
case $path in
*/*) folder=${path%/*}/ ;;
*) folder=. ;;
esac
log=$work/log
export LC_ALL=C TMPDIR="$work"

# The command that starts the harness.
start_with() {
    printf '%s\n' "$@"
    exit 0
}

# There can be no verdict, and the author is not to blame.
unable() {
    printf '%s\n' "$*"
    exit 11
}

# find_tool VARIABLE WHAT PACKAGE PROGRAM...: sets $tool to what the variable names, or else the first program.
find_tool() {
    advice="install $2 (on Debian or Ubuntu: apt install $3), or name one in $1"
    eval "tool=\${$1:-}"
    shift 3
    [ -z "$tool" ] || set -- "$tool"
    for tool; do
        command -v "$tool" >/dev/null && return
    done
    unable "cannot run $1: $advice"
}

logged() {
    grep -aEq -- "$1" "$log"
}

# Sorts out the errors in $log, given as FILE:LINE: TEXT. Each is shown with the author's line that led to it.
reject() {
    awk '
        function show(text) { print place ": " text; if (line in lines) print "    " lines[line]; shown++ }
        FILENAME ~ /source$/ { sub(/^[ \t]+/, ""); lines[FNR] = substr($0, 1, 200); next }
        /undefined (reference|symbol)/ { sub(/.*undefined /, "undefined "); print; shown++; next }
        /^  symbol: / { print "  " $0; next }
        !match($0, /:[0-9]+(:[0-9]+)?: /) { next }
        { text = substr($0, RSTART + RLENGTH); is_error = text !~ /^(note|warning| *required| *recursively)/ }
        $0 !~ /^[^:]*\/solution\.[a-z]+:/ { if (text ~ /^(fatal )?error/) { waiting = text; if (!required) next } else next }
        $0 ~ /^[^:]*\/solution\.[a-z]+:/ { line = substr($0, RSTART + 1) + 0; place = substr($0, 1, RSTART) line }
        { required = text ~ /required from here/ }
        waiting != "" { if (waiting != text && is_error) waiting = text; show(waiting); waiting = ""; next }
        is_error { show(text) }
        END { exit !shown }' "$work/source" "$log" && exit 10
    unable "the tools for $path do not work here: $(sed q "$log" | grep . || echo they gave no reason)"
}

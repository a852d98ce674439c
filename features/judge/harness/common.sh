# shellcheck shell=sh
# What the build scripts share. The judge runs `sh LANGUAGE.sh PATH MEGABYTES` in the user's folder, with the author's
# code in $work/source. A script ends in `start_with`, `reject` or `unable`, and a line on its standard error is a
# note for the user. Messages may name $work/solution.*: the judge puts PATH in its place.
#
# Before it rejects names that are defined twice, a script lists them in $work/renames as rename.h describes, and is
# then run again on the renamed code.
work=${0%/*}
path=$1
log=$work/log
case $path in
*/*) folder=${path%/*}/ ;;
*) folder=. ;;
esac
export LC_ALL=C TMPDIR="$work" folder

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
        case $tool in [!/]*/*) tool=$PWD/$tool ;; esac
        command -v "$tool" >/dev/null && return
    done
    unable "cannot run $1: $advice"
}

logged() {
    grep -aEq -- "$1" "$log"
}

mentions() {
    grep -aEq -- "$1" "$work/source"
}

# Sets $found to the first group of the first line of the log that matches.
extract() {
    found=$(sed -En "s#.*$1.*#\\1#p" "$log" | sed q)
    [ -n "$found" ]
}

# Shows the errors that $log gives as FILE:LINE: TEXT, each with the author's line that led to it.
reject() {
    awk -f "$work/errors.awk" "$work/source" "$log" && exit 10
    unable "the tools for $path do not work here: $(sed q "$log" | grep . || echo they gave no reason)"
}

# shellcheck shell=sh
# What the build scripts share. The judge runs `sh LANGUAGE.sh PATH FOLDER MEGABYTES` in the scratch folder, $work, with
# the author's code in $work/source and the tools that tools.sh found in DUNGEON_CC and the like. PATH is the author's
# file as the user named it, and FOLDER is the full name of its folder. A script ends in `start_with`, `reject` or
# `unable`, and a line on its standard error is a note for the user. Messages may name $work/solution.*: the judge puts
# PATH in its place.
#
# Before it rejects names that are defined twice, a script lists them in $work/renames as rename.h describes, and is
# then run again on the renamed code.
work=${0%/*}
path=$1
# shellcheck disable=SC2034 # for the scripts that include this one
folder=$2
log=$work/log
export LC_ALL=C

# The command that starts the harness.
start_with() {
    printf '%s\n' "$@"
    exit 0
}

# There can be no verdict, and the author is not to blame.
unable() {
    printf '%s\n' "$*" >&2
    exit 1
}

tools_fail() {
    unable "the tools for $path do not work here: $(sed q "$log" | grep . || echo they gave no reason)"
}

# A linker marks its output as a program with chmod, which the sandbox refuses. The judge made $work/program runnable.
make_runnable() {
    cat "$work/linked" >"$work/program"
}

logged() {
    grep -aEq -- "$1" "$log"
}

mentions() {
    grep -aEq -- "$1" "$work/source"
}

# extract PATTERN [GROUP]: sets $found to that group, or the first, of the first line of the log that matches.
extract() {
    found=$(sed -En "s#.*$1.*#\\${2:-1}#p" "$log" | sed q)
    [ -n "$found" ]
}

# Shows the errors that $log gives as FILE:LINE: TEXT, each with the author's line that led to it.
reject() {
    awk -f "$work/errors.awk" "$work/source" "$log" && exit 10
    tools_fail
}

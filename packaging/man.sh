#!/bin/sh
# Usage: man.sh PAGE VERSION [EMULATOR...] DUNGEON
# Writes the man page: dungeon.1.in, filled in with the help of every command.
set -eu
here=$(dirname "$0")
page=$1
version=$2
shift 2

overview=$("$@" --help)
help=$(for command in $(printf '%s\n' "$overview" | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p'); do
    echo "@command $command"
    "$@" "$command" --help || exit
done)
printf '%s\n' "$help" | awk -v version="$version" -f "$here/man.awk" - "$here/dungeon.1.in" >"$page.part"
mv "$page.part" "$page"

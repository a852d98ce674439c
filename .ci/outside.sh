# For the steps that install: a scratch home, a git repository of this working tree, and the docs' own commands.
# shellcheck shell=bash

root=$PWD
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
export HOME CCACHE_BASEDIR=$HOME DUNGEON_URL=file://$HOME/origin

git init -q -b main "$HOME/origin"
git -C "$HOME/origin" --work-tree="$root" add --all
git -C "$HOME/origin" -c user.name=ci -c user.email=ci commit -q -m "The working tree"

# block HEADING LANGUAGE: prints the code of that language under that heading of docs/install.md.
block() {
    awk -v heading="$1" -v fence="\`\`\`$2" '
        /^```/ { wanted = !inside && here && $0 == fence; inside = !inside; next }
        !inside && /^#+ / { here = substr($0, index($0, " ") + 1) == heading }
        wanted { print; found = 1 }
        END { exit !found }' "$root/docs/install.md"
}

# follow HEADING: runs the commands under that heading, and shows their output only if they fail.
follow() {
    local commands
    commands=$(block "$1" sh)
    if ! bash -e -c "$commands" >"$HOME/$1.log" 2>&1; then
        cat "$HOME/$1.log" >&2
        echo "the commands under '$1' failed" >&2
        return 1
    fi
}

# same ACTUAL EXPECTED
same() {
    diff <(echo "$2") <(echo "$1")
}

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
find_tool DUNGEON_NODE Node.js nodejs node nodejs
start_with "$tool" --stack-size=50000 "$work/harness.cjs" "$work/source" "$path"

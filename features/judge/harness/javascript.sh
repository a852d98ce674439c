# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
find_tool DUNGEON_NODE Node.js nodejs node nodejs
cp "$work/source" "$work/solution.js"
start_with "$tool" --stack-size=50000 "$work/harness.cjs" "$work" "$folder"

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
cat "$work/source" >"$work/solution.js"
start_with "$DUNGEON_NODE" --stack-size=50000 "$work/harness.cjs" "$work" "$folder"

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
cat "$work/source" >"$work/solution.ts"

# Types are not checked, since a file on its own lacks the declarations of its project. Codes below 2000 are syntax.
"$DUNGEON_TSC" --target es2020 --module es2020 --noLib --noResolve --sourceMap --pretty false solution.ts 2>&1 |
    sed -E -e '/error TS[2-9]/d' -e 's/^solution\.ts\(([0-9]+),[0-9]+\)/solution.ts:\1/' >"$log"
{ [ -e "$work/solution.js" ] && ! logged 'error TS1[0-9]{3}:'; } || reject
start_with "$DUNGEON_NODE" --stack-size=50000 "$work/harness.cjs" "$work" "$folder"

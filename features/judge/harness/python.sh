# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
find_tool DUNGEON_PYTHON "Python 3" python3 python3
start_with env PYTHONHASHSEED=0 "$tool" -B -Xutf8 "$work/harness.py" "$work/source" "$path"

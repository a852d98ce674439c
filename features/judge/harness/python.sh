# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
start_with env PYTHONHASHSEED=0 "$DUNGEON_PYTHON" -B -Xutf8 "$work/harness.py" "$work" "$folder"

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
find_tool DUNGEON_PYTHON "Python 3" python3 python3
# A version manager's wrapper takes longer to start than Python does.
python=$("$tool" -c 'import sys; print(sys.executable)' 2>"$log") || reject
start_with env PYTHONHASHSEED=0 "$python" -B -Xutf8 "$work/harness.py" "$work" "$folder"

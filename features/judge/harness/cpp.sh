# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
. "$work/native.sh"
find_tool DUNGEON_CXX "a C++ compiler" g++ c++ g++ clang++
# With its twin in the harness, the pragma makes GCC emit the inline functions of this file, and of no header.
printf '#pragma interface\n#line 1\n' | cat - "$work/source" >"$work/solution.cpp"
standard=2a

compile() {
    case $("$tool" --version 2>&1) in
    *clang*) case " $* " in *" -c "*) set -- -femit-all-decls "$@" ;; esac ;;
    esac
    [ $standard = 2a ] || set -- -DDUNGEON_EVERY_HEADER "$@"
    "$tool" -std=gnu++$standard -w -fno-access-control -iquote "$folder" "$work/harness.cpp" "$@" >"$log" 2>&1
}

# LeetCode's Clang takes a lambda that captures a variable-length table, and C++23's `this auto`.
adapt() {
    if logged "sorry, unimplemented|identifier before 'this'" && [ -z "${DUNGEON_CXX:-}" ] && [ "$tool" != clang++ ]; then
        find_tool DUNGEON_CXX "Clang, since $path uses C++ that GCC lacks" clang clang++
    elif [ $standard = 2a ]; then
        standard=2b
    elif logged "sorry, unimplemented|identifier before 'this'|expected parameter declarator" &&
        { logged sorry || grep -Eq '\( *this ' "$work/source"; }; then
        unable "$path uses C++ that the compiler here lacks: install Clang 18 or later, and name it in DUNGEON_CXX"
    else
        false
    fi
}

# The author's functions with a table among their parameters, less constructors, templates and lambdas.
list_entries() {
    sed -e 's/(anonymous namespace):://g' -e 's/ const$//' |
        sed -En 's/^[0-9a-f]+ [TtW] ([A-Za-z][A-Za-z0-9_:]*)\(([^(){}]*(vector<std::[_a-z0-9:]*vector<|\*\*)[^(){}]*)\)$/\1, \2/p' |
        grep -v -e '^std::' -e '^dungeon_' -e '\([A-Za-z0-9_]\{1,\}\)::\1,' | sed 's/.*/DUNGEON_ENTRY(&)/'
}

build

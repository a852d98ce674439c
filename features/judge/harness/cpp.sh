# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
. "$work/native.sh"
tool=$DUNGEON_CXX

# With its twin in the harness, the pragma makes GCC emit the inline functions of this file, and of no header.
copy_source solution.cpp '#pragma interface\n#line 1\n'
standard=2a
own_class=
mentions 'views::|\( *this [a-z]' && standard=2b

# The guess is LeetCode's own signature, as list_entries would give it.
: >"$work/entries.inc"
if mentions 'calculateMinimumHP *\( *vector *< *vector *<int> *> *& *[a-zA-Z]* *\)'; then
    owner=$(mentions '(class|struct) Solution|Solution::' && echo Solution::)
    echo "DUNGEON_ENTRY(${owner}calculateMinimumHP, std::vector<std::vector<int> >&)" >"$work/entries.inc"
fi

compile() {
    case $("$tool" --version 2>&1) in *clang*) set -- -femit-all-decls "$@" ;; esac
    [ $standard = 2a ] || set -- -DDUNGEON_EVERY_HEADER "$@"
    "$tool" -std=gnu++$standard -fno-access-control ${own_class:+"$own_class"} "$work/harness.cpp" "$@"
}

# LeetCode's Clang takes a lambda that captures a variable-length table, and C++23's `this auto`.
adapt() {
    lacks=false
    if logged 'sorry, unimplemented' ||
        { mentions '\( *this [a-z]' && logged "identifier before 'this'|expected parameter declarator"; }; then
        lacks=true
    fi
    if [ -z "$own_class" ] && logged "'Solution' has not been declared|undeclared identifier 'Solution'"; then
        own_class=-DDUNGEON_SUPPLY_CLASS
    elif $lacks && [ "$tool" != "${DUNGEON_CLANG:-$tool}" ]; then
        tool=$DUNGEON_CLANG
    elif ! $lacks && [ $standard = 2a ] && ! logged 'error: expected'; then
        standard=2b
    elif $lacks || logged "(member of|in namespace) 'std::(ranges|views)|'(print|println|format|mdspan)' (is not a member|was not)"; then
        unable "$path uses C++ that the compiler here lacks: install Clang 18 or later, and name it in DUNGEON_CXX"
    else
        false
    fi
}

# The author's functions with a table among their parameters, less constructors, templates and lambdas.
list_entries() {
    sed -e 's/(anonymous namespace):://g' -e 's/ const$//' -e 's/std::__1::/std::/g' "$work/symbols" |
        sed -En 's/^[0-9a-f]+ [TtW] ([A-Za-z][A-Za-z0-9_:]*)\(([^(){}]*(vector<std::vector<|\*\*)[^(){}]*)\)$/\1, \2/p' |
        sed -E -e 's/, std::allocator<[a-z ]+> >/>/g' -e 's/, std::allocator<std::vector<[a-z ]+> >//g' |
        grep -v -e '^std::' -e '^dungeon_' -e '\([A-Za-z0-9_]\{1,\}\)::\1,' | sed 's/.*/DUNGEON_ENTRY(&)/' | grep . ||
        # A template leaves no symbol.
        if mentions 'calculateMinimumHP *\( *(const +)?auto'; then
            echo "DUNGEON_TEMPLATE($(mentions '(class|struct) Solution' && echo 'Solution().')calculateMinimumHP)"
        fi
}

build

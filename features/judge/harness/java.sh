# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
tool=$DUNGEON_JAVAC
classes=$work/classes${CLASSPATH:+:$CLASSPATH}
imports='import[[:space:]][[:alnum:][:space:]_.*]*;'
encoding=UTF-8
opening=

# The imports move to the first line, and all else stays on its own. Without its package and `public`, a class may be
# in a file of any name.
compile() {
    {
        printf 'import %s.*; ' java.io java.math java.util java.util.concurrent java.util.concurrent.atomic \
            java.util.function java.util.stream javafx.util
        grep -a "^[[:space:]]*$imports" "$work/source" | grep -ao "$imports" | tr '\n' ' '
        printf %s "$opening"
        sed -E -e 's/^[[:space:]]*package[[:space:]][[:alnum:]_.[:space:]]*;//' -e "s/^([[:space:]]*$imports)+//" \
            -e 's/public[[:space:]]+(((final|abstract)[[:space:]]+)*(class|interface|enum|record)[[:space:]])/\1/g' \
            "$work/source"
        printf '\n%s' "${opening:+\}}"
    } >"$work/solution.java"
    mkdir -p "$work/classes"
    "$tool" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
        -J-Dfile.encoding=UTF-8 -encoding $encoding -nowarn -proc:none -g -cp "$classes" -d "$work/classes" \
        "$work/solution.java" "$work/Harness.java" "$work/Pair.java" >"$log" 2>&1
}

list_renames() {
    sed -En 's/.*solution\.java:([0-9]+): error: (duplicate class: |(class|method|variable) )([A-Za-z0-9_$]+)(\(.*\))?( is already defined in (class|package).*)?$/\1 \4/p' \
        "$log" | sort -n >"$work/renames"
}

is_beside() {
    [ "$1" != "${path##*/}" ] && [ -e "$folder/$1" ]
}

until compile; do
    if logged 'unmappable character' && [ $encoding = UTF-8 ]; then
        encoding=ISO-8859-1
    elif logged 'error: (class, |unnamed classes|implicitly declared)' && [ -z "$opening" ] &&
        ! mentions '^(public +)?class +Solution'; then
        # Methods are often pasted without their class.
        opening='class Solution { '
    elif extract 'error: package ([a-z][A-Za-z0-9_.]*) does not exist'; then
        unable "$path needs the Java package $found: name its jar in CLASSPATH, or take out the lines that use it"
    elif logged 'preview feature|not supported in -source|symbol: +method (clamp|reversed|(get|add|remove)(First|Last))\(' &&
        "$tool" -version 2>&1 | grep -Eq 'javac (1\.|9|1[0-9]|20)'; then
        unable "$path needs a newer Java: install JDK 21 or later, and name its tools in DUNGEON_JAVAC and DUNGEON_JAVA"
    elif extract 'symbol: +(class [A-Za-z0-9_]+|variable [A-Z][a-z][A-Za-z0-9_]*)' &&
        { mentions '^[[:space:]]*package[[:space:]]' || is_beside "${found#* }.java"; }; then
        unable "$path needs ${found#* } from another file of its package: copy that in, or take out the lines that use it"
    else
        logged 'duplicate class|(class|method) .* is already defined' && list_renames
        reject
    fi
done
set -- "-Xmx$(($3 * 3 / 4))m"
mentions 'System\.in' && set -- "$@" -Ddungeon.reads=true
start_with "$DUNGEON_JAVA" "$@" -Duser.home="$work" -Djava.io.tmpdir="$work" -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:-OmitStackTraceInFastThrow -cp "$classes" dungeon.Harness "$work"

# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
find_tool DUNGEON_JAVA "a Java development kit" default-jdk-headless java
java=$tool
find_tool DUNGEON_JAVAC "a Java development kit" default-jdk-headless javac

# compile OPENING CLOSING: puts the source between the two, with its imports first and all its lines where they were.
# Without its package and `public`, a class may be in a file of any name.
compile() {
    imports='import[[:space:]][[:alnum:][:space:]_.*]*;'
    {
        printf 'import %s.*; ' java.io java.math java.util java.util.concurrent java.util.concurrent.atomic \
            java.util.function java.util.stream javafx.util
        [ -z "$1" ] || grep -a "^[[:space:]]*$imports" "$work/source" | grep -ao "$imports" | tr '\n' ' '
        printf %s "$1"
        sed -E -e 's/^[[:space:]]*package[[:space:]][^;]*;//' -e "${1:+s/$imports//g}" \
            -e 's/public[[:space:]]+(((final|abstract)[[:space:]]+)*(class|interface|enum|record)[[:space:]])/\1/g' \
            "$work/source"
        printf '\n%s' "$2"
    } >"$work/solution.java"
    "$tool" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -proc:none -g -cp "$work/none" -d "$work" \
        "$work/solution.java" "$work/Harness.java" "$work/Pair.java" >"$log" 2>&1
}

if ! compile "" ""; then
    # Methods are often pasted without their class.
    { logged 'error: (class, interface|unnamed classes|implicitly declared)' &&
        ! grep -Eq '^[a-z ]*class ' "$work/source" && compile "class Solution { " "}"; } || reject
fi
start_with "$java" "-Xmx$(($2 * 3 / 4))m" -XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow \
    -cp "$work" dungeon.Harness "$work/solution.java" "$work/solution.java"

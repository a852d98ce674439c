# shellcheck shell=sh source-path=SCRIPTDIR
# Finds a language's tools, and says what they need in the sandbox. Usage: sh tools.sh PATH FOLDER LANGUAGE
#
# This is the only script that runs outside the sandbox, with the user's own variables, which version managers such as
# pyenv and rustup need. So it must never run or read the author's code. Each line that it prints is either a path that
# may be read, or NAME=VALUE for the environment of the build and the solution.
. "${0%/*}/common.sh"
here=$PWD
cd "$work" || exit
bins=
newline='
'

# A folder that holds the author's file is left out, since it would open the other submissions too.
allow() {
    for place; do
        case $place in *"$newline"* | [!/]*) continue ;; esac
        cd -P "$place" 2>/dev/null && case $folder/ in "${PWD%/}"/*) continue ;; esac
        [ -e "$place" ] && printf '%s\n' "$place"
    done
    cd "$work" || exit
}

# Only the usual parts of an installation, since its prefix may be a home folder.
allow_installation() {
    for prefix; do
        allow "$prefix/bin" "$prefix/lib" "$prefix/lib32" "$prefix/lib64" "$prefix/libexec" "$prefix/include" \
            "$prefix/conf" "$prefix"/*-linux-gnu "$prefix/pyvenv.cfg" "$prefix/package.json"
    done
}

# find_tool VARIABLE WHAT PACKAGE PROGRAM...: sets $tool to what the variable names, or else the first program.
find_tool() {
    variable=$1
    advice="install $2 (on Debian or Ubuntu: apt install $3), or name one in $1"
    eval "tool=\${$1:-}"
    shift 3
    [ -z "$tool" ] || set -- "$tool"
    for tool; do
        tool=$(cd "$here" && command -v "$tool") || continue
        case $tool in [!/]*/*) tool=$here/$tool ;; esac
        return
    done
    unable "cannot run $1: $advice"
}

# Sets $answer to what the tool prints. A version manager's wrapper is asked in this way where the real tool is.
ask() {
    { answer=$("$tool" "$@" 2>"$log") && [ -n "$answer" ]; } || tools_fail
}

# Hands a program to the build script, in the variable that find_tool was given.
use() {
    printf '%s=%s\n' "$variable" "$1"
    for program in "$1" "$(readlink -f "$1")"; do
        allow "$program"
        case ${program%/*} in */bin) allow_installation "${program%/bin/*}" ;; esac
    done
    case $1 in */bin/*) bins=$bins${1%/*}: ;; esac
}

# pass_on VARIABLE...: each is a list of paths. A current folder in it comes to mean the scratch folder.
pass_on() {
    for variable; do
        eval "rest=\${$variable:+\$$variable:}"
        list=
        while [ -n "$rest" ]; do
            entry=${rest%%:*}
            rest=${rest#*:}
            case $entry in '' | .) continue ;; [!/]*) entry=$here/$entry ;; esac
            printf '%s\n' "${entry%\*}"
            list=$list:$entry
        done
        [ -z "$list" ] || printf '%s=%s\n' "$variable" "${list#:}"
    done
}

use_node() {
    find_tool DUNGEON_NODE Node.js nodejs node nodejs
    ask -p process.execPath
    use "$answer"
    echo OPENSSL_CONF=/dev/null # Node.js does not start if it may not read this file
    pass_on NODE_PATH
    # Node.js looks for packages beside the source and in each folder above. A link could lead anywhere.
    above=$folder/
    while [ -n "$above" ]; do
        above=${above%/*}
        [ -h "$above/node_modules" ] || allow "$above/node_modules"
    done
}

case $3 in
c)
    find_tool DUNGEON_CC "a C compiler" gcc cc gcc clang
    use "$tool"
    pass_on CPATH C_INCLUDE_PATH LIBRARY_PATH
    ;;
c++)
    if [ -z "${DUNGEON_CXX:-}" ] && tool=$(command -v clang++); then
        variable=DUNGEON_CLANG
        use "$tool"
    fi
    find_tool DUNGEON_CXX "a C++ compiler" g++ c++ g++ clang++
    use "$tool"
    pass_on CPATH CPLUS_INCLUDE_PATH LIBRARY_PATH
    ;;
go)
    find_tool DUNGEON_GO "Go 1.18 or later" golang-go go
    export GOTOOLCHAIN=local
    ask env GOROOT
    allow "$answer"
    echo "GOROOT=$answer"
    [ -x "$answer/bin/go" ] && tool=$answer/bin/go
    use "$tool"
    # Since 1.20, Go compiles its standard library into a cache. The sandbox gets a copy of one that holds only that.
    ask env GOCACHE
    GOCACHE=$answer/dungeon CGO_ENABLED=0 GOFLAGS='' "$tool" build -o /dev/null prepare.go >"$log" 2>&1 &&
        cp -R "$answer/dungeon" cache 2>"$log"
    ;;
java)
    find_tool DUNGEON_JAVA "a Java development kit" default-jdk-headless java
    { "$tool" -XshowSettings:properties -version 2>"$log" && extract 'java\.home = (.*)'; } || tools_fail
    use "$found/bin/java"
    find_tool DUNGEON_JAVAC "a Java development kit" default-jdk-headless "$found/bin/javac" javac
    use "$tool"
    pass_on CLASSPATH
    ;;
javascript)
    use_node
    ;;
python)
    find_tool DUNGEON_PYTHON "Python 3" python3 python3
    ask -c 'import sys; print("\n".join([sys.executable, sys.base_prefix, ":".join(sys.path[1:])]))'
    use "${answer%%"$newline"*}"
    answer=${answer#*"$newline"}
    allow_installation "${answer%"$newline"*}"
    # With another HOME, Python would not find the packages that the user installed.
    echo "PYTHONPATH=${answer#*"$newline"}"
    printf '%s\n' "${answer#*"$newline"}" | tr : '\n' | while read -r entry; do allow "$entry"; done
    ;;
rust)
    find_tool DUNGEON_RUSTC "a Rust compiler" rustc rustc
    ask --print sysroot
    allow_installation "$answer"
    [ -x "$answer/bin/rustc" ] && tool=$answer/bin/rustc
    use "$tool"
    ;;
typescript)
    use_node
    find_tool DUNGEON_TSC "TypeScript's compiler" node-typescript tsc
    use "$tool"
    ;;
esac

# The system. Of /etc and /usr, only the parts that programs need, since the rest can hold secrets and users' files.
allow_installation '' /usr /usr/local
allow /usr/share /usr/local/share /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew \
    /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom \
    /etc/ld[.-]* /etc/localtime /etc/timezone /etc/passwd /etc/group /etc/nsswitch.conf /etc/*-release /etc/env.d \
    /etc/java* /etc/python* /etc/clang* /etc/crypto-policies
pass_on LD_LIBRARY_PATH SDKROOT DEVELOPER_DIR
printf 'PATH=%s\n' "$bins/usr/local/bin:/usr/bin:/bin:$PATH"

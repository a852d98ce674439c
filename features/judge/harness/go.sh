# shellcheck shell=sh source-path=SCRIPTDIR
. "${0%/*}/common.sh"
tool=$DUNGEON_GO
export GOPATH="$work/packages" GOCACHE="$work/cache"
export GO111MODULE=on GOWORK=off GOPROXY=off GOTOOLCHAIN=local CGO_ENABLED=0

# Go ignores a module at the root of TMPDIR.
mkdir -p "$work/go/harness" && cd "$work/go" && cp ../harness.go harness/ || exit
{ [ -e go.mod ] || "$tool" mod init solution; } >"$log" 2>&1 &&
    "$tool" run ../prepare.go -- ../source >"$log" 2>&1 &&
    "$tool" build -gcflags=-e -o ../linked . >"$log" 2>&1 && make_runnable && start_with "$work/program"

if extract 'package ([a-z/0-9]+) is not in (GOROOT|std)' || extract '(requires go1\.[0-9]+|cannot range over .*(int|constant)\))'; then
    unable "$path needs a newer Go, or a package of its own project ($found): install one, and name it in DUNGEON_GO"
elif extract 'provides package ([^ ;:]+)'; then
    unable "$path needs the Go package $found: take out the lines that use it"
elif mentions '^package ' && extract 'undefined: ([A-Za-z0-9_]+)' && mentions "(^|[^A-Za-z0-9_.])$found\\(|[*&]$found"; then
    unable "$path needs $found from another file of its package: copy that in"
fi
reject

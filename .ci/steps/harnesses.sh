#!/usr/bin/env bash
# Lints the judge's harnesses, which are compiled only when it runs. Other steps have Python, JavaScript and sh.
set -euo pipefail
scripts/need judge
root=$PWD scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp .clang-tidy features/judge/harness/* "$scratch"
cd "$scratch"

touch solution.c solution.cpp entries.inc
tidy() {
    "$root/.ci/tidy" --checks=-bugprone-suspicious-include,-misc-definitions-in-headers,-misc-non-private-member-* "$@"
}
tidy harness.c --
tidy harness.cpp -- -std=c++20

javac -Xlint:all -Werror -d . ./*.java

gofmt -d ./*.go | diff - /dev/null
go vet harness.go
go vet prepare.go

echo 'pub const DUNGEON_ENTRIES: &[crate::Entry] = &[];' >solution.rs
rustfmt --check --edition 2021 harness.rs
clippy-driver --edition 2021 --emit metadata -D warnings harness.rs

#!/usr/bin/env bash
# Lints the harnesses of the judge, which are compiled only when it runs. The lint step has those in Python and sh.
set -euo pipefail
harness=$PWD/features/judge/harness
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

touch solution.c solution.cpp entries.inc
tidy() {
    clang-tidy --quiet --checks=-bugprone-suspicious-include,-misc-definitions-in-headers "$@" -I. 2>&1 | { grep -v 'warnings\? generated' || true; }
}
tidy "$harness/harness.c" --
tidy "$harness/harness.cpp" -- -std=c++20
javac -Xlint:all -Werror -d . "$harness"/*.java

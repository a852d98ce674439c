#!/usr/bin/env bash
# Lints the harnesses of the judge, which are compiled only when it runs.
set -euo pipefail
for harness in apps/cli/judge/harness/harness.{c,cpp}; do
    clang-tidy --quiet --checks=-misc-unused-parameters "$harness" -- -DDUNGEON_SOURCE='<stddef.h>' -DDUNGEON_NAME='""'
done 2>&1 | { grep -v 'warnings\? generated' || true; }
javac -Xlint:all -Werror -d build/harness-classes apps/cli/judge/harness/*.java

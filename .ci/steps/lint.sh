#!/usr/bin/env bash
# Formatters, linters and type checkers. Needs the compile commands that `make test` leaves in build/.
set -euo pipefail

# Folders named data hold samples, some of them wrong on purpose.
sources() {
    git ls-files -z --cached --others --exclude-standard -- "$@" ':!:*/data/*'
}

sources '*.c' '*.h' '*.cpp' '*.java' | xargs -0 clang-format --dry-run --Werror

# Sources that CMake does not build are linted by the step that builds them.
python3 -c 'import json; print(*{unit["file"] for unit in json.load(open("build/compile_commands.json"))}, sep="\n")' |
    grep -v "^$PWD/build/" | xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build --quiet 2>&1 |
    { grep -v 'warnings\? generated' || true; }

# The judge's harnesses are compiled only when it runs.
for harness in cli/judge/harness/harness.{c,cpp}; do
    clang-tidy --quiet --checks=-misc-unused-parameters "$harness" -- -DDUNGEON_SOURCE='<stddef.h>' -DDUNGEON_NAME='""'
done 2>&1 | { grep -v 'warnings\? generated' || true; }
javac -Xlint:all -Werror -d build/harness-classes cli/judge/harness/*.java

sources '*.sh' '*.bash' .ci/run scripts/need | xargs -0 shellcheck

# Debian 12 has no ruff.
PATH=$PATH:$PWD/build-tools/bin
command -v ruff >/dev/null || micromamba create -q -y -p "$PWD/build-tools" -c conda-forge ruff
ruff check --quiet
ruff format --quiet --diff
sources '*.py' '*.pyi' ':!:tests/' | xargs -0 -r -n 1 /usr/bin/python3 -m mypy --strict --no-error-summary

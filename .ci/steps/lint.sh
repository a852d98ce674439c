#!/usr/bin/env bash
# Formatters, linters and type checkers, on the paths given or on everything.
# Needs the compile commands that `make test` leaves in build/.
set -euo pipefail

# Folders named data hold samples, some of them wrong on purpose.
sources() {
    git ls-files --cached --others --exclude-standard -- "${paths[@]}" ':!:*/data/*' | { grep -E "$1" || true; }
}
paths=("${@:-.}")

[ $# -gt 0 ] || scripts/check_includes.py
sources '\.(c|h|cpp|java)$' | xargs -r clang-format --dry-run --Werror

# Sources that CMake does not build here are linted by the step that builds them.
sources '\.c$' | while read -r source; do
    if grep -qF "\"$PWD/$source\"" build/compile_commands.json; then echo "$source"; fi
done | xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build --quiet 2>&1 |
    { grep -v 'warnings\? generated' || true; }

sources '\.(sh|bash)$|^\.ci/run$|^scripts/[a-z]*$' | xargs -r shellcheck -x

ruff=$(scripts/conda ruff=0.16.9)/ruff
sources '\.pyi?$' | xargs -r "$ruff" check --quiet
sources '\.pyi?$' | xargs -r "$ruff" format --quiet --diff
sources '\.pyi?$' | sed '/^tests\//d' | xargs -r -n 1 /usr/bin/python3 -m mypy --strict --no-error-summary

#!/usr/bin/env bash
# Usage: .ci/steps/lint.sh [PATH...]
# Runs formatters, linters and type checkers on the paths given, or on everything. The step `web` has JavaScript.
set -euo pipefail
cd "$(dirname "$0")/../.."

# The static analyser skips files that are as they were in this commit, except under `.ci/run --all`.
last_release=50a1d94

# These need another system's headers or a solution, and are linted by the steps `windows`, `web` and `harnesses`.
# The stand-in for cmocka must use names that clang-tidy forbids, so only its compiler checks it.
linted_elsewhere='^(src/os/(windows|wasm)/|apps/cli/system_windows|apps/web/|features/judge/harness/|tests/foreign/)'

paths=("${@:-.}")
git ls-files --cached --others --exclude-standard --error-unmatch -- "${paths[@]}" >/dev/null

# sources PATTERN: the files whose names match. Folders named data hold samples, some of them wrong on purpose.
sources() {
    git ls-files --cached --others --exclude-standard -- "${paths[@]}" |
        while read -r file; do
            if [[ $file =~ $1 && $file != */data/* && -e $file ]]; then echo "$file"; fi
        done
}

# Prints those of the files that have no compile command, without which clang-tidy would guess or check nothing.
unknown_to_cmake() {
    for file; do
        grep -qsF "\"$PWD/$file\"" build/compile_commands.json || echo "$file"
    done
}

lint_c() {
    local files file
    mapfile -t files < <(sources '\.c$' | grep -Ev "$linted_elsewhere")
    [ -z "$(unknown_to_cmake "${files[@]}")" ] || cmake -S . -B build -DBUILD_TESTING=ON >/dev/null
    if unknown_to_cmake "${files[@]}" | grep .; then
        echo "CMake does not build the files above, so clang-tidy cannot check them." >&2
        return 1
    fi
    for file in "${files[@]}"; do
        if [ -z "${DUNGEON_CHECK_ALL:-}" ] && git cat-file -e "$last_release:$file" 2>/dev/null &&
            git diff --quiet $last_release -- "$file"; then
            echo "--checks=-clang-analyzer-* $file"
        else
            echo "$file"
        fi
    done | xargs -r -L 1 -P "$(getconf _NPROCESSORS_ONLN)" .ci/tidy -p build
}

ruff() {
    local files
    mapfile -t files < <(sources '\.pyi?$')
    [ ${#files[@]} -eq 0 ] || "$(scripts/conda ruff=0.16.9)/ruff" "$@" --quiet "${files[@]}"
}

# Each folder's files are checked together, because scripts in different folders may share a name.
check_types() {
    sources '\.pyi?$' | awk '!/^tests\// {
            folder = $0; sub(/[^\/]*$/, "", folder); files[folder] = files[folder] " " $0
        } END { for (folder in files) print files[folder] }' |
        xargs -r -L 1 /usr/bin/python3 -m mypy --strict --no-error-summary
}

# Every tool runs, so that one run shows all findings.
status=0
[ $# -gt 0 ] || scripts/check_includes.py || status=1
sources '\.(c|h|cpp|java)$' | xargs -r clang-format --dry-run --Werror || status=1
sources '\.(sh|bash)$|^(\.ci|scripts)/[a-z]*$' | xargs -r shellcheck -x || status=1
ruff check || status=1
ruff format --diff || status=1
check_types || status=1
lint_c || status=1
exit $status

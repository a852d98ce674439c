#!/usr/bin/env bash
# All tests under AddressSanitizer and UndefinedBehaviorSanitizer, and those with threads under ThreadSanitizer.
set -euo pipefail

# By default a finding exits with 1, which tests would take for the command's own "no".
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

configure() {
    local flags="-O1 -g -fsanitize=$2 -fno-sanitize-recover=all"
    CC=clang CXX=clang++ cmake -S . -B "$1" -DBUILD_TESTING=ON -DCMAKE_BUILD_TYPE=None -DDUNGEON_WERROR=ON \
        -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags" >/dev/null
}

configure build-asan address,undefined
cmake --build build-asan >/dev/null
# judge/languages spends its time in compilers. Three more suites start thousands of programs, which is slow under a
# sanitizer, so only `.ci/run --all` runs them here too.
left_out=judge/languages
[ -n "${DUNGEON_CHECK_ALL:-}" ] || left_out+='|judge/findings|judge/kinds|docs/docs'
ctest --test-dir build-asan --output-on-failure --no-tests=error -E "$left_out"

configure build-tsan thread
cmake --build build-tsan --target test_src_solve_sweep_{threads,large_maps} test_src_read_round_trip >/dev/null
ctest --test-dir build-tsan --output-on-failure --no-tests=error \
    -R 'sweep/(threads|large_maps)$|read/round_trip'

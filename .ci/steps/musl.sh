#!/usr/bin/env bash
# The C tests and the command's tests, on a build with musl.
set -euo pipefail
tests/foreign/build.sh build-musl musl-gcc
[[ $(readelf --program-headers build-musl/dungeon) == *ld-musl* ]]
ctest --test-dir build-musl --output-on-failure --no-tests=error \
    -E 'judge/(findings|kinds|languages)' # these spend their time in other programs

#!/usr/bin/env bash
# Builds the reader's fuzzer in build-fuzz, and runs it from the samples with libFuzzer's flags: run.sh FLAG...
set -euo pipefail
cd "$(dirname "$0")/../.."
scripts/need test fuzz
mkdir -p build-fuzz
# Without the solver, which would take most of the time to build. The long macro makes the reader's buffers small.
clang -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION \
    -Iinclude -Isrc tests/fuzz/reader.c src/{base,os/posix,read}/*.c -Wl,--wrap=dg_run_fast_path -o build-fuzz/reader
# Debian's NumPy belongs to the system's Python.
PYTHONPATH=tests/src/read PATH=/usr/bin:$PATH python3 -B tests/fuzz/seeds.py build-fuzz/corpus
cd build-fuzz
./reader -max_len=9000 -timeout=20 "$@" corpus

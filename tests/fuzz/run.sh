#!/usr/bin/env bash
# Builds the fuzzers of the reader and of level files in build-fuzz, and runs both from their samples with libFuzzer's
# flags: run.sh FLAG...
set -euo pipefail
cd "$(dirname "$0")/../.."
scripts/need test fuzz
mkdir -p build-fuzz/corpus-level
# Without the solver, which would take most of the time to build. The long macro makes the reader's buffers small.
flags=(-O1 -g "-fsanitize=fuzzer,address,undefined" -fno-sanitize-recover=all -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
# Debian's NumPy belongs to the system's Python.
PYTHONPATH=tests/src/read PATH=/usr/bin:$PATH python3 -B tests/fuzz/seeds.py build-fuzz/corpus
cd build-fuzz
rm -f ./*.o
for source in ../src/{base,os/posix,read,read/*}/*.c; do
    clang "${flags[@]}" -I../include -I../src -c "$source" -o "${source//[.\/]/_}.o"
done
clang "${flags[@]}" -I../include -I../src ../tests/fuzz/reader.c ./*.o -Wl,--wrap=dg_run_fast_path -o reader
clang "${flags[@]}" -I../include -I../src ../tests/fuzz/level.c ./*.o -o level
./reader -max_len=9000 -timeout=20 "$@" corpus
./level -max_len=3000 -timeout=20 "$@" corpus-level ../tests/fuzz/level_seeds

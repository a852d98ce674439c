#!/usr/bin/env bash
# Builds the fuzzers of maps, level files and edges in build-fuzz, and runs each from its samples with libFuzzer's
# flags: run.sh FLAG...
set -euo pipefail
cd "$(dirname "$0")/../.."
scripts/need test fuzz
mkdir -p build-fuzz/corpus-{level,edges}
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
./reader -max_len=9000 -timeout=20 "$@" corpus
for name in level edges; do
    clang "${flags[@]}" -I../include -I../src "../tests/fuzz/$name.c" ./*.o -o "$name"
    "./$name" -max_len=3000 -timeout=20 "$@" "corpus-$name" "../tests/fuzz/${name}_seeds"
done

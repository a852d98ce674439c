#!/usr/bin/env bash
# The sweep's tests with the AVX-512 kernel emulated by SIMDe, since not every machine can run it.
set -euo pipefail
out=build-avx512
mkdir -p $out
flags=(-std=c11 -O1 -D_XOPEN_SOURCE=700 -Iinclude -Isrc -Ifeatures -Itests/support)
cc "${flags[@]}" -mavx2 -Wno-psabi -c tests/foreign/avx512.c -o $out/kernel.o
for test in kernel large_maps goals doubles; do
    cc "${flags[@]}" tests/src/solve/sweep/test_$test.c $out/kernel.o build/tests/libtest_support.a \
        build/features/libdungeon_features.a build/libdungeon.a -lcmocka -lm -pthread -o $out/$test
    $out/$test
done

#!/usr/bin/env bash
# The library's tests on 64-bit Arm under qemu-user, which is where the NEON kernel runs.
set -euo pipefail
scripts/need arm
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
tests/foreign/build.sh build-arm aarch64-linux-gnu-gcc -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 -DDUNGEON_INSTALL=OFF
[[ $(qemu-aarch64 build-arm/dungeon --version) == *neon* ]]
ctest --test-dir build-arm --output-on-failure --no-tests=error \
    -R '^src/solve/|^src/read/round_trip'
.ci/tidy -p build-arm src/solve/sweep/kernel_neon.c

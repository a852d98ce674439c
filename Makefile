# A thin front for CMake. `make` only builds; the other targets first install what they lack.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 600
# Debian's python3-* packages belong to the system's Python, which need not be the first on PATH.
PYTHON ?= $(if $(wildcard /etc/debian_version),/usr/bin/python3,python3)
MAKEFLAGS += --no-print-directory

.PHONY: all demo test bench fuzz web clean

all:
	@scripts/need --check build
	cmake -S . -B $(BUILD) -DBUILD_TESTING=OFF $(CMAKE_FLAGS)
	cmake --build $(BUILD) -j $(JOBS)

demo:
	@scripts/need build png
	@$(MAKE) all
	$(BUILD)/dungeon --version
	$(BUILD)/dungeon solve --route examples/maps/classic.txt
	$(BUILD)/dungeon solve --route --json examples/maps/caves.csv

test:
	@scripts/need build test
	cmake -S . -B $(BUILD) -DBUILD_TESTING=ON $(CMAKE_FLAGS)
	cmake --build $(BUILD) -j $(JOBS)
	cd $(BUILD) && ctest -j $(JOBS) --output-on-failure --no-tests=error

web:
	@scripts/need web
	python3 apps/web/build.py $(BUILD)/dungeon.html $(WEB_FLAGS)

bench:
	@scripts/need build test bench
	cmake -S . -B $(BUILD) -DBUILD_TESTING=ON $(CMAKE_FLAGS)
	cmake --build $(BUILD) -j $(JOBS) --target dungeon_command
	$(PYTHON) -B bench/run.py --build $(BUILD) $(BENCH_FLAGS)

fuzz:
	tests/fuzz/run.sh -max_total_time=$(FUZZ_SECONDS)

clean:
	rm -rf $(BUILD)

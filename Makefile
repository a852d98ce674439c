# A thin front for CMake. `make` only builds; the other targets first install what they lack.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory

.PHONY: all demo test web clean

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
	python3 web/build.py $(BUILD)/dungeon.html $(WEB_FLAGS)

clean:
	rm -rf $(BUILD)

# .ci/run gives these settings to every CMake build, including those that follow the commands in the docs.
# Builds with the same flags can then share their compilations.
set(CMAKE_C_COMPILER_LAUNCHER ccache)
set(DUNGEON_WERROR ON CACHE BOOL "Treat warnings as errors")

# Compiled in every build, so that they keep up with the library. run.sh builds the fuzzers themselves.
add_library(fuzz_target OBJECT reader.c level.c edges.c)
target_include_directories(fuzz_target PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_target PUBLIC dungeon_static)

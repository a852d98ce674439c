# Compiled in every build, so that it keeps up with the library. run.sh builds the fuzzer itself.
add_library(fuzz_target OBJECT reader.c)
target_include_directories(fuzz_target PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_target PUBLIC dungeon_static)

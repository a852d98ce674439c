# Compiled in every build, so that it keeps up with the library, and linked where there is libFuzzer.
add_library(fuzz_target OBJECT reader.c)
target_include_directories(fuzz_target PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_target PUBLIC dungeon_static)
if(CMAKE_C_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzz_reader)
    target_link_libraries(fuzz_reader PRIVATE fuzz_target -fsanitize=fuzzer -Wl,--wrap=dg_run_fast_lane)
endif()

include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native HAS_MARCH_NATIVE)

add_library(bench_plain STATIC plain.c)
add_executable(bench_baseline baseline.c)
add_executable(bench_memory memory.c)
target_include_directories(bench_plain PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_options(bench_plain PUBLIC -O3 $<$<BOOL:${HAS_MARCH_NATIVE}>:-march=native>)
target_compile_definitions(bench_memory PRIVATE _DEFAULT_SOURCE) # for madvise
target_link_libraries(bench_baseline PRIVATE bench_plain)
target_link_libraries(bench_memory PRIVATE bench_plain dungeon_static)

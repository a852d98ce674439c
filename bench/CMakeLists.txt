include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native HAS_MARCH_NATIVE)

add_library(bench_plain STATIC plain.c)
add_executable(bench_baseline baseline.c)
add_executable(bench_memory memory.c)
target_include_directories(bench_plain PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_options(bench_plain PUBLIC -O3 $<$<BOOL:${HAS_MARCH_NATIVE}>:-march=native>)
target_link_libraries(bench_baseline PRIVATE bench_plain)
target_link_libraries(bench_memory PRIVATE bench_plain dungeon_static)

# Programs for the search*.py scripts. They come with bench_memory, so that `make bench` need not name them.
file(GLOB programs CONFIGURE_DEPENDS search*.c)
foreach(source ${programs})
    get_filename_component(name ${source} NAME_WE)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE dungeon_static)
    add_dependencies(bench_memory bench_${name})
endforeach()

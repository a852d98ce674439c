# As C99, the oldest standard that the header serves.
set(CMAKE_C_STANDARD 99)
add_compile_options(-pedantic)

foreach(name minimal read_maps)
    add_executable(example_${name} ${name}.c)
    target_link_libraries(example_${name} PRIVATE dungeon::dungeon)
endforeach()
add_library(example_leetcode STATIC leetcode.c)

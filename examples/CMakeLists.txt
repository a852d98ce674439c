# As C99, the oldest standard that the header serves.
set(CMAKE_C_STANDARD 99)
add_compile_options(-pedantic)

add_executable(example_minimal minimal.c)
target_link_libraries(example_minimal PRIVATE dungeon::dungeon)
add_library(example_leetcode STATIC leetcode.c)

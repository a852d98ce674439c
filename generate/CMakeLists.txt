add_library(dungeon_generate STATIC stream.c suite.c trap.c)
target_include_directories(dungeon_generate PUBLIC . ${PROJECT_SOURCE_DIR}/include)

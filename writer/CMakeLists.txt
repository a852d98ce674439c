add_library(dungeon_writer STATIC writer.c)
target_include_directories(dungeon_writer PUBLIC . ${PROJECT_SOURCE_DIR}/include)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(dungeon_static STATIC ${sources})
add_library(dungeon::dungeon ALIAS dungeon_static)
set_target_properties(dungeon_static PROPERTIES OUTPUT_NAME dungeon C_VISIBILITY_PRESET hidden
    POSITION_INDEPENDENT_CODE ON ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(dungeon_static PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(dungeon_static PRIVATE Threads::Threads)

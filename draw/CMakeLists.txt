file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(dungeon_draw STATIC ${sources})
set_target_properties(dungeon_draw PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(dungeon_draw PUBLIC . ${PROJECT_SOURCE_DIR}/include)

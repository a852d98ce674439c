file(GLOB sources CONFIGURE_DEPENDS *.c)
target_sources(dungeon_command PRIVATE ${sources})
target_link_libraries(dungeon_command PRIVATE dungeon_judge)

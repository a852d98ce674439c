add_executable(dungeon_command
    arguments.c
    check.c
    draw.c
    explain.c
    explain_facts.c
    explain_grids.c
    explain_steps.c
    generate.c
    limits_flags.c
    main.c
    maps.c
    output.c
    report.c
    signals.c
    solve.c
    table.c
)
set_target_properties(dungeon_command PROPERTIES OUTPUT_NAME dungeon RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(dungeon_command PRIVATE .)
target_link_libraries(dungeon_command PRIVATE $<TARGET_NAME_IF_EXISTS:dungeon_draw_png> dungeon_draw dungeon_static dungeon_writer)
target_link_libraries(dungeon_command PRIVATE dungeon_generate)
add_subdirectory(judge)

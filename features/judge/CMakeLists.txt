# The judge needs POSIX processes.
if(WIN32)
    return()
endif()

file(GLOB harness_files CONFIGURE_DEPENDS harness/*.*)
add_custom_command(OUTPUT harness_files.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/harness -DOUTPUT=harness_files.c
        -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake ${harness_files}
    VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(dungeon_judge STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/harness_files.c)
target_link_libraries(dungeon_judge PUBLIC dungeon_features)

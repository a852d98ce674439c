# The command prints most of the man page, so this takes one that runs on this machine.
if(CMAKE_SCRIPT_MODE_FILE)
    execute_process(COMMAND ${RUNNABLE} --man-sections OUTPUT_VARIABLE SECTIONS COMMAND_ERROR_IS_FATAL ANY)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/dungeon.1.in ${PAGE} @ONLY)
    file(TOUCH ${PAGE})
    return()
endif()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    set(runnable ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:dungeon_command>)
    set(needs dungeon_command)
else()
    find_program(DUNGEON_HOST_CC NAMES cc gcc clang NO_CMAKE_FIND_ROOT_PATH DOC "A C compiler for the building machine")
    if(NOT DUNGEON_HOST_CC)
        message(WARNING "No man page: set DUNGEON_HOST_CC or CMAKE_CROSSCOMPILING_EMULATOR")
        return()
    endif()
    include(ExternalProject)
    ExternalProject_Add(dungeon_for_host SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/host
        CMAKE_ARGS -DCMAKE_TOOLCHAIN_FILE= -DCMAKE_C_COMPILER=${DUNGEON_HOST_CC} -DCMAKE_BUILD_TYPE=None
            -DCMAKE_C_FLAGS= -DCMAKE_EXE_LINKER_FLAGS= -DDUNGEON_BUILD_SHARED=OFF -DDUNGEON_INSTALL=OFF
        BUILD_ALWAYS ON INSTALL_COMMAND "")
    set(runnable ${CMAKE_CURRENT_BINARY_DIR}/host/dungeon)
    set(needs dungeon_for_host dungeon_command)
endif()

set(page ${PROJECT_BINARY_DIR}/dungeon.1)
add_custom_command(OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DVERSION=${PROJECT_VERSION} "-DRUNNABLE=${runnable}"
        -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${needs} man.cmake dungeon.1.in VERBATIM)
add_custom_target(dungeon_man ALL DEPENDS ${page})
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

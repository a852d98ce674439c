cmake_minimum_required(VERSION 3.21)

file(STRINGS include/dungeon.h version_line REGEX "define DUNGEON_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(dungeon VERSION ${version} LANGUAGES C
    DESCRIPTION "The least starting health to cross a map of gains and losses")

# Inside another project, the defaults give one library and nothing else.
get_property(shared_by_default GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT (PROJECT_IS_TOP_LEVEL OR BUILD_SHARED_LIBS) OR CMAKE_EXE_LINKER_FLAGS MATCHES "(^| )-static(-pie)?( |$)")
    set(shared_by_default OFF)
endif()
option(DUNGEON_BUILD_SHARED "Build the shared library beside the static one" ${shared_by_default})
option(DUNGEON_BUILD_COMMAND "Build the dungeon command" ${PROJECT_IS_TOP_LEVEL})
option(DUNGEON_INSTALL "Add the install rules and the man page" ${PROJECT_IS_TOP_LEVEL})
option(DUNGEON_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests, which need cmocka" OFF)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
if(MSVC)
    add_compile_options(/W3 /utf-8 $<$<BOOL:${DUNGEON_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wconversion -Wno-sign-conversion
        $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes> $<$<BOOL:${DUNGEON_WERROR}>:-Werror>)
endif()
if(MINGW)
    add_link_options(-static)
    add_compile_options(-Wno-float-conversion) # its isnan() always warns
    # GCC spills AVX registers to a stack that Windows aligns to only 16 bytes.
    add_compile_options($<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
endif()
set(system posix)
if(WIN32)
    set(system windows)
endif()

# dungeon_sources(VARIABLE GROUP...): the files of those groups in sources.txt.
function(dungeon_sources variable)
    list(JOIN ARGN "|" groups)
    file(STRINGS ${PROJECT_SOURCE_DIR}/sources.txt lines REGEX "^(${groups}) ")
    string(REGEX MATCHALL "[^ ;]+\\.c" patterns "${lines}")
    list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)

find_package(Threads REQUIRED)
add_subdirectory(src)

# The library above needs no such flags. Strict C hides POSIX on Linux, while these would hide more on other systems.
if(CMAKE_SYSTEM_NAME MATCHES "Linux|GNU|CYGWIN")
    add_compile_definitions(_XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
endif()

if(DUNGEON_BUILD_COMMAND)
    add_subdirectory(features)
    add_subdirectory(apps/cli)
endif()

if(DUNGEON_INSTALL)
    add_subdirectory(packaging)
endif()

if(PROJECT_IS_TOP_LEVEL AND DUNGEON_BUILD_COMMAND AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()

dungeon_sources(sources library ${system})

# Compiled once, for both libraries.
add_library(dungeon_objects OBJECT ${sources})
set_target_properties(dungeon_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(dungeon_objects PRIVATE . ${PROJECT_SOURCE_DIR}/include)
if(DUNGEON_BUILD_SHARED AND NOT WIN32)
    target_compile_definitions(dungeon_objects PRIVATE DUNGEON_BUILDING_SHARED)
endif()
target_link_libraries(dungeon_objects PRIVATE Threads::Threads)

function(add_dungeon_library kind)
    string(TOUPPER ${kind} type)
    add_library(dungeon_${kind} ${type} $<TARGET_OBJECTS:dungeon_objects>)
    add_library(dungeon::${kind} ALIAS dungeon_${kind})
    set_target_properties(dungeon_${kind} PROPERTIES OUTPUT_NAME dungeon EXPORT_NAME ${kind}
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_include_directories(dungeon_${kind} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(dungeon_${kind} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endfunction()

add_dungeon_library(static)
if(DUNGEON_BUILD_SHARED)
    add_dungeon_library(shared)
    # The soname changes only when the ABI breaks, whatever the release's number is. Release X.Y is the file .so.1.X.Y.
    set(abi 1)
    set_target_properties(dungeon_shared PROPERTIES
        SOVERSION ${abi} VERSION ${abi}.${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

    # Some C libraries' start files, musl's for one, would export symbols of their own.
    include(CheckLinkerFlag)
    set(only_the_interface LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/exports.map)
    check_linker_flag(C "${only_the_interface}" DUNGEON_HAS_VERSION_SCRIPT)
    if(DUNGEON_HAS_VERSION_SCRIPT)
        target_link_options(dungeon_shared PRIVATE "${only_the_interface}")
    elseif(MSVC)
        set_target_properties(dungeon_shared PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON ARCHIVE_OUTPUT_NAME dungeon-dll)
    endif()
endif()

if(DUNGEON_BUILD_SHARED AND BUILD_SHARED_LIBS)
    add_library(dungeon::dungeon ALIAS dungeon_shared)
else()
    add_library(dungeon::dungeon ALIAS dungeon_static)
endif()

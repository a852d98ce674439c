# Builds the module into python/dungeon below the build folder, for the tests and the linters. Users get it from pip.
set(Python3_EXECUTABLE ${TEST_PYTHON})
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

set(package ${PROJECT_BINARY_DIR}/python/dungeon)
file(GLOB native_sources CONFIGURE_DEPENDS native/*.c)
Python3_add_library(dungeon_python MODULE ${native_sources})
set_target_properties(dungeon_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package}
    C_VISIBILITY_PRESET hidden)
target_compile_definitions(dungeon_python PRIVATE Py_LIMITED_API=0x030B0000)
target_link_libraries(dungeon_python PRIVATE dungeon_features)

file(MAKE_DIRECTORY ${package})
file(GLOB python_sources CONFIGURE_DEPENDS dungeon/*.py)
foreach(source ${python_sources})
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

# Python itself has no sanitizer, so the runtime is loaded before it. It never frees all that it takes.
set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python)
if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
    set(runtime libasan.so)
    if(CMAKE_C_COMPILER_ID MATCHES Clang)
        set(runtime libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
    endif()
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=${runtime} OUTPUT_VARIABLE runtime
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND environment LD_PRELOAD=${runtime} ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc)
endif()
set(module_test_environment ${environment} PARENT_SCOPE)

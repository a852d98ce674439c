# Every test_*.c below this folder is a cmocka program, and every test_*.py a unittest file.
find_path(CMOCKA_INCLUDE cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE})
target_link_libraries(test_support PUBLIC dungeon_features ${CMOCKA_LIBRARY} Threads::Threads)

file(GLOB_RECURSE c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source ${c_tests})
    string(REGEX REPLACE "test_|\\.c$" "" name ${source})
    string(MAKE_C_IDENTIFIER test_${name} target)
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${target})
endforeach()

target_link_libraries(test_examples_leetcode PRIVATE example_leetcode)
add_test(NAME examples/minimal COMMAND example_minimal)
set_tests_properties(examples/minimal PROPERTIES PASS_REGULAR_EXPRESSION "^7\n1 by RRUU\n$")
add_test(NAME examples/read_maps COMMAND example_read_maps ${PROJECT_SOURCE_DIR}/examples/maps/level.txt)
set_tests_properties(examples/read_maps PROPERTIES PASS_REGULAR_EXPRESSION "^8\n$")

add_subdirectory(fuzz)

# Debian's python3-* packages belong to the system's Python, which need not be the first on PATH.
if(EXISTS /etc/debian_version)
    set(system_python /usr/bin)
endif()
find_program(TEST_PYTHON python3 HINTS ${system_python} REQUIRED)
file(GLOB_RECURSE python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)

# Tests with "python" in their path load the module, so that Python must be able to run what this build makes.
set(can_load_module ON)
if(CMAKE_CROSSCOMPILING OR (CMAKE_C_FLAGS MATCHES "-fsanitize" AND NOT CMAKE_C_FLAGS MATCHES "address"))
    set(can_load_module OFF)
endif()
option(DUNGEON_TEST_MODULE "Build and test the Python module" ${can_load_module})
if(DUNGEON_TEST_MODULE)
    add_subdirectory(../apps/python python-module)
else()
    list(FILTER python_tests EXCLUDE REGEX "python")
endif()

foreach(source ${python_tests})
    string(REGEX REPLACE "test_|\\.py$" "" name ${source})
    # Run as a script, a file that forgot to call unittest.main() would pass without running a test.
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET source FILENAME file)
    add_test(NAME ${name}
        COMMAND ${TEST_PYTHON} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/${folder} -p ${file})
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Ran 0 tests" ENVIRONMENT
        "DUNGEON_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
    if(name MATCHES "python")
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "DUNGEON_BUILD=${PROJECT_BINARY_DIR};${module_test_environment}")
    endif()
endforeach()

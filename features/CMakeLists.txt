dungeon_sources(sources views generate write)
add_library(dungeon_features STATIC ${sources})
set_target_properties(dungeon_features PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(dungeon_features PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(dungeon_features PUBLIC dungeon_static)

# The parts that not every front end has.
file(GLOB optional_parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part ${optional_parts})
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

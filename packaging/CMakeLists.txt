# What `cmake --install` and CPack deliver. The installed tree can be moved as a whole.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(libraries dungeon_static)
set(preferred_library static)
if(DUNGEON_BUILD_SHARED)
    list(APPEND libraries dungeon_shared)
    set(preferred_library shared)
endif()
install(TARGETS ${libraries} EXPORT dungeon INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/include/dungeon.h TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/dungeon RENAME copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dungeon)
install(EXPORT dungeon NAMESPACE dungeon:: FILE dungeon-targets.cmake DESTINATION ${package_folder})
configure_file(dungeon-config.cmake.in dungeon-config.cmake @ONLY)
# The C interface has only grown since 1.0.0, so this release also serves a project that asks for an earlier one.
write_basic_package_version_file(dungeon-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dungeon-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/dungeon-config-version.cmake
    DESTINATION ${package_folder})

# The prefix is found from the file's own place, because `cmake --install --prefix` may change it.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
set(prefix "\${prefix}")
cmake_path(APPEND prefix ${CMAKE_INSTALL_LIBDIR} OUTPUT_VARIABLE pc_libdir)
cmake_path(APPEND prefix ${CMAKE_INSTALL_INCLUDEDIR} OUTPUT_VARIABLE pc_includedir)
configure_file(dungeon.pc.in dungeon.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dungeon.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(DUNGEON_BUILD_COMMAND)
    install(TARGETS dungeon_command)
endif()
if(DUNGEON_BUILD_COMMAND AND UNIX)
    install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME dungeon)
    include(man.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(deb.cmake)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The portable archive has this component alone.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Editor)
install(TARGETS coppice coppice-script)
if(TARGET coppice-preview)
    install(TARGETS coppice-preview COMPONENT Preview)
endif()
if(WIN32)
    install(TARGETS coppice-editor)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/coppice/manual)

# Licences. Those of the libraries that are compiled in must travel with the programs.
set(licence_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/coppice)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${licence_folder} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/NOTICES.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${licence_folder})
foreach(package libcereal-dev libcli11-dev libfast-float-dev libglm-dev libjs-three libstb-dev libtinygltf-dev libxsimd-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licence_folder} RENAME copyright-${package} OPTIONAL)
endforeach()

# find_package(Coppice)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Coppice)
install(TARGETS coppice_library coppice_play EXPORT Coppice INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coppice)
install(FILES ${PROJECT_SOURCE_DIR}/sdk/coppice.h ${PROJECT_SOURCE_DIR}/sdk/coppice_play.h ${PROJECT_SOURCE_DIR}/sdk/coppice_props.h
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coppice)
install(EXPORT Coppice NAMESPACE Coppice:: FILE CoppiceConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(CoppiceConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CoppiceConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/sdk/example DESTINATION share/coppice)

if(LINUX)
    include(linux.cmake)
endif()

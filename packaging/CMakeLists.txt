include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The portable archive has this component alone.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Editor)
install(TARGETS coppice coppice-script)
if(TARGET coppice-preview)
    install(TARGETS coppice-preview COMPONENT Preview)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/coppice/manual)

# Licences. Those of the libraries that are compiled in must travel with the programs.
set(licence_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/coppice)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${licence_folder} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/NOTICES.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${licence_folder})
foreach(package libcereal-dev libcli11-dev libglm-dev libjs-three libstb-dev libxsimd-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${licence_folder} RENAME copyright-${package} OPTIONAL)
endforeach()

# The desktop and the shell.
function(add_reference format file)
    add_custom_command(OUTPUT ${file} COMMAND coppice reference --format ${format} > ${file} DEPENDS coppice)
endfunction()
add_reference(man coppice.1)
add_reference(bash coppice.bash)
add_custom_command(OUTPUT coppice.1.gz DEPENDS coppice.1
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/compress_manual_page.cmake)
add_custom_target(shell_help ALL DEPENDS coppice.1.gz coppice.bash)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coppice.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coppice.bash
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME coppice)
install(FILES coppice.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES coppice.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/coppice.svg
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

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

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME coppice)
set(CPACK_PACKAGE_CONTACT "The Coppice authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Shapes plants, draws their leaves, places forests by rules, and exports them\nas glTF for game engines.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # Which also has ldconfig run.
# Plug-ins, drivers and fonts are loaded by name, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libqt6svg6, fonts-dejavu-core, mesa-vulkan-drivers | vulkan-icd")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-translations-l10n, fonts-vlgothic | fonts-noto-cjk, qt6-3d-gltfsceneio-plugin, libgl1-mesa-dri")
include(CPack)

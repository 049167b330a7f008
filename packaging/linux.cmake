# The desktop, the shell and the Debian package.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Editor)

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
    "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), fonts-dejavu-core, mesa-vulkan-drivers | vulkan-icd")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-translations-l10n, fonts-vlgothic | fonts-noto-cjk, qt6-3d-gltfsceneio-plugin, libgl1-mesa-dri")
include(CPack)

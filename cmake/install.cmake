include(CMakePackageConfigHelpers)

set(data_dir ${CMAKE_INSTALL_DATADIR}/scene-player)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/scene-player)

add_custom_command(OUTPUT scene.xsd COMMAND scene-player schema > scene.xsd DEPENDS scene-player)
add_custom_target(schema ALL DEPENDS scene.xsd)

install(TARGETS scene-player)
install(DIRECTORY scenes assets DESTINATION ${data_dir} PATTERN "*.svg" EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/scene.xsd DESTINATION ${data_dir})
install(FILES cmake/scene-player.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/icon.svg RENAME scene-player.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES assets/icon.png RENAME scene-player.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)

install(TARGETS engine render EXPORT scene-player-targets)
install(DIRECTORY engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scene-player FILES_MATCHING PATTERN "*.hpp")
install(EXPORT scene-player-targets NAMESPACE scene-player:: DESTINATION ${package_dir})
write_basic_package_version_file(scene-player-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/scene-player-config.cmake cmake/dependencies.cmake
    ${PROJECT_BINARY_DIR}/scene-player-config-version.cmake DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The scene-player authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS graphviz)
include(CPack)

# Everything but main() is a library, so that tests can reach it.
file(GLOB app_sources CONFIGURE_DEPENDS commands/*.cpp io/*.cpp platform/*.cpp ui/*.cpp window/*.cpp)
add_library(app STATIC ${app_sources})
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/scene-player)
set_source_files_properties(io/bundled.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCENE_PLAYER_DATA_FROM_BIN=\"${data_from_bin}\";SCENE_PLAYER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(app
    PUBLIC render sfml-audio spdlog::spdlog PkgConfig::imgui
    PRIVATE PkgConfig::stb OpenGL::GL X11::X11 X11::Xrandr)

add_executable(scene-player main.cpp command_line.cpp)
set_target_properties(scene-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(scene-player PRIVATE SCENE_PLAYER_VERSION="${PROJECT_VERSION}")
target_link_libraries(scene-player PRIVATE app CLI11::CLI11)

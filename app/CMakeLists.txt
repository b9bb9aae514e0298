add_part(io USES load PUBLIC sfml-graphics spdlog::spdlog PRIVATE PkgConfig::stb)

add_part(platform USES io PRIVATE OpenGL::GL X11::X11 X11::Xrandr)

add_part(session USES platform sim PUBLIC sfml-audio)

add_part(ui USES session render PUBLIC PkgConfig::imgui PRIVATE OpenGL::GL)

add_part(shell USES ui PRIVATE PkgConfig::sdl2)

add_part(cli USES shell PRIVATE CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCENE_PLAYER_VERSION=\"${PROJECT_VERSION}\"")

add_executable(scene-player main.cpp)
set_target_properties(scene-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(scene-player PRIVATE cli)

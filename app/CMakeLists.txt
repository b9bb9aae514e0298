add_part(io USES load PUBLIC spdlog::spdlog PRIVATE PkgConfig::stb)

add_part(platform USES io PRIVATE PkgConfig::sdl2)
if(WIN32)
    target_link_libraries(platform PRIVATE imm32 winmm)
    add_subdirectory(platform/windows/program)
else()
    find_package(X11 REQUIRED)
    set(OpenGL_GL_PREFERENCE LEGACY) # the library that SFML itself loads
    find_package(OpenGL REQUIRED)
    target_link_libraries(platform PRIVATE OpenGL::GL X11::X11 X11::Xrandr X11::Xi)
endif()

add_part(export USES io PRIVATE
    PkgConfig::libzip PkgConfig::libdeflate PkgConfig::libexif PkgConfig::harfbuzz-subset PkgConfig::nlohmann_json)

add_part(session USES io sim)

add_part(layout USES platform sim)

add_part(ui USES session layout platform gl PUBLIC PkgConfig::imgui PRIVATE PkgConfig::epoxy ${CMAKE_DL_LIBS})

add_part(shell USES ui PUBLIC PkgConfig::sfml-window PRIVATE PkgConfig::epoxy PkgConfig::sdl2)

add_part(cli USES export shell render PRIVATE CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCENE_PLAYER_VERSION=\"${PROJECT_VERSION}\"")

add_executable(scene-player WIN32 main.cpp)
set_target_properties(scene-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(scene-player PRIVATE cli)

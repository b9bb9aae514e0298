# The engine: loads a scene and plays it, with no window.
file(GLOB engine_sources CONFIGURE_DEPENDS base/*.cpp math/*.cpp expr/*.cpp scene/*.cpp load/*.cpp sim/*.cpp)
add_library(engine STATIC ${engine_sources})
set_target_properties(engine PROPERTIES OUTPUT_NAME scene-player-engine)
target_compile_features(engine PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and a run must be the same on every machine.
target_compile_options(engine PUBLIC -ffp-contract=off PRIVATE -fno-math-errno)
target_compile_definitions(engine PRIVATE SCENE_PLAYER_FONT="${SCENE_PLAYER_FONT}")
target_include_directories(engine PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scene-player>)
target_include_directories(engine SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})
target_link_libraries(engine PRIVATE
    tinyxml2::tinyxml2 fmt::fmt Freetype::Freetype Iconv::Iconv PkgConfig::stb sfml-audio)

# Draws a world with SFML.
file(GLOB render_sources CONFIGURE_DEPENDS render/*.cpp)
add_library(render STATIC ${render_sources})
set_target_properties(render PROPERTIES OUTPUT_NAME scene-player-render)
target_link_libraries(render PUBLIC engine sfml-graphics Freetype::Freetype PRIVATE OpenGL::GL)

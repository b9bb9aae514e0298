add_part(base)
target_compile_features(base PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and a run must be the same on every machine.
target_compile_options(base PUBLIC -ffp-contract=off $<BUILD_INTERFACE:-fno-math-errno>)
target_include_directories(base PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scene-player>)
target_include_directories(base SYSTEM PUBLIC $<BUILD_INTERFACE:${UTF8CPP_INCLUDE_DIR}>)

add_part(math USES base)

add_part(expr USES math)

add_part(scene USES expr)

add_part(load USES scene
    PRIVATE tinyxml2::tinyxml2 fmt::fmt Freetype::Freetype Iconv::Iconv PkgConfig::stb sfml-audio)
target_compile_definitions(load PRIVATE SCENE_PLAYER_FONT="${SCENE_PLAYER_FONT}")

add_part(sim USES scene)

add_part(render USES sim load PUBLIC sfml-graphics Freetype::Freetype PRIVATE OpenGL::GL)

# All that loads a scene and plays it, with no display.
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE load sim)

add_part(base PRIVATE PkgConfig::libutf8proc)
target_compile_features(base PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and a run must be the same on every machine.
target_compile_options(base PUBLIC ${exact_arithmetic})
target_include_directories(base PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/scene-player>)
target_include_directories(base SYSTEM PUBLIC $<BUILD_INTERFACE:${UTF8CPP_INCLUDE_DIR}>)

add_part(files USES base PRIVATE Iconv::Iconv PkgConfig::libutf8proc PkgConfig::nlohmann_json)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/scene-player)
set_source_files_properties(files/bundled.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCENE_PLAYER_DATA_FROM_BIN=\"${data_from_bin}\"")

add_part(pack USES files PRIVATE fmt::fmt PkgConfig::libzip PkgConfig::nlohmann_json)

add_part(math USES base)

add_part(language USES math)

add_part(expr USES language)

add_part(sound USES files PRIVATE fmt::fmt PkgConfig::sndfile PkgConfig::libmpg123 PkgConfig::speexdsp)

add_part(picture USES math files PRIVATE fmt::fmt Threads::Threads PkgConfig::libpng PkgConfig::libdeflate
    PkgConfig::libjpeg PkgConfig::libexif PkgConfig::libwebp PkgConfig::libwebpdemux GIF::GIF PkgConfig::stb)

add_part(text USES language files
    PRIVATE PkgConfig::harfbuzz PkgConfig::fribidi PkgConfig::libunibreak PkgConfig::libutf8proc PkgConfig::freetype2)

add_part(scene USES expr picture sound text)

add_part(load USES scene pack PRIVATE PkgConfig::tinyxml2 fmt::fmt PkgConfig::nlohmann_json)

add_part(sim USES scene PRIVATE PkgConfig::nlohmann_json)
# A folder compiled as one unit is so large that GCC would stop inlining long before it came to the tick's small helpers.
target_compile_options(sim PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400>)

add_part(draw USES sim PRIVATE PkgConfig::stb)

add_part(gl USES draw PRIVATE PkgConfig::epoxy)

add_part(render USES gl PRIVATE PkgConfig::sfml-window)

# All that loads a scene and plays it, with no display.
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE load sim)

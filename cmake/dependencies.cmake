# What the engine links to. The installed package reads this file too.
find_package(PkgConfig REQUIRED)

# Each of these becomes the target PkgConfig::NAME. SFML is among them because its CMake package, unlike its pkg-config
# file, has other names in version 3 than in 2; tinyxml2 is because some systems have no CMake package for it.
foreach(library
        libutf8proc tinyxml2 nlohmann_json libzip
        libpng libdeflate libjpeg libexif libwebp libwebpdemux stb
        sndfile libmpg123 speexdsp freetype2 harfbuzz fribidi libunibreak
        epoxy sfml-window)
    pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
endforeach()

find_package(fmt REQUIRED)
find_package(GIF 5.2 REQUIRED)
find_package(Threads REQUIRED)
# Where there is a libiconv, as in a conda prefix, its header hides the C library's.
find_library(SCENE_PLAYER_LIBICONV iconv)
if(SCENE_PLAYER_LIBICONV)
    set(Iconv_IS_BUILT_IN FALSE)
endif()
find_package(Iconv REQUIRED)

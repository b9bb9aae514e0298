# What the engine links to. The installed package reads this file too.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
set(OpenGL_GL_PREFERENCE LEGACY) # the library that SFML itself loads
find_package(OpenGL REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
# Where there is a libiconv, as in a conda prefix, its header hides the C library's.
find_library(SCENE_PLAYER_LIBICONV iconv)
if(SCENE_PLAYER_LIBICONV)
    set(Iconv_IS_BUILT_IN FALSE)
endif()
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libutf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

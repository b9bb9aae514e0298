# What the engine links to. The installed package reads this file too.
find_package(PkgConfig REQUIRED)
# By pkg-config, whose names are the same for SFML 2 and 3, unlike those of SFML's CMake package.
foreach(module system window graphics audio)
    pkg_check_modules(sfml-${module} REQUIRED IMPORTED_TARGET sfml-${module}>=2.5)
    add_library(sfml-${module} ALIAS PkgConfig::sfml-${module})
endforeach()
set(OpenGL_GL_PREFERENCE LEGACY) # the library that SFML itself loads
find_package(OpenGL REQUIRED)
pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET tinyxml2)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
# Where there is a libiconv, as in a conda prefix, its header hides the C library's.
find_library(SCENE_PLAYER_LIBICONV iconv)
if(SCENE_PLAYER_LIBICONV)
    set(Iconv_IS_BUILT_IN FALSE)
endif()
find_package(Iconv REQUIRED)
pkg_check_modules(libutf8proc REQUIRED IMPORTED_TARGET libutf8proc)
foreach(module sndfile libmpg123 speexdsp)
    pkg_check_modules(${module} REQUIRED IMPORTED_TARGET ${module})
endforeach()
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

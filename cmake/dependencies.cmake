# What the engine links to. The installed package reads this file too.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
set(OpenGL_GL_PREFERENCE LEGACY) # the library that SFML itself loads
find_package(OpenGL REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
# An SFML from a prefix of its own may bring an iconv.h that hides the C library's, so look with that in view.
include(CMakePushCheckState)
cmake_push_check_state()
get_target_property(CMAKE_REQUIRED_INCLUDES sfml-system INTERFACE_INCLUDE_DIRECTORIES)
find_package(Iconv REQUIRED)
cmake_pop_check_state()
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

cmake_minimum_required(VERSION 3.22)
project(scene-player VERSION 1.0.0 LANGUAGES C CXX
    DESCRIPTION "Plays interactive 2D scenes written as XML state machines")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(SCENE_PLAYER_TESTS "Build the tests" OFF)
option(SCENE_PLAYER_WERROR "Treat warnings as errors" OFF)
option(SCENE_PLAYER_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/parts.cmake)
include(cmake/data.cmake)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

include(cmake/compiler.cmake)

add_subdirectory(engine)
add_subdirectory(app)
include(cmake/install.cmake)

if(SCENE_PLAYER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SCENE_PLAYER_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

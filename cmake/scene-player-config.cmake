# find_package(scene-player) gives scene-player::engine, which needs no display, and scene-player::render.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/scene-player-targets.cmake)

# find_package(scene-player) gives scene-player::engine, which needs no display, and scene-player::render.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/scene-player-targets.cmake)

# The engine looks for its default font beside the running program, so a copy goes where this project's programs do.
file(COPY ${CMAKE_CURRENT_LIST_DIR}/@data_from_package@/fonts DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/scene-player-data)

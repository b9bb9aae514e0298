cmake_minimum_required(VERSION 3.22)
project(embedding LANGUAGES C CXX)

find_package(scene-player 2.0 REQUIRED)
add_executable(embedding main.cpp)
target_link_libraries(embedding PRIVATE scene-player::engine)

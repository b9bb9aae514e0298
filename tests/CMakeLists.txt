find_package(doctest REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS engine/*.cpp app/*.cpp support/*.cpp)
add_executable(unit-tests ${test_sources})
target_compile_definitions(unit-tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit-tests PRIVATE cli doctest::doctest)
link_data_folder()
add_test(NAME unit COMMAND unit-tests)

# These drive the real program, each with a display of its own where it needs one. Debian's Python has the GTK
# bindings that the drag test uses.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(script ${program_tests})
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND ${TEST_PYTHON} -B ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "SCENE_PLAYER=$<TARGET_FILE:scene-player>;SCENE_PLAYER_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

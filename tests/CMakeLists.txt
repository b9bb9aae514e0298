find_package(doctest REQUIRED)

file(GLOB_RECURSE unit_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS engine/*.cpp app/*.cpp)
file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.cpp)
drop_other_systems(unit_tests)
drop_other_systems(support)
add_executable(unit-tests ${unit_tests} ${support})
target_compile_definitions(unit-tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' own code does not need the speed, and compiles in two thirds of the time.
target_compile_options(unit-tests PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(unit-tests PRIVATE cli doctest::doctest PkgConfig::libdeflate PkgConfig::harfbuzz)
set_source_files_properties(app/cli/saves_test.cpp PROPERTIES COMPILE_DEFINITIONS PLAYER="$<TARGET_FILE:scene-player>")
add_dependencies(unit-tests scene-player)
unite_by_folder(unit-tests)
# doctest's own code has to be compiled where its header has not been seen yet, and a replaced operator new where it
# cannot be inlined.
set_source_files_properties(support/main.cpp support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
link_data_folder()

# One test for each file, so that they can run side by side.
list(FILTER unit_tests INCLUDE REGEX "_test\\.cpp$")
foreach(source ${unit_tests})
    set(runner ${CMAKE_CROSSCOMPILING_EMULATOR}) # Wine, to which scripts/cross gives a display
    if(source MATCHES "^engine/gl/" AND NOT WIN32)
        set(runner xvfb-run --auto-servernum)
    endif()
    add_test(NAME ${source} COMMAND ${runner} $<TARGET_FILE:unit-tests> --source-file=*tests/${source})
    set_tests_properties(${source} PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
configure_file(list-skipped.cmake list-skipped.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/list-skipped.cmake)

# These drive the real program, each with a display of its own where it needs one. Debian's Python has the GTK
# bindings that the drag test uses. A file counts as passed only if none of its tests was skipped.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
if(WIN32) # they hold it against the player for Linux, in build/
    add_executable(desktop program/windows/desktop.cpp)
    target_link_libraries(desktop PRIVATE platform version)
    set(folder program/windows)
    set(environment PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/program SCENE_PLAYER_WINDOWS_BUILD=${PROJECT_BINARY_DIR})
else()
    set(folder program)
    set(environment SCENE_PLAYER=$<TARGET_FILE:scene-player> SCENE_PLAYER_BUILD=${PROJECT_BINARY_DIR})
endif()
file(GLOB program_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/test_*.py)
foreach(script ${program_tests})
    add_test(NAME ${script} COMMAND ${TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${script} PROPERTIES SKIP_REGULAR_EXPRESSION "\nOK \\(skipped=" ENVIRONMENT "${environment}")
endforeach()
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    add_library(leak-checker OBJECT leak_checker.cpp)
    target_link_libraries(scene-player PRIVATE leak-checker)
    target_link_libraries(unit-tests PRIVATE leak-checker)
endif()

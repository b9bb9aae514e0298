# libFuzzer targets, built by the `fuzz` preset. scripts/fuzz runs them.
foreach(name scene expression input uri)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE engine)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_sources(fuzz-uri PRIVATE ${PROJECT_SOURCE_DIR}/app/platform/uri_list.cpp)
target_compile_definitions(base PUBLIC FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)

# A fuzzed scene sees only this folder: scene.cpp takes the place of load::resolve, through which every path goes.
set(folder ${CMAKE_CURRENT_BINARY_DIR}/files)
set(resolve _ZN2sp4load7resolveERKNSt10filesystem7__cxx114pathESt17basic_string_viewIcSt11char_traitsIcEE)
file(COPY ${PROJECT_SOURCE_DIR}/tests/cases/art/ ${PROJECT_SOURCE_DIR}/assets/sounds/click.wav DESTINATION ${folder})
target_link_options(fuzz-scene PRIVATE LINKER:--wrap=${resolve})

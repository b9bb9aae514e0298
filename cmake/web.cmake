# The player for the web: app/web over the engine, compiled with Emscripten. scripts/cross web runs this, and leaves in
# runtime/ all that `export` hands on.
#
# It is linked twice. scene-player.wasm is the lean one, for a game that `export` has checked and that uses only the
# usual kinds of file. scene-player-full.wasm plays any pack.
find_package(PkgConfig REQUIRED)
pkg_check_modules(common REQUIRED IMPORTED_TARGET fmt tinyxml2 libdeflate stb fribidi libunibreak speexdsp)
pkg_check_modules(lean REQUIRED IMPORTED_TARGET freetype-lean harfbuzz-lean utf8proc-lean)
pkg_check_modules(full REQUIRED IMPORTED_TARGET
    freetype2 harfbuzz libutf8proc libpng libjpeg libexif libwebpdemux gif sndfile libzip libbrotlidec zlib)

set(CMAKE_CXX_STANDARD 20)
set(features -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128)
add_compile_options(${features} -ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wno-missing-designated-field-initializers)
# For size. With the last, `new` still throws, but may skip destructors on its way to the page, which ends the game.
add_compile_options(-flto -fno-threadsafe-statics -fno-c++-static-destructors -fnew-infallible)
add_compile_definitions(NDEBUG)
include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${common_INCLUDE_DIRS} ${full_INCLUDE_DIRS} ${CMAKE_PREFIX_PATH}/include/utf8cpp)
link_libraries(PkgConfig::common)

# sources(VARIABLE PATTERN...) gives the files that match, less those that an earlier call has given.
set(taken)
macro(sources variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${ARGN})
    list(REMOVE_ITEM ${variable} "" ${taken})
    list(APPEND taken ${${variable}})
endmacro()

# app/web/system takes the place of these.
sources(replaced engine/base/decimal.cpp engine/files/bundled.cpp engine/files/posix/*.cpp engine/files/windows/*.cpp
    engine/sound/codecs.cpp engine/sound/mpg123_decoder.cpp app/session/saved_moments.cpp)
sources(unused engine/render/*.cpp app/session/play_errors.cpp app/session/project.cpp app/session/recorder.cpp
    app/session/run_log.cpp app/session/saver.cpp)
# And in the lean player, app/web/lean takes the place of these.
sources(full_only engine/files/memory_stream.cpp engine/load/lint/*.cpp engine/load/xml/checker.cpp engine/pack/*.cpp
    engine/picture/formats/bmp_tga.cpp engine/picture/formats/gif.cpp engine/picture/formats/jpeg.cpp
    engine/picture/formats/png_any.cpp engine/picture/formats/webp.cpp engine/files/other_formats.cpp
    engine/sound/sndfile_decoder.cpp)
sources(lean_only app/web/lean/*.cpp)
# What runs for every object at every tick or frame, or for every pixel, is built for speed, and the rest for size.
set(hot draw/batcher draw/composer draw/damage draw/sprites math/easing picture/cutout picture/formats/png_common
    sim/run/interpreter sim/run/plans sim/run/processes sim/run/settle sim/run/evaluator sim/run/reader
    sim/state/agenda sim/state/machines sim/state/motion)
list(TRANSFORM hot REPLACE ".+" engine/\\0.cpp)
sources(for_speed ${hot})
# An exception that passes through these ends the game, or comes only as a scene loads. So they are smaller still for
# having no code to free memory on its way. That would also take away a `catch`, so a file with one is passed over.
sources(no_cleanup engine/base/*.cpp engine/draw/*.cpp engine/gl/*.cpp engine/language/*.cpp
    engine/expr/calls.cpp engine/expr/compiler.cpp engine/expr/lexer.cpp engine/expr/names.cpp engine/expr/operators.cpp
    engine/expr/paths.cpp engine/expr/symbols.cpp engine/load/build/*.cpp engine/load/words/*.cpp engine/load/xml/*.cpp
    engine/scene/*.cpp engine/text/*.cpp)
foreach(file ${no_cleanup})
    file(STRINGS ${file} catches REGEX "catch \\(")
    if(catches)
        list(REMOVE_ITEM no_cleanup ${file})
        list(REMOVE_ITEM taken ${file})
    endif()
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${no_cleanup})
sources(for_size engine/*.cpp app/session/*.cpp app/web/*.cpp app/io/json.cpp app/shell/input_mapper.cpp)

foreach(group lean_only full_only for_speed for_size no_cleanup)
    add_library(${group} OBJECT ${${group}})
    target_compile_options(${group} PRIVATE $<IF:$<STREQUAL:${group},for_speed>,-Os,-Oz>)
    unite_by_folder(${group})
endforeach()
target_compile_options(no_cleanup PRIVATE -fignore-exceptions)
target_compile_options(lean_only PRIVATE -Wno-unused-function) # stb_image's

# The page supplies the functions of page.hpp itself, but Emscripten refuses to link any that it has not heard of.
file(STRINGS app/web/page.hpp page_calls REGEX "^[a-z]+ SP_FROM_PAGE")
list(TRANSFORM page_calls REPLACE "^[^(]+\\(([a-zA-Z]+)\\).*" "addToLibrary({\\1() {}})")
file(CONFIGURE OUTPUT page-calls.js CONTENT "${page_calls}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS app/web/page.hpp)

# Binaryen is run apart from the link, as some packages of Emscripten come with one too old for that. The link then also
# leaves the names of imports as they are, so that the script it writes for the full player serves the lean one too.
execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
set(runtime ${PROJECT_BINARY_DIR}/runtime)
foreach(player lean full)
    add_executable(${player})
    set_target_properties(${player} PROPERTIES SUFFIX .mjs LINKER_LANGUAGE CXX)
    target_link_libraries(${player} PRIVATE for_speed for_size no_cleanup ${player}_only PkgConfig::${player})
    target_link_options(${player} PRIVATE ${features} -O1 --profiling-funcs --no-entry -sASSERTIONS=0 -sENVIRONMENT=web
        -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
        -sEXPORTED_RUNTIME_METHODS=GL -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2
        -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 -sMALLOC=emmalloc --js-library=${PROJECT_BINARY_DIR}/page-calls.js)
    string(REPLACE "-lean" "" name scene-player-${player}.wasm)
    add_custom_command(OUTPUT ${runtime}/${name} DEPENDS ${player} VERBATIM
        COMMAND ${binaryen}/bin/wasm-opt -Oz -Oz --traps-never-happen --low-memory-unused --zero-filled-memory
            # These four were found to suit gzip best.
            --one-caller-inline-max-function-size=100 --always-inline-max-function-size=6
            --skip-pass=merge-similar-functions --reorder-functions-by-name
            --strip-debug --strip-producers --strip-target-features
            ${player}.wasm -o ${runtime}/${name})
    list(APPEND outputs ${runtime}/${name})
endforeach()

file(GLOB script_sources CONFIGURE_DEPENDS app/web/page/*.ts)
add_custom_command(OUTPUT ${runtime}/scene-player.js DEPENDS full ${script_sources} VERBATIM
    COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild
        ${PROJECT_SOURCE_DIR}/app/web/page/element.ts --bundle --minify --target=es2022
        --alias:emscripten-runtime=./full.mjs --define:import.meta.url=location.href --log-level=warning
        --outfile=${runtime}/scene-player.js)
add_custom_target(runtime ALL DEPENDS ${outputs} ${runtime}/scene-player.js)

configure_file(app/web/page/scene-player.d.ts ${runtime}/scene-player.d.ts COPYONLY)
configure_file(${SCENE_PLAYER_FONT} ${runtime}/DejaVuSans.ttf COPYONLY)
set(notices "")
foreach(notice ${PROJECT_SOURCE_DIR}/LICENSE ${CMAKE_PREFIX_PATH}/notices.txt ${EMSCRIPTEN_ROOT_PATH}/LICENSE
        ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
    file(READ ${notice} text)
    string(APPEND notices "${text}\n")
endforeach()
file(WRITE ${runtime}/NOTICES.txt "==== scene-player ====\n\n${notices}")

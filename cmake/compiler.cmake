# Warnings, and whatever else each kind of compiler has to be told.
if(WIN32)
    # Windows 10, without the rarer parts of <windows.h> and its min and max.
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
endif()
if(MSVC)
    add_compile_options(/W3 /wd5030 /utf-8 /bigobj /permissive- /Zc:__cplusplus $<$<BOOL:${SCENE_PLAYER_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    set(exact_arithmetic $<IF:$<CXX_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/fp:precise>)
    return()
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow-uncaptured-local> $<$<BOOL:${SCENE_PLAYER_WERROR}>:-Werror>)
# From version 13, GCC takes every span that a temporary range returns for a reference into that range.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>)
set(exact_arithmetic -ffp-contract=off $<BUILD_INTERFACE:-fno-math-errno>)

# What a program needs on Windows besides the library of the folder above.
enable_language(RC)
configure_file(program.rc.in program.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest;${CMAKE_CURRENT_SOURCE_DIR}/icon.ico")
add_library(windows-program OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
target_link_libraries(platform INTERFACE $<TARGET_OBJECTS:windows-program>)
add_dependencies(platform windows-program)

# The stack is as deep as on Linux, for which the limits on nesting are set.
set(stack_bytes 8388608)
if(MSVC)
    target_link_options(platform INTERFACE /STACK:${stack_bytes} /MANIFEST:NO /ENTRY:mainCRTStartup setargv.obj)
else()
    target_link_options(platform INTERFACE LINKER:--stack,${stack_bytes} LINKER:--no-insert-timestamp)
endif()

if(MINGW)
    set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_sources(windows-program PRIVATE mingw.cpp)
    set_source_files_properties(mingw.cpp PROPERTIES COMPILE_DEFINITIONS DO_IN="${do_in}")
    target_link_options(platform INTERFACE LINKER:--wrap=${do_in})
endif()

add_executable(launcher launcher.cpp)
set_target_properties(launcher PROPERTIES
    OUTPUT_NAME scene-player SUFFIX .com PDB_NAME launcher RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

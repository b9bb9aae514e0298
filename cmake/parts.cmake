# add_part(NAME [USES part...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the folder NAME, with its subfolders, a library of that name. USES lists the parts whose headers it may include,
# besides those that they use in turn; including any other fails the build. A part can only use parts that were added
# before it, so there can be no cycle.
function(add_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "USES;PUBLIC;PRIVATE")
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set(visible ${folder})
    foreach(used ${part_USES})
        if(NOT TARGET ${used})
            message(FATAL_ERROR "${name} uses ${used}, which has to be added before it")
        endif()
        get_target_property(folders ${used} VISIBLE_FOLDERS)
        list(APPEND visible ${folders})
    endforeach()
    list(REMOVE_DUPLICATES visible)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)
    drop_other_systems(sources)
    add_custom_command(OUTPUT ${name}.checked VERBATIM DEPENDS ${sources} COMMENT "Checking what ${folder} includes"
        COMMAND ${CMAKE_COMMAND} "-DVISIBLE=${visible}" "-DSOURCES=${sources}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check-includes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)
    add_library(${name} STATIC ${sources} ${name}.checked)
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME scene-player-${name} VISIBLE_FOLDERS "${visible}" OPTIMIZE_DEPENDENCIES ON)
    target_link_libraries(${name} PUBLIC ${part_USES} ${part_PUBLIC} PRIVATE ${part_PRIVATE})
    set_property(DIRECTORY APPEND PROPERTY PARTS ${name})
    unite_by_folder(${name})
endfunction()

# Takes out of a list of files those in the folders of systems that this build is not for. What goes straight into a
# Windows program, and not into a library, is left to windows/program/CMakeLists.txt.
function(drop_other_systems list)
    set(others windows)
    if(WIN32)
        set(others posix|linux|x11)
    endif()
    list(FILTER ${list} EXCLUDE REGEX "/(${others}|windows/program)/[^/]+$")
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# With CMAKE_UNITY_BUILD, as the presets have it, compiles each folder of a target as one translation unit. Most of a
# file's compile time goes on headers that its neighbours include too. So no two files of one folder may define the same
# private name. The groups are folders and not batches so that such a clash shows at once, and not when a file is added.
function(unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REPLACE "/" "_" group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

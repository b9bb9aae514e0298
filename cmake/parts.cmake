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
    add_custom_command(OUTPUT ${name}.checked VERBATIM DEPENDS ${sources} COMMENT "Checking what ${folder} includes"
        COMMAND ${CMAKE_COMMAND} "-DVISIBLE=${visible}" "-DSOURCES=${sources}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check-includes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)
    add_library(${name} STATIC ${sources} ${name}.checked)
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME scene-player-${name} VISIBLE_FOLDERS "${visible}" OPTIMIZE_DEPENDENCIES ON)
    target_link_libraries(${name} PUBLIC ${part_USES} ${part_PUBLIC} PRIVATE ${part_PRIVATE})
    set_property(DIRECTORY APPEND PROPERTY PARTS ${name})
endfunction()

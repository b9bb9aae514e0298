# Lays out the program's data folder in the build tree, as links, so that it runs from there as it does installed.
find_file(SCENE_PLAYER_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    DOC "The default font, which is installed with the player"
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF)

# Windows lets few users make links, so a build there has copies.
function(link_or_copy original link)
    if(NOT CMAKE_HOST_WIN32)
        file(CREATE_LINK ${original} ${link} SYMBOLIC)
    elseif(IS_DIRECTORY ${original})
        file(COPY ${original}/ DESTINATION ${link})
    elseif(EXISTS ${original})
        file(COPY_FILE ${original} ${link})
    endif()
endfunction()

set(build_data_dir ${PROJECT_BINARY_DIR}/scene-player-data)
file(MAKE_DIRECTORY ${build_data_dir}/fonts ${build_data_dir}/runtimes)
link_or_copy(${SCENE_PLAYER_FONT} ${build_data_dir}/fonts/DejaVuSans.ttf)
foreach(folder scenes assets starter)
    link_or_copy(${PROJECT_SOURCE_DIR}/${folder} ${build_data_dir}/${folder})
endforeach()
# What `export` hands on for another system. It is there once scripts/cross has built it.
set(runtimes web windows)
foreach(system ${runtimes})
    link_or_copy(${PROJECT_SOURCE_DIR}/build-${system}/runtime ${build_data_dir}/runtimes/${system})
endforeach()

# Puts the same folder beside the programs of the current directory.
function(link_data_folder)
    link_or_copy(${build_data_dir} ${CMAKE_CURRENT_BINARY_DIR}/scene-player-data)
endfunction()

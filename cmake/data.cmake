# Lays out the program's data folder in the build tree, as links, so that it runs from there as it does installed.
find_file(SCENE_PLAYER_FONT DejaVuSans.ttf REQUIRED DOC "The default font, which is installed with the player"
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF)

set(build_data_dir ${PROJECT_BINARY_DIR}/scene-player-data)
file(MAKE_DIRECTORY ${build_data_dir}/fonts)
file(CREATE_LINK ${SCENE_PLAYER_FONT} ${build_data_dir}/fonts/DejaVuSans.ttf SYMBOLIC)
foreach(folder scenes assets)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${build_data_dir}/${folder} SYMBOLIC)
endforeach()

# Puts the same folder beside the programs of the current directory.
function(link_data_folder)
    file(CREATE_LINK ${build_data_dir} ${CMAKE_CURRENT_BINARY_DIR}/scene-player-data SYMBOLIC)
endfunction()

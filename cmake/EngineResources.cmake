# Embeds the files that ship beside an exported model, and the parts of three.js that an exported page holds.
function(add_engine_resources target)
    find_path(THREE_FOLDER examples/js/loaders/GLTFLoader.js
        PATHS /usr/share /usr/local/share PATH_SUFFIXES javascript/three NO_CMAKE_FIND_ROOT_PATH
        DOC "three.js r111, with build/ and examples/js/")
    set(three_files build/three.min.js examples/js/loaders/GLTFLoader.js examples/js/controls/OrbitControls.js)
    list(TRANSFORM three_files PREPEND ${THREE_FOLDER}/)
    foreach(file IN LISTS three_files)
        if(NOT EXISTS ${file})
            message(FATAL_ERROR "HTML export needs three.js r111, but ${file} is missing. "
                "Install Debian's libjs-three, or set THREE_FOLDER to a copy of that release.")
        endif()
        get_filename_component(name ${file} NAME)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()
    qt_add_resources(${target} three PREFIX /three FILES ${three_files})

    file(GLOB_RECURSE engine_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/engines/*)
    file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*.glsl)
    qt_add_resources(${target} engines PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${engine_files} ${rule_files})
endfunction()

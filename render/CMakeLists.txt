file(GLOB render_sources CONFIGURE_DEPENDS *.cpp gpu/*.cpp scene/*.cpp passes/*.cpp)
add_library(coppice_render STATIC ${render_sources})
target_link_libraries(coppice_render PUBLIC coppice_assets PRIVATE Vulkan::Vulkan)
if(MSVC) # Exports need no Vulkan, so the program must start without it. MinGW's import library does the same.
    target_link_libraries(coppice_render PRIVATE delayimp)
    target_link_options(coppice_render INTERFACE /DELAYLOAD:vulkan-1.dll)
endif()
compile_by_folder(coppice_render)

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS shaders/*.vert shaders/*.frag shaders/*.comp)
file(GLOB_RECURSE shader_includes CONFIGURE_DEPENDS shaders/*.glsl ${PROJECT_SOURCE_DIR}/core/*.glsl)
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.spv)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Vulkan::glslangValidator --quiet --target-env vulkan1.1 -I${PROJECT_SOURCE_DIR} -o ${compiled} ${shader}
        DEPENDS ${shader} ${shader_includes}
        COMMENT "Compiling shader ${name}")
    list(APPEND compiled_shaders ${compiled})
endforeach()
qt_add_resources(coppice_render shaders PREFIX /shaders BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_shaders})

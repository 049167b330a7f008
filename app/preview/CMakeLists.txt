find_package(Qt6 6.4 QUIET COMPONENTS 3DCore 3DRender 3DExtras)
if(NOT TARGET Qt6::3DExtras)
    message(STATUS "Qt3D was not found, so the export preview will not be built")
    return()
endif()

# It links nothing else of ours, so that it cannot share a mistake with the writer or the viewport.
add_executable(coppice-preview main.cpp materials.cpp preview_window.cpp repack.cpp)
compile_by_folder(coppice-preview)
qt_add_resources(coppice-preview preview_shaders PREFIX / FILES shaders/surface.vert shaders/surface.frag)
target_link_libraries(coppice-preview PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
add_dependencies(coppice coppice-preview)

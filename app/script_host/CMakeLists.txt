find_package(Qt6 REQUIRED COMPONENTS Qml)

add_program(coppice-script main.cpp natives.cpp natives.h)
compile_by_folder(coppice-script)
set_target_properties(coppice-script PROPERTIES AUTOMOC ON)
target_link_libraries(coppice-script PRIVATE coppice_assets Qt6::Qml)
qt_add_resources(coppice-script library PREFIX /library
    FILES helpers.js geometry.js three_stand_in.js tween.js mesh_job.js animation_job.js)

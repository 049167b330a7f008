find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(coppice_test_support STATIC support/plants.cpp support/files.cpp)
target_link_libraries(coppice_test_support PUBLIC coppice_assets Qt6::Test rapidcheck)
target_compile_definitions(coppice_test_support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

add_library(coppice_editor_driver STATIC support/editor_driver.cpp)
target_link_libraries(coppice_editor_driver PUBLIC coppice_editor coppice_test_support)

function(add_qt_test name)
    add_executable(tst_${name} tst_${name}.cpp)
    set_target_properties(tst_${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(tst_${name} PRIVATE coppice_test_support ${ARGN})
    add_test(NAME ${name} COMMAND tst_${name})
    # Any message from the Vulkan validation layers fails a test, even one that comes after its last function.
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;COPPICE_VALIDATE=1;QTEST_FUNCTION_TIMEOUT=1200000"
        FAIL_REGULAR_EXPRESSION "Vulkan validation")
endfunction()

add_qt_test(base)
add_qt_test(skeleton)
add_qt_test(mesh)
add_qt_test(textures)
add_qt_test(parameters)
add_qt_test(tree_format)
add_qt_test(export TinyGLTF::TinyGLTF)
add_qt_test(render coppice_render)
add_qt_test(command_line)
add_dependencies(tst_command_line coppice)
add_qt_test(editor_files coppice_editor_driver)
add_qt_test(editor_inspector coppice_editor_driver)
add_qt_test(editor_parts coppice_editor_driver)
add_qt_test(editor_viewport coppice_editor_driver)
add_qt_test(editor_sweep coppice_editor_driver)

file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER editor_sources EXCLUDE REGEX "/app/((cli|preview|script_host)/[^/]*|main.cpp)$")
add_library(coppice_editor STATIC ${editor_sources})
set_target_properties(coppice_editor PROPERTIES AUTOMOC ON)
target_link_libraries(coppice_editor PUBLIC coppice_node_editor coppice_render Qt6::Widgets)
target_precompile_headers(coppice_editor PRIVATE ${widget_headers})
compile_by_folder(coppice_editor)

file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resource_files EXCLUDE REGEX "/resources/(outlines|engines)/") # The assets library holds these.
qt_add_resources(coppice_editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${resource_files})

find_program(LRELEASE NAMES lrelease-qt6 lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
    ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${translation}
        COMMAND ${LRELEASE} -silent -nounfinished ${translation} -qm ${compiled})
    list(APPEND compiled_translations ${compiled})
endforeach()
qt_add_resources(coppice_editor translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

# The editor looks for the manual where an installation has it.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/coppice)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/coppice/manual SYMBOLIC RESULT is_linked)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(coppice_main OBJECT main.cpp ${cli_sources})
target_compile_definitions(coppice_main PRIVATE COPPICE_VERSION="${PROJECT_VERSION}")
target_link_libraries(coppice_main PUBLIC coppice_editor PRIVATE CLI11::CLI11)
compile_by_folder(coppice_main)

add_program(coppice)
target_link_libraries(coppice PRIVATE coppice_main)
add_dependencies(coppice coppice-script)
if(WIN32) # The same again, but with no console. A shell neither waits for such a program nor shows what it prints.
    add_program(coppice-editor WIN32)
    target_link_libraries(coppice-editor PRIVATE coppice_main)
    set_target_properties(coppice-editor PROPERTIES qt_no_entrypoint ON)
    target_link_options(coppice-editor PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
    add_dependencies(coppice coppice-editor)
endif()

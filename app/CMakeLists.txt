file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER editor_sources EXCLUDE REGEX "/app/(cli/[^/]*|main.cpp)$")
add_library(coppice_editor STATIC ${editor_sources})
set_target_properties(coppice_editor PROPERTIES AUTOMOC ON)
target_link_libraries(coppice_editor PUBLIC coppice_node_editor coppice_render Qt6::Widgets)

file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resource_files EXCLUDE REGEX "/resources/(outlines|engines)/") # The assets library holds these.
qt_add_resources(coppice_editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${resource_files})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(coppice main.cpp ${cli_sources})
target_compile_definitions(coppice PRIVATE COPPICE_VERSION="${PROJECT_VERSION}")
target_link_libraries(coppice PRIVATE coppice_editor CLI11::CLI11)
add_dependencies(coppice coppice-script)

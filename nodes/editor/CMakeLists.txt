file(GLOB node_editor_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(coppice_node_editor STATIC ${node_editor_sources})
set_target_properties(coppice_node_editor PROPERTIES AUTOMOC ON)
target_link_libraries(coppice_node_editor PUBLIC coppice_geometry Qt6::Widgets)

# Scattering evaluates graphs, so these join the geometry library, and have no Qt.
file(GLOB graph_sources CONFIGURE_DEPENDS *.cpp)
target_sources(coppice_geometry PRIVATE ${graph_sources})

# Scattering evaluates graphs, so these join the geometry library, and have no Qt.
file(GLOB graph_sources CONFIGURE_DEPENDS *.cpp)
target_sources(coppice_geometry PRIVATE ${graph_sources})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT COPPICE_SANITIZERS)
    set_source_files_properties(${graph_sources} TARGET_DIRECTORY coppice_geometry PROPERTIES COMPILE_OPTIONS -O3)
endif()

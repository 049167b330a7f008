# Shared, so that a program that uses it needs none of our dependencies' headers or packages.
add_library(coppice_library SHARED coppice.cpp assets.cpp)
add_library(Coppice::Coppice ALIAS coppice_library)
target_link_libraries(coppice_library PRIVATE coppice_assets)
target_include_directories(coppice_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(coppice_library INTERFACE cxx_std_17)
set_target_properties(coppice_library PROPERTIES
    OUTPUT_NAME coppice EXPORT_NAME Coppice VERSION ${PROJECT_VERSION} SOVERSION 1
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(LINUX)
    target_link_options(coppice_library PRIVATE LINKER:--exclude-libs,ALL) # Nothing of core is promised.
endif()

add_executable(grove example/grove.cpp)
target_link_libraries(grove PRIVATE Coppice::Coppice)

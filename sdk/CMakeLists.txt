# Shared, so that a program that uses it needs none of our dependencies' headers or packages.
function(add_sdk_library target name file)
    add_library(${target} SHARED ${ARGN})
    add_library(Coppice::${name} ALIAS ${target})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_compile_features(${target} INTERFACE cxx_std_17)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${file} EXPORT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION 1
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    if(LINUX)
        target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL) # Nothing of core is promised.
    endif()
endfunction()

add_sdk_library(coppice_library Coppice coppice coppice.cpp assets.cpp)
target_link_libraries(coppice_library PRIVATE coppice_assets)

add_sdk_library(coppice_play Play coppice_play coppice_play.cpp package_reader.cpp)
target_link_libraries(coppice_play PRIVATE coppice_geometry nlohmann_json::nlohmann_json PNG::PNG)

add_executable(grove example/grove.cpp)
target_link_libraries(grove PRIVATE Coppice::Coppice)
add_executable(lumberjack example/lumberjack.cpp)
target_link_libraries(lumberjack PRIVATE Coppice::Play)

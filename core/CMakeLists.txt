# No Qt here, so that a game can link it.
file(GLOB geometry_sources CONFIGURE_DEPENDS base/*.cpp base/system/*.cpp image/*.cpp model/*.cpp weather/*.cpp plant/spec/*.cpp
    plant/grow/*.cpp plant/edit/*.cpp plant/mesh/*.cpp plant/wood/*.cpp terrain/*.cpp forest/*.cpp forest/*/*.cpp play/*.cpp)
add_library(coppice_geometry STATIC ${geometry_sources})
compile_by_folder(coppice_geometry)
target_link_libraries(coppice_geometry PUBLIC glm::glm PRIVATE FastFloat::fast_float TBB::tbb muparser::muparser)
target_include_directories(coppice_geometry SYSTEM PUBLIC ${XSIMD_INCLUDE_DIR})

file(GLOB_RECURSE asset_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM asset_sources ${geometry_sources})
add_library(coppice_assets STATIC ${asset_sources})
compile_by_folder(coppice_assets)
target_link_libraries(coppice_assets PUBLIC coppice_geometry pugixml::pugixml Qt6::Gui
    PRIVATE assimp::assimp cereal::cereal draco::draco GEOS::geos_c meshoptimizer::meshoptimizer OpenEXR::OpenEXR PkgConfig::WebP TIFF::TIFF
    tinygltf yaml-cpp::yaml-cpp PNG::PNG ZLIB::ZLIB)
target_compile_definitions(coppice_assets PRIVATE QT_NO_KEYWORDS COPPICE_VERSION="${PROJECT_VERSION}")
target_include_directories(coppice_assets SYSTEM PRIVATE ${STB_INCLUDE_DIR})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT COPPICE_SANITIZERS)
    # The loops that vectorise are here; elsewhere -O3 only slows the build.
    target_compile_options(coppice_geometry PRIVATE -O3 -fno-semantic-interposition)
    target_compile_options(coppice_assets PRIVATE -O3)
endif()

file(GLOB preset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/*.txt ${PROJECT_SOURCE_DIR}/presets/*/*.* ${PROJECT_SOURCE_DIR}/presets/forest/scenery/* ${PROJECT_SOURCE_DIR}/resources/outlines/*/*)
qt_add_resources(coppice_assets presets PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${preset_files})
add_engine_resources(coppice_assets)

# The libraries, under the names that their own projects give them.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)
find_package(assimp REQUIRED)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(draco REQUIRED)
find_package(FastFloat REQUIRED)
find_package(GEOS 3.10 REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenEXR 3 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(Vulkan 1.3 REQUIRED COMPONENTS glslangValidator)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpdemux)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp REQUIRED) # Debian's CMake package asks for xtl, which it does not need.

if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# tinygltf is one header, which a program compiles for itself.
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>
]])
add_library(tinygltf STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
target_include_directories(tinygltf SYSTEM PUBLIC ${TINYGLTF_INCLUDE_DIR} PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(tinygltf PRIVATE nlohmann_json::nlohmann_json)
set_target_properties(tinygltf PROPERTIES COMPILE_OPTIONS "" EXPORT_COMPILE_COMMANDS OFF) # Its warnings are not ours.

option(COPPICE_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
set(COPPICE_SANITIZERS "" CACHE STRING "A value for -fsanitize, such as address,undefined")

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    # Relative paths let every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_FROM_BYTEARRAY QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(MSVC)
    add_compile_options(/utf-8 /bigobj /permissive- /Zc:preprocessor /Zc:__cplusplus /fp:precise /W3)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        add_compile_options(-Wno-restrict) # GCC 12 raises it inside std::string's operator+ (bug 105651).
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        add_compile_options("SHELL:-Xclang -fno-pch-timestamp") # Or a cached precompiled header counts as stale.
    endif()
    # Fused multiply-adds round differently, and a plant must not depend on the processor.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    if(COPPICE_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
    if(COPPICE_SANITIZERS)
        add_compile_options(-fsanitize=${COPPICE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_compile_definitions(_GLIBCXX_ASSERTIONS COPPICE_SANITIZED)
        add_link_options(-fsanitize=${COPPICE_SANITIZERS})
    endif()
endif()

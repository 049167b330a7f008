if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/coppice.rc.in coppice.rc @ONLY)
    add_library(coppice_windows_resources OBJECT ${PROJECT_BINARY_DIR}/coppice.rc)
    set_target_properties(coppice_windows_resources PROPERTIES COMPILE_OPTIONS "")
    set_source_files_properties(${PROJECT_BINARY_DIR}/coppice.rc PROPERTIES
        OBJECT_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/windows/coppice.manifest)
endif()

# As add_executable. On Windows a program also gets its icon, the manifest that makes `argv` UTF-8, and the 8 MB of
# stack that each thread has on Linux.
function(add_program name)
    add_executable(${name} ${ARGN})
    if(WIN32)
        target_link_libraries(${name} PRIVATE coppice_windows_resources)
        target_link_options(${name} PRIVATE
            "$<IF:$<BOOL:${MSVC}>,/STACK:8388608;/MANIFEST:NO,LINKER:--stack=8388608>")
    endif()
endfunction()

# Other presets know these only so that the lint does.
add_library(coppice_suppressions OBJECT EXCLUDE_FROM_ALL suppressions.cpp)
add_library(coppice_qt_ordering OBJECT EXCLUDE_FROM_ALL qt_ordering.cpp)
target_link_libraries(coppice_qt_ordering PRIVATE Qt6::Core)
if(NOT COPPICE_SANITIZERS)
    return()
endif()

get_directory_property(tests DIRECTORY .. TESTS)
list(TRANSFORM tests PREPEND tst_)
foreach(program IN LISTS tests ITEMS coppice coppice-preview)
    if(TARGET ${program})
        target_link_libraries(${program} PRIVATE coppice_suppressions coppice_qt_ordering)
    endif()
endforeach()

if(COPPICE_SANITIZERS STREQUAL thread)
    # oneTBB's templates lock through its library, where the sanitizer cannot see. This file tells it the order itself.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/core/base/parallel.cpp TARGET_DIRECTORY coppice_geometry
        PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS COPPICE_FINDS_RACES)
    target_compile_definitions(coppice_qt_ordering PRIVATE COPPICE_FINDS_RACES)
    target_link_options(coppice_qt_ordering INTERFACE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()

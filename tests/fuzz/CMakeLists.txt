# It links only under the fuzz preset. The others know it so that the lint does.
add_executable(fuzz_readers fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE coppice_assets)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)

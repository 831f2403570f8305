add_library(fuzz_targets STATIC targets.cpp seeds.cpp)
target_link_libraries(fuzz_targets PUBLIC importers PRIVATE simulator ZLIB::ZLIB)
target_compile_definitions(fuzz_targets PRIVATE STEPSCOPE_SOURCE="${PROJECT_SOURCE_DIR}")

# Compiled in every build, so that it is checked, and linked only where there is libFuzzer.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(STEPSCOPE_SANITIZE MATCHES "fuzzer")
    add_executable(stepscope-fuzz)
    target_link_libraries(stepscope-fuzz PRIVATE fuzz_entry)
    target_link_options(stepscope-fuzz PRIVATE -fsanitize=fuzzer)
else()
    target_compile_options(fuzz_targets PRIVATE -O0)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

# One executable holds every suite, which keeps linking short. A suite is named after its file.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
if(NOT STEPSCOPE_WINDOW)
    list(FILTER suites EXCLUDE REGEX "/tests/(ui|widgets)/|/(report|screenshot)_command_test")
    list(FILTER support EXCLUDE REGEX "/window_driver")
endif()

# An emulated test cannot start a program of its own architecture.
set(program "$<TARGET_FILE:stepscope>")
if(CMAKE_CROSSCOMPILING_EMULATOR AND NOT WIN32)
    set(emulated "${CMAKE_CURRENT_BINARY_DIR}/emulated-stepscope")
    file(GENERATE OUTPUT "${emulated}" CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '${program}' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(program "${emulated}")
endif()

add_subdirectory(fuzz)

add_executable(stepscope-tests ${support} ${suites})
target_include_directories(stepscope-tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(stepscope-tests PRIVATE $<TARGET_NAME_IF_EXISTS:ui> pipelines exporters translations simulator resources
    fuzz_targets Qt6::Test SQLite::SQLite3 ZLIB::ZLIB LibArchive::LibArchive)
target_compile_definitions(stepscope-tests PRIVATE
    STEPSCOPE_PROGRAM="${program}" STEPSCOPE_SOURCE="${PROJECT_SOURCE_DIR}")
# The tests' own code runs once and briefly, so optimising it costs far more time than it saves.
target_compile_options(stepscope-tests PRIVATE -O0)
add_dependencies(stepscope-tests stepscope)
if(WIN32)
    # As the program is linked. Its manifest makes UTF-8 the code page, in which libxlsxwriter opens files.
    target_link_libraries(stepscope-tests PRIVATE identity thread_exit)
endif()
if(MINGW AND CMAKE_CROSSCOMPILING)
    # MinGW's own linker needs many minutes for the sections of unoptimised code.
    find_program(LLD NAMES ld.lld ld.lld-14)
    if(LLD)
        # Debian's MinGW ignores -fuse-ld, so this takes the place of the program that starts the linker.
        file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/collect2" CONTENT "#!/bin/sh\nexec '${LLD}' \"$@\"\n"
            FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
        target_link_options(stepscope-tests PRIVATE -fno-use-linker-plugin "-B${CMAKE_CURRENT_BINARY_DIR}")
    endif()
endif()

set(seconds 600)
if(STEPSCOPE_SANITIZE)
    set(seconds 2400) # the suites that simulate hundreds of jobs run about twenty times slower
endif()
math(EXPR watchdog_ms "(${seconds} - 60) * 1000") # Qt Test stops first, since it prints the stacks

foreach(file IN LISTS suites)
    get_filename_component(suite "${file}" NAME_WE)
    set(moc "${CMAKE_CURRENT_BINARY_DIR}/${suite}.moc")
    set(script "${PROJECT_SOURCE_DIR}/cmake/moc_test.cmake")
    add_custom_command(
        OUTPUT "${moc}"
        COMMAND ${CMAKE_COMMAND} "-DMOC=$<TARGET_FILE:Qt6::moc>" "-DSOURCE=${file}" "-DOUTPUT=${moc}" -P "${script}"
        DEPENDS "${file}" "${script}"
        VERBATIM)
    target_sources(stepscope-tests PRIVATE "${moc}")
    add_test(NAME ${suite} COMMAND stepscope-tests ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT ${seconds} ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=${watchdog_ms}")
endforeach()

if(CMAKE_CROSSCOMPILING)
    # These measure how often the rules are right, which does not depend on the machine, and an emulator is slow.
    set_property(TEST planted_faults_test planted_stragglers_test APPEND PROPERTY ENVIRONMENT STEPSCOPE_SEEDS=10)
    set_property(TEST block_reader_test APPEND PROPERTY ENVIRONMENT STEPSCOPE_SEEDS=200)
endif()

add_test(NAME includes_point_one_way
    COMMAND ${CMAKE_COMMAND} "-DFOLDER=${PROJECT_SOURCE_DIR}/exporters" -DALLOWED=exporters
            -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
set_tests_properties(includes_point_one_way PROPERTIES PASS_REGULAR_EXPRESSION "may[ \n]+include[ \n]+only")

if(STEPSCOPE_WINDOW AND NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(benchmarks)
endif()

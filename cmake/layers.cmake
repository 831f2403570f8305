# stepscope_layer(NAME [PROGRAM target] [USES layer...] [LIBRARIES public...] [PRIVATE_LIBRARIES private...])
#
# Makes the static library, or the program, of the current folder. An include of a layer that USES does not name
# fails the build.
function(stepscope_layer name)
    cmake_parse_arguments(ARG "" "PROGRAM" "USES;LIBRARIES;PRIVATE_LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/includes.stamp")
    set(script "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
    string(JOIN "|" allowed ${name} ${ARG_USES})
    add_custom_command(
        OUTPUT "${stamp}"
        COMMAND ${CMAKE_COMMAND} "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DALLOWED=${allowed}" -P "${script}"
        COMMAND ${CMAKE_COMMAND} -E touch "${stamp}"
        DEPENDS ${sources} "${script}"
        COMMENT "Checking the includes of ${name}"
        VERBATIM)

    if(ARG_PROGRAM)
        set(name ${ARG_PROGRAM})
        add_executable(${name} ${sources} "${stamp}")
    else()
        add_library(${name} STATIC ${sources} "${stamp}")
    endif()
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${ARG_USES} ${ARG_LIBRARIES} PRIVATE ${ARG_PRIVATE_LIBRARIES})
endfunction()

# stepscope_layer(NAME [OBJECT] [WITHOUT file...] [USES layer...]
#                 [LIBRARIES public...] [PRIVATE_LIBRARIES private...])
#
# Makes the static or object library of the current folder. An include of a layer that USES does not name fails the
# build.
function(stepscope_layer name)
    cmake_parse_arguments(ARG "OBJECT" "" "WITHOUT;USES;LIBRARIES;PRIVATE_LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    foreach(file IN LISTS ARG_WITHOUT)
        list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
    endforeach()

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/includes.stamp")
    set(script "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
    string(JOIN "|" allowed ${name} ${ARG_USES})
    add_custom_command(
        OUTPUT "${stamp}"
        COMMAND ${CMAKE_COMMAND} "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DALLOWED=${allowed}"
            "-DWITHOUT=${ARG_WITHOUT}" -P "${script}"
        COMMAND ${CMAKE_COMMAND} -E touch "${stamp}"
        DEPENDS ${sources} "${script}"
        COMMENT "Checking the includes of ${name}"
        VERBATIM)

    if(ARG_OBJECT)
        add_library(${name} OBJECT ${sources} "${stamp}")
    else()
        add_library(${name} STATIC ${sources} "${stamp}")
    endif()
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${ARG_USES} ${ARG_LIBRARIES} PRIVATE ${ARG_PRIVATE_LIBRARIES})
endfunction()

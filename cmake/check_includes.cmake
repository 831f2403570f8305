# Fails when a source under FOLDER includes a project header from outside the layers in ALLOWED (a|b|c).
# The files in WITHOUT are not looked at.
file(GLOB_RECURSE sources "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(file IN LISTS WITHOUT)
    list(REMOVE_ITEM sources "${FOLDER}/${file}")
endforeach()
foreach(source IN LISTS sources)
    file(STRINGS "${source}" includes REGEX "^#include \"")
    foreach(line IN LISTS includes)
        if(NOT line MATCHES "^#include \"(${ALLOWED})/")
            message(SEND_ERROR "${source}: ${line}: this layer may include only from ${ALLOWED}")
        endif()
    endforeach()
endforeach()

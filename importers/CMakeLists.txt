stepscope_layer(importers USES model LIBRARIES Qt6::Core
    PRIVATE_LIBRARIES simdjson::simdjson SQLite::SQLite3 ZLIB::ZLIB LibArchive::LibArchive yaml-cpp)
target_include_directories(importers SYSTEM PRIVATE "${PROTOZERO_INCLUDE_DIR}")

find_program(ICONV iconv REQUIRED)
set(script "${PROJECT_SOURCE_DIR}/cmake/gbk_table.cmake")
add_custom_command(
    OUTPUT gbk_table.inc
    COMMAND ${CMAKE_COMMAND} "-DICONV=${ICONV}" -DOUTPUT=gbk_table.inc -P "${script}"
    DEPENDS "${script}"
    VERBATIM)
target_sources(importers PRIVATE gbk_table.inc)
target_include_directories(importers SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

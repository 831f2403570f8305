stepscope_layer(importers USES model LIBRARIES Qt6::Core
    PRIVATE_LIBRARIES simdjson::simdjson SQLite::SQLite3 ZLIB::ZLIB LibArchive::LibArchive yaml-cpp)
target_include_directories(importers SYSTEM PRIVATE "${PROTOZERO_INCLUDE_DIR}")

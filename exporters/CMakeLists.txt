stepscope_layer(exporters USES model LIBRARIES Qt6::Core
    PRIVATE_LIBRARIES nlohmann_json::nlohmann_json SQLite::SQLite3 ${XLSXWRITER_LIBRARY})
target_include_directories(exporters SYSTEM PRIVATE "${XLSXWRITER_INCLUDE_DIR}")

stepscope_layer(exporters USES model LIBRARIES Qt6::Core PRIVATE_LIBRARIES nlohmann_json::nlohmann_json)

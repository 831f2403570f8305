stepscope_layer(ui USES model importers analysis pipelines exporters widgets PRIVATE_LIBRARIES nlohmann_json::nlohmann_json)
set_target_properties(ui PROPERTIES AUTOMOC ON)
# nlohmann_json's header is heavy.
set_source_files_properties(storage.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

stepscope_layer(app PROGRAM stepscope USES model importers analysis pipelines exporters widgets ui PRIVATE_LIBRARIES resources)
target_compile_definitions(stepscope PRIVATE STEPSCOPE_VERSION="${PROJECT_VERSION}")

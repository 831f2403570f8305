stepscope_layer(analysis USES model LIBRARIES Qt6::Core PRIVATE_LIBRARIES SQLite::SQLite3)

stepscope_layer(analysis USES model LIBRARIES Qt6::Core)

stepscope_layer(model LIBRARIES Threads::Threads)

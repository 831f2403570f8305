add_executable(stepscope-benchmark interaction_benchmark.cpp analysis_benchmark.cpp graph_benchmark.cpp
    advice_benchmark.cpp compare_benchmark.cpp cluster_benchmark.cpp monitor_benchmark.cpp tensor_benchmark.cpp
    query_benchmark.cpp window_benchmark.cpp odd_traces.cpp)
target_link_libraries(stepscope-benchmark PRIVATE importers analysis widgets ui simulator)

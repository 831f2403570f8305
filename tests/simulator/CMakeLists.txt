add_library(simulator STATIC
    ascend_counters.cpp
    ascend_lanes.cpp
    ascend_overlap.cpp
    ascend_tasks.cpp
    ascend_writer.cpp
    event_stream.cpp
    kernel_names.cpp
    kineto_tasks.cpp
    kineto_writer.cpp
    output_file.cpp
    program_builder.cpp
    pytorch_events.cpp
    rank_clock.cpp
    schedule.cpp
    simulator.cpp
    training_step.cpp
    transformer.cpp)
target_include_directories(simulator PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(simulator PRIVATE ZLIB::ZLIB)

add_executable(stepscope-simulate main.cpp)
target_link_libraries(stepscope-simulate PRIVATE simulator)

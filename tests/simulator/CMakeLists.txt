add_library(simulator STATIC
    ascend_communication.cpp
    ascend_communication_json.cpp
    ascend_counters.cpp
    ascend_csv.cpp
    ascend_database.cpp
    ascend_db_communication.cpp
    ascend_db_file.cpp
    ascend_db_framework.cpp
    ascend_db_tasks.cpp
    ascend_kernels.cpp
    ascend_lanes.cpp
    ascend_memory.cpp
    ascend_operators.cpp
    ascend_overlap.cpp
    ascend_planes.cpp
    ascend_tasks.cpp
    ascend_trace.cpp
    ascend_writer.cpp
    csv_output.cpp
    drawn_job.cpp
    dumps/arithmetic.cpp
    dumps/dump_command.cpp
    dumps/dump_simulator.cpp
    dumps/faults.cpp
    dumps/json_text.cpp
    dumps/network.cpp
    dumps/operations.cpp
    dumps/recording.cpp
    dumps/tape.cpp
    dumps/tensor_files.cpp
    event_stream.cpp
    fabric.cpp
    job_command.cpp
    kernel_names.cpp
    kineto_tasks.cpp
    kineto_writer.cpp
    model_parts.cpp
    output_file.cpp
    parallel_step.cpp
    program_builder.cpp
    pytorch_events.cpp
    rank_clock.cpp
    schedule.cpp
    simulator.cpp
    sqlite_output.cpp
    stages/config_simulator.cpp
    stages/migration_simulator.cpp
    stages/monitor_simulator.cpp
    stages/precheck_simulator.cpp
    step_parts.cpp
    topology.cpp
    training_step.cpp
    transformer.cpp)
target_include_directories(simulator PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(simulator PRIVATE SQLite::SQLite3 ZLIB::ZLIB LibArchive::LibArchive PUBLIC Qt6::Core)

add_executable(stepscope-simulate main.cpp)
target_link_libraries(stepscope-simulate PRIVATE simulator)

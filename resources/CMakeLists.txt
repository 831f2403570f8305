# The sample on the start page is a simulated job, written at build time and compiled into the program.
set(sample "${CMAKE_CURRENT_BINARY_DIR}/simulated-sample")
set(files)
foreach(rank 0 1)
    list(APPEND files "${sample}/rank${rank}_ascend_pt/profiler_info_${rank}.json")
    foreach(name trace_view.json.gz kernel_details.csv step_trace_time.csv memory_record.csv operator_memory.csv
            npu_module_mem.csv)
        list(APPEND files "${sample}/rank${rank}_ascend_pt/ASCEND_PROFILER_OUTPUT/${name}")
    endforeach()
endforeach()
set(qrc "${CMAKE_CURRENT_BINARY_DIR}/sample.qrc")
string(REPLACE "${CMAKE_CURRENT_BINARY_DIR}/" "" entries "${files}")
list(JOIN entries "</file><file>" entries)
file(CONFIGURE OUTPUT "${qrc}" CONTENT "<RCC><qresource><file>${entries}</file></qresource></RCC>")

add_custom_command(
    OUTPUT qrc_sample.cpp
    BYPRODUCTS ${files}
    COMMAND stepscope-simulate --vendor ascend --ranks 2 --steps 5 --layers 4 --seed 1 --gzip
        --form text --memory --leak 8388608 "${sample}"
    # Every Qt can read zlib, which is not so of rcc's default. The traces do not shrink, so rcc stores them.
    COMMAND Qt6::rcc --name sample --compress-algo zlib --output qrc_sample.cpp "${qrc}"
    DEPENDS stepscope-simulate "${qrc}"
    COMMENT "Simulating the sample job"
    VERBATIM)

add_library(resources OBJECT qrc_sample.cpp)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)

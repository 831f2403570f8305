# The sample on the start page is a simulated job and a pair of simulated dumps, written at build time
# and compiled into the program. In the job, rank 2 gets its batches late, and every rank leaks.
set(sample "${CMAKE_CURRENT_BINARY_DIR}/simulated-sample")
set(files)
foreach(rank RANGE 7)
    list(APPEND files "${sample}/rank${rank}_ascend_pt/profiler_info_${rank}.json"
        "${sample}/rank${rank}_ascend_pt/profiler_metadata.json")
    foreach(name trace_view.json.gz kernel_details.csv step_trace_time.csv memory_record.csv operator_memory.csv
            npu_module_mem.csv communication.json communication_matrix.json)
        list(APPEND files "${sample}/rank${rank}_ascend_pt/ASCEND_PROFILER_OUTPUT/${name}")
    endforeach()
endforeach()
set(dumps "${CMAKE_CURRENT_BINARY_DIR}/simulated-dumps")
foreach(side golden target)
    foreach(step 0 1 2)
        foreach(rank 0 1)
            foreach(name dump construct stack)
                list(APPEND files "${dumps}/${side}/step${step}/rank${rank}/${name}.json")
            endforeach()
        endforeach()
    endforeach()
endforeach()
set(qrc "${CMAKE_CURRENT_BINARY_DIR}/sample.qrc")
string(REPLACE "${CMAKE_CURRENT_BINARY_DIR}/" "" entries "${files}")
list(JOIN entries "</file><file>" entries)
file(CONFIGURE OUTPUT "${qrc}" CONTENT "<RCC><qresource><file>${entries}</file></qresource></RCC>")

add_custom_command(
    OUTPUT qrc_sample.cpp
    BYPRODUCTS ${files} "${dumps}/truth.json"
    COMMAND stepscope-simulate --vendor ascend --ranks 8 --ranks-per-host 4 --tp 2 --pp 2 --micro-batches 2
        --steps 5 --layers 1 --seed 1 --gzip --form text --memory --leak 8388608 --skew-ns 2000000
        --fault data-loading --fault-target 2 --fault-delay-ns 20000000 "${sample}"
    COMMAND stepscope-simulate --dumps --dtype bfloat16 --blocks 4 --steps 3 --ranks 2 --batched --noise 1
        --insert 1 --edit-seed 1
        --fault scale --fault-call Functional.gelu.2.forward --fault-step 1 --fault-rank 1 "${dumps}"
    # Every Qt can read zlib, which is not so of rcc's default. The traces do not shrink, so rcc stores them.
    COMMAND Qt6::rcc --name sample --compress-algo zlib --output qrc_sample.cpp "${qrc}"
    DEPENDS stepscope-simulate "${qrc}"
    COMMENT "Simulating the samples"
    VERBATIM)

add_library(resources OBJECT qrc_sample.cpp)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)

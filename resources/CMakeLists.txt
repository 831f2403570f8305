# The sample on the start page is a simulated job, written at build time and compiled into the program.
set(sample "${CMAKE_CURRENT_BINARY_DIR}/simulated-sample")
set(files)
foreach(rank 0 1)
    list(APPEND files
        "${sample}/rank${rank}_ascend_pt/profiler_info_${rank}.json"
        "${sample}/rank${rank}_ascend_pt/ASCEND_PROFILER_OUTPUT/trace_view.json.gz")
endforeach()
set(qrc "${CMAKE_CURRENT_BINARY_DIR}/sample.qrc")
string(REPLACE "${CMAKE_CURRENT_BINARY_DIR}/" "" entries "${files}")
list(JOIN entries "</file><file>" entries)
file(CONFIGURE OUTPUT "${qrc}" CONTENT "<RCC><qresource><file>${entries}</file></qresource></RCC>")

add_custom_command(
    OUTPUT qrc_sample.cpp
    BYPRODUCTS ${files}
    COMMAND stepscope-simulate --vendor ascend --ranks 2 --steps 3 --layers 4 --seed 1 --gzip "${sample}"
    COMMAND Qt6::rcc --name sample --no-compress --output qrc_sample.cpp "${qrc}"
    DEPENDS stepscope-simulate "${qrc}"
    COMMENT "Simulating the sample job"
    VERBATIM)

add_library(resources OBJECT qrc_sample.cpp)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)

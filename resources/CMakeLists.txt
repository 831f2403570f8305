# The samples on the start page are simulated at build time and compiled into the program: a job, a pair of dumps, and
# the data of the other stages. In the job, rank 2 gets its batches late, and every rank leaks.
set(sample "${CMAKE_CURRENT_BINARY_DIR}/simulated-sample")
set(dumps "${CMAKE_CURRENT_BINARY_DIR}/simulated-dumps")
set(stages "${CMAKE_CURRENT_BINARY_DIR}/simulated-stages")
set(qrc "${CMAKE_CURRENT_BINARY_DIR}/sample.qrc")
set(script "${PROJECT_SOURCE_DIR}/cmake/list_resources.cmake")

add_custom_command(
    OUTPUT qrc_sample.cpp
    COMMAND ${CMAKE_COMMAND} -E rm -rf "${sample}" "${dumps}" "${stages}"
    COMMAND stepscope-simulate --vendor ascend --ranks 8 --ranks-per-host 4 --tp 2 --pp 2 --micro-batches 2
        --steps 5 --layers 1 --seed 1 --gzip --form text --memory --leak 8388608 --skew-ns 2000000
        --fault data-loading --fault-target 2 --fault-delay-ns 20000000 "${sample}"
    COMMAND stepscope-simulate --dumps --dtype bfloat16 --blocks 4 --steps 3 --ranks 2 --batched --noise 1
        --insert 1 --edit-seed 1
        --fault scale --fault-call Functional.gelu.2.forward --fault-step 1 --fault-rank 1 "${dumps}"
    COMMAND stepscope-simulate --stages "${stages}"
    COMMAND ${CMAKE_COMMAND} "-DQRC=${qrc}" -P "${script}"
    # Every Qt can read zlib, which is not so of rcc's default. The traces do not shrink, so rcc stores them.
    COMMAND Qt6::rcc --name sample --compress-algo zlib --output qrc_sample.cpp "${qrc}"
    DEPENDS stepscope-simulate "${script}"
    COMMENT "Simulating the samples"
    VERBATIM)

file(GLOB icons icons/*.png)
add_custom_command(
    OUTPUT qrc_icons.cpp
    COMMAND Qt6::rcc --name icons --no-compress --output qrc_icons.cpp "${CMAKE_CURRENT_SOURCE_DIR}/icons/icons.qrc"
    DEPENDS icons/icons.qrc ${icons}
    VERBATIM)

add_library(resources OBJECT qrc_sample.cpp qrc_icons.cpp)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(resources PRIVATE Qt6::Core)

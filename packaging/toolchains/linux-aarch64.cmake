set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# So that the results are those of x86-64, to the last digit.
set(CMAKE_CXX_FLAGS_INIT "-fsigned-char -ffp-contract=off")
include("${CMAKE_CURRENT_LIST_DIR}/target_only.cmake")

// What each vendor calls the simulator's kernels, and what it reports about them.
#pragma once

#include "tests/simulator/program.h"

#include <string_view>

namespace simulator {

struct AscendKernel {
    std::string_view api; // the host call that launches it
    std::string_view name;
    std::string_view taskType = "AI_CORE"; // the trace says so of vector kernels too
};

struct CudaResources {
    int threadsPerBlock, registersPerThread, sharedMemoryBytes, occupancyPercent;
};

struct ExchangeNames {
    std::string_view torchOperator;
    std::string_view hcclApi, hcclType, matrixType;
    std::string_view ncclCollective, ncclAnnotation, ncclKernel;
};

const ExchangeNames& exchangeNames(Exchange exchange);
AscendKernel ascendKernel(Kernel kernel);
std::string_view cudaKernelName(Kernel kernel);
CudaResources cudaResources(Kernel kernel);

} // namespace simulator

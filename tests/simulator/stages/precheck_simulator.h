// Writes what acc_check would find on an NPU and on a GPU for the calls of the simulated dumps.
#pragma once

#include "model/precheck.h"

#include <QString>

#include <map>

namespace simulator {

struct CheckedOutput {
    std::string name;
    std::map<model::precheck::Metric, std::string> cells; // the others are blank
    std::string dtype = "torch.float32";
    std::string status = "pass";
    std::string shape = "(16, 32)";
    std::string message = "simulated";
};

// As acc_check writes them: with a byte-order mark, CRLF and a space for a blank.
std::string precheckDetails(const std::vector<CheckedOutput>& outputs);

struct PrecheckPlan {
    std::uint64_t seed = 1;
    int blocks = 4;     // of 36 outputs each
    bool faulty = true; // Functional.gelu.2 errs far more on the NPU, and the GPU skips Functional.softmax.3
};

// Two files in each of the folders npu and gpu. False if one could not be written.
bool writePrecheck(const QString& folder, const PrecheckPlan& plan);
bool writePrecheckSample(const QString& folder);

} // namespace simulator

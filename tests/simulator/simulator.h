// Writes a simulated data-parallel transformer training job as the Ascend or Kineto profiler would, and
// says what a reader should find in it. The same JobSpec gives the same bytes on every platform, except
// that a database also depends on the version of SQLite.
//
// The stages: training_step.h describes one step as a Program, schedule.h gives it times on every rank, and
// a writer per vendor turns those into files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace simulator {

enum class Vendor { Ascend, Kineto };

// What an Ascend rank is exported as. Text and Database hold the same events.
enum class Form {
    Trace,    // trace_view.json alone
    Text,     // trace_view.json and the CSV files
    Database, // ascend_pytorch_profiler_<rank>.db and analysis.db
    Both,     // Text and Database
};

struct JobSpec {
    Vendor vendor = Vendor::Ascend;
    int ranks = 2;
    int steps = 3;
    int layers = 4;
    std::uint64_t seed = 1;
    bool gzip = false;
    bool stacks = true;
    // Without it there is no memory in Ascend's tables, and Kineto's has only activations and their
    // gradients.
    bool memory = false;
    std::int64_t leakBytes = 0; // lost in every step, rounded up to the allocator's 512; needs `memory`
    // Kineto ignores these three.
    Form form = Form::Trace;
    bool counters = true; // the kernels' hardware counters
    bool host = true;     // the Python process, its flows and so the steps
};

// A compute kernel or a collective. Copies are not listed.
struct KernelTruth {
    std::string name;
    std::int64_t startNs;   // absolute
    std::string launchedBy; // the innermost cpu_op around the launch; empty without JobSpec::host
};

// The counts are the trace's. With Form::Database they are the database's, which has no Overlap Analysis
// lanes.
struct RankTruth {
    int rank;
    int device;
    std::filesystem::path trace, database;         // empty when the form has none
    std::int64_t slices, instants, counterSamples; // every X, i and C event
    std::int64_t flows;                            // f events that have an s
    std::int64_t startNs, endNs, totalDurationNs;  // over all slices, nested ones included
    std::vector<int> steps;                        // the N of each ProfilerStep#N
    std::vector<KernelTruth> kernels;              // in launch order
    // These two are 0 for Ascend without JobSpec::memory.
    std::int64_t peakAllocatedBytes; // of PyTorch's allocator: PTA or CUDA
    std::int64_t allocations;        // blocks allocated during the capture, GE's included
    std::string leakOperator;        // allocates the lost blocks and no others; empty without a leak
};

// Throws std::runtime_error when it cannot write, and std::invalid_argument when a count is below 1 or the
// leak is negative, above 64 GiB or comes without `memory`.
std::vector<RankTruth> writeJob(const JobSpec& spec, const std::filesystem::path& folder);

// The same, but hands each rank's truth over instead of keeping it: the kernel lists of a thousand ranks are
// the only thing whose size is ranks x events.
void streamJob(const JobSpec& spec, const std::filesystem::path& folder,
               const std::function<void(RankTruth)>& onRankWritten);

} // namespace simulator

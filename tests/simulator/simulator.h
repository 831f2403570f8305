// Writes a simulated transformer training job as the Ascend or Kineto profiler would, and says what a reader
// should find in it. The same JobSpec gives the same bytes on every platform, except that a database also
// depends on the version of SQLite.
//
// The stages: training_step.h describes one step as a Program, schedule.h gives it times on every rank, and
// a writer per vendor turns those into files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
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

// Megatron's orders of the axes, the fastest first. Experts are spread over neighbours on the data axis.
enum class RankOrder { TpCpDpPp, TpCpPpDp };

// The data-parallel size is what these leave of the ranks.
struct Layout {
    int tensor = 1;
    int pipeline = 1;
    int context = 1;
    int expert = 1; // divides the data-parallel size
    int microBatches = 1;
    RankOrder order = RankOrder::TpCpDpPp;
};

// What the files say of the layout. For Kineto only Full names the groups' roles, and None has no pg_config.
enum class Metadata {
    Full,   // distributed_args and the groups
    Groups, // the groups alone
    None,
};

enum class FaultKind {
    None,
    MoreKernels,       // `percent` of the model's kernels run a second time
    LargerShapes,      // its sequences are `percent` longer
    SlowerKernels,     // its kernels take `percent` longer
    DataLoading,       // the batch comes `delayNs` later
    Host,              // the script spends `delayNs` on something else
    GarbageCollection, // Python collects for `delayNs`; Kineto shows that only with `stacks`
    Frequency,         // its clock is so low that kernels take `percent` longer; Kineto does not record it
    Link,              // data takes `percent` longer over the link; Kineto does not record links
};

enum class FaultScope { Rank, Host, Stage, Wandering }; // Wandering: another rank in each step

// It strikes in every step.
struct Fault {
    FaultKind kind = FaultKind::None;
    FaultScope scope = FaultScope::Rank;
    int target = 0;          // the number of the rank, host or stage
    std::optional<int> peer; // of a link, slow in both directions; without it, all links of the ranks struck
    int percent = 30;
    std::int64_t delayNs = 20'000'000;
};

// What makes a job a cluster's: a Megatron-style step, and for Ascend the communication files and metadata.
struct ClusterSpec {
    Layout layout;
    int ranksPerHost = 8;
    Metadata metadata = Metadata::Full;
    int kernelNoisePercent = 5;   // the most by which one run of a kernel differs from the usual
    int hostNoisePercent = 5;     // the most by which a host's processor differs from the usual
    std::int64_t clockSkewNs = 0; // the most by which a host's clock is off; a rank adds up to 1% of it
    bool brief = false; // a layer is a few large kernels, which makes the files several times smaller
    Fault fault;
};

struct JobSpec {
    Vendor vendor = Vendor::Ascend;
    int ranks = 2;
    int steps = 3;
    int layers = 4; // of each pipeline stage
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
    // Without it the job is plain DistributedDataParallel, on hosts of eight ranks.
    std::optional<ClusterSpec> cluster;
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

// Where a rank sits.
struct RankPlace {
    int host, tensor, context, data, stage, expert;
    std::string hostName;
    std::int64_t clockNs; // how far its clock is ahead of true time
};

struct JobTruth {
    std::vector<RankPlace> places; // by rank
    Fault fault;
    std::vector<int> culprits; // the ranks struck in any step, sorted; of a link, both ends
    std::vector<std::vector<int>> culpritsByStep; // from the first step on
    std::int64_t stepNs;                          // the mean, with the fault
    std::int64_t costNs;                          // for each step, against the same job without the fault
    std::vector<std::vector<std::int64_t>> stepCostsNs; // the same by rank and step; empty without a fault
};

// Writes nothing. Throws std::invalid_argument as writeJob does.
JobTruth truthOf(const JobSpec& spec);

// A job of 4 to 16 small ranks with any layout, vendor, form, noise and skew. If `faulty`, it has a fault
// that its files can show, and that costs 5 to 40% of a healthy step.
JobSpec drawJob(std::uint64_t seed, bool faulty);

// The options of stepscope-simulate that write this job.
std::string optionsOf(const JobSpec& spec);

// Throws std::runtime_error when it cannot write, and std::invalid_argument when a count is below 1, the
// layout or the fault does not fit the ranks, or the leak is negative, above 64 GiB or comes without
// `memory`.
std::vector<RankTruth> writeJob(const JobSpec& spec, const std::filesystem::path& folder);

// The same, but hands each rank's truth over instead of keeping it: the kernel lists of a thousand ranks are
// the only thing whose size is ranks x events.
void streamJob(const JobSpec& spec, const std::filesystem::path& folder,
               const std::function<void(RankTruth)>& onRankWritten);

} // namespace simulator

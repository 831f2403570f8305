// What each rank did by itself in each step, beside what is usual in its pipeline stage.
#pragma once

#include "analysis/cluster/cluster.h"

#include <array>

namespace analysis {

// A WorkSplit that can be added and scaled without overflow. Times are in nanoseconds.
struct Effort {
    double compute = 0;
    double loading = 0;
    double collecting = 0;
    double host = 0;
    double communication = 0;
    double kernels = 0;
    double elements = 0;
    double cycles = 0; // compute times megahertz

    static Effort of(const model::WorkSplit& split);
    model::WorkSplit split() const;
    void add(const Effort& other, double times = 1);
    // Waiting is left out, so a rank that is late because it was kept waiting has no more than its peers.
    double own() const { return compute + loading + collecting + host; }
    double megahertz() const { return compute > 0 ? cycles / compute : 0; }
};

inline constexpr std::array effortFigures{&Effort::compute,  &Effort::loading,       &Effort::collecting,
                                          &Effort::host,     &Effort::communication, &Effort::kernels,
                                          &Effort::elements, &Effort::cycles};

struct StepEffort {
    Effort effort;
    bool known = false;
    std::uint32_t firstExchange = 0;
    std::uint32_t endExchange = 0;
};

struct StageEffort {
    std::vector<std::uint32_t> ranks;
    std::vector<Effort> usual;   // for each step: the median of each figure
    std::vector<double> usualNs; // for each step: the median of own()
    std::uint32_t typical = 0;   // the rank nearest to that
};

struct OwnWork {
    bool fromTimelines = false; // or else from the profiler's table of steps
    bool onHost = false;
    std::size_t steps = 0;
    std::vector<StepEffort> cells; // for each rank and then each step
    std::vector<StageEffort> stages;
    std::vector<std::uint32_t> stageOf; // for each rank
    std::vector<double> stepNs;         // for each step: its median length

    const StepEffort& at(std::size_t rank, std::size_t step) const { return cells[rank * steps + step]; }
    double excessNs(std::size_t rank, std::size_t step) const {
        return at(rank, step).known ? at(rank, step).effort.own() - stages[stageOf[rank]].usualNs[step] : 0;
    }
};

OwnWork ownWorkOf(const Cluster& cluster);

// Rounds down, so that the median of two is the faster, and half of the ranks may be slow. 0 of nothing.
double lowerQuantile(std::vector<double> values, double share = 0.5);
model::Nanos wholeNanos(double timeNs);

} // namespace analysis

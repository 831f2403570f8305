// Writes the folders of a simulated training monitor: noisy but healthy, or with a planted fault.
#pragma once

#include <QString>

#include <cstdint>
#include <functional>

namespace simulator {

struct MonitorPlan {
    enum class Fault {
        None,
        Explosion,
        Spike,
        SlowGrowth,
        Vanishing,
        SlowDecay,
        Death,
        Nan,
        OffRank,
        Unsynced
    };

    std::uint64_t seed = 1;
    int ranks = 2;
    int stages = 1; // of a pipeline; their layers differ, but share their names
    int layers = 6; // of a stage
    int steps = 120;
    int stepInterval = 1;
    int stepsPerFile = 40;
    int microBatches = 1;
    bool older = false;      // the older monitor's layout, which rounds
    bool activations = true; // otherwise only gradients
    bool weights = false;    // with the optimizer's moments
    double noise = 0.12;     // of a logarithm
    bool rough = false;      // heavy-tailed batches, sparse experts, frozen and zero-initialised layers

    Fault fault = Fault::None;
    int faultStep = 80;
    int faultRank = 1;
    int faultLayer = 3;
};

struct MonitorRow {
    int rank = 0;
    int step = 0;
    int microBatch = 0;
    const char* scope = "";
    const QByteArray& name;
    double norm = 0;
};

// Rank by rank, and step by step.
void simulateMonitor(const MonitorPlan& plan, const std::function<void(const MonitorRow&)>& record);
// Appends to files that are there, as the monitor does. False if one could not be written.
bool writeMonitorRun(const QString& folder, const MonitorPlan& plan);
// Two ranks in four files. In the faulty run, one rank's gradient explodes.
bool writeMonitorSample(const QString& folder, bool faulty);

} // namespace simulator

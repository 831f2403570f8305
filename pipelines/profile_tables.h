// The tables of opened profiles, as the commands print them and SQL reads them.
#pragma once

#include "analysis/cluster/cluster.h"
#include "analysis/memory/allocations.h"
#include "analysis/operators/operators.h"
#include "analysis/path/path_tables.h"
#include "model/alignment.h"

#include <QString>

namespace pipelines {

struct OpenedJob {
    QString name;
    std::vector<model::RankPtr> ranks;
    std::optional<model::Alignment> alignment; // without one, the clocks decide
};

// What a command has opened, and where it says what else it finds.
struct Question {
    const std::vector<OpenedJob>& jobs;
    std::optional<int> step;
    model::Diagnostics& diagnostics;
    std::vector<std::string>& answer; // sentences that people get before the tables
    // The opened ranks of the job at that place, put together. It is worked out on each call.
    std::function<analysis::ClusterPtr(std::size_t)> clusterOf;
    std::stop_token stop; // after which the tables are incomplete

    // The ranks of all jobs. Each job's axis starts at its first slice.
    analysis::Scope scope(std::optional<model::TimeRange> range = {}) const;
    // Says once how to record what a rank lacks.
    void noteLack(const model::Rank& rank, model::Topic topic) const;
};

struct MemoryOptions {
    analysis::OriginBy by = analysis::OriginBy::Operator;
    std::optional<model::Nanos> atNs;
    bool allocations = false;
};

// What `info`, `steps`, `operators` and `memory` print.
std::vector<model::Table> describeRanks(const Question& question);
std::vector<model::Table> breakDownJobs(const Question& question);
std::vector<model::Table> operatorsOf(const Question& question, std::optional<analysis::OperatorsOf> of,
                                      analysis::OperatorQuery query, std::optional<model::TimeRange> range);
std::vector<model::Table> memoryTables(const Question& question, const MemoryOptions& options);

// What `overview` prints, but for its findings. Those are for each rank by itself, as `advisor --rank` has
// them.
std::vector<model::Table> overviewTables(const Question& question);
model::Table adviceOfEachRank(const Question& question, int threads);

std::optional<std::uint32_t> placeOfRankNumbered(const OpenedJob& job, int number);
// Null, with the reason said, if there is no step.
analysis::path::PathSetPtr pathsOfJob(const Question& question, std::size_t index, std::optional<int> endRank,
                                      int threads);

} // namespace pipelines

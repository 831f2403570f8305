// The course of every command that prints tables: load, narrow, analyse, print, export.
#pragma once

#include "analysis/cluster/cluster.h"
#include "analysis/scope.h"
#include "app/command.h"
#include "exporters/exporters.h"
#include "importers/job_sources.h"

namespace app {

struct OpenedJob {
    QString name;
    std::vector<model::RankPtr> ranks;
};

// What a command has opened, and where it says what else it finds.
struct Question {
    const std::vector<OpenedJob>& jobs;
    std::optional<int> step;
    model::Diagnostics& diagnostics;
    std::vector<std::string>& answer; // sentences that people get before the tables
    // The opened ranks of the job at that place, put together. It is worked out on each call.
    std::function<analysis::ClusterPtr(std::size_t)> clusterOf;

    // The ranks of all jobs. Each job's axis starts at its first slice.
    analysis::Scope scope(std::optional<model::TimeRange> range = {}) const;
    // Says once how to record what a rank lacks.
    void noteLack(const model::Rank& rank, model::Topic topic) const;
};

// Those that load, and match --rank and --step.
std::vector<model::RankPtr> loadRanks(const importers::JobSources& job, const Narrowing& narrowing,
                                      model::Diagnostics& diagnostics);

using Analyse = std::function<std::vector<model::Table>(const Question&)>;

// --from and --to
QList<QCommandLineOption> rangeOptions();
std::optional<model::TimeRange> rangeOption(const QCommandLineParser& parser);
std::optional<model::Nanos> timeOption(const QCommandLineParser& parser, const QString& name);

struct Output {
    bool json = false;
    std::optional<int> top;
    QString exportPath;

    static QList<QCommandLineOption> options();
    static Output from(const QCommandLineParser& parser);
};

// Exports and prints it, with its diagnostics. For people, the sentences of the answer come first. Returns
// the exit status.
int printReport(exporters::Report report, const Output& output, const std::vector<std::string>& answer = {});
int printTables(const Narrowing& narrowing, const Output& output, const Analyse& analyse);

// What `info` prints.
std::vector<model::Table> describeRanks(const Question& question);
// What `operators` prints when it is given no options.
std::vector<model::Table> listOperators(const Question& question);

} // namespace app

// The course of every command that prints tables: load, narrow, analyse, print, export.
#pragma once

#include "app/command.h"
#include "exporters/exporters.h"
#include "importers/discovery.h"
#include "pipelines/profile_tables.h"

namespace app {

using pipelines::describeRanks;
using pipelines::OpenedJob;
using pipelines::Question;

struct OpenedJobs {
    std::vector<OpenedJob> jobs;
    std::function<analysis::ClusterPtr(const OpenedJob&)> clusterOf;
};

// Those of which a rank loads. If there is none, the diagnostics say why.
OpenedJobs openJobs(const importers::Discovery& discovery, const Narrowing& narrowing,
                    model::Diagnostics& diagnostics);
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

// Throws a UsageError if the export would overwrite any of those files.
void refuseExportOver(const importers::Discovery& discovery, const Output& output);
// Exports and prints it, with its diagnostics. For people, the sentences of the answer come first. Returns
// the exit status.
int printReport(exporters::Report report, const Output& output, const std::vector<std::string>& answer = {});
int printTables(const Narrowing& narrowing, const Output& output, const Analyse& analyse);

// What `operators` prints when it is given no options.
std::vector<model::Table> listOperators(const Question& question);

} // namespace app

#include "app/cluster_job.h"

#include "analysis/cluster/rank_summary.h"
#include "app/dump_command.h"
#include "importers/discovery.h"

#include <QDir>

namespace app {

void sayOfCluster(model::Diagnostics& diagnostics, model::Severity severity, const QString& path,
                  const QString& message) {
    diagnostics.push_back({severity, path.toStdString(), {}, message.toStdString()});
}

std::optional<importers::JobSources> findClusterJob(const QStringList& paths, const Output& output,
                                                    const QString& resultFolder,
                                                    model::Diagnostics& diagnostics) {
    importers::Discovery discovery = importers::discover(paths);
    std::ranges::copy(discovery.diagnostics, std::back_inserter(diagnostics));
    QStringList inputs = paths;
    for (const importers::JobSources& job : discovery.jobs) {
        if (importers::isSourceOf(job, output.exportPath))
            throw UsageError{Cli::tr("--export names one of the input files, which is never overwritten.")};
        for (const importers::Source& source : job.sources)
            inputs.append(source.root);
    }
    if (!resultFolder.isEmpty())
        refuseFolderWithin(resultFolder, inputs);
    if (discovery.jobs.empty()) {
        if (!discovery.dumps.empty())
            sayOfCluster(
                diagnostics, model::Severity::Error, paths.front(),
                Cli::tr(
                    "This is from msprobe, and no profile. The commands for it are compare and overflow."));
        return std::nullopt;
    }
    const auto largest = std::ranges::max_element(discovery.jobs, {}, [](const importers::JobSources& job) {
        return std::pair(job.sources.size(), importers::hasTimeline(job.sources.front()));
    });
    if (discovery.jobs.size() > 1)
        sayOfCluster(
            diagnostics, model::Severity::Warning, paths.front(),
            Cli::tr("This holds %1 jobs, and only %2 is analysed. Name another's folder to see that one.")
                .arg(QString::number(discovery.jobs.size()), QDir::toNativeSeparators(largest->path)));
    return std::move(*largest);
}

OpenedCluster openCluster(const importers::JobSources& job, importers::DigestOptions options,
                          const std::optional<analysis::TypedLayout>& layout,
                          model::Diagnostics& diagnostics) {
    OpenedCluster opened{.members = std::vector<importers::Digested>(job.sources.size())};
    options.summarise = analysis::summariseRank;
    importers::digestJob(job, options, {}, {.finished = [&](std::size_t index, importers::Digested one) {
                             opened.members[index] = std::move(one);
                         }});
    std::vector<model::DigestPtr> digests;
    for (importers::Digested& one : opened.members) {
        std::ranges::move(one.diagnostics, std::back_inserter(diagnostics));
        digests.push_back(one.digest);
    }
    auto cluster = std::make_shared<const analysis::Cluster>(
        analysis::clusterOf(std::move(digests), job.path.toStdString(), layout, options.threads));
    std::ranges::copy(cluster->diagnostics, std::back_inserter(diagnostics));
    opened.cluster = cluster->ranks.empty() ? nullptr : cluster;
    return opened;
}

} // namespace app

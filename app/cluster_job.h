// Opens one job of any size through its ranks' digests, for `cluster` and `advisor`.
#pragma once

#include "app/table_command.h"
#include "importers/digest/digest_loader.h"

namespace app {

void sayOfCluster(model::Diagnostics& diagnostics, model::Severity severity, const QString& path,
                  const QString& message);

// Of several, the one with the most ranks, and captures before a summary of them. Throws a UsageError if the
// export, or a folder for results, would lie among the inputs.
std::optional<importers::JobSources> findClusterJob(const QStringList& paths, const Output& output,
                                                    const QString& resultFolder,
                                                    model::Diagnostics& diagnostics);

struct OpenedCluster {
    analysis::ClusterPtr cluster;             // null if no rank could be read
    std::vector<importers::Digested> members; // one for each source
};

OpenedCluster openCluster(const importers::JobSources& job, importers::DigestOptions options,
                          const std::optional<analysis::TypedLayout>& layout,
                          model::Diagnostics& diagnostics);

} // namespace app

#include "app/other_data.h"

#include "app/command.h"
#include "importers/messages.h"

namespace app {
namespace {

QString commandsFor(model::Stage stage) {
    switch (stage) {
    case model::Stage::Migration:
        return Cli::tr("This is a migration report. The command for it is migration.");
    case model::Stage::Config:
        return Cli::tr("This is from a configuration check. The command for it is config_check.");
    case model::Stage::Monitor:
        return Cli::tr("This is from a training monitor. The command for it is monitor.");
    case model::Stage::Precheck:
        return Cli::tr("This is from an API pre-check. The command for it is api_precision_compare.");
    case model::Stage::Accuracy:
        return Cli::tr("This is from msprobe, and no profile. The commands for it are compare and overflow.");
    case model::Stage::Speed: break;
    }
    return Cli::tr("This is a profile. The commands for it include overview, advisor and cluster.");
}

} // namespace

void explainOtherData(const importers::Discovery& discovery, const QString& path,
                      model::Diagnostics& diagnostics) {
    if (discovery.jobs.empty() && discovery.dumps.empty() && discovery.stages.empty())
        return;
    const model::Stage found = !discovery.jobs.empty()    ? model::Stage::Speed
                               : !discovery.dumps.empty() ? model::Stage::Accuracy
                                                          : discovery.stages.front().stage;
    diagnostics.push_back(importers::diagnostic(model::Severity::Error, path, commandsFor(found)));
}

model::Diagnostic severalRuns(const QString& path, std::size_t count, const QString& first,
                              const QString& second) {
    return importers::diagnostic(
        model::Severity::Error, path,
        Cli::tr("This holds %1 runs, such as %2 and %3. Name one.")
            .arg(QString::number(count), QDir::toNativeSeparators(first), QDir::toNativeSeparators(second)));
}

} // namespace app

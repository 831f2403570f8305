#include "importers/mindspore/mindspore_importer.h"

#include "importers/io/json_file.h"
#include "importers/mindspore/rank_sources.h"
#include "importers/mindspore/readers.h"
#include "importers/settings.h"
#include "importers/trace/trace_importer.h"

namespace importers::mindspore {
namespace {

// The tables are worth showing without it.
void excuseTimeline(const RankFiles& files, Capture& capture) {
    if (files.timeline().isEmpty()) {
        capture.report(
            model::Severity::Note, capture.source.files.front(),
            Messages::tr("This rank has no *_timeline_display_%1.json, so only its tables are shown.")
                .arg(capture.source.rank.value_or(0)));
        return;
    }
    capture.damagedFiles[static_cast<std::size_t>(model::Topic::Kernels)] = files.timeline();
    for (model::Diagnostic& problem : capture.unusable)
        problem.severity = model::Severity::Warning;
    capture.report(std::exchange(capture.unusable, {}));
}

} // namespace

Claim MindSporeImporter::claim(const Listing& listing) const {
    return claimRanks(listing);
}

QStringList MindSporeImporter::companionsOf(const Source& source) const {
    return source.importer == this ? QStringList() : tablesBeside(source);
}

void MindSporeImporter::read(const QStringList& paths, Capture& capture) const {
    const std::map<int, RankFiles> ranks = sortByRank(paths);
    if (ranks.empty())
        return;
    const RankFiles& files = ranks.begin()->second;
    const bool ownsRank = capture.source.importer == this;
    if (!files.timeline().isEmpty()) {
        trace::TraceImporter().read({files.timeline()}, capture);
        if (capture.context.stop.stop_requested())
            return;
        sortLanes(files.paths.begin()->first, capture.records);
    }
    if (!files[File::Settings].isEmpty())
        addSettings(capture.settings, "", readJsonObject(files[File::Settings], capture.diagnostics));
    addOperatorTables(files, capture);
    std::vector<model::Step> steps = readStepTrace(files[File::StepTrace], capture);
    std::vector<model::CounterSample> queueSizes = readDataPreparation(files, capture);
    if (ownsRank) {
        capture.afterLayout.emplace_back([&capture, files, steps = std::move(steps),
                                          queueSizes = std::move(queueSizes)](model::Rank& rank) {
            rank.format = "mindspore";
            describeOperators(files, capture, rank);
            const DeviceClock clock(files, rank, capture);
            placeSteps(steps, clock, files[File::StepTrace], capture, rank);
            addQueueCounter(queueSizes, clock, rank);
        });
    }
    readMemory(files, ownsRank, capture);
    if (ownsRank && capture.records.empty() && !capture.tables.empty())
        excuseTimeline(files, capture);
}

} // namespace importers::mindspore

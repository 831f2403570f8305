#include "importers/rank_loader.h"

#include "importers/ascend_place.h"
#include "importers/ascend_text/graph_dump.h"
#include "importers/ascend_text/table_files.h"
#include "importers/cache/timeline_cache.h"
#include "importers/capture.h"
#include "importers/derived/dispatch_counters.h"
#include "importers/digest/digest_loader.h"
#include "importers/remedies.h"
#include "importers/settings.h"
#include "importers/trace/rank_assembly.h"
#include "model/table.h"

namespace importers {
namespace {

model::RecordedTable settingsTable(const Capture& capture) {
    return {
        "settings", QDir::toNativeSeparators(capture.source.root).toStdString(),
        [settings = capture.settings](model::Diagnostics&) {
            model::TableOf<model::Argument> of("settings", settings);
            of.add("name", Messages::tr("Setting").toStdString(), model::Unit::Text, &model::Argument::key);
            of.add("value", Messages::tr("Value").toStdString(), model::Unit::Text, &model::Argument::value);
            return std::move(of.table);
        }};
}

std::shared_ptr<model::Rank> assemble(Capture& capture) {
    std::shared_ptr<model::Rank> rank = capture.cache.restoreRank(capture.records);
    if (!rank)
        rank = trace::assembleRank(capture.records, capture.flowIdsSpanFiles, capture.context);
    if (!rank)
        return nullptr;
    capture.cache.keep(*rank, capture.records);
    rank->number = capture.source.rank;
    rank->device = rank->device ? rank->device : capture.source.device;
    rank->host = capture.source.host.toStdString();
    rank->arguments = capture.arguments;
    rank->recordedSteps = std::move(capture.steps);
    for (const auto& complete : capture.afterLayout)
        complete(*rank);
    if (rank->format.starts_with("ascend")) {
        addDeviceInfo(capture.source.root, capture.settings);
        if (const QStringList dumps = ascend_text::graphDumpsIn(capture.source.root); !dumps.isEmpty())
            capture.addTable(ascend_text::graphDumpTable(dumps));
    }
    applySettings(capture.settings, *rank);
    if (!capture.settings.empty())
        capture.addTable(settingsTable(capture));
    rank->recordedTables = std::move(capture.tables);
    std::ranges::sort(rank->recordedTables, {}, &model::RecordedTable::name);
    addDispatchCounters(*rank, capture.context.threads);
    capture.memory.moveInto(*rank, capture.context.threads);
    model::measureRank(*rank);
    if (rank->remedies.front().empty())
        addRemedies(*rank, capture.damagedFiles);
    if (rank->slices.size() > 1'000'000)
        model::returnFreedMemory();
    return rank;
}

} // namespace

Loaded loadRank(const Source& source, const LoadContext& context) {
    TimelineCache cache(source, context.forKeeps);
    Capture capture{source, context, cache};
    source.importer->read(source.files, capture);
    for (const Importer* importer : registry()) {
        QStringList files = hasTimeline(source) ? importer->companionsOf(source) : QStringList();
        files.removeIf([&](const QString& file) { return source.files.contains(file); });
        if (!files.isEmpty() && !context.stop.stop_requested())
            importer->read(files, capture);
    }
    const bool summarised = !hasTimeline(source) && !capture.afterLayout.empty();
    const bool usable = !capture.records.empty() || !capture.memory.empty() || !capture.steps.empty() ||
                        (capture.unusable.empty() && (!capture.tables.empty() || summarised));
    std::shared_ptr<model::Rank> rank =
        usable && !context.stop.stop_requested() ? assemble(capture) : nullptr;
    if (context.stop.stop_requested())
        return {};
    if (!rank && capture.unusable.empty()) {
        if (const auto cause = std::ranges::find(capture.diagnostics, model::Severity::Warning,
                                                 &model::Diagnostic::severity);
            cause != capture.diagnostics.end())
            cause->severity = model::Severity::Error;
        else
            capture.reportUnusable(source.files.front(), Messages::tr("The file holds nothing to show."));
    }
    for (model::Diagnostic& problem : capture.unusable)
        problem.severity = rank ? model::Severity::Warning : model::Severity::Error;
    capture.report(capture.unusable);
    return {std::move(rank), std::move(capture.diagnostics)};
}

void takeInCompanions(Claim& claim, const Listing& listing) {
    if (!listing.chosen)
        return;
    // Any JSON file that was picked passes for a trace, but these are another importer's.
    const auto isTable = [](const QString& name) {
        return ascend_text::isSettingsName(name) || ascend_text::isCommunicationName(name);
    };
    claim.files.removeIf(isTable);
    std::erase_if(claim.sources,
                  [&](const Source& source) { return isTable(QFileInfo(source.files.front()).fileName()); });
    QStringList companions;
    for (const Source& source : claim.sources) {
        for (const Importer* importer : registry()) {
            for (const QString& file : importer->companionsOf(source)) {
                if (!source.files.contains(file))
                    companions.append(file);
            }
        }
    }
    std::erase_if(claim.sources,
                  [&](const Source& source) { return companions.contains(source.files.front()); });
    for (const QString& name : listing.files) {
        if (companions.contains(QDir(listing.folder).filePath(name)))
            claim.files.append(name);
    }
}

} // namespace importers

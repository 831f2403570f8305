#include "importers/ascend_db/database_importer.h"

#include "importers/ascend_db/row_arguments.h"
#include "importers/ascend_db/tables.h"
#include "importers/ascend_place.h"
#include "importers/io/text_file.h"
#include "importers/trace/rank_assembly.h"

#include <QRegularExpression>

namespace importers::ascend_db {
namespace {

QRegularExpressionMatch matchExportName(const QString& name) {
    static const QRegularExpression pattern(R"(^(?:ascend_[a-z]+_profiler(?:_(\d+))?|(msprof)_\d+)\.db$)");
    return pattern.match(name);
}

std::optional<int> smallIndex(std::optional<std::int64_t> number) {
    return number >= 0 && number <= std::numeric_limits<int>::max() ? std::optional<int>(*number)
                                                                    : std::nullopt;
}

std::optional<int> recordedRank(const SqliteFile& file) {
    std::optional<int> rank;
    file.forEachRow("RANK_DEVICE_MAP", {"rankId"},
                    [&](const SqliteRow& row) { return !(rank = smallIndex(row.integer(0))); });
    return rank;
}

// The text export describes the same events, and has the overlap lanes besides.
bool hasTextExport(const QDir& folder, const QString& name) {
    const auto holds = [](const QDir& where, const char* pattern) {
        return std::ranges::any_of(where.entryInfoList({pattern}, QDir::Files),
                                   [](const QFileInfo& file) { return file.size() > 0; });
    };
    return name.startsWith("msprof")
               ? holds(QDir(folder.filePath("mindstudio_profiler_output")), "msprof_*.json*")
               : holds(folder, "trace_view.json*");
}

void describe(Database& database, const Source& source, model::Rank& rank) {
    rank.format = "ascend-db";
    rank.number = source.rank;
    rank.device = rank.device ? rank.device : source.device;
    database.read("HOST_INFO", {"hostName"}, [&](const SqliteRow& row) { rank.host = row.text(0); });
    database.read("NPU_INFO", {"id", "name"}, [&](const SqliteRow& row) {
        if (smallIndex(row.integer(0)) == rank.device)
            rank.deviceName = row.text(1);
    });
    if (!rank.steps.empty())
        return;
    database.read("STEP_TIME", {"id", "startNs", "endNs"}, [&](const SqliteRow& row) {
        const model::TimeRange time{row.integer(1).value_or(-1), row.integer(2).value_or(-1)};
        if (smallIndex(row.integer(0)) && 0 <= time.startNs && time.startNs <= time.endNs &&
            time.endNs <= model::maxTimeNs)
            rank.steps.push_back({static_cast<int>(*row.integer(0)), time});
    });
    std::ranges::sort(rank.steps, {}, [](const model::Step& step) { return step.time.startNs; });
}

} // namespace

Claim DatabaseImporter::claim(const Listing& listing) const {
    Claim claim;
    const QDir folder(listing.folder);
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") &&
        !QDir(folder.filePath("ASCEND_PROFILER_OUTPUT"))
             .entryList({"ascend_*_profiler*.db"}, QDir::Files)
             .isEmpty())
        claim.folders = listing.folders.filter(QRegularExpression("^PROF_"));
    for (const QString& name : listing.files) {
        const QString path = folder.filePath(name);
        if (!listing.chosen && (!name.endsWith(".db") || hasTextExport(folder, name)))
            continue;
        const QRegularExpressionMatch known = matchExportName(name);
        // MindStudio Insight's own cache has tables of these names too, so in a folder only exports' names
        // count.
        if (!known.hasMatch() && !(listing.chosen && TextFile::head(path, 16).starts_with("SQLite format 3")))
            continue;
        const SqliteFile file(path);
        if (!known.hasMatch() && !file.has("STRING_IDS"))
            continue;
        Source source{.files = {path}, .root = path};
        identifyByPlace(listing.folder, source);
        if (!source.rank)
            source.rank = recordedRank(file);
        if (!source.rank && known.hasCaptured(1))
            source.rank = known.captured(1).toInt();
        claim.files.append(name);
        claim.sources.push_back(std::move(source));
    }
    return claim;
}

Loaded DatabaseImporter::load(const Source& source, const LoadContext& context) const {
    const FileStamp stamp(source.files.front());
    Database database(stamp.path(), context.stop);
    const auto failure = [&](const QString& cause) {
        database.diagnostics.push_back(diagnostic(model::Severity::Error, stamp.path(), cause));
        return Loaded{nullptr, database.diagnostics};
    };
    if (!database.file().error().isEmpty())
        return failure(Messages::tr("The database cannot be opened: %1.").arg(database.file().error()));

    trace::TraceData data;
    LaneWriter lanes(database, data);
    database.loadStrings();
    readSlices(database, lanes, [&](double share) { context.report(0.85 * share); });
    readCounters(database, lanes);
    lanes.finish();
    if (data.empty())
        return failure(Messages::tr(
            "The database holds no tasks, calls or counters. The export may not have finished."));

    std::shared_ptr<model::Rank> rank = trace::assembleRank(data, true, context);
    if (!rank)
        return {};
    describe(database, source, *rank);
    rank->arguments = std::make_shared<RowArguments>(stamp);
    return {std::move(rank), database.diagnostics};
}

} // namespace importers::ascend_db

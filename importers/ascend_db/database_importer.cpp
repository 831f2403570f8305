#include "importers/ascend_db/database_importer.h"

#include "importers/ascend_db/kernel_rows.h"
#include "importers/ascend_db/row_arguments.h"
#include "importers/ascend_db/tables.h"
#include "importers/ascend_place.h"
#include "importers/ascend_text/table_files.h"
#include "importers/io/foreign_file.h"
#include "importers/io/text_file.h"
#include "importers/rank_loader.h"
#include "importers/settings.h"

#include <QRegularExpression>

namespace importers::ascend_db {
namespace {

QRegularExpressionMatch matchExportName(const QString& name) {
    static const QRegularExpression pattern(R"(^(?:ascend_[a-z]+_profiler(?:_(\d+))?|(msprof)_\d+)\.db$)");
    return pattern.match(name);
}

std::optional<int> recordedRank(const SqliteFile& file) {
    std::optional<int> rank;
    file.forEachRow("RANK_DEVICE_MAP", {"rankId"},
                    [&](const SqliteRow& row) { return !(rank = smallIndex(row.integer(0))); });
    return rank;
}

// Then the trace stands for the rank, and the database completes it.
bool hasTextExport(const QDir& folder, const QString& name) {
    if (name.startsWith("msprof"))
        return !QDir(folder.filePath("mindstudio_profiler_output"))
                    .entryList({"msprof_*.json*"}, QDir::Files)
                    .isEmpty();
    // Beside the databases of several ranks, nothing says whose the trace is.
    return !folder.entryList({"trace_view.json*"}, QDir::Files).isEmpty() &&
           folder.entryList({"ascend_*_profiler*.db"}, QDir::Files).size() <= 1;
}

bool isAnalysisName(const QString& name) {
    return name == "analysis.db" || name == "communication_analyzer.db";
}

// Whether analysis.db is all that is left to stand for its rank.
bool lacksOtherExports(const Listing& listing) {
    return ascend_text::isExportFolder(listing.folder) && !ascend_text::hasTimelineBeside(listing) &&
           std::ranges::none_of(listing.files, ascend_text::isCsvName);
}

// Exporting a capture again leaves the earlier database beside the new one. Empty if this is the newest.
QString newerExport(const QDir& folder, const QString& name) {
    if (!name.startsWith("msprof_") || !isMsprofCapture(folder))
        return {};
    QStringList exports = folder.entryList({"msprof_*.db"}, QDir::Files, QDir::Name);
    exports.removeIf([](const QString& other) { return !matchExportName(other).hasMatch(); });
    return exports.isEmpty() || exports.back() == name ? QString() : exports.back();
}

// A trace that lacks a layer may still have the other ends of its flows. The database has them whole.
void forgetBrokenFlows(const SqliteFile& file, trace::TraceData& data) {
    const auto isAdded = [&](std::string_view process, const char* table) {
        return data.processesNamed(process).empty() && file.rowIdsOf(table);
    };
    const bool python = isAdded("Python", "PYTORCH_API");
    const bool cann = isAdded("CANN", "CANN_API");
    const bool hardware = isAdded("Ascend Hardware", "TASK");
    decltype(data.keys.flowKinds) kinds;
    std::vector<trace::FlowPoints> points;
    for (std::uint32_t kind = 0; kind < data.flowPoints.size(); ++kind) {
        const std::string_view name = data.keys.flowKinds[kind][0];
        if ((name == "HostToDevice" && (cann || hardware)) || (name == "async_npu" && (python || hardware)))
            continue;
        kinds.intern({name});
        points.push_back(std::move(data.flowPoints[kind]));
    }
    data.keys.flowKinds = std::move(kinds);
    data.flowPoints = std::move(points);
}

void describe(Database& database, model::Rank& rank) {
    rank.number = rank.number ? rank.number : recordedRank(database.file());
    database.read("HOST_INFO", {"hostName"}, [&](const SqliteRow& row) { rank.host = row.exactText(0); });
    database.read("NPU_INFO", {"id", "name"}, [&](const SqliteRow& row) {
        if (smallIndex(row.integer(0)) == rank.device)
            rank.deviceName = row.exactText(1);
    });
    if (!rank.steps.empty())
        return;
    database.scan("STEP_TIME", {"id", "startNs", "endNs"}, [&](const IntegerRow& row) {
        if (const std::optional<model::TimeRange> time = validTime(row.integer(1), row.integer(2));
            time && smallIndex(row.integer(0)))
            rank.steps.push_back({static_cast<int>(*row.integer(0)), *time});
    });
    std::ranges::sort(rank.steps, {}, [](const model::Step& step) { return step.time.startNs; });
}

void readTimeline(const std::shared_ptr<Database>& database, Capture& capture) {
    trace::TraceData& data = capture.records;
    const QString noTimeline =
        Messages::tr("The database holds no tasks, calls or counters. The export may not have finished.");
    if (!data.empty() && !database->file().has("STRING_IDS"))
        return capture.reportUnusable(database->path(), noTimeline);
    if (data.problems.has(trace::Problem::EndsEarly) && database->file().rowIdsOf("TASK")) {
        capture.report(
            model::Severity::Note, database->path(),
            Messages::tr("The timeline is taken from this database, because the trace is cut short."));
        const trace::Problems problems = data.problems;
        data = {};
        data.problems = problems;
    }
    const bool isOnlySource = data.empty();
    forgetBrokenFlows(database->file(), data);
    LaneWriter lanes(*database, data);
    const bool describesTrace = lanes.isInTrace(Layer::Hardware);
    database->loadStrings();
    readSlices(*database, lanes,
               [&](double share) { capture.context.report(isOnlySource ? 0.85 * share : 0.9); });
    readCounters(*database, lanes);
    lanes.finish();
    readMemory(*database, capture.memory);
    database->read("META_DATA", {"name", "value"}, [&](const SqliteRow& row) {
        addSettings(capture.settings, row.exactText(0), row.exactText(1));
    });
    if (data.empty() && capture.memory.empty())
        return capture.reportUnusable(database->path(), noTimeline);

    const bool hasKernels = database->file().rowIdsOf("COMPUTE_TASK_INFO").has_value();
    capture.kernelsDescribed = hasKernels && database->diagnostics.empty(); // or the CSV file fills the gaps
    capture.arguments->set(JoinedArguments::Database,
                           std::make_shared<RowArguments>(FileStamp(database->path())));
    capture.afterLayout.emplace_back(
        [&capture, database, isOnlySource, describes = describesTrace && hasKernels](model::Rank& rank) {
            rank.format = isOnlySource ? "ascend-db" : rank.format + "+db";
            describe(*database, rank);
            if (const std::int64_t strays = describes ? describeKernels(rank, readKernelRows(*database)) : 0;
                strays > 0)
                database->warn(Messages::tr("A kernel is not counted, because the trace does not have it. "
                                            "The two may be from different captures."),
                               strays);
            rank.hardwareCounters = databaseCounters(*database);
            capture.report(database->diagnostics);
        });
}

} // namespace

Claim DatabaseImporter::claim(const Listing& listing) const {
    Claim claim;
    const QDir folder(listing.folder);
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") &&
        !QDir(folder.filePath("ASCEND_PROFILER_OUTPUT"))
             .entryList({"ascend_*_profiler*.db", "analysis.db"}, QDir::Files)
             .isEmpty())
        claim.folders = listing.folders.filter(QRegularExpression("^PROF_"));
    for (const QString& name : listing.files) {
        const QString path = folder.filePath(name);
        if (!listing.chosen && (!name.endsWith(".db") || hasTextExport(folder, name)))
            continue;
        const QRegularExpressionMatch known = matchExportName(name);
        if (const QString newer = known.hasMatch() && !listing.chosen ? newerExport(folder, name) : QString();
            !newer.isEmpty()) {
            claim.diagnostics.push_back(
                diagnostic(model::Severity::Note, path,
                           Messages::tr("Left out, because %1 is a newer export.").arg(newer)));
            continue;
        }
        const bool named =
            known.hasMatch() || (isAnalysisName(name) && (listing.chosen || lacksOtherExports(listing)));
        // MindStudio Insight's own cache has tables of these names too, so in a folder only exports' names
        // count.
        if (!named && !(listing.chosen && TextFile::head(path, 16).starts_with("SQLite format 3")))
            continue;
        const SqliteFile file(path);
        if (!named && !file.has("STRING_IDS") && !file.has("StepTraceTime"))
            continue;
        Source source{.files = {path}, .root = path};
        identifyByPlace(listing.folder, source);
        if (!source.rank)
            source.rank = recordedRank(file);
        if (!source.rank && known.hasCaptured(1))
            source.rank = known.captured(1).toInt();
        claim.files.append(name);
        claim.sources.push_back(std::move(source));
        if (known.hasCaptured(2)) // its tables come with it
            claim.folders.append("mindstudio_profiler_output");
    }
    takeInCompanions(claim, listing);
    return claim;
}

QStringList DatabaseImporter::companionsOf(const Source& source) const {
    const QFileInfo first(source.files.front());
    const bool isTrace = first.fileName().contains(".json");
    const bool ofMsprof =
        first.dir().dirName() == "mindstudio_profiler_output" || first.fileName().startsWith("msprof_");
    if (source.root == first.filePath() && !first.fileName().startsWith("trace_view.json") &&
        !matchExportName(first.fileName()).hasMatch())
        return {};
    const QDir folder(ofMsprof && QFileInfo(source.root).isDir() ? source.root : first.path());
    QStringList files;
    // Of several exports, the last by name is the newest.
    const QStringList exports =
        folder.entryList({ofMsprof ? "msprof_*.db" : "ascend_*_profiler*.db"}, QDir::Files, QDir::Name);
    if (isTrace && !exports.isEmpty() && matchExportName(exports.back()).hasMatch() &&
        (ofMsprof || exports.size() == 1))
        files.append(folder.filePath(exports.back()));
    for (const QDir& where : {folder, QDir(folder.filePath("analyze"))}) {
        for (const QString& name : where.entryList({"*.db"}, QDir::Files)) {
            if (isAnalysisName(name) && (ofMsprof || exports.size() <= 1))
                files.append(where.filePath(name));
        }
    }
    return files;
}

void DatabaseImporter::read(const QStringList& files, Capture& capture) const {
    for (const QString& path : files) {
        if (QFileInfo(path).size() == 0) { // which SQLite takes for a database without tables
            capture.reportUnusable(path, whyUnusable(path));
            continue;
        }
        const auto database = std::make_shared<Database>(path, capture.context.stop, capture.context.threads);
        if (!database->file().error().isEmpty()) {
            capture.reportUnusable(
                path, Messages::tr("The database cannot be opened: %1.").arg(database->file().error()));
            continue;
        }
        if (!isAnalysisName(QFileInfo(path).fileName()) &&
            (database->file().has("STRING_IDS") || !database->file().has("StepTraceTime")))
            readTimeline(database, capture);
        readAnalysisTables(*database, capture);
        capture.report(std::exchange(database->diagnostics, {}));
    }
    capture.afterLayout.emplace_back(
        [](model::Rank& rank) { rank.format = rank.format.empty() ? "ascend-db" : rank.format; });
}

} // namespace importers::ascend_db

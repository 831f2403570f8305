#include "importers/ascend_text/table_files.h"

#include "importers/name_patterns.h"
#include "importers/tables/column_names.h"
#include "importers/tables/csv_reader.h"

namespace importers::ascend_text {
namespace {

struct KnownTable {
    std::string_view name;
    TableKind kind;
    std::vector<std::string_view> columns; // that no table later in the list has all of
};

const std::vector<KnownTable>& knownTables() {
    static const std::vector<KnownTable> tables{
        {"kernel_details", TableKind::Kernels, {"Name", "Start Time", "Duration"}},
        {"op_summary", TableKind::Kernels, {"Op Name", "Task Start Time", "Task Duration"}},
        {"step_trace_time", TableKind::Steps, {"Computing", "Communication", "Free"}},
        {"operator_memory", TableKind::MemoryBlocks, {"Name", "Size", "Allocation Time"}},
        {"memory_record", TableKind::MemoryLevels, {"Component", "Timestamp", "Total Allocated"}},
        {"npu_module_mem", TableKind::DriverMemory, {"Component", "Timestamp", "Total Reserved"}},
        {"operator_details", TableKind::Plain, {"Name", "Host Self Duration", "Host Total Duration"}},
        {"op_statistic", TableKind::Plain, {"OP Type", "Core Type", "Total Time"}},
        {"api_statistic", TableKind::Plain, {"Level", "API Name", "Time"}},
        {"l2_cache", TableKind::Plain, {"Task Id", "Hit Rate", "Victim Rate"}}};
    return tables;
}

const KnownTable* tableByHeader(const QString& path) {
    std::vector<std::string_view> all;
    for (const KnownTable& table : knownTables())
        all.insert(all.end(), table.columns.begin(), table.columns.end());
    const CsvReader csv(path, all);
    for (const KnownTable& table : knownTables()) {
        if (std::ranges::all_of(table.columns,
                                [&](std::string_view name) { return static_cast<bool>(csv.column({name})); }))
            return &table;
    }
    return nullptr;
}

// <stem>[_slice_<k>][_<numbers>][_<time of the export>].csv
struct TableFileName {
    QString path, stem, part, exportTime;
};

TableFileName parseTableName(const QString& path) {
    const QRegularExpressionMatch match =
        matchName(R"(^(.*?)((?:_slice)?(?:_\d{1,13})*)(?:_(\d{14,}))?(?:\.(?:csv|tsv|txt))?(?:\.gz)?$)",
                  QFileInfo(path).fileName());
    const QString stem = match.captured(1).toLower();
    // Only msprof cuts tables into parts. Numbers after these names tell ranks or runs apart.
    if (stem == "kernel_details" || stem == "step_trace_time")
        return {path, stem + match.captured(2), {}, match.captured(3)};
    return {path, stem, match.captured(2), match.captured(3)};
}

bool holdsAny(const QString& folder, const QStringList& patterns) {
    return !QDir(folder).entryList(patterns, QDir::Files).isEmpty();
}

} // namespace

bool isKnownTableName(const QString& name) {
    return matchName(R"(\.(csv|tsv|txt)(\.gz)?$)", name).hasMatch() &&
           std::ranges::count(knownTables(), parseTableName(name).stem.toStdString(), &KnownTable::name) > 0;
}

bool isCsvName(const QString& name) {
    return (matchName(R"(\.csv(\.gz)?$)", name).hasMatch() && !name.startsWith("._")) ||
           isKnownTableName(name);
}

bool isSettingsName(const QString& name) {
    return matchName(R"(^profiler_(info(_\d+)?|metadata)\.json$)", name).hasMatch();
}

bool isCommunicationName(const QString& name) {
    return matchName(R"(^communication(_matrix)?\.json(\.gz)?$)", name).hasMatch();
}

std::optional<TableKind> kindOfCsv(const QString& path) {
    const KnownTable* table = tableByHeader(path);
    return table ? std::optional(table->kind) : std::nullopt;
}

std::vector<TableFiles> sortIntoTables(const QStringList& paths, model::Diagnostics& diagnostics) {
    std::map<std::string, std::pair<const KnownTable*, std::vector<TableFileName>>> byTable;
    for (const QString& path : paths) {
        const TableFileName file = parseTableName(path);
        const auto named = std::ranges::find(knownTables(), file.stem.toStdString(), &KnownTable::name);
        const KnownTable* known = named != knownTables().end() ? &*named : tableByHeader(path);
        auto& [table, files] = byTable[known ? std::string(known->name) : snakeCase(file.stem.toStdString())];
        table = known;
        files.push_back(file);
    }
    std::vector<TableFiles> tables;
    for (auto& [name, entry] : byTable) {
        auto& [known, files] = entry;
        // The profiler's own name, and its newest export, come first.
        const QString ownStem = QString::fromStdString(name);
        const TableFileName best = std::ranges::max(files, {}, [&](const TableFileName& file) {
            return std::pair(file.stem == ownStem, file.exportTime);
        });
        std::map<std::pair<qsizetype, QString>, TableFileName> parts; // in the order of their numbers
        for (const TableFileName& file : files) {
            if (file.stem != best.stem || file.part.isEmpty() != best.part.isEmpty())
                continue;
            TableFileName& kept = parts.try_emplace({file.part.size(), file.part}, file).first->second;
            kept = file.exportTime > kept.exportTime ? file : kept;
        }
        // Slices are written in order, so one from before the first is left over from a longer export.
        std::erase_if(parts, [first = parts.begin()->second](const auto& part) {
            return first.part.startsWith("_slice") && part.second.exportTime < first.exportTime;
        });
        TableFiles& table =
            tables.emplace_back(known ? TableFiles{name, known->kind, {}, known->columns} : TableFiles{name});
        for (const auto& [part, file] : parts)
            table.files.append(file.path);
        for (const TableFileName& file : files) {
            if (!table.files.contains(file.path))
                diagnostics.push_back(diagnostic(model::Severity::Note, file.path,
                                                 Messages::tr("Left out, because %1 is the same table.")
                                                     .arg(QFileInfo(best.path).fileName())));
        }
    }
    std::ranges::stable_sort(tables, {}, &TableFiles::kind);
    return tables;
}

QStringList tableFolders(const Source& source) {
    const QFileInfo first(source.files.front());
    const QDir own = first.dir();
    const QDir parent(QFileInfo(own.path()).path());
    if (own.dirName() == "timeline" || own.dirName() == "summary")
        return source.root != first.filePath() ? QStringList{parent.filePath("summary")} : QStringList{};
    if (own.dirName() == "mindstudio_profiler_output")
        return {own.path(), parent.filePath("analyze")};
    if (matchName(R"(^msprof_\d+\.db$)", first.fileName()).hasMatch())
        return {own.filePath("mindstudio_profiler_output"), own.filePath("analyze")};
    if (own.dirName() == "ASCEND_PROFILER_OUTPUT" || first.fileName() == "trace_view.json")
        return {own.path()};
    const bool ascend =
        matchName(R"(^(trace_view|ascend_[a-z]+_profiler|msprof_|analysis\.db$))", first.fileName())
            .hasMatch() ||
        source.root == own.path();
    return ascend &&
                   own.entryList({"trace_view*.json*", "ascend_*_profiler*.db", "msprof_*.json"}, QDir::Files)
                           .size() <= 1
               ? QStringList{own.path()}
               : QStringList{};
}

bool isExportFolder(const QString& folder) {
    return matchName(R"(/(ASCEND_PROFILER_OUTPUT|mindstudio_profiler_output|device_\d+/summary)$)", folder)
        .hasMatch();
}

bool hasTimelineBeside(const Listing& listing) {
    const QDir folder(listing.folder);
    // Whatever its name, what another importer has taken from an export folder gets the tables.
    const auto isTaken = [&](const QString& name) { return !listing.files.contains(name); };
    return holdsAny(listing.folder, {"trace_view*.json*", "ascend_*_profiler*.db", "msprof_*.json*"}) ||
           (folder.dirName() == "summary" && holdsAny(listing.folder + "/../timeline", {"*.json*"})) ||
           (isExportFolder(listing.folder) &&
            std::ranges::any_of(folder.entryList({"*.json", "*.json.gz", "*.db"}, QDir::Files), isTaken));
}

} // namespace importers::ascend_text

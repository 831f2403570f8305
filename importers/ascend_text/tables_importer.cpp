#include "importers/ascend_text/tables_importer.h"

#include "importers/ascend_place.h"
#include "importers/ascend_text/readers.h"
#include "importers/io/json_file.h"
#include "importers/name_patterns.h"
#include "importers/settings.h"
#include "importers/tables/column_names.h"
#include "importers/tables/csv_reader.h"
#include "importers/tables/text_table.h"

namespace importers::ascend_text {
namespace {

bool isMainTableName(const QString& name) {
    return isCsvName(name) &&
           matchName("^(kernel_details|op_summary|step_trace_time|memory_record|operator_memory)", name)
               .hasMatch();
}

bool isExportedName(const QString& name) {
    return isCsvName(name) || isCommunicationName(name);
}

QStringList filesAround(const Source& source) {
    QStringList files;
    const auto take = [&](const QString& folder, const std::function<bool(const QString&)>& wanted) {
        for (const QString& name : QDir(folder).entryList(QDir::Files)) {
            if (wanted(name))
                files.append(QDir(folder).filePath(name));
        }
    };
    const QStringList folders = tableFolders(source);
    for (const QString& folder : folders)
        take(folder, isExportedName);
    if (!folders.isEmpty())
        take(source.root, isSettingsName);
    return files;
}

std::string_view unitInStepTable(std::string_view title) {
    return startsWithAnyOf(looseText(title), {"computing", "communication", "overlapped", "free", "stage",
                                              "bubble", "preparing"})
               ? "us"
               : "";
}

void readCsvTable(TableFiles table, Capture& capture) {
    // Rows may be read late or never, but a file that cannot be read at all is worth knowing of now.
    table.files.removeIf([&](const QString& path) {
        const CsvReader csv(path, table.expected);
        if (!csv.usable()) {
            capture.report(csv.diagnostics());
            markDamaged(table.kind, path, capture);
        }
        return !csv.usable();
    });
    if (table.files.isEmpty())
        return;
    switch (table.kind) {
    case TableKind::Kernels: readKernelTable(table, capture); break;
    case TableKind::Steps: readStepTable(table, capture); break;
    case TableKind::Plain: break;
    default: readMemoryTable(table, capture);
    }
    capture.addTable(recordedCsv({table.name, table.files, table.expected,
                                  table.kind == TableKind::Steps ? unitInStepTable : nullptr}));
}

Source sourceOfTables(const QStringList& files, const QString& root) {
    Source source{.files = files, .root = root};
    identifyByPlace(QFileInfo(files.front()).path(), source);
    if (!source.rank)
        source.rank = numberInName(R"((?:^|[^a-z])rank[-_]?(\d+))", QFileInfo(source.root).fileName());
    return source;
}

// A capture has one kernel_details.csv, so several that someone has gathered are of several ranks or runs.
void separateKernelTables(QStringList& files, Claim& claim) {
    QStringList own = files;
    own.removeIf([](const QString& path) {
        return QFileInfo(path).fileName().startsWith("op_summary") || kindOfCsv(path) != TableKind::Kernels;
    });
    if (own.size() < 2)
        return;
    for (const QString& path : std::as_const(own)) {
        claim.sources.push_back(sourceOfTables({path}, path));
        files.removeOne(path);
    }
}

} // namespace

void markDamaged(TableKind kind, const QString& path, Capture& capture) {
    using model::Topic;
    const auto mark = [&](Topic topic) { capture.damagedFiles[static_cast<std::size_t>(topic)] = path; };
    if (kind == TableKind::Kernels)
        std::ranges::for_each(std::array{Topic::Kernels, Topic::Shapes, Topic::HardwareCounters}, mark);
    else if (kind != TableKind::Steps && kind != TableKind::Plain)
        mark(Topic::Memory);
}

Claim TablesImporter::claim(const Listing& listing) const {
    Claim claim;
    const QDir folder(listing.folder);
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") &&
        std::ranges::any_of(QDir(folder.filePath("ASCEND_PROFILER_OUTPUT")).entryList(QDir::Files),
                            isExportedName))
        claim.folders = listing.folders.filter(QRegularExpression("^PROF_"));
    const bool exported = isExportFolder(listing.folder);
    QStringList files;
    for (const QString& name : listing.files) {
        if (isMainTableName(name) || (exported && isExportedName(name)) ||
            (listing.chosen &&
             (isKnownTableName(name) || isCommunicationName(name) || kindOfCsv(folder.filePath(name))))) {
            claim.files.append(name);
            files.append(folder.filePath(name));
        }
    }
    if (files.isEmpty() || (!listing.chosen && hasTimelineBeside(listing)))
        return {.folders = claim.folders};
    if (listing.chosen || !exported)
        separateKernelTables(files, claim);
    if (files.isEmpty())
        return claim;
    std::stable_partition(files.begin(), files.end(),
                          [](const QString& path) { return isMainTableName(QFileInfo(path).fileName()); });
    Source source =
        sourceOfTables(files, listing.chosen || !claim.sources.empty() ? files.front() : listing.folder);
    // In a folder, the rest comes with it. Each file is then read once, and the pieces of a table together.
    for (const QString& path : claim.sources.empty() ? filesAround(source) : QStringList()) {
        const QString name = QFileInfo(path).fileName();
        if (!source.files.contains(path) && (!listing.chosen || isSettingsName(name))) {
            source.files.append(path);
            claim.files.append(name);
        }
    }
    claim.sources.push_back(std::move(source));
    return claim;
}

QStringList TablesImporter::companionsOf(const Source& source) const {
    return source.importer == this ? QStringList() : filesAround(source);
}

void TablesImporter::read(const QStringList& files, Capture& capture) const {
    QStringList tables;
    for (const QString& path : files) {
        const QString name = QFileInfo(path).fileName();
        if (isSettingsName(name))
            addSettings(capture.settings, "", readJsonObject(path, capture.diagnostics));
        else if (isCommunicationName(name))
            offerCommunicationJson(path, capture);
        else
            tables.append(path);
    }
    for (const TableFiles& table : sortIntoTables(tables, capture.diagnostics))
        readCsvTable(table, capture);
    capture.afterLayout.emplace_back(
        [](model::Rank& rank) { rank.format = rank.format.empty() ? "ascend-csv" : rank.format; });
}

} // namespace importers::ascend_text

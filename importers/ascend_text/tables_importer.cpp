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

bool isSettingsName(const QString& name) {
    return matchName(R"(^profiler_(info(_\d+)?|metadata)\.json$)", name).hasMatch();
}

bool isCommunicationName(const QString& name) {
    return matchName(R"(^communication(_matrix)?\.json(\.gz)?$)", name).hasMatch();
}

bool isMainTableName(const QString& name) {
    return isCsvName(name) &&
           matchName("^(kernel_details|op_summary|step_trace_time|memory_record|operator_memory)", name)
               .hasMatch();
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
        take(folder, [](const QString& name) { return isCsvName(name) || isCommunicationName(name); });
    if (!folders.isEmpty())
        take(source.root, isSettingsName);
    return files;
}

std::string_view unitInStepTable(std::string_view title) {
    return isAnyOf(looseText(title), {"step", "deviceid"}) ? "" : "us";
}

void readCsvTable(const TableFiles& table, Capture& capture) {
    switch (table.kind) {
    case TableKind::Kernels: readKernelTable(table, capture); break;
    case TableKind::Steps: readStepTable(table, capture); break;
    case TableKind::Plain:
        // Its rows are read when someone asks, but a file that cannot be read at all is worth knowing of now.
        if (const CsvReader csv(table.files.front(), table.expected); !csv.usable())
            return capture.report(csv.diagnostics());
        break;
    default: readMemoryTable(table, capture);
    }
    if (table.kind == TableKind::Plain || CsvReader(table.files.front(), table.expected).usable())
        capture.addTable(recordedCsv({table.name, table.files, table.expected,
                                      table.kind == TableKind::Steps ? unitInStepTable : nullptr}));
}

} // namespace

Claim TablesImporter::claim(const Listing& listing) const {
    Claim claim;
    const QDir folder(listing.folder);
    if (listing.folders.contains("ASCEND_PROFILER_OUTPUT") &&
        std::ranges::any_of(QDir(folder.filePath("ASCEND_PROFILER_OUTPUT")).entryList(QDir::Files),
                            isMainTableName))
        claim.folders = listing.folders.filter(QRegularExpression("^PROF_"));
    Source source;
    for (const QString& name : listing.files) {
        if (isMainTableName(name) || (listing.chosen && kindOfCsv(folder.filePath(name)))) {
            claim.files.append(name);
            source.files.append(folder.filePath(name));
        }
    }
    if (source.files.isEmpty() || (!listing.chosen && hasTimelineBeside(listing.folder)))
        return {.folders = claim.folders};
    source.root = listing.chosen ? source.files.front() : listing.folder;
    identifyByPlace(listing.folder, source);
    if (!source.rank)
        source.rank = numberInName(R"((?:^|[^a-z])rank[-_]?(\d+))", QFileInfo(source.root).fileName());
    // In a folder, the rest comes with it. Each file is then read once, and the pieces of a table together.
    for (const QString& path : listing.chosen ? QStringList() : filesAround(source)) {
        if (!source.files.contains(path))
            source.files.append(path);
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

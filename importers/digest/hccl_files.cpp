#include "importers/digest/hccl_files.h"

#include "importers/ascend_text/communication_rows.h"
#include "importers/ascend_text/table_files.h"
#include "importers/io/json_file.h"

namespace importers::communication {
namespace {

QStringList allFilesOf(const Source& source) {
    QStringList files = source.files;
    for (const Importer* importer : registry())
        files += importer->companionsOf(source);
    files.removeDuplicates();
    return files;
}

// Returns whether nothing was lost.
bool readHcclFile(const QString& path, bool links, HcclRecords& records, model::Diagnostics& diagnostics,
                  const std::stop_token& stop) {
    const std::size_t problems = diagnostics.size();
    bool whole = true;
    std::int64_t dropped = 0;
    const auto add = [&](const CommunicationRow& row) { dropped += records.add(row) ? 0 : 1; };
    if (ascend_text::isCommunicationName(QFileInfo(path).fileName())) {
        whole = ascend_text::readCommunicationJson(path, diagnostics, stop, add);
        if (!whole && !ascend_text::isCheckedOnLoad(path))
            readJsonObject(path, diagnostics);
    } else {
        ascend_db::Database database(path, stop); // loading the rank has said so if it does not open
        for (const CommunicationTable* spec :
             {&communicationTimes, &communicationBandwidth, &communicationMatrix}) {
            if (links == (spec == &communicationMatrix))
                readCommunicationTable(database, spec->inDatabase, *spec, add);
        }
        std::ranges::copy(database.diagnostics, std::back_inserter(diagnostics));
    }
    reportDroppedRows(path, dropped, diagnostics);
    return whole && diagnostics.size() == problems;
}

} // namespace

HcclFiles readHcclFiles(const Source& source, model::Diagnostics& diagnostics, const std::stop_token& stop) {
    QStringList files = allFilesOf(source);
    // The small database of the analysis, then the text, and last a database that may have such tables too.
    const auto priority = [](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        return name.contains("analy") && name.endsWith(".db") ? 0
               : ascend_text::isCommunicationName(name)       ? 1
               : name.endsWith(".db")                         ? 2
                                                              : 3;
    };
    files.removeIf([&](const QString& path) { return priority(path) == 3; });
    std::ranges::stable_sort(files, {}, priority);
    HcclFiles found;
    for (const bool links : {false, true}) {
        const auto count = links ? &HcclRecords::linkCount : &HcclRecords::callCount;
        HcclRecords& best = links ? found.links : found.calls;
        for (const QString& path : std::as_const(files)) {
            if (priority(path) == 1 &&
                QFileInfo(path).fileName().contains("matrix", Qt::CaseInsensitive) != links)
                continue;
            HcclRecords records;
            const bool whole =
                readHcclFile(path, links, records, diagnostics, stop) && (records.*count)() > 0;
            if (whole || (records.*count)() > (best.*count)())
                best = std::move(records);
            found.callsAreWhole = found.callsAreWhole || (whole && !links);
            if (whole)
                break;
        }
    }
    return found;
}

void readCommunicationTable(ascend_db::Database& database, const QString& table,
                            const CommunicationTable& spec, const VisitCommunicationRow& visit,
                            const std::map<QString, QString>& renamed) {
    QStringList columns;
    for (const CommunicationColumn& column : spec.columns()) {
        const auto other = renamed.find(column.inDatabase);
        const bool differs = other != renamed.end() && database.file().hasColumn(table, other->second);
        columns.append(differs ? other->second : column.inDatabase);
    }
    const int count = static_cast<int>(columns.size());
    CommunicationRow cells{&spec, std::vector<std::string>(columns.size())};
    database.read(table,
                  columns << "rank_id"
                          << "rank_set",
                  [&](const SqliteRow& row) {
                      for (int column = 0; column < count; ++column)
                          cells.cells[static_cast<std::size_t>(column)] = row.exactText(column);
                      cells.rank = row.text(count);
                      cells.members = row.text(count + 1);
                      visit(cells);
                  });
}

} // namespace importers::communication

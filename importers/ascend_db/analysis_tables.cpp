// analysis.db, and the tables of the main database that are shown as they are.
#include "importers/ascend_db/tables.h"
#include "importers/tables/column_names.h"
#include "importers/tables/communication_columns.h"
#include "importers/tables/text_table.h"
#include "model/units.h"

namespace importers::ascend_db {
namespace {

void offerTable(const Database& database, const QString& table, std::string name,
                std::vector<std::string> titles, const QStringList& columns, Capture& capture) {
    if (!database.file().rowIdsOf(table))
        return;
    model::RecordedTable recorded{name, QDir::toNativeSeparators(database.path()).toStdString()};
    recorded.read = [path = database.path(), table, name = std::move(name), titles = std::move(titles),
                     columns](model::Diagnostics& diagnostics) {
        Database again(path);
        if (!again.file().error().isEmpty())
            again.warn(Messages::tr("The database cannot be opened: %1.").arg(again.file().error()));
        TextTable rows(name, titles);
        again.read(table, columns, [&](const SqliteRow& row) {
            for (int column = 0; column < columns.size(); ++column)
                rows.add(row.exactText(column));
        });
        std::ranges::copy(again.diagnostics, std::back_inserter(diagnostics));
        return std::move(rows).finish();
    };
    capture.addTable(std::move(recorded));
}

void offerAsItIs(const Database& database, const QString& table, std::string name, Capture& capture) {
    const QStringList columns = database.file().columnsOf(table);
    std::vector<std::string> titles;
    for (const QString& column : columns) {
        const bool isStepTime = table == "StepTraceTime" && column != "step" && column != "deviceId";
        titles.push_back((isStepTime              ? column + "(us)"
                          : column.endsWith("Ns") ? column.chopped(2) + "(ns)"
                                                  : column)
                             .toStdString());
    }
    offerTable(database, table, std::move(name), std::move(titles), columns, capture);
}

} // namespace

void readStepTimes(Database& database, const QString& table, const VisitRecordedStep& visit) {
    std::int64_t dropped = 0;
    database.read(table,
                  {"step", "deviceId", "computing", "communication", "communication_not_overlapped", "free",
                   "bubble", "preparing", "type", "index"},
                  [&](const SqliteRow& row) {
                      const auto ns = [&](int column) {
                          const std::optional<model::Nanos> value =
                              model::parseScaledDecimal(row.exactText(column), 3);
                          return value && std::abs(*value) <= model::maxDurationNs ? value : std::nullopt;
                      };
                      if (ns(2) && ns(3) && ns(4) && ns(5))
                          visit({smallIndex(row.integer(0)), smallIndex(row.integer(1)), *ns(2), *ns(3),
                                 *ns(4), *ns(5), ns(6).value_or(0), ns(7)},
                                row.text(8), row.text(9));
                      else
                          ++dropped;
                  });
    if (dropped > 0)
        database.warn(
            Messages::tr("A row of table %1 was dropped because a time in it is missing or not valid.")
                .arg(table),
            dropped);
}

void readAnalysisTables(Database& database, Capture& capture) {
    if (capture.steps.empty())
        readStepTimes(database, "StepTraceTime",
                      [&](const model::RecordedStep& step, std::string_view, std::string_view) {
                          capture.steps.push_back(step);
                      });
    offerAsItIs(database, "StepTraceTime", "step_trace_time", capture);
    for (const CommunicationTable* spec :
         {&communicationTimes, &communicationBandwidth, &communicationMatrix}) {
        QStringList columns;
        for (const CommunicationColumn& column : spec->columns())
            columns.append(column.inDatabase);
        offerTable(database, spec->inDatabase, spec->name, spec->titles(), columns, capture);
    }
    for (const char* table : {"NIC", "ROCE", "HCCS", "PCIE", "QOS", "CPU_USAGE", "HOST_MEM_USAGE",
                              "HOST_DISK_USAGE", "HOST_NETWORK_USAGE", "MEMCPY_INFO"})
        offerAsItIs(database, table, snakeCase(table), capture);
}

} // namespace importers::ascend_db

// Writes results into a folder under msprobe's file names. The folder is made if need be, and a file appears
// only once it is whole.
#pragma once

#include "model/table.h"

#include <QIODevice>
#include <QStringList>

namespace exporters {

struct WrittenFiles {
    QStringList paths;
    QString error; // empty if all went well
};

enum class ResultFormat { Csv, Xlsx };

// compare_result[_<unit>]_<time>.csv or .xlsx, from analysis::msprobeResult(). The unit is the target's rank
// folder, such as "rank3", or empty. More rows than `partRows` go into further files, or sheets.
WrittenFiles writeMsprobeResult(const QString& folder, const QString& unit, const model::Table& table,
                                ResultFormat format, std::size_t partRows = 1'000'000);

// For the files whose names have no time in them. An earlier one is replaced.
WrittenFiles writeNamedCsv(const QString& folder, const QString& name, const model::Table& table);
WrittenFiles writeNamedSheets(const QString& folder, const QString& name, std::vector<model::Table> sheets);

// compare_result_<unit>_<time>.json; `write` calls analysis::writeCallComparison().
WrittenFiles writeMsprobeCalls(const QString& folder, const QString& unit,
                               const std::function<void(QIODevice&)>& write);
// <table's name>_<time>.csv for each, with a byte-order mark and CRLF.
WrittenFiles writeTimedTables(const QString& folder, const std::vector<model::Table>& tables);
// diff_analyze_<ns>.json and anomaly_analyze_<ns>.json. An empty text gives no file.
WrittenFiles writeDiffAnalysis(const QString& folder, const std::string& json);
WrittenFiles writeAnomalyAnalysis(const QString& folder, const std::string& json);
// Each text under its path within the folder.
WrittenFiles writeTextResults(const QString& folder,
                              const std::vector<std::pair<std::string, std::string>>& files);

} // namespace exporters

// The rows of one of a monitor's CSV files.
#pragma once

#include "importers/tables/csv_reader.h"
#include "model/monitor.h"

namespace importers::monitor {

struct Tensor {
    std::string name;
    model::monitor::Scope scope = model::monitor::Scope::Other;
    int vppStage = 0;
};

struct FileRows {
    std::vector<std::string> statistics;
    std::vector<Tensor> tensors;
    // For each row.
    std::vector<std::uint32_t> tensorOf;
    std::vector<int> steps;
    std::vector<float> values;

    std::vector<std::size_t> takes; // the first row of each run that wrote to the file
    std::optional<int> decimals;    // the most that a value has, where the monitor rounds
    std::optional<CsvPlace> end;    // where to go on, unless a row was used that may yet grow
    std::optional<CsvPlace> unfinished;
    model::Diagnostics diagnostics;
};

FileRows readMonitorFile(const QString& path, std::optional<CsvPlace> from, const std::stop_token& stop);

} // namespace importers::monitor

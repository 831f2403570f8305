// What the profiler wrote of single kernels beyond their labels: in its table, its database or its counters.
#pragma once

#include "model/table.h"

#include <unordered_map>

namespace analysis::sheets::advisor {

class KernelRecords {
public:
    struct Record {
        std::size_t row = 0; // in the table of kernels; without one, among all tasks in order of start
        model::Cell mixBlocks, outputDtypes, outputFormats;
    };

    KernelRecords(const model::Rank& rank, std::vector<model::SliceId> ids, model::Diagnostics& diagnostics);

    // These take one of the kernels that were named.
    const Record& of(model::SliceId id) const { return m_records.at(id); }
    std::optional<double> counter(model::SliceId id, std::string_view name) const;
    // That tool hands a CSV file's cells on as text, and a database's as numbers.
    model::Cell amount(std::optional<double> value) const;
    model::Cell count(std::optional<double> value) const;

private:
    void readTable(const model::Table& table);
    void readArguments(std::vector<model::SliceId> ids, model::Diagnostics& diagnostics);
    void numberByStart();

    const model::Rank& m_rank;
    bool m_fromTable = false;
    std::unordered_map<model::SliceId, Record> m_records;
    std::unordered_map<model::SliceId, std::size_t> m_counterRows;
};

} // namespace analysis::sheets::advisor

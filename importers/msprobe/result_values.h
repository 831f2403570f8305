// Turns the cells of a result's current row into values, metrics and a verdict.
#pragma once

#include "importers/msprobe/result_cells.h"
#include "importers/msprobe/result_rows.h"

#include <map>

namespace importers::msprobe {

class ResultValues {
public:
    explicit ResultValues(ResultRows& rows) : m_rows(rows) {}

    // `side` is the field of its name. The call, the path and the role are left unset.
    model::DumpValue value(ResultField side, const ResultRowName& name, model::StringPool& strings);
    model::TensorMetrics metrics(const model::DumpValue& target, const model::DumpValue& golden);
    model::RecordedComparison::Judgement judgement(bool matched, model::StringPool& strings);

    // Notes that the cell makes no sense.
    void complain(ResultField field);
    void report(const QString& path, model::Diagnostics& diagnostics) const;

private:
    struct Complaint {
        std::int64_t count = 0;
        QString row, cell; // of the first
    };

    std::optional<model::Statistic> numberIn(ResultField field, bool integer);
    model::Statistic statistic(ResultField field, const model::DumpValue& value, model::StringPool& strings);
    double metric(ResultField field);

    ResultRows& m_rows;
    std::map<ResultField, Complaint> m_complaints;
};

// Once all calls and values are there: links the passes, and tells the level and the framework from them.
void settleRebuiltDump(model::Dump& dump);

} // namespace importers::msprobe

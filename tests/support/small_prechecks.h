// Pre-checks of a few outputs, made for tests.
#pragma once

#include "analysis/precheck/review_tables.h"
#include "importers/discovery.h"
#include "importers/precheck/precheck_reader.h"
#include "model/units.h"
#include "tests/simulator/stages/precheck_simulator.h"
#include "tests/support/fixtures.h"

namespace tests::prechecks {

using model::precheck::Metric;
using Outputs = std::vector<simulator::CheckedOutput>;
using Cells = std::map<Metric, std::string>;

// All five benchmark metrics, at 1/8 unless `changes` has them.
inline Cells benchmark(Cells changes = {}) {
    for (const Metric metric :
         {Metric::Balance, Metric::Rmse, Metric::SmallValues, Metric::MaxRelative, Metric::MeanRelative})
        changes.emplace(metric, "0.125");
    return changes;
}

inline simulator::CheckedOutput forward(const std::string& call, Cells cells = benchmark(),
                                        const std::string& dtype = "torch.float32",
                                        const std::string& status = "pass") {
    return {call + ".forward.output.0", std::move(cells), dtype, status};
}

inline importers::precheck::Sides read(const QString& npu, const QString& gpu = {}) {
    const auto source = [](const QString& path) { return importers::discover({path}).stages.at(0); };
    return importers::precheck::readSides(source(npu),
                                          gpu.isEmpty() ? std::nullopt : std::optional(source(gpu)), {});
}

inline analysis::precheck::ReviewPtr compare(const Outputs& npu, const Outputs& gpu) {
    const Scratch scratch;
    const importers::precheck::Sides sides = read(scratch.write("npu.csv", simulator::precheckDetails(npu)),
                                                  scratch.write("gpu.csv", simulator::precheckDetails(gpu)));
    return analysis::precheck::reviewOf(sides.npu, sides.gpu);
}

// "a|b; a|b". Columns are named by id, with commas between.
inline QString cellsOf(const model::Table& table, const QString& columns) {
    QStringList rows;
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        QStringList cells;
        for (const QString& id : columns.split(','))
            cells << QString::fromStdString(model::exactText(table.column(id.toStdString())->value(row)));
        rows << cells.join('|');
    }
    return rows.join("; ");
}

inline QString callsOf(const analysis::precheck::ReviewPtr& review, const QString& columns) {
    return cellsOf(analysis::precheck::callsTable(review, review->worstFirst), columns);
}

inline QString messagesOf(const model::Diagnostics& diagnostics) {
    QString text;
    for (const model::Diagnostic& diagnostic : diagnostics)
        text += QString::fromStdString(diagnostic.message + '\n');
    return text;
}

} // namespace tests::prechecks

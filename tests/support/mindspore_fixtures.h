// What the tests of MindSpore's folders share.
#pragma once

#include "model/units.h"
#include "tests/support/fixtures.h"

namespace tests::mindspore {

// `tid` is JSON, as it is a string in some versions and a number in others.
inline std::string on(int pid, std::string_view tid, std::string_view name, double tsUs, double durUs,
                      std::string_view more = {}) {
    return slice(name, tsUs, durUs,
                 R"("pid":)" + std::to_string(pid) + R"(,"tid":)" + std::string(tid) + std::string(more));
}

// Two steps of 100 µs. Its zero is 5 s on the device's clock.
inline std::string firstTimeline() {
    std::vector<std::string> events;
    for (const double stepUs : {0, 100}) {
        events.push_back(on(9000, R"("0")", "GetNext", stepUs, 5));
        events.push_back(on(3, R"("519")", "Conv2D-op1", stepUs + 10, 20));
        events.push_back(on(3, R"("519")", "MatMul-op2", stepUs + 40, 10));
        events.push_back(on(3, R"("520")", "AllReduce-op3", stepUs + 50, 20));
        events.push_back(on(3, R"("519")", "ApplyMomentum-op4", stepUs + 80, 10));
    }
    return traceOf(events);
}

// Empty if the rank has no such table.
inline model::Table tableOf(const model::Rank& rank, std::string_view name) {
    model::Diagnostics ignored;
    const auto found = std::ranges::find(rank.recordedTables, name, &model::RecordedTable::name);
    return found != rank.recordedTables.end() ? found->read(ignored) : model::Table{};
}

// As people see it.
inline std::string shown(const model::Rank& rank, std::string_view table, std::string_view column,
                         std::size_t row = 0) {
    const model::Table rows = tableOf(rank, table);
    const model::Column* found = rows.column(column);
    return found && row < rows.rowCount ? model::humanText(found->value(row), found->unit) : "no such cell";
}

inline bool mentions(const model::Diagnostics& diagnostics, std::string_view file, std::string_view words) {
    return std::ranges::any_of(diagnostics, [&](const model::Diagnostic& one) {
        return one.file.ends_with(file) && one.message.find(words) != std::string::npos;
    });
}

} // namespace tests::mindspore

// The sheets of findings on settings, host calls and collectives.
#include "analysis/advice/rule_parts.h"
#include "analysis/advisor_sheets/sheet_parts.h"
#include "analysis/compare_sheets/call_texts.h"

#include <numeric>

namespace analysis::sheets::advisor {
namespace {

using model::SliceId;

Tables pausesSheet(const Source& source, std::string name, std::vector<SheetRow> rows) {
    std::vector<std::string> headers{"timestamp", "duration(us)"};
    if (source.isCluster()) {
        headers.insert(headers.begin(), "Rank id");
        for (SheetRow& row : rows)
            row.insert(row.begin(), model::toCell(source.finding.rank));
    }
    return {plainSheet(std::move(name), headers, std::move(rows))};
}

// The rows of the details, in the order in which their collectives started.
std::vector<std::size_t> rowsByStart(const Source& source) {
    std::vector<std::size_t> rows(source.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return source.cell("start_ns", row); });
    return rows;
}

} // namespace

Tables environmentSheet(const Source& source) {
    std::vector<SheetRow> rows;
    for (std::size_t row = 0; row < source.rowCount(); ++row)
        rows.push_back({source.cell("name", row), source.cell("value", row), source.cell("seen", row),
                        source.cell("advice", row)});
    return {plainSheet(source.name, {"Environment", "Value", "Description", "Suggestion"}, std::move(rows))};
}

Tables affinitySheet(const Source& source) {
    FirstSeen<std::vector<SliceId>> byApi; // the first call of each run
    std::vector<SliceId> all;
    for (std::size_t row = 0; row < source.rowCount(); ++row) {
        const std::vector<SliceId> calls = source.calls(row);
        const std::size_t length = calls.size() / static_cast<std::size_t>(source.number("count", row));
        for (std::size_t at = 0; at < calls.size(); at += length)
            byApi[source.text("name", row)].push_back(all.emplace_back(calls[at]));
    }
    const CallTexts texts(source.finding.timeline, std::move(all), source.diagnostics);
    std::vector<SheetRow> rows;
    byApi.forEach([&](const std::string& api, const std::vector<SliceId>& calls) {
        FirstSeen<std::int64_t> counts;
        for (const SliceId id : calls)
            ++counts[texts.of(id, CallTexts::Stack)];
        const auto first = std::ssize(rows);
        counts.forEach([&](const std::string& stack, std::int64_t count) {
            if (!stack.empty() && stack != CallTexts::unknown)
                rows.push_back({api, stack, count});
        });
        std::stable_sort(rows.begin() + first, rows.end(),
                         [](const SheetRow& a, const SheetRow& b) { return a[2] > b[2]; });
        if (first == std::ssize(rows))
            rows.push_back({api, "null", "null"});
    });
    return {plainSheet(source.name, {"Affinity API", "Code stacks", "Stack called counts"}, std::move(rows))};
}

Tables dispatchSheet(const Source& source) {
    double count = 0, totalNs = 0;
    for (std::size_t row = 0; row < source.rowCount(); ++row) {
        count += source.number("count", row);
        totalNs += source.number("total_ns", row);
    }
    return {plainSheet(source.name, {"Issues", "op name", "counts", "total time"},
                       {{"operator dispatch", "aclopCompileAndExecute", count, totalNs / 1e3}})};
}

// The details are cut short, so the rank is read again.
Tables collectionsSheet(const Source& source) {
    const model::Rank& rank = source.rank();
    std::vector<SheetRow> rows;
    for (SliceId id = 0; id < rank.recordedSlices().end; ++id) {
        if (rank.labelOf(id).activity == model::Activity::GarbageCollection &&
            rank.slices.kind[id] != model::SliceKind::Marker &&
            rank.slices.durationNs[id] >= advice::slowCollectionNs)
            rows.push_back({clockInUs(rank.slices.startNs[id]), inUs(rank.slices.durationNs[id])});
    }
    std::ranges::stable_sort(rows, std::greater{}, [](const SheetRow& row) { return row[1]; });
    return pausesSheet(source, source.name, std::move(rows));
}

Tables silencesSheet(const Source& source) {
    std::vector<SheetRow> rows;
    for (std::size_t row = 0; row < source.rowCount(); ++row) {
        const auto startNs = std::get<std::int64_t>(source.cell("gap_start_ns", row));
        const model::Nanos wholeUs = startNs / 1000; // a double cannot hold the nanoseconds
        rows.push_back(
            {static_cast<double>(wholeUs) + inUs(startNs % 1000), source.number("gap_ns", row) / 1e3});
    }
    std::ranges::sort(rows);
    return pausesSheet(source, "ConjecturedGcAnalysis", std::move(rows));
}

Tables packetsSheet(const Source& source) {
    std::vector<std::string> headers;
    SheetRow cells;
    for (const std::string transport : {"SDMA", "RDMA"}) {
        double all = 0, small = 0, smallNs = 0;
        for (std::size_t row = 0; row < source.rowCount(); ++row) {
            if (source.text("transport", row) != transport)
                continue;
            all = source.number("collectives_of_transport", row);
            smallNs += source.number("transit_ns", row);
            ++small;
        }
        if (small == 0)
            continue;
        headers.insert(headers.end(),
                       {transport + " total count", "Small " + transport + " count",
                        "Small " + transport + " ratio", "Small " + transport + " duration(ms)"});
        append(cells, {all, small, small / all, smallNs / 1e6});
    }
    return cells.empty() ? Tables() : Tables{plainSheet(source.name, headers, {cells})};
}

Tables contentionSheet(const Source& source) {
    std::vector<SheetRow> rows;
    for (const std::size_t row : rowsByStart(source))
        rows.push_back({source.cell("name", row), roundedTo(source.number("total_ns", row) / 1e6, 4),
                        roundedTo(source.number("bandwidth_gbps", row), 2)});
    return {plainSheet(source.name, {"op name", "duration(ms)", "bandwidth(GB/s)"}, std::move(rows))};
}

Tables alignmentSheet(const Source& source) {
    std::vector<SheetRow> rows;
    for (const std::size_t row : rowsByStart(source)) {
        const double bytes = source.number("size_bytes", row);
        const double timeNs = source.number("transit_ns", row);
        rows.push_back({source.cell("name", row), source.cell("size_bytes", row), timeNs / 1e3,
                        source.number("unaligned_ns", row) / 1e3,
                        timeNs > 0 ? roundedTo(bytes / timeNs, 4) : 0.0});
    }
    return {plainSheet(
        source.name,
        {"op name", "total size(Byte)", "duration(us)", "abnormal duration(us)", "bandwidth(GB/s)"},
        std::move(rows))};
}

Tables resendingSheet(const Source& source) {
    std::vector<SheetRow> rows;
    for (std::size_t row = 0; row < source.rowCount(); ++row) {
        const auto group =
            std::ranges::find(source.request.cluster->groups, source.text("group", row), &ClusterGroup::id);
        std::string ranks;
        for (const int rank : group->ranks)
            ranks += (ranks.empty() ? "" : ", ") + std::to_string(rank);
        const double bytes = source.number("size_bytes", row);
        const double timeNs = source.number("time_ns", row);
        rows.push_back({'(' + ranks + (group->ranks.size() == 1 ? ",)" : ")"), source.cell("name", row),
                        "step" + source.text("step", row), source.text("rank", row), bytes / 1e6,
                        timeNs / 1e6, roundedTo(bytes / timeNs, 4)});
    }
    return {plainSheet(source.name,
                       {"Communication group", "Op name", "Step id", "Rank id", "RDMA transmit size(MB)",
                        "RDMA transmit time(ms)", "RDMA bandwidth"},
                       std::move(rows))};
}

} // namespace analysis::sheets::advisor

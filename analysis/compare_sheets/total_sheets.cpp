// The sheets that sum by name: communication, host calls and kernels.
#include "analysis/compare_sheets/call_texts.h"
#include "analysis/compare_sheets/collective_groups.h"
#include "analysis/compare_sheets/kernel_classes.h"
#include "analysis/compare_sheets/sheet_makers.h"
#include "model/collective_type.h"

namespace analysis::sheets {
namespace {

using model::SliceId;
using model::SliceKind;
using model::Unit;

struct CollectiveSums {
    Sides<Durations> own;
    FirstSeen<Sides<Durations>> tasks;
};

SheetRow communicationCells(const std::string& name, const model::Cell& task, const Sides<Durations>& sums) {
    SheetRow row;
    for (const Side side : bothSides) {
        if (const Durations& own = sums[side]; own.calls > 0)
            append(row,
                   {name, task, own.calls, inUs(own.totalNs),
                    inUs(own.totalNs) / static_cast<double>(own.calls), inUs(own.maxNs), inUs(own.minNs)});
        else
            append(row, {{}, {}, {}, 0.0, {}, {}, {}});
    }
    return row;
}

struct ApiSums {
    std::int64_t calls = 0;
    model::Nanos totalNs = 0;
    model::Nanos selfNs = 0;
};

// Of the values as the sheet shows them, unless those are too coarse for it.
double apiRatioOf(Sides<double> valuesMs) {
    return std::min(valuesMs.base, valuesMs.now) < 0.1
               ? ratioOf(valuesMs)
               : ratioOf({roundedTo(valuesMs.base, 2), roundedTo(valuesMs.now, 2)});
}

// By type and then by shapes or core. Where a side has no types, both go by name alone.
FirstSeen<Sides<Durations>> kernelSums(const Trees& trees, bool byCore) {
    const bool typed = hasKernelTypes(*trees.base) && hasKernelTypes(*trees.now);
    FirstSeen<Sides<Durations>> sums;
    for (const Side side : bothSides) {
        const model::Rank& rank = *trees[side]->rank;
        FirstSeen<FirstSeen<Durations>> byType;
        std::vector<Durations*> ofLabel(rank.labels.size());
        for (const SliceId id : trees[side]->work) {
            const bool isKernel = rank.slices.kind[id] == SliceKind::Kernel;
            if (!isKernel && (byCore || rank.slices.kind[id] != SliceKind::Collective))
                continue;
            Durations*& own = ofLabel[rank.slices.label[id]];
            if (!own) {
                const model::Label& label = rank.labelOf(id);
                const std::string_view name = rank.name(id);
                const std::string detail = !typed || !isKernel ? ""
                                           : byCore            ? std::string(rank.strings[label.core])
                                                               : quotedShapes(rank, label);
                own = &byType[!isKernel && name.starts_with("hcom_") ? name.substr(0, name.find('_', 5) + 1)
                              : typed && label.type != 0             ? rank.strings[label.type]
                                                                     : name][detail.empty() ? "N/A" : detail];
            }
            own->add(rank.slices.durationNs[id]);
        }
        byType.forEach([&](const std::string& type, const FirstSeen<Durations>& details) {
            details.forEach([&](const std::string& detail, const Durations& times) {
                sums[std::string(type).append(1, '\0').append(detail)][side] = times;
            });
        });
    }
    bool pairs = typed; // a GPU's names against an NPU's would only fill the sheet
    sums.forEach([&](const std::string&, const Sides<Durations>& both) {
        pairs = pairs || (both.base.calls > 0 && both.now.calls > 0);
    });
    return pairs ? sums : FirstSeen<Sides<Durations>>();
}

std::vector<SheetRow> kernelRows(const Trees& trees, bool byCore) {
    const int decimals = byCore ? 3 : 2;
    std::vector<SheetRow> rows;
    kernelSums(trees, byCore).forEach([&](const std::string& key, const Sides<Durations>& sums) {
        const std::size_t cut = key.rfind('\0');
        SheetRow& row = rows.emplace_back(SheetRow{key.substr(0, cut), key.substr(cut + 1)});
        Sides<double> total;
        Sides<double> mean;
        for (const Side side : bothSides) {
            const Durations& own = sums[side];
            if (own.calls == 0) {
                const model::Cell none = byCore ? model::Cell(0.0) : model::Cell();
                append(row, {0.0, 0.0, none, none, none});
                continue;
            }
            total[side] = roundedTo(inUs(own.totalNs), decimals);
            mean[side] = roundedTo(total[side] / static_cast<double>(own.calls), decimals);
            append(row, {total[side], mean[side], roundedTo(inUs(own.maxNs), decimals),
                         roundedTo(inUs(own.minNs), decimals), own.calls});
        }
        append(row, {ratioOf(total), ratioOf(mean)});
    });
    return rows;
}

SheetLayout kernelLayout(std::string name, std::string first, std::string second) {
    return {std::move(name),
            "Order Id",
            {{std::move(first), Unit::Text}, {std::move(second), Unit::Text}},
            {{"Total Duration(us)"},
             {"Avg Duration(us)"},
             {"Max Duration(us)"},
             {"Min Duration(us)"},
             {"Calls", Unit::Count}},
            {{"Diff Total Ratio", Unit::Error}, {"Diff Avg Ratio", Unit::Error}}};
}

} // namespace

model::Table communicationSheet(const Trees& trees) {
    FirstSeen<CollectiveSums> byType;
    for (const Side side : bothSides) {
        const model::Rank& rank = *trees[side]->rank;
        std::vector<CollectiveSums*> ofLabel(rank.labels.size());
        const auto sumsOf = [&](SliceId id) {
            CollectiveSums*& sums = ofLabel[rank.slices.label[id]];
            return sums ? sums : sums = &byType[model::typeInName(rank.name(id))];
        };
        for (const SliceId id : trees[side]->work) {
            if (rank.slices.kind[id] == SliceKind::Collective)
                sumsOf(id)->own[side].add(rank.slices.durationNs[id]);
        }
        for (const CollectiveGroup& group : collectiveGroupsOf(*trees[side])) {
            for (const auto& [task, collective] : group.tasks)
                sumsOf(collective)->tasks[rank.name(task)][side].add(rank.slices.durationNs[task]);
        }
    }
    std::vector<SheetRow> rows;
    byType.forEach([&](const std::string& type, const CollectiveSums& sums) {
        const Sides<double> total{inUs(sums.own.base.totalNs), inUs(sums.own.now.totalNs)};
        append(rows.emplace_back(communicationCells(type, {}, sums.own)), {diffOf(total), ratioOf(total)});
        sums.tasks.forEach([&](const std::string& task, const Sides<Durations>& times) {
            append(rows.emplace_back(communicationCells("|", task, times)), {{}, {}});
        });
    });
    return sheetOf({"CommunicationCompare",
                    "Order Id",
                    {},
                    {{"Communication OP Name", Unit::Text},
                     {"Task Name", Unit::Text},
                     {"Calls", Unit::Count},
                     {"Total Duration(us)"},
                     {"Avg Duration(us)"},
                     {"Max Duration(us)"},
                     {"Min Duration(us)"}},
                    {{"Diff Duration(us)"}, {"Diff Ratio", Unit::Error}}},
                   std::move(rows));
}

model::Table apiSheet(const Trees& trees) {
    if (trees.base->nodes.empty() || trees.now->nodes.empty())
        return {};
    FirstSeen<Sides<ApiSums>> byName;
    for (const Side side : bothSides) {
        const HostTree& tree = *trees[side];
        for (std::uint32_t node = 0; node < tree.nodes.size(); ++node) {
            ApiSums& sums = byName[tree.name(node)][side];
            model::Nanos selfNs = tree.time(node).durationNs();
            ++sums.calls;
            model::addDuration(sums.totalNs, selfNs);
            for (const std::uint32_t child : tree.children[node])
                selfNs = std::max<model::Nanos>(0, selfNs - tree.time(child).durationNs());
            model::addDuration(sums.selfNs, selfNs);
        }
    }
    std::vector<SheetRow> rows;
    byName.forEach([&](const std::string& name, const Sides<ApiSums>& sums) {
        SheetRow& row = rows.emplace_back(1, name);
        Sides<double> total;
        Sides<double> own;
        Sides<double> mean;
        Sides<double> shownMean;
        Sides<double> calls;
        for (const Side side : bothSides) {
            total[side] = inMs(sums[side].totalNs);
            own[side] = inMs(sums[side].selfNs);
            calls[side] = static_cast<double>(sums[side].calls);
            mean[side] = total[side] / std::max(1.0, calls[side]);
            shownMean[side] = roundedTo(roundedTo(total[side], 2) / std::max(1.0, calls[side]), 2);
            append(row,
                   {roundedTo(total[side], 2), roundedTo(own[side], 2), shownMean[side], sums[side].calls});
        }
        append(row, {apiRatioOf(total), apiRatioOf(own),
                     apiRatioOf(std::min(mean.base, mean.now) < 0.1 ? mean : shownMean), ratioOf(calls)});
    });
    return sheetOf({"ApiCompare",
                    "Order Id",
                    {{"api name", Unit::Text}},
                    {{"Total Duration(ms)"}, {"Self Time(ms)"}, {"Avg Duration(ms)"}, {"Calls", Unit::Count}},
                    {{"Diff Total Ratio", Unit::Error},
                     {"Diff Self Ratio", Unit::Error},
                     {"Diff Avg Ratio", Unit::Error},
                     {"Diff Calls Ratio", Unit::Error}}},
                   std::move(rows));
}

model::Table kernelSheet(const Trees& trees) {
    return sheetOf(kernelLayout("KernelCompare", "Kernel", "Input Shape"), kernelRows(trees, false));
}

model::Table kernelTypeSheet(const Trees& trees) {
    std::vector<SheetRow> rows = kernelRows(trees, true);
    std::ranges::stable_sort(rows, std::greater{},
                             [](const SheetRow& row) { return std::get<double>(row[2]); });
    sortFalling(rows);
    return sheetOf(kernelLayout("KernelTypeCompare", "Kernel Type", "Core Type"), std::move(rows));
}

} // namespace analysis::sheets

// The sheets of operators and of memory, which share their pairs of calls.
#include "analysis/compare_sheets/call_texts.h"
#include "analysis/compare_sheets/sheet.h"
#include "analysis/compare_sheets/sheet_makers.h"

namespace analysis::sheets {
namespace {

using model::Unit;

// Alternately of the backward thread and of the others.
std::vector<std::span<const std::uint32_t>> passesOf(const HostTree& tree) {
    std::vector<std::span<const std::uint32_t>> passes;
    for (auto first = tree.top.begin(); first != tree.top.end();) {
        const bool backward = tree.isOnBackwardThread(*first);
        const auto end = std::find_if(first, tree.top.end(), [&](std::uint32_t node) {
            return tree.isOnBackwardThread(node) != backward;
        });
        passes.emplace_back(std::exchange(first, end), end);
    }
    return passes;
}

std::vector<NodeLists> pairedPasses(const Trees& trees) {
    if (trees.base->backwardFlows.empty() || trees.now->backwardFlows.empty() || trees.base->top.empty() ||
        trees.now->top.empty())
        return {{trees.base->top, trees.now->top}};
    Sides<std::vector<std::span<const std::uint32_t>>> passes{passesOf(*trees.base), passesOf(*trees.now)};
    if (trees.base->isOnBackwardThread(trees.base->top[0]) !=
        trees.now->isOnBackwardThread(trees.now->top[0])) {
        auto& fewer = passes.base.size() > passes.now.size() ? passes.now : passes.base;
        fewer.emplace(fewer.begin());
    }
    std::vector<NodeLists> paired(std::max(passes.base.size(), passes.now.size()));
    for (const Side side : bothSides) {
        for (std::size_t at = 0; at < passes[side].size(); ++at)
            paired[at][side] = passes[side][at];
    }
    return paired;
}

struct CallSums {
    std::int64_t calls = 0;
    model::Nanos deviceNs = 0;
    model::Nanos lifetimesNs = 0;
    double kilobytes = 0;

    void add(CallMeasure measure, const HostTree& tree, std::uint32_t node) {
        ++calls;
        if (measure == CallMeasure::DeviceTime)
            return model::addDuration(deviceNs, tree.nodes[node].deviceNs);
        for (const std::uint32_t below : tree.subtree(node)) {
            for (const auto& [block, ofCann] : tree.blocks[below]) {
                model::addDuration(lifetimesNs, lifetimeNs(*block));
                kilobytes += static_cast<double>(block->bytes) / 1024;
            }
        }
    }
};

model::Table callStatisticSheet(CallMeasure measure, const Trees& trees, const std::vector<NodePair>& pairs) {
    const bool ofMemory = measure == CallMeasure::Memory;
    FirstSeen<Sides<CallSums>> byName;
    for (const Side side : bothSides) {
        for (const NodePair& pair : pairs) {
            if (pair[side] != noNode)
                byName[trees[side]->name(pair[side])][side].add(measure, *trees[side], pair[side]);
        }
    }
    std::vector<SheetRow> rows;
    byName.forEach([&](const std::string& name, const Sides<CallSums>& sums) {
        SheetRow& row = rows.emplace_back(1, name);
        Sides<double> amounts;
        for (const Side side : bothSides) {
            if (ofMemory)
                row.emplace_back(inMs(sums[side].lifetimesNs));
            amounts[side] = ofMemory ? sums[side].kilobytes / 1024 : inMs(sums[side].deviceNs);
            append(row, {amounts[side], sums[side].calls});
        }
        append(row, {diffOf(amounts), ratioOf(amounts)});
    });
    sortFalling(rows);
    const Heading number{"Operator Number", Unit::Count};
    return sheetOf({ofMemory ? "MemoryCompareStatistic" : "OperatorCompareStatistic",
                    "Top",
                    {{"Operator Name", Unit::Text}},
                    ofMemory
                        ? std::vector<Heading>{{"Allocated Duration(ms)"}, {"Allocated Memory(MB)"}, number}
                        : std::vector<Heading>{{"Device Duration(ms)"}, number},
                    {{ofMemory ? "Diff Memory(MB)" : "Diff Duration(ms)"}, {"Diff Ratio", Unit::Error}},
                    true},
                   std::move(rows));
}

// Returns the call's amount.
double appendCall(SheetRow& row, CallMeasure measure, const HostTree& tree, const CallTexts& texts,
                  std::uint32_t node) {
    if (node == noNode) {
        append(row, {{}, {}, {}, {}, 0.0});
        return 0;
    }
    std::string details;
    for (const std::uint32_t below : tree.subtree(node)) {
        if (measure == CallMeasure::Memory)
            listBlocks(details, tree, below);
        else
            texts.listKernels(details, tree.kernels[below]);
    }
    CallSums sums;
    sums.add(measure, tree, node);
    const double amount = measure == CallMeasure::Memory ? sums.kilobytes : inUs(sums.deviceNs);
    const model::SliceId id = tree.nodes[node].slice;
    append(row, {std::string(tree.name(node)), texts.of(id, CallTexts::Shapes),
                 texts.of(id, CallTexts::Types), details, amount});
    return amount;
}

} // namespace

std::vector<NodePair> pairTopCalls(const Trees& trees, const SheetOptions& options) {
    const std::map<std::string, std::string, std::less<>> renamed(options.nameMap.begin(),
                                                                  options.nameMap.end());
    model::StringPool keys;
    const auto keyOf = [&](Side side, std::uint32_t node) {
        const HostTree& tree = *trees[side];
        const auto other = renamed.find(tree.name(node));
        std::string key(other != renamed.end() ? std::string_view(other->second) : tree.name(node));
        if (options.byShape)
            key.append(1, '\0').append(tree.rank->strings[tree.rank->labelOf(tree.nodes[node].slice).shapes]);
        return keys.intern(key);
    };
    std::vector<NodePair> pairs;
    std::vector<NodePair> waiting; // the next one last
    const auto align = [&](const NodeLists& lists) {
        const std::vector<NodePair> aligned = alignByName(lists, keyOf);
        waiting.insert(waiting.end(), aligned.rbegin(), aligned.rend());
    };
    for (const NodeLists& pass : pairedPasses(trees)) {
        for (align(pass); !waiting.empty();) {
            const NodePair pair = waiting.back();
            waiting.pop_back();
            const NodeLists below{trees.base->children[pair.base], trees.now->children[pair.now]};
            if (options.mostKernels && !below.base.empty() && !below.now.empty() &&
                std::max(trees.base->nodes[pair.base].kernelCount, trees.now->nodes[pair.now].kernelCount) >
                    *options.mostKernels)
                align(below);
            else
                pairs.push_back(pair);
        }
    }
    return pairs;
}

void addCallSheets(std::vector<model::Table>& sheets, CallMeasure measure, const Trees& trees,
                   const std::vector<NodePair>& pairs, const SheetOptions& options,
                   model::Diagnostics& diagnostics) {
    sheets.push_back(callStatisticSheet(measure, trees, pairs));
    if (!options.details)
        return;
    const bool ofMemory = measure == CallMeasure::Memory;
    Sides<std::shared_ptr<const CallTexts>> texts;
    for (const Side side : bothSides) {
        std::vector<model::SliceId> ids =
            ofMemory ? std::vector<model::SliceId>() : quotedKernels(*trees[side]);
        for (const NodePair& pair : pairs) {
            if (pair[side] != noNode)
                ids.push_back(trees[side]->nodes[pair[side]].slice);
        }
        texts[side] = std::make_shared<const CallTexts>(trees[side]->rank, std::move(ids), diagnostics);
    }
    const SheetLayout layout{
        ofMemory ? "MemoryCompare" : "OperatorCompare",
        "Order Id",
        {},
        {{"Operator Name", Unit::Text},
         {"Input Shape", Unit::Text},
         {"Input Type", Unit::Text},
         {ofMemory ? "Allocated Details" : "Kernel Details", Unit::Text},
         {ofMemory ? "Size(KB)" : "Device Duration(us)"}},
        {{ofMemory ? "Diff Size(KB)" : "Diff Duration(us)"}, {"Diff Ratio", Unit::Error}}};
    sheets.push_back(sheetOf(layout, pairs.size(), [measure, trees, texts, pairs](std::size_t index) {
        SheetRow row;
        Sides<double> amounts;
        for (const Side side : bothSides)
            amounts[side] = appendCall(row, measure, *trees[side], *texts[side], pairs[index][side]);
        append(row, {diffOf(amounts), ratioOf(amounts)});
        return row;
    }));
}

} // namespace analysis::sheets

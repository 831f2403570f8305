// ModuleCompareStatistic and ModuleCompare.
#include "analysis/compare_sheets/call_texts.h"
#include "analysis/compare_sheets/module_calls.h"
#include "analysis/compare_sheets/sheet.h"
#include "analysis/compare_sheets/sheet_makers.h"

namespace analysis::sheets {
namespace {

using model::Unit;
using BothModules = Sides<std::shared_ptr<const ModuleCalls>>;

std::string replacedIn(std::string text, std::string_view part, std::string_view by) {
    for (std::size_t at = 0; !part.empty() && (at = text.find(part, at)) != std::string::npos;
         at += by.size())
        text.replace(at, part.size(), by);
    return text;
}

// Its class, level and name.
SheetRow moduleCells(std::string_view path, std::int64_t level) {
    std::string_view type = path.substr(path.rfind('/') + 1);
    if (const std::size_t end = type.find_last_not_of("0123456789");
        end < type.size() - 1 && type[end] == '_')
        type = type.substr(0, end);
    return {std::string(type), level, replacedIn(std::string(path), "nn.Module:", "")};
}

SheetLayout moduleLayout(std::string name, std::vector<Heading> block, const std::string& unit) {
    return {std::move(name),
            "Order Id",
            {{"Module Class", Unit::Text}, {"Module Level", Unit::Count}, {"Module Name", Unit::Text}},
            std::move(block),
            {{"Device Total Time Diff" + unit},
             {"Device Self Time Diff" + unit},
             {"Diff Total Ratio", Unit::Error},
             {"Base Call Stack", Unit::Text},
             {"Comparison Call Stack", Unit::Text}}};
}

// In the order of the base's calls, with each of the other side's alone before the first pair that follows
// it.
std::vector<NodePair> pairModules(const BothModules& modules, const compare::OperatorPairs& nameMap) {
    model::StringPool keys;
    Sides<std::vector<model::StringId>> keyOfPath;
    for (const Side side : bothSides) {
        for (model::StringId path = 0; path < modules[side]->paths.size(); ++path) {
            std::string key(modules[side]->paths[path]);
            for (const auto& [name, other] : nameMap)
                key = side == Side::Base ? replacedIn(std::move(key), name, other) : key;
            keyOfPath[side].push_back(keys.intern(key));
        }
    }
    std::vector<NodePair> found{{ModuleCalls::forwardRoot, ModuleCalls::forwardRoot},
                                {ModuleCalls::backwardRoot, ModuleCalls::backwardRoot}};
    for (std::size_t at = 0; at < found.size(); ++at) {
        const std::vector<NodePair> below = alignByName(
            {modules.base->children[found[at].base], modules.now->children[found[at].now]},
            [&](Side side, std::uint32_t call) { return keyOfPath[side][modules[side]->calls[call].path]; });
        found.insert(found.end(), below.begin(), below.end());
    }
    const auto leader = [](const NodePair& pair) { return pair.base != noNode ? Side::Base : Side::Now; };
    std::stable_sort(found.begin() + 2, found.end(), [&](const NodePair& a, const NodePair& b) {
        return std::pair(leader(a), modules[leader(a)]->startNs(a[leader(a)])) <
               std::pair(leader(b), modules[leader(b)]->startNs(b[leader(b)]));
    });
    const auto firstAlone = std::ranges::find(found, noNode, &NodePair::base);
    std::vector<NodePair> pairs;
    auto alone = firstAlone;
    for (auto pair = found.begin() + 2; pair != firstAlone; ++pair) {
        while (pair->now != noNode && alone != found.end() &&
               modules.now->startNs(alone->now) < modules.now->startNs(pair->now))
            pairs.push_back(*alone++);
        pairs.push_back(*pair);
    }
    pairs.insert(pairs.end(), alone, found.end());
    return pairs;
}

struct ModuleOperatorSums {
    std::int64_t calls = 0;
    model::Nanos deviceNs = 0;
    FirstSeen<Durations> kernels;
};

void addOperatorRows(std::vector<SheetRow>& rows, const SheetRow& lead, const BothModules& modules,
                     const Sides<std::vector<std::uint32_t>>& calls) {
    FirstSeen<Sides<ModuleOperatorSums>> byName;
    for (const Side side : bothSides) {
        const HostTree& tree = *modules[side]->tree;
        for (const std::uint32_t call : calls[side]) {
            for (const std::uint32_t node : modules[side]->operators[call]) {
                ModuleOperatorSums& sums = byName[tree.name(node)][side];
                ++sums.calls;
                for (const model::SliceId kernel : modules[side]->kernels[node]) {
                    model::addDuration(sums.deviceNs, tree.rank->slices.durationNs[kernel]);
                    sums.kernels[tree.rank->name(kernel)].add(tree.rank->slices.durationNs[kernel]);
                }
            }
        }
    }
    byName.forEach([&](const std::string& name, const Sides<ModuleOperatorSums>& sums) {
        SheetRow& row = rows.emplace_back(lead);
        row.emplace_back(name);
        for (const Side side : bothSides) {
            std::string details;
            sums[side].kernels.forEach([&](const std::string& kernel, const Durations& times) {
                details += kernel + ", [number: " + std::to_string(times.calls) +
                           "], [duration_ms: " + fixedText(inMs(times.totalNs), 3) + "]\n";
            });
            append(row, {details, inMs(sums[side].deviceNs), sums[side].calls, {}});
        }
        const Sides<double> own{inMs(sums.base.deviceNs), inMs(sums.now.deviceNs)};
        append(row, {{}, diffOf(own), ratioOf(own), {}, {}});
    });
}

model::Table moduleStatisticSheet(const BothModules& modules, const std::vector<NodePair>& pairs) {
    FirstSeen<Sides<std::vector<std::uint32_t>>> byPath;
    for (const Side side : bothSides) {
        for (const NodePair& pair : pairs) {
            if (pair[side] != noNode)
                byPath[modules[side]->paths[modules[side]->calls[pair[side]].path]][side].push_back(
                    pair[side]);
        }
    }
    std::vector<SheetRow> rows;
    byPath.forEach([&](const std::string& path, const Sides<std::vector<std::uint32_t>>& calls) {
        const SheetRow lead = moduleCells(path, std::ranges::count(path, '/'));
        SheetRow& row = rows.emplace_back(lead);
        row.emplace_back("[ TOTAL ]");
        Sides<double> own;
        Sides<double> total;
        for (const Side side : bothSides) {
            for (const std::uint32_t call : calls[side]) {
                own[side] += inMs(modules[side]->calls[call].selfNs);
                total[side] += inMs(modules[side]->calls[call].totalNs);
            }
            append(row, {{}, own[side], model::toCell(calls[side].size()), total[side]});
        }
        append(row, {diffOf(total), diffOf(own), ratioOf(total)});
        for (const Side side : bothSides)
            row.emplace_back(calls[side].empty() ? "" : modules[side]->stackOf(calls[side].front()));
        addOperatorRows(rows, lead, modules, calls);
    });
    SheetLayout layout = moduleLayout("ModuleCompareStatistic",
                                      {{"Kernel Details", Unit::Text},
                                       {"Device Self Time(ms)"},
                                       {"Number", Unit::Count},
                                       {"Device Total Time(ms)"}},
                                      "(ms)");
    layout.before.push_back({"Operator Name", Unit::Text});
    return sheetOf(layout, std::move(rows));
}

struct ModuleDetailRow {
    NodePair calls;
    std::optional<NodePair> operators; // none for the calls' total
};

SheetRow moduleDetailCells(const BothModules& modules, const Sides<std::shared_ptr<const CallTexts>>& texts,
                           const ModuleDetailRow& of) {
    const Side named = of.calls.base != noNode ? Side::Base : Side::Now;
    const ModuleCalls::Call& module = modules[named]->calls[of.calls[named]];
    SheetRow row = moduleCells(modules[named]->paths[module.path], module.level);
    Sides<double> own;
    Sides<double> total;
    Sides<std::string> stacks;
    for (const Side side : bothSides) {
        const ModuleCalls& all = *modules[side];
        if (!of.operators) {
            if (const std::uint32_t call = of.calls[side]; call != noNode)
                std::tie(own[side], total[side], stacks[side]) = std::tuple(
                    inUs(all.calls[call].selfNs), inUs(all.calls[call].totalNs), all.stackOf(call));
            append(row, {"TOTAL", {}, own[side], total[side]});
            continue;
        }
        const std::uint32_t node = (*of.operators)[side];
        std::string details;
        texts[side]->listKernels(details, all.kernels[node]);
        for (const model::SliceId kernel : all.kernels[node])
            own[side] += inUs(all.tree->rank->slices.durationNs[kernel]);
        if (node != noNode)
            stacks[side] = texts[side]->of(all.tree->nodes[node].slice, CallTexts::Stack);
        append(row, {std::string(node != noNode ? all.tree->name(node) : ""), details, own[side], {}});
    }
    if (!of.operators)
        append(row, {diffOf(total), diffOf(own), ratioOf(total), stacks.base, stacks.now});
    else if (diffOf(own) > 0) // only an operator that got slower has its stacks
        append(row, {{}, diffOf(own), ratioOf(own), stacks.base, stacks.now});
    else
        append(row, {{}, diffOf(own), ratioOf(own), {}, {}});
    return row;
}

model::Table moduleDetailSheet(const BothModules& modules, const std::vector<NodePair>& pairs,
                               model::Diagnostics& diagnostics) {
    std::vector<ModuleDetailRow> rows;
    model::StringPool names;
    for (const NodePair& pair : pairs) {
        rows.push_back({pair});
        for (const NodePair& operators :
             alignByName({modules.base->operators[pair.base], modules.now->operators[pair.now]},
                         [&](Side side, std::uint32_t node) {
                             return names.intern(modules[side]->tree->name(node));
                         }))
            rows.push_back({pair, operators});
    }
    Sides<std::shared_ptr<const CallTexts>> texts;
    for (const Side side : bothSides) {
        const HostTree& tree = *modules[side]->tree;
        std::vector<model::SliceId> ids = quotedKernels(tree);
        for (const std::uint32_t node : modules[side]->operators.all())
            ids.push_back(tree.nodes[node].slice);
        texts[side] = std::make_shared<const CallTexts>(tree.rank, std::move(ids), diagnostics);
    }
    const std::size_t count = rows.size();
    return sheetOf(moduleLayout("ModuleCompare",
                                {{"Operator Name", Unit::Text},
                                 {"Kernel Details", Unit::Text},
                                 {"Device Self Time(us)"},
                                 {"Device Total Time(us)"}},
                                "(us)"),
                   count, [modules, texts, all = std::move(rows)](std::size_t row) {
                       return moduleDetailCells(modules, texts, all[row]);
                   });
}

} // namespace

bool addModuleSheets(std::vector<model::Table>& sheets, const Trees& trees, const SheetOptions& options,
                     model::Diagnostics& diagnostics) {
    BothModules modules;
    for (const Side side : bothSides) {
        if (modules[side] = std::make_shared<const ModuleCalls>(trees[side]); modules[side]->empty())
            return false;
    }
    const std::vector<NodePair> pairs = pairModules(modules, options.nameMap);
    sheets.push_back(moduleStatisticSheet(modules, pairs));
    if (options.details)
        sheets.push_back(moduleDetailSheet(modules, pairs, diagnostics));
    return true;
}

} // namespace analysis::sheets

#include "analysis/compare/diff_tables.h"

#include "analysis/compare/diff_words.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis::compare {
namespace {

using model::Cell;
using model::Unit;

// A count for one step need not be whole.
Cell callsCell(double calls) {
    return std::abs(calls - std::round(calls)) < 1e-9 ? Cell{std::int64_t{std::llround(calls)}} : Cell{calls};
}

Cell ratioCell(std::int64_t base, std::int64_t now) {
    return model::shareOf(static_cast<double>(now - base), static_cast<double>(base));
}

std::string listHeading(List list) {
    const std::string headings[] = {
        Words::tr("Operator"),  Words::tr("Module"),       Words::tr("Kernel"),  Words::tr("Collective"),
        Words::tr("Host call"), Words::tr("Allocated by"), Words::tr("Operator")};
    return headings[static_cast<std::size_t>(list)];
}

std::string hostCallId(HostCall kind) {
    constexpr const char* ids[] = {"operator", "runtime", "data_loading", "gc", "other"};
    return ids[static_cast<std::size_t>(kind)];
}

// What the rows of a table are.
enum class RowsOf { List, Kernels, Shapes };

model::Table changesTable(const RunDiffPtr& diff, List list, RowsOf rowsOf,
                          std::vector<const Change*> changes) {
    using Row = const Change*;
    const bool ofOperators = rowsOf == RowsOf::List && (list == List::Operators || list == List::Pairs);
    const auto any = [&](const auto& test) { return std::ranges::any_of(changes, test); };
    const bool hasModules = any([](Row row) { return !row->module.empty(); });
    const bool hasShapes = any([](Row row) { return !row->shapes.empty(); });
    model::TableOf<Row> of(listName(list), std::move(changes));
    const Unit unit = list == List::Memory ? Unit::Bytes : Unit::Duration;
    const std::string suffix = list == List::Memory ? "_bytes" : "_ns";
    // Each column keeps the rows alive.
    const auto add = [&](const std::string& id, const std::string& title, Unit own,
                         auto get) -> model::Column& {
        return of.add(id, title, own, [diff, get](Row row) { return model::toCell(get(*row)); });
    };
    using Own = const Change&;
    if (ofOperators)
        add("title", listHeading(list), Unit::Text, [](Own c) { return c.title(); });
    add("name",
        ofOperators                 ? ""
        : rowsOf == RowsOf::Kernels ? Words::tr("Kernel")
                                    : listHeading(list),
        Unit::Text, [](Own c) { return c.name; });
    if (list == List::Pairs && rowsOf == RowsOf::List)
        add("module", hasModules ? Words::tr("Module") : "", Unit::Text,
            [](Own c) { return model::knownText(c.module); });
    if (rowsOf == RowsOf::Shapes || (list == List::Pairs && rowsOf == RowsOf::List))
        add("shapes",
            !hasShapes                    ? ""
            : list == List::Communication ? Words::tr("Size")
                                          : Words::tr("Input shapes"),
            Unit::Text, [](Own c) { return model::knownText(c.shapes); });
    add("base" + suffix, Words::tr("Baseline"), unit, [](Own c) { return c.costs.base.amount; });
    add("new" + suffix, Words::tr("New run"), unit, [](Own c) { return c.costs.now.amount; });
    add("diff" + suffix, Words::tr("Change"), unit, [](Own c) { return c.diff(); });
    add("diff_share", "%", Unit::Share,
        [](Own c) { return ratioCell(c.costs.base.amount, c.costs.now.amount); });
    if (list == List::Apis || (ofOperators && !diff->onHost)) {
        const std::string what = list == List::Apis ? "_self_ns" : "_host_ns";
        add("base" + what, "", unit, [](Own c) { return c.costs.base.hostNs; });
        add("new" + what, "", unit, [](Own c) { return c.costs.now.hostNs; });
        add("diff" + what, list == List::Apis ? Words::tr("Self change") : "", unit,
            [](Own c) { return c.costs.now.hostNs - c.costs.base.hostNs; });
    }
    const bool blocks = list == List::Memory;
    add("base_count", blocks ? Words::tr("Blocks before") : Words::tr("Calls before"), Unit::Number,
        [](Own c) { return callsCell(c.costs.base.calls); });
    add("new_count", blocks ? Words::tr("Blocks now") : Words::tr("Calls now"), Unit::Number,
        [](Own c) { return callsCell(c.costs.now.calls); });
    if (list == List::Apis)
        add("kind", "", Unit::Text, [](Own c) { return hostCallId(c.kind); });
    add("why", "", Unit::Text, [](Own c) { return whyId(c.why); });
    add("explanation", Words::tr("Why"), Unit::Text, [list, rowsOf](Own c) {
        return rowsOf == RowsOf::Kernels ? kernelNote(c) : whyText(c, list);
    }).wide = true;
    if (rowsOf == RowsOf::Kernels || list == List::Kernels)
        add("overhead", "", Unit::Text, [](Own c) { return model::knownText(overheadId(c.overhead)); });
    for (std::size_t kind = 1; ofOperators && kind < overheadCount; ++kind)
        add("added_" + overheadId(static_cast<Overhead>(kind)) + "_ns", "", unit,
            [kind](Own c) { return c.gainedNs[kind]; });
    if (ofOperators)
        add("base_name", "", Unit::Text, [](Own c) { return model::knownText(joinedNames(c.names.base)); });
    of.table.evidence = of.byRow([diff](Row row) { return diff->runs.now->slice(row->costs.now.example); });
    of.table.children = of.byRow([diff, list, rowsOf](Row row) {
        return rowsOf == RowsOf::List ? partsTable(diff, list, *row) : model::Table{};
    });
    return std::move(of.table);
}

std::vector<const Change*> addressesOf(const std::vector<Change>& changes) {
    std::vector<const Change*> addresses(changes.size());
    std::ranges::transform(changes, addresses.begin(), [](const Change& change) { return &change; });
    return addresses;
}

} // namespace

std::string listName(List list) {
    constexpr const char* names[] = {"operators", "modules", "kernels", "communication",
                                     "apis",      "memory",  "pairs"};
    return names[static_cast<std::size_t>(list)];
}

std::string listTitle(List list) {
    const std::string titles[] = {
        Words::tr("Operators"),          Words::tr("Modules"),       Words::tr("Kernels"),
        Words::tr("Communication"),      Words::tr("Runtime calls"), Words::tr("Memory"),
        Words::tr("By module and shape")};
    return titles[static_cast<std::size_t>(list)];
}

model::Table listTable(const RunDiffPtr& diff, List list) {
    return changesTable(diff, list, RowsOf::List, addressesOf((*diff)[list]));
}

model::Table partsTable(const RunDiffPtr& diff, List list, const Change& change) {
    const bool ofOperator = list == List::Operators || list == List::Pairs;
    return list == List::Modules
               ? changesTable(diff, List::Operators, RowsOf::List, addressesOf(change.parts))
               : changesTable(diff, list, ofOperator ? RowsOf::Kernels : RowsOf::Shapes,
                              addressesOf(change.parts));
}

model::Table operatorKernelsTable(const RunDiffPtr& diff) {
    std::vector<const Change*> kernels;
    std::vector<const Change*> operators;
    for (const Change& op : (*diff)[List::Operators]) {
        std::ranges::copy(addressesOf(op.parts), std::back_inserter(kernels));
        operators.resize(kernels.size(), &op);
    }
    model::Table table = changesTable(diff, List::Operators, RowsOf::Kernels, std::move(kernels));
    table.name = "operator_kernels";
    table.columns.insert(table.columns.begin(),
                         {"operator", Words::tr("Operator"), Unit::Text,
                          [diff, operators](std::size_t row) { return Cell{operators[row]->name}; }});
    return table;
}

std::vector<model::Table> allDiffTables(const RunDiffPtr& diff) {
    std::vector<model::Table> tables{overallTable(*diff)};
    for (std::size_t list = 0; list < listCount; ++list)
        tables.push_back(listTable(diff, static_cast<List>(list)));
    tables.insert(tables.end(), {operatorKernelsTable(diff), settingsTable(*diff), pairedStepsTable(*diff),
                                 diffSummaryTable(*diff)});
    return tables;
}

} // namespace analysis::compare

// The lists of operators, of their pairs by module and shape, and of modules.
#include "analysis/compare/changes.h"
#include "analysis/compare/operator_rows.h"
#include "analysis/words.h"
#include "model/text_tests.h"

namespace analysis::compare {
namespace {

using PortionList = std::vector<const OperatorPortion*>;

class OperatorChanges {
public:
    explicit OperatorChanges(const RunDiff& diff)
        : m_diff(diff), m_rows(assignOperatorRows(diff.runs, diff.options.byHand, diff.onHost)) {
        for (const Side side : bothSides) {
            m_launched[side].resize(diff.runs[side]->operators.size());
            for (const LaunchedCost& part : diff.runs[side]->launched)
                m_launched[side][part.op].push_back(&part);
        }
    }

    // A row for each key, from the portions that have it.
    template <typename Key>
    std::vector<PortionList> grouped(const PortionList& portions, const Key& keyOf) const {
        std::map<std::array<std::uint32_t, 3>, PortionList> groups;
        for (const OperatorPortion* portion : portions)
            groups[keyOf(*portion)].push_back(portion);
        std::vector<PortionList> lists;
        lists.reserve(groups.size());
        for (auto& entry : groups)
            lists.push_back(std::move(entry.second));
        return lists;
    }

    PortionList all() const {
        PortionList portions;
        for (const OperatorPortion& portion : m_rows.portions)
            portions.push_back(&portion);
        return portions;
    }

    std::vector<Change> operators(const PortionList& portions) const {
        std::vector<Change> changes;
        for (const PortionList& own : grouped(portions, [](const OperatorPortion& p) {
                 return std::array{p.row, 0U, 0U};
             }))
            changes.push_back(operatorOf(own));
        sortChanges(changes);
        return changes;
    }

    std::vector<Change> pairs() const {
        std::vector<Change> changes;
        for (const PortionList& own : grouped(all(), [this](const OperatorPortion& p) {
                 const auto [module, shapes] = m_rows.places[p.side][p.op];
                 return p.standsIn ? std::array{p.row, 0U, 0U} : std::array{p.row, module, shapes};
             })) {
            Change& change = changes.emplace_back(operatorOf(own));
            if (const OperatorPortion& last = *own.back(); !last.standsIn) {
                change.module = m_rows.texts[m_rows.places[last.side][last.op].first];
                change.shapes = m_rows.texts[m_rows.places[last.side][last.op].second];
            }
        }
        sortChanges(changes);
        return changes;
    }

    std::vector<Change> modules() const {
        std::map<std::string, PortionList> byModule;
        for (const OperatorPortion& portion : m_rows.portions) {
            const RunCosts& run = *m_diff.runs[portion.side];
            byModule[pairingModule(run.texts[run.operators[portion.op].key.detail])].push_back(&portion);
        }
        std::vector<Change> changes;
        for (const auto& [path, own] : byModule) {
            Change& change = changes.emplace_back(sumOf(own));
            change.name = path.empty() ? Words::tr("(outside any module)") : path;
            change.parts = operators(own);
            takeExamples(change, change.parts);
            const auto cause = std::ranges::find_if(change.parts, [&](const Change& part) {
                return part.diff() != 0 && (part.diff() > 0) == (change.diff() > 0);
            });
            if (change.why != Why::Same && change.why != Why::New && change.why != Why::Gone &&
                cause != change.parts.end() && cause->why != Why::Same)
                change.why = cause->why == Why::New    ? Why::MoreCalls
                             : cause->why == Why::Gone ? Why::FewerCalls
                                                       : cause->why;
        }
        sortChanges(changes);
        return changes;
    }

private:
    Change sumOf(const PortionList& portions) const {
        Change change;
        for (const OperatorPortion* portion : portions) {
            Cost cost = portion->of(m_diff.runs[portion->side]->operators[portion->op].cost);
            cost.amount = m_diff.onHost ? cost.hostNs : cost.amount;
            change.costs[portion->side].add(cost);
        }
        finishChange(change, m_diff);
        return change;
    }

    Change operatorOf(const PortionList& portions) const {
        Change change = sumOf(portions);
        for (const OperatorPortion* portion : portions) {
            const RunCosts& run = *m_diff.runs[portion->side];
            const std::string_view name = run.texts[run.operators[portion->op].key.name];
            if (std::vector<std::string>& names = change.names[portion->side];
                !name.empty() && std::ranges::find(names, name) == names.end())
                names.emplace_back(name);
            change.byHand = change.byHand || portion->byHand;
        }
        const std::vector<std::string>& names =
            change.names.now.empty() ? change.names.base : change.names.now;
        change.name = names.empty() ? Words::tr("(no operator)") : joinedNames(names);
        const bool standsIn = std::ranges::any_of(portions, &OperatorPortion::standsIn);
        if (standsIn && change.why != Why::New && change.why != Why::Gone &&
            change.names.base != change.names.now) {
            const double ratio = change.costs.base.calls / change.costs.now.calls;
            change.why = ratio >= 1.5 ? Why::Fused : ratio <= 1 / 1.5 ? Why::Split : Why::Replaced;
        } else if (portions.size() > 1) {
            explainByShapes(change, portions);
        }
        addKernels(change, portions);
        if (!m_diff.onHost) {
            findOverheads(change);
            explainByKernels(change);
        }
        return change;
    }

    // Calls may be slower because each launches more of the same kernels.
    static void explainByKernels(Change& change) {
        if (change.why != Why::Slower && change.why != Why::Faster)
            return;
        const Why more = change.why == Why::Slower ? Why::MoreCalls : Why::FewerCalls;
        std::int64_t byCountNs = 0;
        for (const Change& kernel : change.parts)
            byCountNs += kernel.why == more ? kernel.diff() : 0;
        if (change.costs.base.calls == change.costs.now.calls &&
            std::abs(byCountNs) > std::abs(change.diff()) / 2)
            change.why = more == Why::MoreCalls ? Why::MoreKernels : Why::FewerKernels;
    }

    void explainByShapes(Change& change, const PortionList& portions) const {
        std::vector<Change> shapes;
        for (const PortionList& own : grouped(portions, [this](const OperatorPortion& p) {
                 return std::array{m_rows.places[p.side][p.op].second, 0U, 0U};
             }))
            shapes.push_back(sumOf(own));
        sortChanges(shapes);
        change.why = whyOf(change.costs, shapes);
        takeExamples(change, shapes);
    }

    void addKernels(Change& change, const PortionList& portions) const {
        ChangeRows<std::string_view> kernels;
        for (const OperatorPortion* portion : portions) {
            for (const LaunchedCost* part : m_launched[portion->side][portion->op]) {
                const std::string_view name = m_diff.runs[portion->side]->texts[part->name];
                Change& kernel = kernels[name];
                kernel.name = name;
                kernel.overhead = part->overhead;
                kernel.collective = part->collective;
                kernel.costs[portion->side].add(portion->of(part->cost));
            }
        }
        change.parts = std::move(kernels.rows);
        finishChanges(change.parts, m_diff);
        // Those of both sides, then the baseline's, then the new ones.
        std::ranges::stable_sort(change.parts, {}, [](const Change& kernel) {
            return kernel.why == Why::New ? 2 : kernel.why == Why::Gone ? 1 : 0;
        });
    }

    static void findOverheads(Change& change) {
        std::array<Sides<Cost>, overheadCount> kinds;
        for (const Change& kernel : change.parts) {
            for (const Side side : bothSides)
                kinds[static_cast<std::size_t>(kernel.overhead)][side].add(kernel.costs[side]);
        }
        // For these, converting or copying is the work itself.
        const bool converts = model::isAnyOf(change.name, {"aten::to", "aten::_to_copy", "aten::copy_",
                                                           "aten::clone", "aten::contiguous"}) &&
                              change.costs.base.amount > 0;
        for (std::size_t kind = 1; kind < overheadCount; ++kind) {
            const Sides<Cost>& own = kinds[kind];
            // More calls of the operator bring more of its kernels.
            const double expected = change.costs.base.calls > 0
                                        ? own.base.calls * change.costs.now.calls / change.costs.base.calls
                                        : 0;
            if (own.now.calls > std::max(expected, own.base.calls) * 1.001 &&
                (!converts || static_cast<Overhead>(kind) == Overhead::AiCpu))
                change.gainedNs[kind] = std::max<model::Nanos>(0, own.now.amount - own.base.amount);
        }
        if (change.why == Why::New) // copying may be what it is for
            change.gainedNs[static_cast<std::size_t>(Overhead::Copy)] = 0;
    }

    const RunDiff& m_diff;
    OperatorRows m_rows;
    Sides<std::vector<std::vector<const LaunchedCost*>>> m_launched; // by operator
};

// Work without a recorded operator pairs with its like only on the same kind of device.
Sides<model::Nanos> oneSidedTime(const RunDiff& diff, List list) {
    const bool sameDevice = diff.runs.base->family == diff.runs.now->family;
    Sides<model::Nanos> sumNs;
    for (const Change& change : diff[list]) {
        for (const Side side : bothSides) {
            if (sameDevice ? change.costs[otherSide(side)].calls == 0 : change.names[otherSide(side)].empty())
                model::addDuration(sumNs[side], change.costs[side].amount);
        }
    }
    return sumNs;
}

} // namespace

void addOperatorChanges(RunDiff& diff) {
    const OperatorChanges changes(diff);
    const auto list = [&](List which) -> std::vector<Change>& {
        return diff.lists[static_cast<std::size_t>(which)];
    };
    list(List::Operators) = changes.operators(changes.all());
    list(List::Pairs) = changes.pairs();
    if (diff.lacks[static_cast<std::size_t>(List::Modules)].empty())
        list(List::Modules) = changes.modules();
    for (const Change& change : diff[List::Operators]) {
        for (const Side side : bothSides)
            model::addDuration(diff.operatorNs[side], change.costs[side].amount);
    }
    diff.aloneNs = oneSidedTime(diff, List::Operators);
    diff.unmatchedNs = oneSidedTime(diff, List::Pairs);
}

} // namespace analysis::compare

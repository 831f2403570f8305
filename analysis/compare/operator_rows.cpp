#include "analysis/compare/operator_rows.h"

#include "analysis/compare/call_matching.h"
#include "analysis/compare/call_pairs.h"

#include <cmath>
#include <set>

namespace analysis::compare {
namespace {

using Runs = Sides<std::shared_ptr<const RunCosts>>;
using OperatorItems = Sides<std::vector<CallItem>>;

OperatorItems operatorItemsOf(const Runs& runs, bool onHost, model::StringPool& texts) {
    OperatorItems items;
    Sides<std::set<model::StringId>> modules;
    Sides<bool> hasShapes;
    for (const Side side : bothSides) {
        const RunCosts& run = *runs[side];
        for (const KeyedCost& op : run.operators) {
            const CallItem& item = items[side].emplace_back(
                CallItem{texts.intern(pairingName(run.texts[op.key.name])),
                         texts.intern(pairingModule(run.texts[op.key.detail])),
                         texts.intern(run.texts[op.key.shapes]), onHost || op.cost.amount > 0});
            modules[side].insert(item.module);
            hasShapes[side] = hasShapes[side] || item.shapes != 0;
        }
    }
    const bool byModule = std::ranges::any_of(
        modules.base, [&](model::StringId id) { return id != 0 && modules.now.contains(id); });
    for (const Side side : bothSides) {
        for (CallItem& item : items[side]) {
            item.module = byModule ? item.module : 0;
            item.shapes = hasShapes.base && hasShapes.now ? item.shapes : 0;
        }
    }
    return items;
}

class RowAssigner {
public:
    RowAssigner(const Runs& runs, const OperatorPairs& byHand, bool onHost, OperatorRows& rows)
        : m_runs(runs), m_rows(rows), m_items(operatorItemsOf(runs, onHost, rows.texts)),
          m_byHand(byHand, rows.texts) {
        for (const Side side : bothSides) {
            m_taken[side].resize(m_items[side].size());
            for (std::size_t op = 0; op < m_items[side].size(); ++op) {
                const CallItem& item = m_items[side][op];
                rows.places[side].emplace_back(item.module, item.shapes);
                m_callsAt[{item.name, item.module, item.shapes}][side] +=
                    runs[side]->operators[op].cost.calls / static_cast<double>(runs[side]->units);
                m_names[side].insert(item.name);
            }
        }
    }

    // Of an operator that both sides call, only the calls that the other side lacks have been replaced.
    void takeHandPairs(Side side) {
        std::map<model::StringId, std::vector<std::uint32_t>> byName;
        for (std::uint32_t op = 0; op < m_items[side].size(); ++op) {
            if (m_byHand.of(side, m_items[side][op].name))
                byName[m_items[side][op].name].push_back(op);
        }
        for (const auto& [name, ops] : byName) {
            const bool all =
                m_byHand.partsNamesakes(side, name) || m_byHand.of(otherSide(side), name) ||
                std::ranges::none_of(ops, [&](std::uint32_t op) { return surplusOf(side, op) > 0; });
            const auto row = static_cast<std::uint32_t>(m_rows.texts.size() + *m_byHand.of(side, name));
            for (const std::uint32_t op : ops)
                take({side, op, 0, all ? 1 : surplusOf(side, op), row, true, true});
        }
    }

    // What the typical step shows is taken to hold for all steps and ranks.
    void takeStandIns() {
        const auto isAlone = [this](Side side) {
            return std::ranges::any_of(m_items[side], [&](const CallItem& item) {
                return item.works && !m_names[otherSide(side)].contains(item.name);
            });
        };
        if (!isAlone(Side::Base) && !isAlone(Side::Now))
            return;
        OperatorItems calls;
        Sides<std::map<std::uint32_t, double>> occurrences;
        for (const Side side : bothSides) {
            for (const std::uint32_t op : m_runs[side]->sequence) {
                calls[side].push_back(m_items[side][op]);
                ++occurrences[side][op];
            }
        }
        std::map<std::tuple<Side, std::uint32_t, model::StringId>, double> replaced;
        for (const StandIn& one :
             matchCalls(calls, m_byHand, m_runs.base->family != m_runs.now->family).standIns) {
            const model::StringId name = calls[one.side][one.call].name;
            m_standIns.insert(name);
            for (const std::uint32_t call : one.replaced)
                ++replaced[{otherSide(one.side), m_runs[otherSide(one.side)]->sequence[call], name}];
        }
        for (const auto& [key, count] : replaced) {
            const auto [side, op, row] = key;
            take({side, op, 0, count / occurrences[side][op], row, false, true});
        }
    }

    void takeRest(Side side) {
        for (std::uint32_t op = 0; op < m_items[side].size(); ++op) {
            const model::StringId name = m_items[side][op].name;
            take({side, op, 0, 1, name, false, m_standIns.contains(name)});
        }
    }

private:
    double surplusOf(Side side, std::uint32_t op) const {
        const CallItem& item = m_items[side][op];
        const Sides<double>& calls = m_callsAt.at({item.name, item.module, item.shapes});
        return std::max(0.0, 1 - calls[otherSide(side)] / calls[side]);
    }

    // Its `to` is the share that is wanted, of which it gets what is left.
    void take(OperatorPortion portion) {
        constexpr double nothing = 1e-9;
        double& taken = m_taken[portion.side][portion.op];
        portion.from = taken;
        portion.to = taken + portion.to > 1 - nothing ? 1 : taken + portion.to;
        if (portion.to - portion.from > nothing) {
            taken = portion.to;
            m_rows.portions.push_back(portion);
        }
    }

    const Runs& m_runs;
    OperatorRows& m_rows;
    OperatorItems m_items;
    HandGroups m_byHand;
    Sides<std::vector<double>> m_taken;
    Sides<std::set<model::StringId>> m_names;
    std::set<model::StringId> m_standIns;
    std::map<std::array<model::StringId, 3>, Sides<double>> m_callsAt; // for one unit
};

} // namespace

Cost OperatorPortion::of(const Cost& whole) const {
    const auto upTo = [](std::int64_t amount, double share) {
        return share >= 1 ? amount : static_cast<std::int64_t>(static_cast<double>(amount) * share);
    };
    // Whole calls stay whole, although their shares are not exact.
    const double calls = whole.calls * (to - from);
    return {
        upTo(whole.amount, to) - upTo(whole.amount, from), upTo(whole.hostNs, to) - upTo(whole.hostNs, from),
        std::abs(calls - std::round(calls)) < 1e-6 && calls > 0.5 ? std::round(calls) : calls, whole.example};
}

OperatorRows assignOperatorRows(const Runs& runs, const OperatorPairs& byHand, bool onHost) {
    OperatorRows rows;
    rows.texts.intern("");
    RowAssigner assigner(runs, byHand, onHost, rows);
    for (const Side side : bothSides)
        assigner.takeHandPairs(side);
    assigner.takeStandIns();
    for (const Side side : bothSides)
        assigner.takeRest(side);
    return rows;
}

} // namespace analysis::compare

#include "analysis/compare/run_costs.h"

#include "model/id_cache.h"

namespace analysis::compare {
namespace {

// Adds the costs of one list of further ranks, and gives each one's new index.
template <typename Item, typename Key, typename Adopt>
std::vector<std::uint32_t> addCosts(std::vector<Item>& own, const std::vector<Item>& more, const Key& keyOf,
                                    const Adopt& adopt) {
    model::IdCache<std::uint32_t, 3> places;
    for (std::size_t i = 0; i < own.size(); ++i)
        places.of(keyOf(own[i]), [i] { return i; });
    std::vector<std::uint32_t> moved;
    for (Item item : more) {
        adopt(item);
        const std::uint32_t place = moved.emplace_back(places.of(keyOf(item), [&] { return own.size(); }));
        if (place == own.size())
            own.push_back(item);
        else
            own[place].cost.add(item.cost);
    }
    return moved;
}

} // namespace

void Cost::add(const Cost& more) {
    model::addDuration(amount, more.amount);
    model::addDuration(hostNs, more.hostNs);
    calls += more.calls;
    example = example.id != model::noSlice ? example : more.example;
}

void RunCosts::add(const RunCosts& more) {
    if (ranks.empty()) {
        *this = more;
        return;
    }
    const auto firstRank = static_cast<std::uint32_t>(ranks.size());
    ranks.insert(ranks.end(), more.ranks.begin(), more.ranks.end());
    units += more.units;
    const auto text = [&](model::StringId id) { return texts.intern(more.texts[id]); };
    const auto addKeyed = [&](std::vector<KeyedCost> RunCosts::*list) {
        return addCosts(
            this->*list, more.*list,
            [](const KeyedCost& item) {
                return std::array{item.key.name, item.key.detail, item.key.shapes};
            },
            [&](KeyedCost& item) {
                item.key = {text(item.key.name), text(item.key.detail), text(item.key.shapes)};
                item.cost.example.rank += firstRank;
            });
    };
    const std::vector<std::uint32_t> movedOperators = addKeyed(&RunCosts::operators);
    for (const auto list : {&RunCosts::kernels, &RunCosts::collectives, &RunCosts::apis, &RunCosts::memory})
        addKeyed(list);
    addCosts(
        launched, more.launched,
        [](const LaunchedCost& item) {
            return std::array{item.op, item.name, static_cast<std::uint32_t>(item.overhead)};
        },
        [&](LaunchedCost& item) {
            item.op = movedOperators[item.op];
            item.name = text(item.name);
            item.cost.example.rank += firstRank;
        });
}

std::optional<std::int64_t> RunCosts::peakBytes() const {
    return ranks.empty() ? std::nullopt
                         : std::ranges::max_element(ranks, {}, &RankSteps::peakBytes)->peakBytes;
}

model::SliceRef RunCosts::slice(Example example) const {
    return {example.rank < ranks.size() ? ranks[example.rank].timeline.lock() : nullptr, example.id};
}

} // namespace analysis::compare

#include "importers/digest/digest_draft.h"

#include "importers/digest/exchange_names.h"

#include <numeric>

namespace importers::communication {

std::uint32_t DigestDraft::group(std::string_view id) {
    if (const auto known = m_groups.find(id); known != m_groups.end())
        return known->second;
    digest.groups.push_back({std::string(id)});
    return m_groups[std::string(id)] = static_cast<std::uint32_t>(digest.groups.size() - 1);
}

std::uint32_t DigestDraft::hcclGroup(std::string_view name) {
    if (name.empty() || isDecimal(name))
        return group(name);
    const std::uint32_t index = group(hcclHashOf(name));
    digest.groups[index].longName = name;
    return index;
}

std::optional<std::uint32_t> DigestDraft::groupEndingIn(std::string_view digits) const {
    const auto fits = [&](const model::DigestGroup& known) { return known.id.ends_with(digits); };
    if (digits.empty() || std::ranges::count_if(digest.groups, fits) != 1)
        return std::nullopt;
    return std::ranges::find_if(digest.groups, fits) - digest.groups.begin();
}

void DigestDraft::declare(std::uint32_t group, model::RankList ranks) {
    model::DigestGroup& declared = digest.groups[group];
    if (declared.ranks.empty())
        declared.ranks = std::move(ranks);
    if (const auto own = std::ranges::find(declared.ranks, digest.number.value_or(-1));
        !declared.ownPlace && own != declared.ranks.end())
        declared.ownPlace = own - declared.ranks.begin();
}

void DigestDraft::addStep(std::optional<int> number) {
    std::vector<model::DigestStep>& steps = digest.steps;
    if (std::ranges::find(steps, number, &model::DigestStep::number) == steps.end())
        steps.insert(
            std::ranges::find_if(steps, [&](const model::DigestStep& step) { return step.number > number; }),
            {.number = number, .device = digest.device});
}

std::uint32_t DigestDraft::stepFor(std::optional<int> number, std::optional<model::Nanos> timeNs) {
    for (; m_indexedSteps < digest.steps.size(); ++m_indexedSteps) {
        const model::DigestStep& step = digest.steps[m_indexedSteps];
        m_stepsByNumber[step.number].push_back(m_indexedSteps);
        if (step.time)
            m_timedSteps.push_back(m_indexedSteps);
    }
    // Of a number that comes again, or of all steps, the last that has begun.
    const auto named = m_stepsByNumber.find(number);
    const std::vector<std::uint32_t>& steps = named != m_stepsByNumber.end() ? named->second : m_timedSteps;
    const auto later = std::ranges::partition_point(steps, [&](std::uint32_t index) {
        return digest.steps[index].time && timeNs >= digest.steps[index].time->startNs;
    });
    return steps.empty() ? 0 : later == steps.begin() ? *later : *std::prev(later);
}

model::DigestExchange& DigestDraft::addExchange(std::string_view name, std::string_view type) {
    return digest.exchanges.emplace_back(model::DigestExchange{
        .type = digest.strings.intern(type), .name = digest.strings.intern(name), .kind = kindOfType(type)});
}

model::RankDigest DigestDraft::finish() && {
    std::vector<std::uint32_t> order(digest.exchanges.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::uint32_t i) { return digest.exchanges[i].startNs; });
    std::vector<std::uint32_t> placeOf(order.size());
    std::vector<model::DigestExchange> sorted;
    sorted.reserve(order.size());
    for (const std::uint32_t i : order) {
        placeOf[i] = static_cast<std::uint32_t>(sorted.size());
        model::DigestExchange& exchange = sorted.emplace_back(digest.exchanges[i]);
        const model::DigestGroup& own = digest.groups[exchange.group];
        if (!exchange.peer && exchange.kind != model::ExchangeKind::Collective && own.ranks.size() == 2 &&
            own.ownPlace)
            exchange.peer = own.ownPlace == 0 ? 1 : 0;
    }
    digest.exchanges = std::move(sorted);
    for (model::DigestPackets& packets : digest.packets)
        packets.exchange = placeOf[packets.exchange];
    // The text and the database list these in different orders.
    std::ranges::stable_sort(digest.packets, {}, [](const model::DigestPackets& packets) {
        return std::tuple(packets.exchange, packets.transport, packets.packetBytes);
    });
    return std::move(digest);
}

} // namespace importers::communication

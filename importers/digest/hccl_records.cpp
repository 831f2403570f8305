#include "importers/digest/hccl_records.h"

#include "importers/digest/exchange_names.h"
#include "importers/messages.h"
#include "importers/text_tests.h"
#include "model/units.h"

#include <set>

namespace importers::communication {
namespace {

using model::LinkFigure;
using model::Transport;

// Of milliseconds or megabytes, as nanoseconds or bytes.
std::optional<std::int64_t> millionths(std::string_view cell) {
    const std::optional<std::int64_t> value = model::parseScaledDecimal(cell, 6);
    constexpr std::int64_t most = 1'000'000'000'000'000; // so that a job's sums do not overflow
    return value >= 0 && value <= most ? value : std::nullopt;
}

Transport transportNamed(std::string_view name) {
    constexpr std::pair<std::string_view, Transport> names[] = {
        {"hccs", Transport::Hccs},   {"sdma", Transport::Sdma}, {"rdma", Transport::Rdma},
        {"local", Transport::Local}, {"pcie", Transport::Pcie}, {"sio", Transport::Sio},
        {"roce", Transport::Rdma}};
    const std::string lower = lowerAscii(name);
    for (const auto& [known, transport] : names) {
        if (containsAnyOf(lower, {known}))
            return transport;
    }
    return Transport::Unknown;
}

// Nothing for the name of a single call, which is what older files list.
std::optional<LinkFigure> figureInName(std::string_view name) {
    constexpr std::pair<std::string_view, LinkFigure> endings[] = {
        {"-total", LinkFigure::Total},           {"-top1", LinkFigure::Fastest},
        {"-middle", LinkFigure::Middle},         {"-bottom1", LinkFigure::Slowest},
        {"-bottom2", LinkFigure::SecondSlowest}, {"-bottom3", LinkFigure::ThirdSlowest}};
    for (const auto& [ending, figure] : endings) {
        if (name.ends_with(ending))
            return figure;
    }
    return std::nullopt;
}

std::optional<model::DigestPackets> packetsInCells(const std::vector<std::string>& cells) {
    model::DigestPackets packets{.transport = transportNamed(cells[4]),
                                 .packetBytes = millionths(cells[9]).value_or(0),
                                 .count = indexInText(cells[10]).value_or(0)};
    // The row of each packet size repeats the transport's whole size and time.
    const std::optional<std::int64_t> bytes =
        packets.count > 0 ? model::parseScaledDecimal(cells[9], 6) : millionths(cells[5]);
    const std::optional<model::Nanos> timeNs = millionths(cells[packets.count > 0 ? 11 : 6]);
    const std::int64_t times = std::max<std::int64_t>(packets.count, 1);
    if (bytes < 0 || !timeNs || *bytes > model::maxDurationNs / times)
        return std::nullopt;
    packets.bytes = *bytes * times;
    packets.timeNs = *timeNs;
    return packets;
}

void dropSummedPackets(std::vector<model::DigestPackets>& all, std::size_t exchanges) {
    std::vector<bool> hasParts(exchanges);
    for (const model::DigestPackets& packets : all) {
        if (packets.transport >= Transport::Hccs && packets.transport <= Transport::Sio)
            hasParts[packets.exchange] = true;
    }
    std::erase_if(all, [&](const model::DigestPackets& packets) {
        return packets.transport == Transport::Sdma && hasParts[packets.exchange];
    });
}

// A rank's link to itself gives away its place in the group, and a send's link its peer.
void learnFromLinks(model::RankDigest& digest, bool global) {
    std::map<std::pair<std::uint32_t, model::StringId>, std::set<int>> peers; // by group and call or type
    for (const model::DigestLink& link : digest.links) {
        if (std::optional<int>& own = digest.groups[link.group].ownPlace;
            !global && !own && link.source == link.destination)
            own = link.source;
    }
    for (const model::DigestLink& link : digest.links) {
        const model::DigestGroup& group = digest.groups[link.group];
        if (link.source == link.destination || digest.strings[link.type] != "send" ||
            (global ? digest.number : group.ownPlace).value_or(link.source) != link.source)
            continue;
        const auto member = std::ranges::find(group.ranks, link.destination);
        if (global && member == group.ranks.end())
            continue;
        for (const model::StringId name : {link.call, link.type})
            peers[{link.group, name}].insert(global ? static_cast<int>(member - group.ranks.begin())
                                                    : link.destination);
    }
    for (model::DigestExchange& exchange : digest.exchanges) {
        for (const model::StringId name : {exchange.type, exchange.name}) {
            const auto found =
                exchange.kind == model::ExchangeKind::Send ? peers.find({exchange.group, name}) : peers.end();
            if (found != peers.end() && found->second.size() == 1)
                exchange.peer = *found->second.begin();
        }
    }
}

} // namespace

bool HcclRecords::add(const CommunicationRow& row) {
    const std::vector<std::string>& cells = row.cells;
    const std::string_view step = cells[2];
    const Place place{m_texts.intern(cells[0]), m_texts.intern(cells[1]),
                      m_texts.intern(row.members.empty() ? cells[3] : row.members),
                      indexInText(step.substr(step.starts_with("step") ? 4 : 0)).value_or(-1), row.isTotal()};
    if (row.table == &communicationTimes) {
        const std::optional<model::Nanos> startNs = place.total ? 0 : model::parseScaledDecimal(cells[4], 3);
        const std::optional<model::Nanos> durationNs = millionths(cells[5]);
        if (startNs && durationNs)
            (place.total ? m_totals : m_calls)
                .push_back({place, *startNs, *durationNs, millionths(cells[6]),
                            millionths(cells[7]).value_or(0), millionths(cells[8]).value_or(0)});
        return startNs && durationNs;
    }
    if (row.table == &communicationBandwidth) {
        const std::optional<model::DigestPackets> packets = packetsInCells(cells);
        if (packets && (packets->bytes > 0 || packets->count > 0))
            m_packets.emplace_back(place, *packets);
        return packets.has_value();
    }
    const std::optional<int> source = indexInText(cells[4]);
    const std::optional<int> destination = cells[5] == "4294967295" ? source : indexInText(cells[5]);
    const std::optional<std::int64_t> bytes = millionths(cells[7]);
    const std::optional<model::Nanos> timeNs = millionths(cells[8]);
    if (!source || !destination || !bytes || !timeNs)
        return false;
    const std::optional<LinkFigure> figure = place.total ? LinkFigure::Total : figureInName(cells[0]);
    m_links.emplace_back(place,
                         model::DigestLink{.call = !figure                       ? place.name
                                                   : figure == LinkFigure::Total ? 0
                                                                                 : m_texts.intern(cells[10]),
                                           .source = *source,
                                           .destination = *destination,
                                           .transport = transportNamed(cells[6]),
                                           .figure = figure.value_or(LinkFigure::Total),
                                           .bytes = *bytes,
                                           .timeNs = *timeNs});
    return true;
}

void HcclRecords::addStepsTo(DigestDraft& draft) const {
    std::set<int> numbers;
    for (const Call& call : m_calls.empty() ? m_totals : m_calls)
        numbers.insert(call.place.step);
    for (const auto& [place, link] : m_links)
        numbers.insert(place.step);
    numbers.erase(-1);
    for (const int number : numbers)
        draft.addStep(number);
}

std::uint32_t HcclRecords::groupOf(const Place& place, DigestDraft& draft) const {
    if (place.group != 0)
        return draft.hcclGroup(m_texts[place.group]);
    const std::string_view digits = parseHcclName(m_texts[place.name]).groupDigits;
    const std::optional<std::uint32_t> known = draft.groupEndingIn(digits);
    return known ? *known : draft.group(digits.empty() ? m_texts[place.scope] : digits);
}

void HcclRecords::addExchanges(std::vector<Call> calls, DigestDraft& draft) const {
    std::ranges::stable_sort(calls, {}, &Call::startNs); // so that groups come in one order from any file
    std::map<Place, std::uint32_t> exchangeAt;
    for (const Call& call : calls) {
        const std::string_view name = m_texts[call.place.name];
        exchangeAt.emplace(call.place, draft.digest.exchanges.size());
        model::DigestExchange& exchange =
            draft.addExchange(name, call.place.total ? "total" : typeInName(name));
        exchange.startNs = call.startNs;
        exchange.durationNs = call.durationNs;
        exchange.step = draft.stepFor(call.place.stepNumber(), call.startNs);
        exchange.group = groupOf(call.place, draft);
        // The ends of a pipeline send and receive less often than its middle, and so count differently.
        if (exchange.kind == model::ExchangeKind::Collective)
            exchange.sequence = parseHcclName(name).sequence;
        exchange.transitNs = call.transitNs;
        exchange.waitNs = call.waitNs;
        exchange.synchronisationNs = call.synchronisationNs;
    }
    for (const auto& [place, packets] : m_packets) {
        if (const auto found = exchangeAt.find(place); found != exchangeAt.end())
            draft.digest.packets.emplace_back(packets).exchange = found->second;
    }
    dropSummedPackets(draft.digest.packets, draft.digest.exchanges.size());
}

void HcclRecords::addCallsTo(DigestDraft& draft) const {
    addExchanges(m_calls, draft);
}

void HcclRecords::addTotalsTo(DigestDraft& draft) const {
    // A total has no time. Those of a step are made to end together, as collectives do.
    constexpr model::Nanos hourNs = 3'600'000'000'000;
    std::vector<Call> totals = m_totals;
    for (Call& total : totals)
        total.startNs = hourNs * (1 + std::clamp(total.place.step, 0, 1'000'000)) - total.durationNs;
    addExchanges(std::move(totals), draft);
}

void HcclRecords::addLinksTo(DigestDraft& draft, bool global) const {
    model::RankDigest& digest = draft.digest;
    std::set<std::tuple<int, model::StringId, int, int>> summed; // by step, group or scope, and ends
    const bool hasTotals = std::ranges::any_of(m_links, [](const auto& entry) { return entry.first.total; });
    for (const auto& [place, link] : m_links) {
        for (const model::StringId over : {place.group, place.scope}) {
            if (hasTotals && !place.total && link.figure == LinkFigure::Total)
                summed.emplace(place.step, over, link.source, link.destination);
        }
    }
    std::map<model::StringId, std::uint32_t> stepOfCall; // msprof's own files name no steps
    for (std::size_t i = 0; digest.steps.size() > 1 && !m_links.empty() && m_links.front().first.step < 0 &&
                            i < digest.exchanges.size();
         ++i)
        stepOfCall.emplace(digest.exchanges[i].name, digest.exchanges[i].step);
    std::optional<Place> last;
    model::DigestLink shared;
    std::vector<std::pair<Place, model::DigestLink>> sorted = m_links;
    std::ranges::stable_sort(sorted, {}, [this](const auto& entry) {
        return std::tuple(entry.first.step, m_texts[entry.first.group], m_texts[entry.first.name],
                          entry.second.source, entry.second.destination);
    });
    for (const auto& [place, recorded] : sorted) {
        if (place.total && summed.contains({place.step, place.group != 0 ? place.group : place.scope,
                                            recorded.source, recorded.destination}))
            continue;
        if (std::exchange(last, place) != place)
            shared = {draft.stepFor(place.stepNumber(), {}), groupOf(place, draft),
                      digest.strings.intern(place.total ? "total" : typeInName(m_texts[place.name]))};
        model::DigestLink& link = digest.links.emplace_back(recorded);
        link.call = digest.strings.intern(m_texts[recorded.call]);
        const auto call = stepOfCall.find(link.call);
        link.step = call != stepOfCall.end() ? call->second : shared.step;
        link.group = shared.group;
        link.type = shared.type;
        link.global = global;
    }
    learnFromLinks(digest, global);
}

void reportDroppedRows(const QString& path, std::int64_t count, model::Diagnostics& diagnostics) {
    if (count > 0)
        diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            Messages::tr(
                "A collective or link was left out because its time, size or rank is missing or not valid."),
            {}, count));
}

} // namespace importers::communication

#include "analysis/graph/peers.h"

#include "analysis/msprobe/name_parts.h"
#include "analysis/msprobe/rank_search.h"

#include <deque>
#include <map>

namespace analysis {
namespace {

using model::noIndex;

struct CommunicationEnd {
    enum class Way : std::uint8_t { Collective, Sends, Receives };
    Way way = Way::Collective;
    std::string_view api;
    std::string group;                 // as the call spells it; empty for the default one
    std::vector<std::int64_t> members; // of the group, if the call lists them
    std::optional<std::int64_t> peer;  // of a send or a receive

    bool mayReach(int rank) const {
        return peer ? *peer == rank : members.empty() || std::ranges::find(members, rank) != members.end();
    }
};

std::optional<CommunicationEnd> communicationOf(const model::Dump& dump, const model::DumpCall& call) {
    using enum CommunicationEnd::Way;
    if (call.kind != model::CallKind::Collective)
        return std::nullopt;
    const std::string_view stem = dump.strings[call.stem];
    CommunicationEnd found{.api = stem.substr(stem.rfind('.') + 1)};
    // The peers of a batch are not among a dump's values.
    if ((!communicates(found.api) && found.api != "barrier") || found.api == "batch_isend_irecv")
        return std::nullopt;
    if (nameHolds(found.api, {"send", "recv"}))
        found.way = roleOfPeer(stem) == Exchange::Role::Destination ? Sends : Receives;
    bool withinGroup = false;
    for (const model::DumpValue& value :
         dump.valuesOf(call.forward != noIndex ? dump.calls[call.forward] : call)) {
        if (value.role != model::ValueRole::Input || value.isTensor() || value.kind == model::ValueKind::Null)
            continue;
        const std::string_view path = dump.strings[value.path];
        const std::string text = model::pythonText(value[model::Stat::Max], dump.strings);
        const std::vector<std::int64_t> ranks = ranksIn(text);
        if (path == "input.group" || dump.strings[value.dtype] == "torch.ProcessGroup") {
            found.group = text;
            found.members = text.starts_with('[') ? ranks : found.members;
        } else if (found.way != Collective && !ranks.empty() &&
                   (path == "input.1" || nameHolds(path, {"src", "dst"}))) {
            found.peer = ranks.front();
            withinGroup = path.starts_with("input.group_");
        }
    }
    if (const std::int64_t place = found.peer.value_or(-1);
        withinGroup && place >= 0 && place < std::ssize(found.members))
        found.peer = found.members[static_cast<std::size_t>(place)];
    return found;
}

// What both ends of a communication call it: the rank that sends or -1, its group, its API and its pass.
using CommunicationKey = std::tuple<int, std::string, std::string_view, model::Pass>;

std::optional<CommunicationKey> keyToward(const model::Dump& dump, const model::DumpCall& call, int rank) {
    using enum CommunicationEnd::Way;
    const std::optional<CommunicationEnd> found = communicationOf(dump, call);
    if (!found || !found->mayReach(rank) || (found->way != Collective && !found->peer))
        return std::nullopt;
    if (found->way == Collective)
        return CommunicationKey{-1, found->group, found->api, call.pass};
    // A send may meet an irecv.
    return CommunicationKey{found->way == Sends ? dump.rank : rank, found->group, "", call.pass};
}

} // namespace

std::vector<int> peerRanksOf(const model::Dump& dump, std::uint32_t call, std::span<const int> ranks) {
    const std::optional<CommunicationEnd> found = communicationOf(dump, dump.calls[call]);
    if (!found)
        return {};
    std::set<std::int64_t> named(found->members.begin(), found->members.end());
    if (found->peer)
        named = {*found->peer};
    else if (named.empty())
        named.insert(ranks.begin(), ranks.end());
    std::vector<int> peers;
    for (const std::int64_t rank : named) {
        if (rank != dump.rank && rank >= 0 && rank <= std::numeric_limits<int>::max())
            peers.push_back(static_cast<int>(rank));
    }
    return peers;
}

std::vector<std::uint32_t> peerCallsIn(const model::Dump& peer, const model::Dump& dump) {
    std::vector<std::uint32_t> counterparts(dump.calls.size(), noIndex);
    std::map<CommunicationKey, std::deque<std::uint32_t>> waiting;
    for (std::uint32_t call = 0; call < peer.calls.size() && peer.rank != dump.rank; ++call) {
        if (const std::optional<CommunicationKey> key = keyToward(peer, peer.calls[call], dump.rank))
            waiting[*key].push_back(call);
    }
    for (std::uint32_t call = 0; call < dump.calls.size(); ++call) {
        const std::optional<CommunicationKey> key = keyToward(dump, dump.calls[call], peer.rank);
        if (const auto queue = key ? waiting.find(*key) : waiting.end();
            queue != waiting.end() && !queue->second.empty()) {
            counterparts[call] = queue->second.front();
            queue->second.pop_front();
        }
    }
    return counterparts;
}

std::uint32_t peerCallIn(const model::Dump& peer, const model::Dump& dump, std::uint32_t call) {
    return peerCallsIn(peer, dump)[call];
}

} // namespace analysis

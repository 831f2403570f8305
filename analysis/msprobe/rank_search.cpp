#include "analysis/msprobe/rank_search.h"

#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/name_parts.h"

#include <charconv>
#include <deque>
#include <map>
#include <utility>

namespace analysis {
namespace {

std::string_view exchangeApi(std::string_view callName) {
    return firstTwoParts(callName).substr(callName.find('.') + 1);
}

std::string counterpartApi(std::string_view api) {
    std::string other(api);
    if (const std::size_t at = api.starts_with('i') ? 1 : 0;
        api.substr(at).starts_with("send") || api.substr(at).starts_with("recv"))
        other.replace(at, 4, api[at] == 's' ? "recv" : "send");
    return other;
}

struct ExchangeNode {
    std::size_t rank = 0; // its place in the list
    const SearchedCall* call = nullptr;
    std::string_view api;
    std::size_t layer = 0;       // how many exchanges lead up to it
    std::size_t callsBefore = 0; // since the previous exchange
    // The first guilty one of those, and how many came before it.
    std::optional<std::pair<std::uint32_t, std::size_t>> culprit;
    std::size_t group = 0; // a node nearer to its group's root

    bool suspect() const { return call->guilty || call->exchange->badInput || culprit; }
};

class RankSearch {
public:
    RankSearch(const std::vector<SearchedRank>& ranks, SearchFor what)
        : m_ranks(ranks), m_overflow(what == SearchFor::Overflow) {
        for (std::size_t rank = 0; rank < ranks.size(); ++rank)
            addRank(rank);
        m_starts.push_back(m_nodes.size());
    }

    std::vector<FoundCall> run() {
        if (!m_before.empty())
            return m_before;
        for (std::size_t rank = 0; rank + 1 < m_ranks.size(); ++rank)
            linkToLaterRanks(rank);
        const std::vector<FoundCall> during = walkGroups();
        return during.empty() ? m_after : during;
    }

private:
    // Its layer, its place in that, its rank and its call.
    using Candidate = std::tuple<std::size_t, std::size_t, std::size_t, std::uint32_t>;
    using Waiting = std::map<std::pair<Exchange::Role, std::string_view>, std::deque<std::size_t>>;

    void addRank(std::size_t rank) {
        const model::Dump& dump = *m_ranks[rank].dump;
        m_starts.push_back(m_nodes.size());
        ExchangeNode next{.rank = rank};
        for (const SearchedCall& call : m_ranks[rank].calls) {
            if (call.exchange) {
                next.call = &call;
                next.api = exchangeApi(dump.strings[dump.calls[call.call].name]);
                next.group = m_nodes.size();
                m_nodes.push_back(next);
                next = {.rank = rank, .layer = next.layer + 1};
            } else if (next.layer == 0 && call.guilty) {
                return m_before.push_back({rank, call.call});
            } else if (next.layer > 0) {
                if (call.guilty && !next.culprit)
                    next.culprit = {call.call, next.callsBefore};
                ++next.callsBefore;
            }
        }
        if (next.culprit)
            m_after.push_back({rank, next.culprit->first});
    }

    std::size_t rootOf(std::size_t node) {
        while (m_nodes[node].group != node)
            node = m_nodes[node].group = m_nodes[m_nodes[node].group].group;
        return node;
    }

    // The exchanges of a rank that another rank may take part in.
    Waiting waitingFor(int peer, std::size_t rank) const {
        Waiting waiting;
        const model::Dump& dump = *m_ranks[rank].dump;
        for (std::size_t index = m_starts[rank]; index < m_starts[rank + 1]; ++index) {
            const SearchedCall& call = *m_nodes[index].call;
            if (call.exchange->peers.empty()
                    ? roleOfPeer(dump.strings[dump.calls[call.call].name]) == Exchange::Role::Member
                    : call.exchange->peers.contains(peer))
                waiting[{call.exchange->role, m_nodes[index].api}].push_back(index);
        }
        return waiting;
    }

    void linkToOldest(std::size_t index, Waiting& waiting) {
        using enum Exchange::Role;
        const ExchangeNode& node = m_nodes[index];
        const Exchange::Role own = node.call->exchange->role;
        const Exchange::Role role = own == Source ? Destination : own == Destination ? Source : Member;
        const std::string api = counterpartApi(node.api);
        std::deque<std::size_t>* oldest = nullptr;
        for (auto& [key, queue] : waiting) {
            const bool fits =
                key.first == role && (m_overflow ? key.second == api : key.second.starts_with(api));
            if (fits && !queue.empty() && (!oldest || queue.front() < oldest->front()))
                oldest = &queue;
        }
        if (!oldest)
            return;
        const std::size_t other = oldest->front();
        oldest->pop_front();
        m_nodes[other].layer = node.layer;
        if (node.suspect() && m_nodes[other].suspect())
            m_nodes[rootOf(other)].group = rootOf(index);
    }

    void linkToLaterRanks(std::size_t rank) {
        for (std::size_t index = m_starts[rank] + 1; index < m_starts[rank + 1] && !m_overflow; ++index)
            m_nodes[index].layer = std::max(m_nodes[index].layer, m_nodes[index - 1].layer + 1);
        for (std::size_t later = rank + 1; later < m_ranks.size(); ++later) {
            std::optional<Waiting> waiting;
            for (std::size_t index = m_starts[rank]; index < m_starts[rank + 1]; ++index) {
                const std::set<std::int64_t>& peers = m_nodes[index].call->exchange->peers;
                if (!peers.empty() && !peers.contains(m_ranks[later].dump->rank))
                    continue;
                if (!waiting)
                    waiting = waitingFor(m_ranks[rank].dump->rank, later);
                linkToOldest(index, *waiting);
            }
        }
    }

    void addCandidates(const ExchangeNode& node, std::set<Candidate>& candidates) const {
        const Exchange& exchange = *node.call->exchange;
        if (node.culprit &&
            (!m_overflow || (exchange.badInput && exchange.role != Exchange::Role::Destination)))
            candidates.emplace(node.layer, node.culprit->second, node.rank, node.culprit->first);
        if (node.call->guilty)
            candidates.emplace(node.layer, node.callsBefore, node.rank, node.call->call);
    }

    // In each round every rank offers its next group. overflow_check looks at the first offer only.
    std::vector<FoundCall> walkGroups() {
        std::vector<std::deque<std::size_t>> queues(m_ranks.size());
        std::vector<std::vector<std::size_t>> unseen(m_nodes.size()); // the members of each root
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            if (m_nodes[index].suspect()) {
                queues[m_nodes[index].rank].push_back(index);
                unseen[rootOf(index)].push_back(index);
            }
        }
        for (std::deque<std::size_t>& queue : queues)
            std::ranges::stable_sort(queue, {}, [this](std::size_t index) { return m_nodes[index].layer; });
        std::set<Candidate> candidates;
        while (candidates.empty()) {
            std::vector<std::size_t> offers;
            for (std::deque<std::size_t>& queue : queues) {
                while (!queue.empty() && unseen[rootOf(queue.front())].empty())
                    queue.pop_front();
                if (!queue.empty()) {
                    offers.push_back(rootOf(queue.front()));
                    queue.pop_front();
                }
            }
            if (offers.empty())
                return {};
            offers.resize(m_overflow ? 1 : offers.size());
            for (const std::size_t root : offers) {
                for (const std::size_t member : std::exchange(unseen[root], {}))
                    addCandidates(m_nodes[member], candidates);
            }
        }
        return earliestOf(candidates);
    }

    std::vector<FoundCall> earliestOf(const std::set<Candidate>& candidates) const {
        std::vector<FoundCall> found;
        for (const auto& [layer, place, rank, call] : candidates) {
            if (layer == std::get<0>(*candidates.begin()) && place == std::get<1>(*candidates.begin()))
                found.push_back({rank, call});
        }
        found.resize(m_overflow ? 1 : found.size());
        return found;
    }

    const std::vector<SearchedRank>& m_ranks;
    bool m_overflow;
    std::vector<ExchangeNode> m_nodes;
    std::vector<std::size_t> m_starts; // of each rank's nodes
    std::vector<FoundCall> m_before;
    std::vector<FoundCall> m_after;
};

} // namespace

std::vector<FoundCall> searchRanks(const std::vector<SearchedRank>& ranks, SearchFor what) {
    return RankSearch(ranks, what).run();
}

bool communicates(std::string_view callName) {
    return nameHolds(callName, {"send", "recv", "broadcast", "reduce", "gather", "scatter", "all_to_all"});
}

Exchange::Role roleOfPeer(std::string_view callName) {
    const std::string_view api = exchangeApi(callName);
    if (api == "send" || api == "isend" || api == "send_object_list" || api == "gather")
        return Exchange::Role::Destination;
    if (api == "recv" || api == "irecv" || api == "recv_object_list" || api == "broadcast" ||
        api == "scatter")
        return Exchange::Role::Source;
    return Exchange::Role::Member;
}

std::vector<std::int64_t> ranksIn(std::string_view text) {
    std::vector<std::int64_t> ranks;
    for (std::string_view part : nameParts(text, ',')) {
        part.remove_prefix(std::min(part.find_first_not_of("[ "), part.size()));
        if (std::int64_t rank = 0;
            std::from_chars(part.data(), part.data() + part.size(), rank).ec == std::errc())
            ranks.push_back(rank);
    }
    return ranks;
}

MsprobeFindings describeFindings(const std::vector<SearchedRank>& ranks, std::vector<FoundCall> calls,
                                 const std::function<std::string(const FoundCall&)>& describe) {
    if (calls.empty())
        return {};
    std::map<int, std::vector<std::string>> byRank;
    for (const FoundCall& call : calls)
        byRank[ranks[call.dump].dump->rank].push_back(describe(call));
    JsonFields fields;
    for (const auto& [rank, items] : byRank)
        fields.emplace_back("rank_" + std::to_string(rank), jsonList(items));
    return {std::move(calls), indentedJson(jsonObject(fields), 2)};
}

} // namespace analysis

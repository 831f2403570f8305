#include "analysis/msprobe/vis_links.h"

#include "analysis/graph/peers.h"
#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/vis_cells.h"

#include <QByteArray>

namespace analysis {
namespace {

void copyCommunication(const model::Dump& from, const model::DumpCall& call, model::Dump& to) {
    const auto own = [&](model::StringId id) { return to.strings.intern(from.strings[id]); };
    const auto first = static_cast<std::uint32_t>(to.values.size());
    for (model::DumpValue value : from.valuesOf(call)) {
        value.call = static_cast<std::uint32_t>(to.calls.size());
        for (model::StringId* id : {&value.path, &value.dtype, &value.shape, &value.file, &value.checksum})
            *id = own(*id);
        for (std::size_t stat = 0; stat < value.bits.size(); ++stat) {
            if (value.kinds[stat] == model::Statistic::Kind::Text)
                value.bits[stat] = own(static_cast<model::StringId>(value.bits[stat]));
        }
        to.values.push_back(value);
    }
    to.calls.push_back({.name = own(call.name),
                        .stem = own(call.stem),
                        .number = call.number,
                        .firstValue = first,
                        .endValue = static_cast<std::uint32_t>(to.values.size()),
                        .kind = call.kind,
                        .pass = call.pass});
}

// The rank that a broadcast comes from, or that a reduction goes to; or empty.
std::string hubRankOf(const model::Dump& dump, const model::DumpCall& call) {
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        const std::string_view path = dump.strings[value.path];
        if (!value.isTensor() && value.kind != model::ValueKind::Null &&
            (path == "input.src" || path == "input.dst" || path == "input.1" || path == "input.2"))
            return model::pythonText(value[model::Stat::Max], dump.strings);
    }
    return {};
}

} // namespace

void VisLinks::add(const ComparedGraph& graph, const std::array<VisLayout, 2>& layouts, bool overflow) {
    for (std::size_t side = 0; side < (graph.hasGolden() ? 2U : 1U); ++side) {
        const GraphSide& own = side == 0 ? graph.target : graph.golden;
        const model::Dump& dump = *own.tree.dump;
        Rank& rank = m_sides[side][dump.rank];
        rank.graphId = visGraphId(graph, side);
        rank.dump.rank = dump.rank;
        std::map<std::uint32_t, std::uint32_t> copies;
        for (std::uint32_t call = 0; call < dump.calls.size(); ++call) {
            if (dump.calls[call].kind != model::CallKind::Collective)
                continue;
            copies[call] = static_cast<std::uint32_t>(rank.dump.calls.size());
            copyCommunication(dump, dump.calls[call], rank.dump);
            if (const auto forward = copies.find(dump.calls[call].forward); forward != copies.end())
                rank.dump.calls.back().forward = forward->second;
            const std::uint32_t node = own.tree.nodeOfCall[call];
            const std::optional<double> index = layouts[side].nodes[node].precisionIndex;
            const std::string state = overflow ? std::string(visOverflowWord(own.facts[node].overflow))
                                      : index  ? QByteArray::number(*index).toStdString()
                                               : "";
            rank.states.push_back(state.empty() ? "Nan" : state);
        }
    }
}

std::string VisLinks::linkOf(const Ranks& ranks, std::span<const int> numbers, const Rank& own,
                             std::uint32_t call, Counterparts& known) {
    const std::string_view stem = own.dump.strings[own.dump.calls[call].stem];
    const std::string_view api = stem.substr(stem.rfind('.') + 1);
    const bool spreads = api == "broadcast" || api == "scatter";
    const std::string hub = spreads || api == "reduce" || api == "gather"
                                ? hubRankOf(own.dump, own.dump.calls[call])
                                : std::string();
    const bool isHub = hub == std::to_string(own.dump.rank);
    std::string peers = "{";
    for (const int number : peerRanksOf(own.dump, call, numbers)) {
        const auto peer = ranks.find(number);
        if (peer == ranks.end() || (!hub.empty() && !isHub && hub != std::to_string(number)))
            continue;
        const model::Dump& dump = peer->second.dump;
        if (!known.contains(number))
            known[number] = peerCallsIn(dump, own.dump);
        if (const std::uint32_t other = known[number][call]; other != model::noIndex)
            appendVisItem(peers, jsonString(std::to_string(number)) + ": [" +
                                     jsonString(peer->second.states[other]) + ", " +
                                     jsonString(dump.strings[dump.calls[other].name]) + ']');
    }
    const char* type = api == "send" || api == "isend"   ? "send"
                       : api == "recv" || api == "irecv" ? "receive"
                       : hub.empty()                     ? "send_receive"
                       : spreads == isHub                ? "send"
                                                         : "receive";
    return peers.size() == 1
               ? ""
               : R"({"communications_type": )" + jsonString(type) + R"(, "nodes_info": )" + peers + "}}";
}

model::Table VisLinks::table() const {
    using Link = std::pair<std::string, std::string>;
    std::vector<Link> links;
    for (const Ranks& ranks : m_sides) {
        std::vector<int> numbers;
        for (const auto& [number, rank] : ranks)
            numbers.push_back(number);
        for (const auto& [number, rank] : ranks) {
            Counterparts known;
            for (std::uint32_t call = 0; call < rank.dump.calls.size(); ++call) {
                if (std::string link = linkOf(ranks, numbers, rank, call, known); !link.empty())
                    links.emplace_back(rank.graphId + '_' +
                                           std::string(rank.dump.strings[rank.dump.calls[call].name]),
                                       std::move(link));
            }
        }
    }
    model::TableOf<Link> of("tb_nodes", std::move(links));
    of.add("id", {}, model::Unit::Text, &Link::first);
    of.add("matched_distributed", {}, model::Unit::Text, &Link::second);
    return of.table;
}

} // namespace analysis

#include "analysis/advice/operators/hccl_traffic.h"

#include "model/intervals.h"
#include "model/units.h"

namespace analysis::advice::tuning {
namespace {

std::vector<HcclOperator> analysedOperators(const model::RankDigest& digest) {
    std::vector<HcclOperator> operators;
    std::optional<std::uint32_t> last;
    for (const model::DigestPackets& packets : digest.packets) {
        const model::DigestExchange& exchange = digest.exchanges[packets.exchange];
        if (packets.transport == model::Transport::Local || packets.transport == model::Transport::Unknown)
            continue;
        if (std::exchange(last, packets.exchange) != packets.exchange)
            operators.push_back(
                {std::string(digest.strings[exchange.name]), exchange, exchange.transitNs.value_or(0)});
        const bool rdma = packets.transport == model::Transport::Rdma;
        (rdma ? operators.back().rdma : operators.back().sdma)
            .add({static_cast<double>(packets.bytes), packets.timeNs});
        if (!rdma && packets.count > 0)
            operators.back().sdmaPackets.push_back({packets.packetBytes, packets.count, packets.timeNs});
    }
    return operators;
}

// False if the task moved nothing between devices.
bool addTransfer(HcclOperator& op, const model::Arguments& arguments, model::Nanos durationNs) {
    const auto either = [&](std::string_view inText, std::string_view inDatabase) {
        const auto at = std::ranges::find_if(arguments, [&](const model::Argument& argument) {
            return argument.key == inText || argument.key == inDatabase;
        });
        return at != arguments.end() ? std::string_view(at->value) : std::string_view();
    };
    const std::int64_t bytes = model::parseScaledDecimal(either("size(Byte)", "size"), 0).value_or(0);
    const std::string_view transport = either("transport type", "transportType");
    if (bytes <= 0 || either("link type", "linkType") == "ON_CHIP" ||
        (transport != "SDMA" && transport != "RDMA"))
        return false;
    (transport == "SDMA" ? op.sdma : op.rdma).add({static_cast<double>(bytes), durationNs});
    if (transport == "SDMA")
        op.sdmaPackets.push_back({bytes, 1, durationNs});
    return true;
}

// The tasks that move data, by the start and the id of their operator. A group's planes follow its track.
std::map<std::pair<model::Nanos, model::SliceId>, std::vector<model::SliceId>>
transfersOf(const model::Rank& rank) {
    std::vector<bool> moves(rank.labels.size());
    for (std::size_t label = 0; label < moves.size(); ++label) {
        const std::string_view name = rank.strings[rank.labels[label].name];
        moves[label] = name == "Memcpy" || name.starts_with("Reduce_") || name == "RDMASend";
    }
    std::map<std::pair<model::Nanos, model::SliceId>, std::vector<model::SliceId>> transfers;
    const model::Track* group = nullptr;
    for (const model::Track& track : rank.tracks) {
        group = track.role == model::TrackRole::Communication ? &track : group;
        if (!group || group->process != track.process || track.role != model::TrackRole::Control)
            continue;
        for (model::SliceId id = track.all().begin; id < track.all().end; ++id) {
            if (!moves[rank.slices.label[id]])
                continue;
            const model::Nanos middleNs = rank.slices.startNs[id] + rank.slices.durationNs[id] / 2;
            if (const model::SliceRange around = rank.slices.touching(group->row(0), {middleNs, middleNs});
                !around.empty())
                transfers[{rank.slices.startNs[around.begin], around.begin}].push_back(id);
        }
    }
    return transfers;
}

HcclTraffic trafficOfTasks(const model::Rank& rank) {
    constexpr std::size_t mostTasks = 5000; // each is read from the file again
    HcclTraffic traffic;
    std::vector<std::tuple<std::uint64_t, model::SliceId, std::size_t>> tasks; // source, slice, operator
    for (const auto& [op, ids] : transfersOf(rank)) {
        if (traffic.sampled = tasks.size() >= mostTasks; traffic.sampled)
            break;
        for (const model::SliceId id : ids)
            tasks.emplace_back(rank.slices.source[id], id, traffic.operators.size());
        traffic.operators.push_back(
            {std::string(rank.name(op.second)), {op.first, rank.slices.durationNs[op.second]}});
    }
    std::ranges::sort(tasks);
    std::vector<std::uint64_t> sources(tasks.size());
    std::ranges::transform(tasks, sources.begin(), [](const auto& task) { return std::get<0>(task); });
    std::vector<model::Intervals> moving(traffic.operators.size());
    const auto visit = [&](std::size_t index, const model::Arguments& arguments) {
        const auto [source, id, op] = tasks[index];
        if (addTransfer(traffic.operators[op], arguments, rank.slices.durationNs[id]))
            moving[op].push_back(rank.slices.time(id));
        return true;
    };
    if (std::string why = rank.arguments && !tasks.empty() ? rank.arguments->read(sources, visit) : "";
        !why.empty())
        return {.failure = std::move(why)};
    for (std::size_t op = 0; op < moving.size(); ++op)
        traffic.operators[op].transitNs =
            model::lengthWithin(model::merged(moving[op]), traffic.operators[op].time());
    return traffic;
}

} // namespace

HcclTraffic readHcclTraffic(const Subject& subject) {
    const auto movedNothing = [](const HcclOperator& op) { return op.sdma.bytes + op.rdma.bytes <= 0; };
    HcclTraffic traffic;
    if (subject.digest())
        traffic.operators = analysedOperators(*subject.digest());
    if (std::ranges::all_of(traffic.operators, movedNothing))
        traffic = trafficOfTasks(subject.rank);
    std::erase_if(traffic.operators, movedNothing);
    return traffic;
}

} // namespace analysis::advice::tuning

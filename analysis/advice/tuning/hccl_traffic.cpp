#include "analysis/advice/tuning/hccl_traffic.h"

#include "model/intervals.h"
#include "model/units.h"

#include <unordered_map>

namespace analysis::advice::tuning {
namespace {

// One of the profiler's tables. What it lacks reads as empty, or as 0.
class TrafficRows {
public:
    TrafficRows(const model::Rank& rank, std::string_view name, model::Diagnostics& diagnostics) {
        if (const auto recorded = std::ranges::find(rank.recordedTables, name, &model::RecordedTable::name);
            recorded != rank.recordedTables.end())
            m_table = recorded->read(diagnostics);
    }

    std::size_t size() const { return m_table.rowCount; }
    std::string text(std::string_view column, std::size_t row) const {
        return model::exactText(cell(column, row));
    }
    std::int64_t amount(std::string_view column, std::size_t row) const {
        const model::Cell value = cell(column, row);
        const std::int64_t* number = std::get_if<std::int64_t>(&value);
        return number ? std::clamp<std::int64_t>(*number, 0, model::maxTimeNs) : 0;
    }
    std::string key(std::size_t row) const {
        return text("name", row) + '@' + text("group", row) + '@' + text("step", row);
    }

private:
    model::Cell cell(std::string_view id, std::size_t row) const {
        const model::Column* column = m_table.column(id);
        return column ? column->value(row) : model::Cell{};
    }

    model::Table m_table;
};

void findSlicesOfOperators(const model::Rank& rank, std::vector<HcclOperator>& operators) {
    std::vector<std::tuple<std::string_view, model::Nanos, model::SliceId>> slices;
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (rank.slices.kind[id] == model::SliceKind::Collective)
            slices.emplace_back(rank.name(id), rank.slices.endNs(id), id);
    }
    std::ranges::sort(slices);
    for (HcclOperator& op : operators) {
        // The analysis rounds its times, so it is the first of that name that is not over by the middle.
        const auto at = std::ranges::lower_bound(
            slices, std::tuple(std::string_view(op.name), op.time.startNs + op.time.durationNs() / 2,
                               model::SliceId{0}));
        if (at != slices.end() && std::get<0>(*at) == op.name) {
            op.slice = std::get<2>(*at);
            op.time = rank.slices.time(op.slice);
        }
    }
}

std::vector<HcclOperator> analysedOperators(const model::Rank& rank, model::Diagnostics& diagnostics) {
    std::vector<HcclOperator> operators;
    std::unordered_map<std::string, std::size_t> byKey;
    const TrafficRows times(rank, "communication_times", diagnostics);
    for (std::size_t row = 0; row < times.size(); ++row) {
        const model::Nanos startNs = times.amount("start_ns", row);
        if (!times.text("name", row).starts_with("Total") &&
            byKey.emplace(times.key(row), operators.size()).second)
            operators.push_back({times.text("name", row),
                                 model::noSlice,
                                 {startNs, startNs + times.amount("elapsed_ns", row)},
                                 times.amount("transit_ns", row)});
    }
    model::Diagnostics repeated; // both tables are in one file
    const TrafficRows rows(rank, "communication_bandwidth", repeated);
    std::vector<std::map<std::string, Traffic>> transports(
        operators.size()); // each size of packet repeats these
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto index = byKey.find(rows.key(row));
        if (index == byKey.end())
            continue;
        const std::string transport = rows.text("transport", row);
        transports[index->second][transport] = {static_cast<double>(rows.amount("size_bytes", row)),
                                                rows.amount("transit_ns", row)};
        if (const Packets packets{rows.amount("packet_size_bytes", row), rows.amount("packets", row),
                                  rows.amount("packet_time_ns", row)};
            packets.count > 0 && transport != "RDMA" && transport != "SDMA")
            operators[index->second].sdmaPackets.push_back(packets);
    }
    for (std::size_t index = 0; index < operators.size(); ++index) {
        std::map<std::string, Traffic>& own = transports[index];
        operators[index].rdma = own["RDMA"];
        operators[index].sdma = own["SDMA"];
        for (const char* part : {"HCCS", "PCIE", "SIO"})
            operators[index].sdma.add(own["SDMA"].bytes > 0 ? Traffic{} : own[part]);
    }
    findSlicesOfOperators(rank, operators);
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

HcclTraffic trafficOfTasks(const model::Rank& rank, model::Diagnostics& diagnostics) {
    constexpr std::size_t mostTasks = 5000; // each is read from the file again
    HcclTraffic traffic;
    std::vector<std::tuple<std::uint64_t, model::SliceId, std::size_t>> tasks; // source, slice, operator
    for (const auto& [op, ids] : transfersOf(rank)) {
        if (traffic.sampled = tasks.size() >= mostTasks; traffic.sampled)
            break;
        for (const model::SliceId id : ids)
            tasks.emplace_back(rank.slices.source[id], id, traffic.operators.size());
        traffic.operators.push_back(
            {std::string(rank.name(op.second)), op.second, rank.slices.time(op.second)});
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
        !why.empty()) {
        diagnostics.push_back({model::Severity::Warning, rank.path, {}, std::move(why)});
        return {};
    }
    for (std::size_t op = 0; op < moving.size(); ++op)
        traffic.operators[op].transitNs =
            model::lengthWithin(model::merged(moving[op]), traffic.operators[op].time);
    return traffic;
}

} // namespace

HcclTraffic readHcclTraffic(const model::Rank& rank, model::Diagnostics& diagnostics) {
    const auto movedNothing = [](const HcclOperator& op) { return op.sdma.bytes + op.rdma.bytes <= 0; };
    HcclTraffic traffic{analysedOperators(rank, diagnostics)};
    if (std::ranges::all_of(traffic.operators, movedNothing))
        traffic = trafficOfTasks(rank, diagnostics);
    std::erase_if(traffic.operators, movedNothing);
    return traffic;
}

} // namespace analysis::advice::tuning

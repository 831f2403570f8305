// The four text files of cluster_analysis_output.
#include "exporters/cluster_numbers.h"
#include "model/commit_whole.h"

#include <QSaveFile>

#include <nlohmann/json.hpp>

namespace exporters {
namespace {

using ClusterJson = nlohmann::ordered_json;

std::string clusterJsonText(const ClusterJson& value) {
    return value.dump(-1, ' ', false, ClusterJson::error_handler_t::replace);
}

// As Python prints a tuple.
std::string rankTupleText(std::span<const int> ranks) {
    return '(' + joinedRanks(ranks, ", ") + (ranks.size() == 1 ? ",)" : ")");
}

// Objects four deep, opened and closed as the keys change.
class NestedJsonFile {
public:
    explicit NestedJsonFile(const QString& path) : file(path) { file.open(QIODevice::WriteOnly); }

    void add(const ClusterKey& key, const std::string& name, const ClusterJson& value) {
        const bool first = m_path[0].empty();
        // Callers keep a set of ranks in one place for as long as they write under it.
        const std::array path{!first && key.ranks.data() == m_ranks ? m_path[0] : rankTupleText(key.ranks),
                              stepKey(key.step), std::string(key.operation) + '@' + std::string(key.group)};
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(path, m_path).in1 - path.begin());
        std::string text = first ? "{" : std::string(path.size() - same, '}') + ", ";
        for (std::size_t level = same; level < path.size(); ++level)
            text += clusterJsonText(path[level]) + ": {";
        text += '"' + name + "\": " + clusterJsonText(value);
        if (file.isOpen())
            file.write(text.data(), static_cast<qint64>(text.size()));
        m_path = path;
        m_ranks = key.ranks.data();
    }

    QSaveFile file;

private:
    std::array<std::string, 3> m_path;
    const int* m_ranks = nullptr;
};

ClusterJson trafficJson(const CallRecord& call) {
    ClusterJson all;
    static const TrafficRecord none;
    for (const char* transport : {"RDMA", "HCCS", "PCIE", "SDMA", "SIO"}) {
        const auto found = call.traffic.find(transport);
        const TrafficRecord& traffic = found != call.traffic.end() ? found->second : none;
        ClusterJson& entry = all[transport];
        entry["Transit Size(MB)"] = inMillions(traffic.bytes);
        entry["Transit Time(ms)"] = inMillions(traffic.timeNs);
        entry["Bandwidth(GB/s)"] = roundedBandwidth(traffic.bytes, traffic.timeNs);
        if (call.startNs)
            entry["Large Packet Ratio"] = largePacketShare(transport, traffic);
        ClusterJson& sizes = entry["Size Distribution"] = ClusterJson::object();
        for (const auto& [bytes, packets] : traffic.packets)
            sizes[clusterJsonText(inMillions(bytes))] = {packets.first, inMillions(packets.second)};
    }
    return all;
}

class ClusterTextFiles final : public ClusterFiles {
public:
    explicit ClusterTextFiles(const QString& folder) : m_folder(folder) {}

    void addSteps(const std::vector<StepRecord>& steps) override {
        const bool preparing =
            std::ranges::any_of(steps, [](const StepRecord& row) { return row.preparingNs.has_value(); });
        const bool placed =
            std::ranges::any_of(steps, [](const StepRecord& row) { return row.place.has_value(); });
        std::string text =
            "Step,Type,Index,Computing,Communication(Not Overlapped),Overlapped,Communication,Free,"
            "Stage,Bubble,Communication(Not Overlapped and Exclude Receive)";
        text += std::string(preparing ? ",Preparing" : "") + (placed ? ",DP Index,PP Index,TP Index" : "") +
                "\r\n";
        for (const StepRecord& row : steps) {
            text += (row.step ? std::to_string(*row.step) : "") +
                    (row.stage ? ",stage,\"" + rankTupleText(row.ranks) + '"'
                               : ",rank," + joinedRanks(row.ranks, ""));
            for (const model::Nanos timeNs : row.timesNs)
                text += ',' + clusterJsonText(inMicroseconds(timeNs));
            if (preparing)
                text += ',' + clusterJsonText(inMicroseconds(row.preparingNs.value_or(0)));
            if (placed)
                text += row.place ? ',' + joinedRanks(*row.place, ",") : ",NA,NA,NA";
            text += "\r\n";
        }
        save("cluster_step_trace_time.csv", text);
    }

    void addGroups(const std::vector<GroupRecord>& groups) override {
        ClusterJson all;
        for (const char* list : {"collective", "p2p", "comm_group_parallel_info"})
            all[list] = ClusterJson::array();
        for (const GroupRecord& group : groups) {
            const char* kind = group.pointToPoint ? "p2p" : "collective";
            all[kind].push_back(group.observed);
            all["comm_group_parallel_info"].push_back({{"type", kind},
                                                       {"rank_set", group.declared},
                                                       {"group_name", group.id},
                                                       {"group_id", group.longName},
                                                       {"pg_name", group.role}});
        }
        save("communication_group.json", clusterJsonText(all));
    }

    void addCall(const ClusterKey& key, const CallRecord& call) override {
        ClusterJson entry;
        ClusterJson& times = entry["Communication Time Info"];
        if (call.startNs)
            times["Start Timestamp(us)"] = inMicroseconds(*call.startNs);
        times["Elapse Time(ms)"] = inMillions(call.elapsedNs);
        times["Transit Time(ms)"] = inMillions(call.transitNs);
        times["Wait Time(ms)"] = inMillions(call.waitNs);
        times["Synchronization Time(ms)"] = inMillions(call.synchronisationNs);
        times["Idle Time(ms)"] = idleMilliseconds(call);
        times["Wait Time Ratio"] = shareBesideTransit(call.waitNs, call);
        times["Synchronization Time Ratio"] = shareBesideTransit(call.synchronisationNs, call);
        entry["Communication Bandwidth Info"] = trafficJson(call);
        if (!m_calls)
            m_calls.emplace(m_folder.filePath("cluster_communication.json"));
        m_calls->add(key, std::to_string(call.rank), entry);
    }

    void addLink(const ClusterKey& key, const LinkRecord& link) override {
        if (!m_links)
            m_links.emplace(m_folder.filePath("cluster_communication_matrix.json"));
        m_links->add(key, std::to_string(link.source) + '-' + std::to_string(link.destination),
                     {{"Transport Type", link.transport},
                      {"Transit Time(ms)", inMillions(link.timeNs)},
                      {"Transit Size(MB)", inMillions(link.bytes)},
                      {"Op Name", link.call},
                      {"Bandwidth(GB/s)", roundedBandwidth(link.bytes, link.timeNs)}});
    }

    WrittenFiles finish() override {
        for (std::optional<NestedJsonFile>* nested : {&m_calls, &m_links})
            if (*nested)
                close((*nested)->file, "}}}}");
        return m_written;
    }

private:
    void save(const QString& name, const std::string& text) {
        QSaveFile file(m_folder.filePath(name));
        file.open(QIODevice::WriteOnly);
        close(file, text);
    }

    void close(QSaveFile& file, const std::string& lastText) {
        if (!m_written.error.isEmpty())
            return;
        if (file.isOpen() && file.write(lastText.data(), static_cast<qint64>(lastText.size())) >= 0 &&
            model::commitWhole(file))
            m_written.paths.append(file.fileName());
        else
            m_written.error = clusterFileError(file.fileName(), file.errorString());
    }

    QDir m_folder;
    std::optional<NestedJsonFile> m_calls;
    std::optional<NestedJsonFile> m_links;
    WrittenFiles m_written;
};

} // namespace

std::unique_ptr<ClusterFiles> clusterTextFiles(const QString& folder) {
    return std::make_unique<ClusterTextFiles>(folder);
}

} // namespace exporters

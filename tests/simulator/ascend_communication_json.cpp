// See ascend_communication_json.h.
#include "tests/simulator/ascend_communication_json.h"

#include "tests/simulator/output_file.h"

#include <utility>

namespace simulator {
namespace {

// Nanoseconds come out as milliseconds, and bytes as MB.
Decimal millionths(std::int64_t value) {
    return {value, 6};
}

Decimal ratioText(std::int64_t value, std::int64_t divisor) {
    return {reportedRatio(value, divisor), 4};
}

void writeTraffic(OutputFile& file, std::string_view transport, const Traffic& traffic, bool total) {
    file << "\"" << transport << R"-(": {"Transit Size(MB)": )-" << millionths(traffic.bytes)
         << R"-(, "Transit Time(ms)": )-" << millionths(traffic.timeNs);
    if (!total)
        file << R"-(, "Bandwidth(GB/s)": )-" << ratioText(traffic.bytes, traffic.timeNs)
             << R"(, "Large Packet Ratio": )" << Decimal{traffic.largeRatio(transport), 4};
    file << R"(, "Size Distribution": {)";
    std::string_view separator;
    for (const auto& [bytes, packets] : traffic.bySize)
        file << std::exchange(separator, ", ") << "\"" << millionths(bytes) << R"(": [)" << packets.count
             << ", " << millionths(packets.timeNs) << "]";
    file << (transport == "SIO" ? "}}" : "}}, ");
}

void writeExchangeReport(OutputFile& file, const ExchangeReport& report) {
    const bool total = !report.group;
    if (total)
        file << R"("Total Op Info": {"Communication Time Info": {)";
    else
        file << "\"" << report.name << "@" << report.group->hash
             << R"-(": {"Communication Time Info": {"Start Timestamp(us)": )-" << Thousandths{report.startNs}
             << ", ";
    file << R"-("Elapse Time(ms)": )-" << millionths(report.elapsedNs) << R"-(, "Transit Time(ms)": )-"
         << millionths(report.transitNs) << R"-(, "Wait Time(ms)": )-" << millionths(report.waitNs)
         << R"-(, "Synchronization Time(ms)": )-" << millionths(report.synchronisationNs)
         << R"-(, "Idle Time(ms)": )-" << millionths(report.idleNs()) << R"(, "Wait Time Ratio": )"
         << ratioText(report.waitNs, report.waitNs + report.transitNs)
         << R"(, "Synchronization Time Ratio": )"
         << ratioText(report.synchronisationNs, report.synchronisationNs + report.transitNs)
         << R"(}, "Communication Bandwidth Info": {)";
    writeTraffic(file, "RDMA", report.rdma, total);
    writeTraffic(file, "HCCS", report.hccs, total);
    writeTraffic(file, "PCIE", {}, total);
    writeTraffic(file, "SDMA", report.sdma(), total);
    writeTraffic(file, "SIO", {}, total);
    file << (total ? "}}" : "}}, ");
}

void writeExchangeReports(OutputFile& file, const CommunicationReport& step, bool pointToPoint) {
    ExchangeReport total;
    for (const ExchangeReport& report : step.exchanges) {
        if (report.pointToPoint != pointToPoint)
            continue;
        writeExchangeReport(file, report);
        total.elapsedNs += report.elapsedNs;
        total.transitNs += report.transitNs;
        total.waitNs += report.waitNs;
        total.synchronisationNs += report.synchronisationNs;
        for (const auto& [bytes, packets] : report.hccs.bySize)
            total.hccs.add(bytes, packets);
        for (const auto& [bytes, packets] : report.rdma.bySize)
            total.rdma.add(bytes, packets);
    }
    if (total.elapsedNs > 0)
        writeExchangeReport(file, total);
}

void writeLinkReports(OutputFile& file, const CommunicationReport& step, bool pointToPoint) {
    std::map<std::string, std::vector<const LinkReport*>> figures;
    for (const LinkReport& link : step.links)
        if (link.pointToPoint == pointToPoint)
            figures[link.figure + '@' + link.group->hash].push_back(&link);
    std::string_view separator;
    for (const auto& [key, links] : figures) {
        file << std::exchange(separator, ", ") << "\"" << key << R"(": {)";
        for (const LinkReport* link : links) {
            file << (link == links.front() ? "\"" : ", \"") << link->source << "-" << link->destination
                 << R"(": {"Transport Type": ")" << link->transport << R"-(", "Transit Size(MB)": )-"
                 << millionths(link->bytes) << R"-(, "Transit Time(ms)": )-" << millionths(link->timeNs)
                 << R"-(, "Bandwidth(GB/s)": )-" << ratioText(link->bytes, link->timeNs);
            if (!link->call.empty())
                file << R"(, "Op Name": ")" << link->call << "\"";
            file << "}";
        }
        file << "}";
    }
}

class AscendCommunicationJson final : public AscendOutput {
public:
    explicit AscendCommunicationJson(const std::filesystem::path& folder)
        : m_exchanges(folder / "communication.json"), m_links(folder / "communication_matrix.json") {}

    void write(const AscendStep& step) override {
        if (!step.communication)
            return;
        for (const auto& [file, writeKind] :
             {std::pair(&m_exchanges, &writeExchangeReports), {&m_links, &writeLinkReports}}) {
            *file << m_before << step.communication->step << R"(": {"p2p": {)";
            writeKind(*file, *step.communication, true);
            *file << R"(}, "collective": {)";
            writeKind(*file, *step.communication, false);
            *file << "}}";
        }
        m_before = ", \"";
    }

    void close() override {
        for (OutputFile* file : {&m_exchanges, &m_links})
            (*file << "}").close();
    }

private:
    OutputFile m_exchanges, m_links;
    std::string_view m_before = "{\"";
};

std::string distributedArguments(const Layout& layout, int ranks, int rank) {
    const std::pair<const char*, int> numbers[] = {
        {"tensor_model_parallel_size", layout.tensor},
        {"pipeline_model_parallel_size", layout.pipeline},
        {"data_parallel_size", ranks / (layout.tensor * layout.pipeline * layout.context)},
        {"context_parallel_size", layout.context},
        {"expert_model_parallel_size", layout.expert},
        {"rank", rank},
        {"world_size", ranks}};
    std::string text = "{";
    for (const auto& [name, number] : numbers)
        text.append("\"").append(name).append("\": ").append(std::to_string(number)).append(", ");
    return text + R"("sequence_parallel": false})";
}

} // namespace

std::unique_ptr<AscendOutput> openAscendCommunicationJson(const std::filesystem::path& folder) {
    return std::make_unique<AscendCommunicationJson>(folder);
}

AscendMetadata ascendMetadataOf(const JobSpec& spec, const Topology& topology, int rank) {
    if (!spec.cluster)
        return {};
    AscendMetadata metadata{
        {"ENV_VARIABLES", R"({"ASCEND_GLOBAL_LOG_LEVEL": "", "HCCL_RDMA_TC": "", "HCCL_RDMA_SL": ""})"}};
    if (spec.cluster->metadata == Metadata::Full)
        metadata.emplace_back("distributed_args",
                              distributedArguments(spec.cluster->layout, spec.ranks, rank));
    if (spec.cluster->metadata == Metadata::None)
        return metadata;
    std::string groups;
    for (const Group* group : topology.groupsOf(rank)) {
        groups.append(groups.empty() ? "{\"" : ", \"").append(group->id);
        groups.append(R"(": {"group_name": ")").append(roleNames(group->role).ascend);
        groups.append(R"(", "group_rank": )").append(std::to_string(group->placeOf(rank)));
        groups.append(R"(, "global_ranks": )").append(rankList(group->ranks)).append("}");
    }
    metadata.emplace_back("parallel_group_info", groups + '}');
    return metadata;
}

void writeAscendMetadata(const std::filesystem::path& path, const AscendMetadata& metadata) {
    OutputFile file(path);
    file << "{\n";
    for (const auto& [name, value] : metadata)
        file << "    \"" << name << "\": " << value << ",\n";
    file << "    \"simulated\": true\n}\n";
    file.close();
}

} // namespace simulator

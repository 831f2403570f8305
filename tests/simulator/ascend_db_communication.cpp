// See ascend_db_communication.h.
#include "tests/simulator/ascend_db_communication.h"

namespace simulator {
namespace {

double inMillions(std::int64_t value) {
    return static_cast<double>(value) / 1e6;
}

double fromRatio(std::int64_t tenThousandths) {
    return static_cast<double>(tenThousandths) / 1e4;
}

std::string_view reportedKind(bool pointToPoint) {
    return pointToPoint ? "p2p" : "collective";
}

} // namespace

CommunicationTables::CommunicationTables(SqliteOutput& file)
    : m_bandwidths(
          file.createTable("CommAnalyzerBandwidth",
                           "hccl_op_name TEXT,group_name TEXT,transport_type TEXT,transit_size NUMERIC,"
                           "transit_time NUMERIC,bandwidth NUMERIC,large_packet_ratio NUMERIC,"
                           "package_size NUMERIC,count NUMERIC,total_duration NUMERIC,step TEXT,type TEXT")),
      m_links(file.createTable("CommAnalyzerMatrix",
                               "hccl_op_name TEXT,group_name TEXT,src_rank TEXT,dst_rank TEXT,"
                               "transport_type TEXT,transit_size NUMERIC,transit_time NUMERIC,"
                               "bandwidth NUMERIC,step TEXT,type TEXT,op_name TEXT")),
      m_times(file.createTable("CommAnalyzerTime",
                               "hccl_op_name TEXT,group_name TEXT,start_timestamp NUMERIC,"
                               "elapse_time NUMERIC,transit_time NUMERIC,wait_time NUMERIC,"
                               "synchronization_time NUMERIC,idle_time NUMERIC,step TEXT,type TEXT")) {}

void CommunicationTables::write(const CommunicationReport& step) const {
    for (const ExchangeReport& report : step.exchanges) {
        const std::int64_t wholeUs = report.startNs / 1000;
        const double startUs =
            static_cast<double>(wholeUs) + static_cast<double>(report.startNs % 1000) / 1000;
        m_times.add({report.name, report.group->hash, startUs, inMillions(report.elapsedNs),
                     inMillions(report.transitNs), inMillions(report.waitNs),
                     inMillions(report.synchronisationNs), inMillions(report.idleNs()), step.step,
                     reportedKind(report.pointToPoint)});
        writeTraffic(step.step, report, "RDMA", report.rdma);
        writeTraffic(step.step, report, "HCCS", report.hccs);
        writeTraffic(step.step, report, "SDMA", report.sdma());
    }
    for (const LinkReport& link : step.links)
        m_links.add({link.figure, link.group->hash, link.source, link.destination, link.transport,
                     inMillions(link.bytes), inMillions(link.timeNs),
                     fromRatio(reportedRatio(link.bytes, link.timeNs)), step.step,
                     reportedKind(link.pointToPoint), link.call});
}

// Each size's row repeats the figures of the whole.
void CommunicationTables::writeTraffic(const std::string& step, const ExchangeReport& report,
                                       std::string_view transport, const Traffic& traffic) const {
    const auto add = [&](std::int64_t bytes, Packets packets) {
        m_bandwidths.add({report.name, report.group->hash, transport, inMillions(traffic.bytes),
                          inMillions(traffic.timeNs), fromRatio(reportedRatio(traffic.bytes, traffic.timeNs)),
                          fromRatio(traffic.largeRatio(transport)), inMillions(bytes), packets.count,
                          inMillions(packets.timeNs), step, reportedKind(report.pointToPoint)});
    };
    for (const auto& [bytes, packets] : traffic.bySize)
        add(bytes, packets);
    if (traffic.bytes > 0 && traffic.bySize.empty())
        add(0, {});
}

} // namespace simulator

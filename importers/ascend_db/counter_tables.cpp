#include "importers/ascend_db/tables.h"
#include "importers/messages.h"

#include <cmath>

namespace importers::ascend_db {
namespace {

constexpr double perKilobyte = 1.0 / 1024;
constexpr double perMegabyte = perKilobyte / 1024;

// One column of samples, under the text export's names and in its units.
struct CounterColumn {
    const char* table;
    const char* column;
    const char* process;
    const char* name; // {n} stands for the instance, {k} for the kind
    const char* unit = "value";
    double scale = 1;
    const char* instance = ""; // a column of numbers
    const char* kind = "";     // a column of string ids
    bool ofHost = false;
};

constexpr CounterColumn counterColumns[] = {
    {"AICORE_FREQ", "freq", "AI Core Freq", "AI Core Freq", "MHz"},
    {"HBM", "bandwidth", "HBM", "HBM {n}/{k}", "(MB/s)", perMegabyte, "hbmId", "type"},
    {"LLC", "throughput", "LLC", "LLC {n} {k}/Throughput", "(MB/s)", perMegabyte, "llcId", "mode"},
    {"LLC", "hitRate", "LLC", "LLC {n} {k}/Hit Rate", "%", 1, "llcId", "mode"},
    {"DDR", "read", "DDR", "DDR/Read", "(MB/s)", perMegabyte},
    {"DDR", "write", "DDR", "DDR/Write", "(MB/s)", perMegabyte},
    {"NPU_MEM", "hbm", "NPU MEM", "{k}/HBM", "KB", perKilobyte, "", "type"},
    {"NPU_MEM", "ddr", "NPU MEM", "{k}/DDR", "KB", perKilobyte, "", "type"},
    {"SOC_BANDWIDTH_LEVEL", "l2BufferBwLevel", "Stars Soc Info", "L2 Buffer Bw Level"},
    {"SOC_BANDWIDTH_LEVEL", "mataBwLevel", "Stars Soc Info", "Mata Bw Level"},
    {"ACC_PMU", "readBwLevel", "Acc PMU", "read_bandwidth {n}", "value", 1, "accId"},
    {"ACC_PMU", "writeBwLevel", "Acc PMU", "write_bandwidth {n}", "value", 1, "accId"},
    {"ACC_PMU", "readOstLevel", "Acc PMU", "read_ost {n}", "value", 1, "accId"},
    {"ACC_PMU", "writeOstLevel", "Acc PMU", "write_ost {n}", "value", 1, "accId"},
    {"SAMPLE_PMU_TIMELINE", "usage", "AI Core Utilization", "{k} Core {n}", "%", 1, "coreId", "coreType"},
    {"HCCS", "txThroughput", "HCCS", "Tx", "(MB/s)", perMegabyte},
    {"HCCS", "rxThroughput", "HCCS", "Rx", "(MB/s)", perMegabyte},
    {"PCIE", "txPostAvg", "PCIe", "PCIe_post/Tx", "(MB/s)", perMegabyte},
    {"PCIE", "rxPostAvg", "PCIe", "PCIe_post/Rx", "(MB/s)", perMegabyte},
    {"PCIE", "txNonpostAvg", "PCIe", "PCIe_nonpost/Tx", "(MB/s)", perMegabyte},
    {"PCIE", "rxNonpostAvg", "PCIe", "PCIe_nonpost/Rx", "(MB/s)", perMegabyte},
    {"PCIE", "txCplAvg", "PCIe", "PCIe_cpl/Tx", "(MB/s)", perMegabyte},
    {"PCIE", "rxCplAvg", "PCIe", "PCIe_cpl/Rx", "(MB/s)", perMegabyte},
    {"PCIE", "txNonpostLatencyAvg", "PCIe", "PCIe_nonpost_latency/Tx", "µs", 0.001},
    {"ROCE", "txByteRate", "RoCE", "Port {n}/Tx", "(MB/s)", perMegabyte, "funcId"},
    {"ROCE", "rxByteRate", "RoCE", "Port {n}/Rx", "(MB/s)", perMegabyte, "funcId"},
    {"NIC", "txByteRate", "NIC", "Port {n}/Tx", "(MB/s)", perMegabyte, "funcId"},
    {"NIC", "rxByteRate", "NIC", "Port {n}/Rx", "(MB/s)", perMegabyte, "funcId"},
    {"CPU_USAGE", "usage", "CPU Usage", "CPU {n}", "%", 1, "cpuId", "", true},
    {"HOST_MEM_USAGE", "usage", "Memory Usage", "Memory Usage", "%", 1, "", "", true},
    {"HOST_DISK_USAGE", "usage", "Disk Usage", "Disk Usage", "%", 1, "", "", true},
    {"HOST_NETWORK_USAGE", "usage", "Network Usage", "Network Usage", "%", 1, "", "", true}};

void fillIn(std::string& name, std::string_view blank, std::string_view text) {
    if (const std::size_t at = name.find(blank); at != std::string::npos)
        name.replace(at, blank.size(), text);
}

} // namespace

void readCounters(Database& database, LaneWriter& lanes) {
    for (const CounterColumn& counter : counterColumns) {
        if (lanes.hasCountersOf(counter.process))
            continue;
        std::int64_t dropped = 0;
        model::StringPool instances;
        IdCache<3> known;
        database.read(counter.table,
                      {"timestampNs", counter.column, "deviceId", counter.instance, counter.kind},
                      [&](const SqliteRow& row) {
                          const model::Nanos timeNs = row.integer(0).value_or(-1);
                          const double value = row.number(1).value_or(NAN);
                          if (timeNs < 0 || timeNs > model::maxTimeNs || !std::isfinite(value)) {
                              ++dropped;
                              return;
                          }
                          const std::int64_t device = row.integer(2).value_or(0);
                          const model::StringId instance = instances.intern(row.text(3));
                          const std::optional<std::int64_t> kind = row.integer(4);
                          const std::uint32_t series =
                              known.of({device, instance, kind.value_or(IntegerRow::null)}, [&] {
                                  std::string name = counter.name;
                                  fillIn(name, "{n}", instances[instance]);
                                  fillIn(name, "{k}", database.text(kind));
                                  return lanes.series(counter.process,
                                                      counter.ofHost ? std::nullopt : std::optional(device),
                                                      name, counter.unit);
                              });
                          lanes.addSample(series, {timeNs, value * counter.scale});
                      });
        if (dropped > 0)
            database.warn(Messages::tr("A sample of %1.%2 was dropped because its time or value is missing.")
                              .arg(counter.table, counter.column),
                          dropped);
    }
}

} // namespace importers::ascend_db

// The three tables of Ascend's communication analysis, which its JSON files and analysis.db hold alike.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace importers {

struct CommunicationColumn {
    const char* title;
    const char* inDatabase;
    const char* inJson = nullptr; // none for those that say where in the JSON a row stands
};

struct CommunicationTable {
    const char* name;
    const char* inDatabase;
    std::vector<CommunicationColumn> own; // after the operator's name, its group, its step and its kind

    std::vector<CommunicationColumn> columns() const {
        std::vector<CommunicationColumn> all{
            {"Name", "hccl_op_name"}, {"Group", "group_name"}, {"Step", "step"}, {"Kind", "type"}};
        all.insert(all.end(), own.begin(), own.end());
        return all;
    }
    std::vector<std::string> titles() const {
        std::vector<std::string> all;
        for (const CommunicationColumn& column : columns())
            all.emplace_back(column.title);
        return all;
    }
};

// Unlike the memory files, these count a million bytes to the megabyte.
inline const CommunicationTable communicationTimes{
    "communication_times",
    "CommAnalyzerTime",
    {{"Start(us)", "start_timestamp", "Start Timestamp(us)"},
     {"Elapsed(ms)", "elapse_time", "Elapse Time(ms)"},
     {"Transit(ms)", "transit_time", "Transit Time(ms)"},
     {"Wait(ms)", "wait_time", "Wait Time(ms)"},
     {"Synchronization(ms)", "synchronization_time", "Synchronization Time(ms)"},
     {"Idle(ms)", "idle_time", "Idle Time(ms)"}}};
inline const CommunicationTable communicationBandwidth{
    "communication_bandwidth",
    "CommAnalyzerBandwidth",
    {{"Transport", "transport_type"},
     {"Size(1e6 B)", "transit_size", "Transit Size(MB)"},
     {"Transit(ms)", "transit_time", "Transit Time(ms)"},
     {"Bandwidth(GB/s)", "bandwidth", "Bandwidth(GB/s)"},
     {"Large packet ratio", "large_packet_ratio", "Large Packet Ratio"},
     {"Packet size(1e6 B)", "package_size"},
     {"Packets", "count"},
     {"Packet time(ms)", "total_duration"}}};
inline const CommunicationTable communicationMatrix{"communication_matrix",
                                                    "CommAnalyzerMatrix",
                                                    {{"Source", "src_rank"},
                                                     {"Destination", "dst_rank"},
                                                     {"Transport", "transport_type", "Transport Type"},
                                                     {"Size(1e6 B)", "transit_size", "Transit Size(MB)"},
                                                     {"Transit(ms)", "transit_time", "Transit Time(ms)"},
                                                     {"Bandwidth(GB/s)", "bandwidth", "Bandwidth(GB/s)"},
                                                     {"Operator name", "op_name", "Op Name"}}};

struct CommunicationRow {
    const CommunicationTable* table = nullptr;
    std::vector<std::string> cells; // by column; empty for what was not recorded
    // Only msprof-analyze's output says these.
    std::string rank;
    std::string members; // "(0, 1)"

    bool isTotal() const { return cells.front().starts_with("Total"); }
};

using VisitCommunicationRow = std::function<void(const CommunicationRow&)>;

} // namespace importers

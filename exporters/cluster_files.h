// Writes msprof-analyze's cluster_analysis_output, a record at a time. A file appears only once it is whole.
#pragma once

#include "exporters/msprobe_files.h"
#include "model/digest.h"

#include <array>
#include <map>

namespace exporters {

// Where a record belongs. Records of one file come sorted by ranks, then by step, then by operator and group.
struct ClusterKey {
    std::span<const int> ranks;
    std::optional<int> step;
    std::string_view operation;
    std::string_view group;
};

constexpr std::string_view totalOperation = "Total Op Info";

struct StepRecord {
    std::optional<int> step;
    std::vector<int> ranks; // one, unless it is a stage
    bool stage = false;
    // Computing, exposed, overlapped, communication, free, stage, bubble, exposed without bubble.
    std::array<model::Nanos, 8> timesNs{};
    std::optional<model::Nanos> preparingNs;
    std::optional<std::array<int, 3>> place; // data, pipeline, tensor
};

struct GroupRecord {
    bool pointToPoint = false;
    std::vector<int> observed;
    std::vector<int> declared; // or else those observed
    std::string id;
    std::string longName;
    std::string role;
};

struct TrafficRecord {
    std::int64_t bytes = 0;
    model::Nanos timeNs = 0;
    std::map<std::int64_t, std::pair<std::int64_t, model::Nanos>> packets; // count and time, by size
};

struct CallRecord {
    int rank = 0;
    std::optional<model::Nanos> startNs; // none for a total
    model::Nanos elapsedNs = 0;
    model::Nanos transitNs = 0;
    model::Nanos waitNs = 0;
    model::Nanos synchronisationNs = 0;
    std::map<std::string_view, TrafficRecord> traffic; // by transport
};

struct LinkRecord {
    int source = 0;
    int destination = 0;
    std::string_view transport;
    std::string_view call;
    std::int64_t bytes = 0;
    model::Nanos timeNs = 0;
};

// After a failure it does nothing more, and finish() says why.
class ClusterFiles {
public:
    virtual ~ClusterFiles() = default;

    virtual void describe(std::span<const model::RankDigest* const>, std::span<const int> /*numbers*/) {}
    virtual void addSteps(const std::vector<StepRecord>& steps) = 0;
    virtual void addGroups(const std::vector<GroupRecord>& groups) = 0;
    virtual void addCall(const ClusterKey& key, const CallRecord& call) = 0;
    virtual void addLink(const ClusterKey& key, const LinkRecord& link) = 0;
    virtual WrittenFiles finish() = 0;
};

// The folder must be there.
std::unique_ptr<ClusterFiles> clusterTextFiles(const QString& folder);
std::unique_ptr<ClusterFiles> clusterDatabase(const QString& folder);

} // namespace exporters

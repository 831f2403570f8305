// A job's ranks put together: its groups and layout, each exchange matched across ranks, clocks and links.
#pragma once

#include "model/digest.h"

#include <span>
#include <stop_token>

namespace analysis {

// Which axis runs fastest through the ranks' numbers.
enum class RankOrder : std::uint8_t { TpCpDpPp, TpCpPpDp, MindSpeed, MindIe, Vllm };

struct TypedLayout {
    model::ParallelSizes sizes; // a data size of 0 takes the ranks that the others leave
    RankOrder order = RankOrder::TpCpDpPp;

    bool operator==(const TypedLayout&) const = default;
};

enum class LayoutSource : std::uint8_t { Unknown, Metadata, Groups, Typed };

struct ClusterRank {
    model::DigestPtr digest;
    int number = 0; // its own, or else one that no other has
    std::uint32_t host = 0;
    // Its place on each axis; all 0 where the layout is unknown. The stage may be known without the rest.
    int tensor = 0;
    int stage = 0;
    int data = 0;
    int context = 0;
    int expert = 0;
    model::Nanos clockNs = 0;                 // how far its clock is ahead of the first rank's
    std::optional<model::Nanos> clockErrorNs; // what that leaves; none if no exchange ties it to the others
    std::vector<std::uint32_t> matchOf;       // for each of its exchanges: among the matches
};

struct ClusterGroup {
    std::string id;
    std::string role;       // declared or inferred; or empty
    std::vector<int> ranks; // numbers: all that are known, also those that were not captured
    std::size_t size = 0;   // at least that many
    bool pointToPoint = false;
    bool sizeKnown = false; // or else ranks that were not captured may be in it too
};

struct MatchMember {
    std::uint32_t rank = 0;     // among the cluster's
    std::uint32_t exchange = 0; // among that rank's
    model::Nanos waitNs = 0;    // the rest of its duration is transfer
};

// One collective on all its captured ranks, or a send and its receive. What has no counterpart stands alone.
struct Match {
    std::uint32_t group = 0;
    std::uint32_t step = 0; // among the cluster's
    std::uint32_t firstMember = 0;
    std::uint32_t endMember = 0;
    std::uint32_t last = 0;      // the member that arrived last, among the cluster's members
    model::Nanos transferNs = 0; // once all were there
    bool pointToPoint = false;
};

struct ClusterLink {
    std::uint32_t step = 0;
    std::uint32_t group = 0;
    std::uint32_t type = 0; // among the cluster's types
    int source = 0;         // ranks' numbers, captured or not
    int destination = 0;
    model::Transport transport = model::Transport::Unknown;
    model::LinkFigure figure = model::LinkFigure::Total;
    std::int64_t bytes = 0;
    model::Nanos timeNs = 0;
    std::string_view call; // the one call that it stands for, or empty; the text is a digest's
};

struct Cluster {
    std::vector<ClusterRank> ranks; // by number, each once
    std::vector<std::string> hosts; // one empty name if none is known
    std::vector<std::optional<int>> steps;
    std::vector<std::string> types; // of exchanges and links: "allreduce"
    std::vector<ClusterGroup> groups;
    std::vector<Match> matches; // by step, then by the time of their ends
    std::vector<MatchMember> members;
    std::vector<ClusterLink> links; // by group, step, source and destination
    TypedLayout layout;
    LayoutSource layoutSource = LayoutSource::Unknown;
    int stages = 1;
    int worldSize = 0;
    std::vector<int> missingRanks;
    model::Diagnostics diagnostics;

    std::span<const MatchMember> membersOf(const Match& match) const {
        return {members.data() + match.firstMember, members.data() + match.endMember};
    }
    const model::DigestExchange& exchangeOf(const MatchMember& member) const {
        return ranks[member.rank].digest->exchanges[member.exchange];
    }
    // Its place among `ranks`.
    std::optional<std::uint32_t> rankNumbered(int number) const;
    // Null if that rank lacks it.
    const model::DigestStep* stepOf(std::uint32_t rank, std::uint32_t step) const;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

// What a question is narrowed to: places among the cluster's steps, groups and types.
struct ClusterScope {
    std::optional<std::uint32_t> step;
    std::optional<std::uint32_t> group;
    std::optional<std::uint32_t> type;

    bool includes(const ClusterLink& link) const {
        return step.value_or(link.step) == link.step && group.value_or(link.group) == link.group &&
               type.value_or(link.type) == link.type;
    }
    bool operator==(const ClusterScope&) const = default;
};

// Of a rank that comes twice, the newest capture counts. `path` is the job's, for the diagnostics.
Cluster clusterOf(std::vector<model::DigestPtr> digests, const std::string& path,
                  const std::optional<TypedLayout>& typed = {}, int threads = 1,
                  const std::stop_token& stop = {});

} // namespace analysis

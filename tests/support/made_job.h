// Digests of a job, made by hand.
#pragma once

#include "analysis/cluster/cluster.h"

namespace tests {

// Times are in microseconds. Steps and groups come into being when they are first named.
struct MadeJob {
    explicit MadeJob(int count) : ranks(static_cast<std::size_t>(count)) {
        for (int rank = 0; rank < count; ++rank)
            ranks[rank].number = rank;
    }

    std::uint32_t stepOf(int rank, std::optional<int> number) {
        auto& steps = ranks[rank].steps;
        const auto found = std::ranges::find(steps, number, &model::DigestStep::number) - steps.begin();
        if (found == std::ssize(steps))
            steps.push_back({number});
        return static_cast<std::uint32_t>(found);
    }

    std::uint32_t groupOf(int rank, const std::string& id) {
        auto& groups = ranks[rank].groups;
        const auto found = std::ranges::find(groups, id, &model::DigestGroup::id) - groups.begin();
        if (found == std::ssize(groups))
            groups.push_back({id});
        return static_cast<std::uint32_t>(found);
    }

    void declare(const std::string& id, const std::string& role, const std::vector<int>& members) {
        for (const int rank : members) {
            if (rank >= std::ssize(ranks))
                continue;
            const std::uint32_t group = groupOf(rank, id);
            ranks[rank].groups[group] = {id, {}, role, members};
        }
    }

    model::DigestExchange& call(int rank, const std::string& group, const std::string& type,
                                std::int64_t startUs, std::int64_t endUs, std::optional<int> step = 1) {
        using enum model::ExchangeKind;
        const model::StringId name = ranks[rank].strings.intern(type);
        return ranks[rank].exchanges.emplace_back(
            model::DigestExchange{.startNs = startUs * 1000,
                                  .durationNs = (endUs - startUs) * 1000,
                                  .step = stepOf(rank, step),
                                  .group = groupOf(rank, group),
                                  .type = name,
                                  .name = name,
                                  .kind = type == "send"       ? Send
                                          : type == "receive"  ? Receive
                                          : type == "sendrecv" ? SendAndReceive
                                                               : Collective});
    }

    // Between places in the group.
    model::DigestLink& link(int rank, const std::string& group, int source, int destination, double megabytes,
                            double gigabytesPerSecond, int step = 1) {
        return ranks[rank].links.emplace_back(model::DigestLink{
            .step = stepOf(rank, step),
            .group = groupOf(rank, group),
            .type = ranks[rank].strings.intern("allreduce"),
            .source = source,
            .destination = destination,
            .transport = source == destination ? model::Transport::Local : model::Transport::Hccs,
            .bytes = static_cast<std::int64_t>(megabytes * 1e6),
            .timeNs = static_cast<std::int64_t>(megabytes * 1e6 / gigabytesPerSecond)});
    }

    analysis::ClusterPtr cluster(const std::optional<analysis::TypedLayout>& typed = {},
                                 int threads = 1) const {
        std::vector<model::DigestPtr> digests;
        digests.reserve(ranks.size());
        for (const model::RankDigest& digest : ranks)
            digests.push_back(std::make_shared<model::RankDigest>(digest));
        return std::make_shared<analysis::Cluster>(analysis::clusterOf(digests, "job", typed, threads));
    }

    std::vector<model::RankDigest> ranks;
};

} // namespace tests

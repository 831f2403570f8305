// Takes from the stragglers what makes them late, and only that: the ordinary differences between ranks
// would remain in the mended job.
#include "analysis/advice/job_remedies.h"
#include "analysis/cluster/own_work.h"

#include <map>
#include <numeric>
#include <set>

namespace analysis::advice {
namespace {

using OwnParts = path::ByOwnPart<bool>;

// Those in which a straggler loses at least a third of what it loses in its worst.
void addPartsToBlame(const Straggler& straggler, OwnParts& parts) {
    const model::WorkSplit &own = straggler.own, &peers = straggler.peers;
    const path::ByOwnPart<model::Nanos> excessNs{
        own.computeNs - peers.computeNs, own.dataLoadingNs - peers.dataLoadingNs,
        own.garbageCollectionNs - peers.garbageCollectionNs, own.hostNs - peers.hostNs};
    for (std::size_t part = 0; part < parts.size(); ++part)
        parts[part] = parts[part] || excessNs[part] >= std::ranges::max(excessNs) / 3;
}

// One rank in one step, in the parts to blame.
struct RankStep {
    std::uint32_t place = 0;
    std::size_t step = 0;
    double ownNs = 0;
    double excessNs = 0; // over its stage's lower median
};

// By stage and step number.
using RankSteps = std::map<std::pair<int, std::optional<int>>, std::vector<RankStep>>;

RankSteps rankStepsOf(const JobSubject& job, std::span<const std::uint32_t> places, const OwnParts& parts) {
    RankSteps all;
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        const std::vector<model::StepWall>& steps = job.graph->walls(places[rank]).steps;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const auto ownNs = job.graph->ownWorkNs(places[rank], step);
            all[{job.cluster->ranks[rank].stage, steps[step].number}].push_back(
                {places[rank], step, std::inner_product(ownNs.begin(), ownNs.end(), parts.begin(), 0.0)});
        }
    }
    for (auto& entry : all) {
        std::vector<double> ownNs(entry.second.size());
        std::ranges::transform(entry.second, ownNs.begin(), &RankStep::ownNs);
        const double usualNs = lowerQuantile(std::move(ownNs));
        for (RankStep& one : entry.second)
            one.excessNs = one.ownNs - usualNs;
    }
    return all;
}

// Each in the steps in which it is slow. The digests show a delay only where nothing runs beside it, so other
// ranks may have the same one unnamed; it would hold the job back as soon as the stragglers no longer did.
void likenWithinStages(const JobSubject& job, const std::set<std::uint32_t>& named, const OwnParts& parts,
                       path::WhatIf& whatIf) {
    const RankSteps all = rankStepsOf(job, placesInGraph(job), parts);
    std::map<std::uint32_t, double> worstNs; // of each straggler
    for (const auto& entry : all) {
        for (const RankStep& one : entry.second) {
            if (named.contains(one.place))
                worstNs[one.place] = std::max(worstNs[one.place], one.excessNs);
        }
    }
    std::vector<double> delaysNs;
    delaysNs.reserve(worstNs.size());
    for (const auto& entry : worstNs)
        delaysNs.push_back(entry.second);
    const double halfDelayNs = lowerQuantile(std::move(delaysNs)) / 2;
    const bool ofHost = parts[static_cast<std::size_t>(path::OwnPart::Host)];
    const auto isSlow = [&](const RankStep& one) {
        const auto mattersNs =
            static_cast<double>(job.graph->walls(one.place).steps[one.step].time.durationNs()) / 50;
        if (named.contains(one.place))
            return one.excessNs > std::min(halfDelayNs, mattersNs);
        // Sound hosts differ far more than sound devices.
        return one.excessNs > std::max({halfDelayNs, 2 * mattersNs, ofHost ? one.ownNs / 3 : 0});
    };
    for (const auto& entry : all) {
        std::vector<std::uint32_t> peers;
        for (const RankStep& one : entry.second) {
            if (!isSlow(one))
                peers.push_back(one.place);
        }
        for (const RankStep& one : entry.second) {
            if (isSlow(one))
                whatIf.likenesses.push_back({one.place, one.step, peers, parts});
        }
    }
}

void likenStage(const JobSubject& job, int stage, int yardstick, OwnParts parts, path::WhatIf& whatIf) {
    if (!job.graph->walls(0).onHost &&
        std::exchange(parts[static_cast<std::size_t>(path::OwnPart::Compute)], false))
        std::ranges::copy(excessOfStage(job, stage, yardstick).cuts, std::back_inserter(whatIf.cuts));
    const std::vector<std::uint32_t> peers = placesOfStage(job, yardstick);
    for (const std::uint32_t place : placesOfStage(job, stage)) {
        for (std::size_t step = 0; parts != OwnParts{} && step < job.graph->walls(place).steps.size(); ++step)
            whatIf.likenesses.push_back({place, step, peers, parts});
    }
}

} // namespace

std::vector<std::uint32_t> placesInGraph(const JobSubject& job) {
    const Cluster& cluster = *job.cluster;
    if (!job.graph || job.graph->ranks().size() != cluster.ranks.size())
        return {};
    std::vector<std::uint32_t> places(cluster.ranks.size());
    for (std::uint32_t place = 0; place < places.size(); ++place) {
        const std::optional<std::uint32_t> own =
            cluster.rankNumbered(job.graph->ranks()[place]->number.value_or(-1));
        if (!own || job.graph->walls(place).steps.empty())
            return {};
        places[*own] = place;
    }
    return places;
}

std::vector<std::uint32_t> placesOfStage(const JobSubject& job, int stage) {
    const std::vector<std::uint32_t> all = placesInGraph(job);
    std::vector<std::uint32_t> places;
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        if (job.cluster->ranks[rank].stage == stage)
            places.push_back(all[rank]);
    }
    return places;
}

std::optional<path::WhatIf> withoutStragglers(const JobSubject& job) {
    const std::vector<ClusterRank>& ranks = job.cluster->ranks;
    const std::vector<std::uint32_t> places = placesInGraph(job);
    if (places.empty())
        return std::nullopt;
    std::set<std::uint32_t> named;
    OwnParts parts{};
    std::map<std::pair<int, int>, OwnParts> wholeStages; // by stage and yardstick
    for (const Straggler& straggler : job.verdict.stragglers) {
        if (straggler.cause == StragglerCause::Link)
            continue;
        const std::pair stages(ranks[straggler.rank].stage,
                               ranks[straggler.peer.value_or(straggler.rank)].stage);
        if (stages.first == stages.second)
            named.insert(places[straggler.rank]);
        addPartsToBlame(straggler, stages.first == stages.second ? parts : wholeStages[stages]);
    }
    path::WhatIf whatIf;
    if (!named.empty())
        likenWithinStages(job, named, parts, whatIf);
    for (const auto& [stages, toBlame] : wholeStages)
        likenStage(job, stages.first, stages.second, toBlame, whatIf);
    return whatIf.changesNothing() ? std::nullopt : std::optional(std::move(whatIf));
}

} // namespace analysis::advice

// Numbers a job's ranks, steps and types, and runs the parts of clusterOf.
#include "analysis/cluster/cluster_draft.h"
#include "analysis/cluster/rank_ranges.h"
#include "analysis/words.h"
#include "model/parallel.h"

#include <set>

namespace analysis {
namespace {

model::Nanos digestStartNs(const model::RankDigest& digest) {
    for (const model::DigestStep& step : digest.steps)
        if (step.time)
            return step.time->startNs;
    return digest.exchanges.empty() ? 0 : digest.exchanges.front().startNs;
}

void takeClusterRanks(ClusterDraft& draft, std::vector<model::DigestPtr> digests) {
    std::erase(digests, nullptr);
    std::ranges::stable_sort(
        digests, {}, [](const model::DigestPtr& digest) -> const std::string& { return digest->path; });
    std::map<int, model::DigestPtr> numbered;
    std::vector<model::DigestPtr> unnumbered;
    std::set<int> repeated;
    for (model::DigestPtr& digest : digests) {
        if (digest->number.value_or(-1) < 0) {
            unnumbered.push_back(std::move(digest));
            continue;
        }
        model::DigestPtr& kept = numbered[*digest->number];
        if (kept)
            repeated.insert(*digest->number);
        if (!kept || digestStartNs(*digest) >= digestStartNs(*kept))
            kept = std::move(digest);
    }
    if (!repeated.empty())
        draft.report(
            model::Severity::Warning,
            filled(Words::tr("Captured more than once: rank %1. The newest capture of each is used."),
                   rankRangesText(std::vector(repeated.begin(), repeated.end()))));
    std::vector<int> given;
    for (model::DigestPtr& digest : unnumbered) {
        int number = given.empty() ? 0 : given.back() + 1;
        while (numbered.contains(number))
            ++number;
        numbered[number] = std::move(digest);
        given.push_back(number);
    }
    if (!given.empty() && numbered.size() > 1)
        draft.report(model::Severity::Note,
                     filled(Words::tr("Captures that do not name their rank are shown as rank %1."),
                            rankRangesText(given)));
    std::map<std::string_view, std::uint32_t> hosts;
    Cluster& cluster = draft.cluster;
    for (auto& [number, digest] : numbered) {
        const auto [host, isNew] = hosts.emplace(digest->host, cluster.hosts.size());
        if (isNew)
            cluster.hosts.push_back(digest->host);
        cluster.ranks.push_back({.digest = digest, .number = number, .host = host->second});
    }
    if (cluster.hosts.empty())
        cluster.hosts.emplace_back();
}

void numberClusterSteps(ClusterDraft& draft) {
    Cluster& cluster = draft.cluster;
    std::set<std::optional<int>> steps;
    for (const ClusterRank& rank : cluster.ranks)
        for (const model::DigestStep& step : rank.digest->steps)
            steps.insert(step.number);
    cluster.steps.assign(steps.begin(), steps.end());
    for (std::size_t rank = 0; rank < cluster.ranks.size(); ++rank)
        for (const model::DigestStep& step : cluster.ranks[rank].digest->steps)
            draft.indices[rank].steps.push_back(static_cast<std::uint32_t>(
                std::ranges::lower_bound(cluster.steps, step.number) - cluster.steps.begin()));
}

void numberExchangeTypes(ClusterDraft& draft) {
    Cluster& cluster = draft.cluster;
    std::vector<std::vector<model::StringId>> used(cluster.ranks.size());
    model::parallelFor(used.size(), draft.threads, [&](std::size_t rank) {
        const model::RankDigest& digest = *cluster.ranks[rank].digest;
        std::vector<std::uint32_t>& seen = draft.indices[rank].types;
        seen.resize(digest.strings.size());
        const auto use = [&](model::StringId type) {
            if (std::exchange(seen[type], 1) == 0)
                used[rank].push_back(type);
        };
        for (const model::DigestExchange& exchange : digest.exchanges)
            use(exchange.type);
        for (const model::DigestLink& link : digest.links)
            use(link.type);
    });
    std::set<std::string_view> types;
    for (std::size_t rank = 0; rank < used.size(); ++rank)
        for (const model::StringId type : used[rank])
            types.insert(cluster.ranks[rank].digest->strings[type]);
    cluster.types.assign(types.begin(), types.end());
    for (std::size_t rank = 0; rank < used.size(); ++rank)
        for (const model::StringId type : used[rank])
            draft.indices[rank].types[type] =
                static_cast<std::uint32_t>(std::lower_bound(cluster.types.begin(), cluster.types.end(),
                                                            cluster.ranks[rank].digest->strings[type]) -
                                           cluster.types.begin());
}

void findMissingRanks(ClusterDraft& draft) {
    Cluster& cluster = draft.cluster;
    const auto atLeast = [&](std::int64_t size) {
        if (size <= largestWorld)
            cluster.worldSize = std::max(cluster.worldSize, static_cast<int>(size));
    };
    for (const ClusterGroup& group : cluster.groups)
        atLeast(group.ranks.empty() ? 0 : std::int64_t{group.ranks.back()} + 1);
    for (const ClusterRank& rank : cluster.ranks)
        atLeast(std::int64_t{rank.number} + 1);
    for (int number = 0; number < cluster.worldSize; ++number)
        if (!cluster.rankNumbered(number))
            cluster.missingRanks.push_back(number);
    for (ClusterGroup& group : cluster.groups)
        group.sizeKnown = group.sizeKnown || cluster.missingRanks.empty();
    if (!cluster.missingRanks.empty())
        draft.report(model::Severity::Note,
                     filled(Words::tr("Of the job's %1 ranks, these are not among the captures: %2."),
                            std::to_string(cluster.worldSize), rankRangesText(cluster.missingRanks)));
}

} // namespace

std::optional<std::uint32_t> Cluster::rankNumbered(int number) const {
    const auto place = static_cast<std::uint32_t>(number);
    if (place < ranks.size() && ranks[place].number == number)
        return place;
    const auto found = std::ranges::lower_bound(ranks, number, {}, &ClusterRank::number);
    if (found == ranks.end() || found->number != number)
        return std::nullopt;
    return static_cast<std::uint32_t>(found - ranks.begin());
}

const model::DigestStep* Cluster::stepOf(std::uint32_t rank, std::uint32_t step) const {
    const std::vector<model::DigestStep>& own = ranks[rank].digest->steps;
    if (step < own.size() && own[step].number == steps[step])
        return &own[step];
    const auto found = std::ranges::find(own, steps[step], &model::DigestStep::number);
    return found != own.end() ? &*found : nullptr;
}

Cluster clusterOf(std::vector<model::DigestPtr> digests, const std::string& path,
                  const std::optional<TypedLayout>& typed, int threads, const std::stop_token& stop) {
    ClusterDraft draft{.path = path, .threads = threads, .stop = stop};
    takeClusterRanks(draft, std::move(digests));
    Cluster& cluster = draft.cluster;
    for (const ClusterRank& rank : cluster.ranks)
        if (const int size = rank.digest->worldSize.value_or(0); size <= largestWorld)
            cluster.worldSize = std::max(cluster.worldSize, size);
    draft.indices.resize(cluster.ranks.size());
    for (const auto part : {numberClusterSteps, numberExchangeTypes, gatherGroups, gatherLinks, pairExchanges,
                            solveClocks, finishMatches}) {
        part(draft);
        if (stop.stop_requested())
            return {.hosts = {""}};
    }
    findLayout(draft, typed);
    findMissingRanks(draft);
    return std::move(cluster);
}

} // namespace analysis

#include "importers/digest/timeline_exchanges.h"

#include "importers/text_tests.h"

#include <numeric>

namespace importers::communication {

TimelineCollectives collectivesOf(const model::Rank& rank, model::RankDigest& digest) {
    TimelineCollectives found;
    std::map<std::optional<int>, std::vector<model::SliceId>> byDevice;
    for (const model::Track& track : rank.tracks) {
        const bool onHost = track.role == model::TrackRole::Framework;
        if (track.derived || (!onHost && !model::isStream(track.role)))
            continue;
        for (model::SliceId id = track.all().begin; id < track.all().end; ++id) {
            if (rank.slices.kind[id] ==
                (onHost ? model::SliceKind::HostCollective : model::SliceKind::Collective))
                (onHost ? found.gloo : byDevice[rank.deviceOf(track)]).push_back(id);
        }
    }
    if (byDevice.size() > 1 && !byDevice.contains(digest.device))
        digest.device = byDevice.begin()->first;
    for (const model::SliceId id : byDevice[byDevice.size() == 1 ? byDevice.begin()->first : digest.device])
        (startsWithAnyOf(rank.name(id), {"nccl", "rccl"}) ? found.nccl : found.hccl).push_back(id);
    for (std::vector<model::SliceId>* ids : {&found.hccl, &found.nccl, &found.gloo})
        std::ranges::stable_sort(*ids, {}, [&](model::SliceId id) { return rank.slices.startNs[id]; });
    return found;
}

model::DigestExchange& addSliceExchange(const model::Rank& rank, model::SliceId id, std::string_view type,
                                        DigestDraft& draft) {
    const model::Launch* launch = rank.launchOf(id);
    model::DigestExchange& exchange = draft.addExchange(rank.name(id), type);
    exchange.startNs = rank.slices.startNs[id];
    exchange.durationNs = rank.slices.durationNs[id];
    exchange.step = draft.stepFor({}, rank.slices.startNs[launch ? launch->origin() : id]);
    exchange.bytes = rank.labelOf(id).bytes;
    return exchange;
}

void readSliceArguments(const model::Rank& rank, std::span<const model::SliceId> ids, DigestDraft& draft,
                        const std::function<void(std::size_t, const model::Arguments&)>& visit) {
    const auto sourceAt = [&](std::size_t i) { return rank.slices.source[ids[i]]; };
    std::vector<std::size_t> order(ids.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t i) { return sourceAt(i) == model::noArguments; });
    if (order.empty() || !rank.arguments)
        return;
    std::ranges::sort(order, {}, sourceAt);
    std::vector<std::uint64_t> sources(order.size());
    std::ranges::transform(order, sources.begin(), sourceAt);
    const model::Diagnostic failure{
        model::Severity::Warning,
        rank.path,
        {},
        rank.arguments->read(sources, [&](std::size_t i, const model::Arguments& arguments) {
            visit(order[i], arguments);
            return true;
        })};
    model::Diagnostics& diagnostics = draft.digest.diagnostics;
    if (!failure.message.empty() && std::ranges::find(diagnostics, failure) == diagnostics.end())
        diagnostics.push_back(failure);
}

std::string_view argumentNamed(const model::Arguments& arguments, std::string_view key) {
    const auto found = std::ranges::find(arguments, key, &model::Argument::key);
    return found != arguments.end() ? std::string_view(found->value) : "";
}

} // namespace importers::communication

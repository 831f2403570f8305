#include "importers/digest/recorded_communication.h"

#include "importers/digest/declared_groups.h"
#include "importers/digest/hccl_files.h"
#include "importers/digest/timeline_exchanges.h"
#include "importers/messages.h"
#include "model/recorded_settings.h"

namespace importers {
namespace {

void addDigestSteps(const model::Rank& rank, const communication::HcclFiles& files,
                    communication::DigestDraft& draft) {
    model::RankDigest& digest = draft.digest;
    for (const model::Step& step : rank.steps)
        digest.steps.push_back({step.number, step.time, digest.device});
    const bool measured =
        rank.hasTrack(model::TrackRole::Compute) || rank.hasTrack(model::TrackRole::Communication);
    for (std::size_t i = 0; !measured && i < rank.recordedSteps.size(); ++i)
        draft.addStep(rank.recordedSteps[i].number);
    if (!measured || !rank.steps.empty()) { // a timeline without steps is one
        files.calls.addStepsTo(draft);
        files.links.addStepsTo(draft);
    }
    if (digest.steps.empty())
        digest.steps.push_back(
            {{}, rank.slices.size() > 0 ? std::optional(rank.viewTime) : std::nullopt, digest.device});
}

// They are the tail of a step that was not recorded, and other ranks may lack them.
void dropEarlyCollectives(const model::Rank& rank, std::vector<model::SliceId>& ids,
                          model::RankDigest& digest) {
    const std::size_t dropped = std::erase_if(ids, [&](model::SliceId id) {
        const model::Launch* launch = rank.launchOf(id);
        return !rank.steps.empty() && rank.steps.front().onHost &&
               rank.slices.startNs[launch ? launch->origin() : id] < rank.steps.front().time.startNs;
    });
    if (dropped > 0)
        digest.diagnostics.push_back(
            {model::Severity::Note,
             rank.path,
             {},
             Messages::tr("A collective from before the first step is left out of the comparison of ranks.")
                 .toStdString(),
             static_cast<std::int64_t>(dropped)});
}

} // namespace

model::RankDigest readCommunication(const Source& source, const model::Rank& rank,
                                    const std::stop_token& stop) {
    communication::DigestDraft draft;
    model::RankDigest& digest = draft.digest;
    digest.number = rank.number;
    digest.device = rank.device;
    digest.worldSize = rank.worldSize;
    digest.host = rank.host;
    digest.deviceName = rank.deviceName;
    digest.format = rank.format;
    digest.path = rank.path;
    communication::addDeclarations(model::recordedSettings(rank), draft);

    communication::TimelineCollectives slices = communication::collectivesOf(rank, digest);
    const communication::HcclFiles files =
        rank.format == "kineto" || source.files.isEmpty()
            ? communication::HcclFiles{}
            : communication::readHcclFiles(source, digest.diagnostics, stop);
    addDigestSteps(rank, files, draft);
    files.calls.addCallsTo(draft);
    files.links.addLinksTo(draft, false);
    if (digest.exchanges.empty())
        dropEarlyCollectives(rank, slices.hccl, digest);
    dropEarlyCollectives(rank, slices.nccl, digest);
    dropEarlyCollectives(rank, slices.gloo, digest);
    communication::joinHcclSlices(rank, std::move(slices.hccl), files.callsAreWhole, draft);
    if (!digest.exchanges.empty() || !digest.links.empty())
        digest.backend = "hccl";
    else if (!slices.nccl.empty() || (!slices.gloo.empty() && digest.backend.empty()))
        digest.backend = slices.nccl.empty() ? "gloo" : "nccl";
    communication::addNcclKernels(rank, slices.nccl, draft);
    communication::addGlooSlices(rank, slices.gloo, draft);
    return std::move(draft).finish();
}

} // namespace importers

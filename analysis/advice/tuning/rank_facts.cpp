#include "analysis/advice/tuning/rank_facts.h"

#include "model/recorded_settings.h"

namespace analysis::advice::tuning {
namespace {

bool ranOnAscend(const model::Rank& rank) {
    return rank.format.starts_with("ascend") ||
           std::ranges::any_of(rank.labels, [&](const model::Label& label) {
               return rank.strings[label.core].starts_with("AI_");
           });
}

} // namespace

RankFacts::RankFacts(model::RankPtr of)
    : rank(std::move(of)), settings(model::recordedSettings(*rank)), onNpu(ranOnAscend(*rank)),
      onGpu(!onNpu &&
            (rank->hasTrack(model::TrackRole::Compute) || rank->hasTrack(model::TrackRole::Communication))) {}

const KernelGroups& RankFacts::kernels() {
    if (!m_kernels)
        m_kernels = groupKernels(*rank);
    return *m_kernels;
}

const HcclTraffic& RankFacts::traffic() {
    if (!m_traffic)
        m_traffic = readHcclTraffic(*rank, diagnostics);
    return *m_traffic;
}

std::string_view RankFacts::setting(std::string_view key) const {
    const auto found = std::ranges::find(settings, key, &model::Argument::key);
    return found != settings.end() ? std::string_view(found->value) : std::string_view();
}

std::vector<model::SliceId>
RankFacts::slicesWith(const std::function<bool(const model::Label&)>& test) const {
    std::vector<char> wanted(rank->labels.size());
    std::ranges::transform(rank->labels, wanted.begin(), test);
    std::vector<model::SliceId> ids;
    const model::SliceId end = std::ranges::count(wanted, 1) > 0 ? rank->recordedSlices().end : 0;
    for (model::SliceId id = 0; id < end; ++id) {
        if (wanted[rank->slices.label[id]] != 0)
            ids.push_back(id);
    }
    return ids;
}

std::string RankFacts::lackOfPipes() {
    return kernels().groups.empty() ? rank->remedy(model::Topic::Kernels)
           : kernels().measured     ? std::string()
                                    : rank->remedy(model::Topic::HardwareCounters);
}

} // namespace analysis::advice::tuning

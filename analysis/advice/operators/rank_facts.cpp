#include "analysis/advice/operators/rank_facts.h"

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

RankFacts::RankFacts(const Subject& of)
    : subject(of), rank(of.rank), settings(model::recordedSettings(rank)), onNpu(ranOnAscend(rank)),
      onGpu(!of.isAscend() && !onNpu &&
            (of.has(model::SliceKind::Kernel) || of.has(model::SliceKind::Collective))) {}

const KernelGroups& RankFacts::kernels() const {
    std::call_once(m_grouped, [this] { m_kernels = groupKernels(rank); });
    return m_kernels;
}

const HcclTraffic& RankFacts::traffic() const {
    std::call_once(m_read, [this] { m_traffic = readHcclTraffic(subject); });
    return m_traffic;
}

std::string_view RankFacts::setting(std::string_view key) const {
    const auto setting = std::ranges::find(settings, key, &model::Argument::key);
    return setting != settings.end() ? std::string_view(setting->value) : std::string_view();
}

std::vector<model::SliceId>
RankFacts::slicesWith(const std::function<bool(const model::Label&)>& test) const {
    std::vector<model::SliceId> ids;
    for (model::LabelId label = 0; label < rank.labels.size(); ++label) {
        if (const std::span<const model::SliceId> own = subject.slicesOf(label);
            !own.empty() && test(rank.labels[label]))
            ids.insert(ids.end(), own.begin(), own.end());
    }
    return ids;
}

std::string RankFacts::lackOfPipes() const {
    return kernels().groups.empty() ? rank.remedy(model::Topic::Kernels)
           : kernels().measured     ? std::string()
                                    : rank.remedy(model::Topic::HardwareCounters);
}

Outcome RankFacts::found(Wording words, std::vector<Suspect> suspects) const {
    constexpr std::size_t mostOfEach = 50;
    constexpr std::size_t mostInAll = 500;
    sortSuspects(suspects);
    Observation observation{std::move(words.title), std::move(words.seen), std::move(words.against),
                            std::move(words.change)};
    for (const Suspect& suspect : suspects) {
        std::vector<model::SliceId> longest(
            std::min({suspect.slices.size(), mostOfEach, mostInAll - observation.evidence.size()}));
        std::partial_sort_copy(suspect.slices.begin(), suspect.slices.end(), longest.begin(), longest.end(),
                               [&](model::SliceId a, model::SliceId b) {
                                   return std::pair(rank.slices.durationNs[b], a) <
                                          std::pair(rank.slices.durationNs[a], b);
                               });
        observation.evidence.insert(observation.evidence.end(), longest.begin(), longest.end());
        if (!suspect.cuts.empty() && !observation.remedy) {
            observation.remedy.emplace();
            observation.assumption = words.assumption;
        }
        for (const Cut& cut : suspect.cuts) {
            if (cut.byNs > 0)
                observation.remedy->cuts.push_back({subject.place, cut.id, cut.byNs});
        }
    }
    observation.details = suspectsTable(subject.rankPtr, std::move(suspects));
    return Outcome::found(std::move(observation));
}

} // namespace analysis::advice::tuning

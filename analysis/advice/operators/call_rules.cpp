// Calls on the host that have a cheaper form.
#include "analysis/advice/operators/checks.h"
#include "analysis/median.h"
#include "model/text_tests.h"

namespace analysis::advice::tuning {
namespace {

using model::SliceId;

constexpr std::size_t fewestCalls = 20;

// Nothing if the rank has none.
std::optional<model::Nanos> medianPrebuiltCall(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    std::vector<model::Nanos> durations;
    for (const SliceId id : facts.slicesWith([&](const model::Label& label) {
             const std::string_view name = rank.strings[label.name];
             return name.starts_with("AscendCL@aclnn") && !name.ends_with("GetWorkspaceSize");
         }))
        durations.push_back(rank.slices.durationNs[id]);
    return durations.empty() ? std::nullopt : std::optional(medianOf(durations));
}

} // namespace

Outcome opDispatchRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    if (!facts.onNpu || rank.format.starts_with("mindspore"))
        return {};
    const std::vector<SliceId> calls = facts.slicesWith([&](const model::Label& label) {
        const std::string_view name = rank.strings[label.name];
        return name.substr(name.find('@') + 1).starts_with("aclopCompileAndExecute");
    });
    if (calls.empty() && std::ranges::none_of(rank.labels, [&](const model::Label& label) {
            return rank.strings[label.name].starts_with("AscendCL@");
        }))
        return Outcome::lacking(Words::tr("AscendCL's calls are in trace_view.json or the database. To "
                                          "record them, set profiler_level=ProfilerLevel.Level1."));
    if (calls.size() < fewestCalls)
        return {};
    const std::optional<model::Nanos> prebuiltNs = medianPrebuiltCall(facts);
    const auto duration = [&](SliceId id) { return rank.slices.durationNs[id]; };
    const model::Nanos keptNs = prebuiltNs.value_or(duration(std::ranges::min(calls, {}, duration)));
    std::map<model::StringId, Suspect> byOperator;
    for (const SliceId id : calls) {
        // The launching thread's slice around it names the operator.
        const SliceId named = rank.slices.parent[id] != model::noSlice ? rank.slices.parent[id] : id;
        Suspect& suspect = byOperator[rank.nameId(named)];
        if (suspect.count == 0)
            suspect = {std::string(rank.name(named)), {}, Words::tr("Compiled at run time")};
        suspect.add(rank, id);
        suspect.cut(id, duration(id) - keptNs);
    }
    std::vector<Suspect> suspects = suspectsIn(std::move(byOperator));
    Wording words{Words::tr("Operators are compiled at run time"),
                  filled(Words::tr("aclopCompileAndExecute was called %1 times, for %2."),
                         model::formatCount(std::ssize(calls)), model::formatDuration(totalOf(suspects))),
                  Words::tr("With prebuilt kernels it is seldom called; the limit is 20 calls."),
                  Words::tr("Call torch_npu.npu.set_compile_mode(jit_compile=False), and set "
                            "torch_npu.npu.config.allow_internal_format = False."),
                  prebuiltNs ? Words::tr("If each call took as long as the median call of a prebuilt kernel.")
                             : Words::tr("If each call took as long as the quickest of them.")};
    return facts.found(std::move(words), std::move(suspects));
}

Outcome syncBatchNormRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    if (!rank.hasTrack(model::TrackRole::Framework))
        return Outcome::lacking(rank.remedy(model::Topic::HostOperators));
    Suspect forward{"SyncBatchNorm", {}, Words::tr("Forward")};
    Suspect backward{"SyncBatchNormBackward", {}, Words::tr("Backward")};
    for (Suspect* pass : {&forward, &backward}) {
        for (const SliceId id : facts.slicesWith([&](const model::Label& label) {
                 const std::string_view name = rank.strings[label.name];
                 return name.size() == pass->name.size() &&
                        model::lowerAscii(name) == model::lowerAscii(pass->name);
             }))
            pass->add(rank, id);
        std::ranges::sort(pass->slices);
    }
    if (forward.slices.size() < fewestCalls)
        return {};
    for (const model::Launch& launch : rank.launches) {
        if (rank.slices.kind[launch.work] != model::SliceKind::Collective)
            continue;
        for (SliceId id = launch.origin(); id != model::noSlice; id = rank.slices.parent[id]) {
            for (Suspect* pass : {&forward, &backward}) {
                if (std::ranges::binary_search(pass->slices, id))
                    pass->cut(launch.work, rank.slices.durationNs[launch.work]);
            }
        }
    }
    Wording words{
        Words::tr("Batch normalisation is synchronised across ranks"),
        filled(Words::tr("SyncBatchNorm was called %1 times, for %2 on the host."),
               model::formatCount(forward.count), model::formatDuration(forward.totalNs)),
        Words::tr("Each call needs a collective in each pass, and plain batch normalisation needs none."),
        Words::tr("If each rank's batch is large enough for the accuracy, leave out "
                  "convert_sync_batchnorm(), or synchronise fewer layers."),
        Words::tr("If these calls launched no collectives.")};
    std::vector<Suspect> suspects{std::move(forward)};
    if (backward.count > 0)
        suspects.push_back(std::move(backward));
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning

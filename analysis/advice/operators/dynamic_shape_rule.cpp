// Operators that meet new shapes step after step, which defeats every cache of compiled or tuned kernels.
#include "analysis/advice/operators/checks.h"

namespace analysis::advice::tuning {
namespace {

using model::SliceId;
using StepIndex = std::uint32_t;
constexpr StepIndex neverCalled = std::numeric_limits<StepIndex>::max();

// Kernels where they have shapes, as on Ascend, and otherwise the host's operators.
std::vector<std::pair<SliceId, StepIndex>> shapedCalls(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    const bool kernels = std::ranges::any_of(facts.kernels().groups, [&](const KernelGroup& group) {
        return rank.labels[group.label].shapes != 0;
    });
    std::vector<std::pair<SliceId, StepIndex>> calls;
    const model::Step* step = nullptr;
    for (const SliceId id : facts.slicesWith([&](const model::Label& label) {
             return label.shapes != 0 && !label.bytes && (kernels ? label.core != 0 : label.dispatched);
         })) {
        if (rank.slices.kind[id] != (kernels ? model::SliceKind::Kernel : model::SliceKind::Operator))
            continue;
        if (const model::Nanos startNs = rank.slices.startNs[id];
            kernels || !step || startNs < step->time.startNs || startNs >= step->time.endNs)
            step = rank.stepOf(id);
        if (step)
            calls.emplace_back(id, static_cast<StepIndex>(step - rank.steps.data()));
    }
    return calls;
}

// A compiled kernel may have a new name for each shape.
model::StringId operatorIn(const model::Label& label) {
    return label.type != 0 ? label.type : label.name;
}

// By label: the step in which a known operator first meets those shapes, if there is one.
std::vector<StepIndex> stepsOfNewShapes(const model::Rank& rank,
                                        const std::vector<std::pair<SliceId, StepIndex>>& calls) {
    std::vector<StepIndex> first(rank.labels.size(), neverCalled);
    for (const auto& [id, step] : calls)
        first[rank.slices.label[id]] = std::min(first[rank.slices.label[id]], step);
    std::map<std::pair<model::StringId, model::StringId>, StepIndex> earliest; // shapes 0 stand for any
    for (std::size_t index = 0; index < first.size(); ++index) {
        for (const model::StringId shapes : {rank.labels[index].shapes, model::StringId{0}}) {
            if (first[index] == neverCalled)
                continue;
            StepIndex& step =
                earliest.try_emplace({operatorIn(rank.labels[index]), shapes}, neverCalled).first->second;
            step = std::min(step, first[index]);
        }
    }
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (const model::Label& label = rank.labels[index]; first[index] != neverCalled) {
            const StepIndex step = earliest[{operatorIn(label), label.shapes}];
            first[index] = step > earliest[{operatorIn(label), 0}] ? step : neverCalled;
        }
    }
    return first;
}

Suspect compilationIn(const RankFacts& facts, const std::vector<bool>& changedSteps) {
    const model::Rank& rank = facts.rank;
    const auto compiles = [](const model::Label& label) {
        return label.activity == model::Activity::Compilation;
    };
    Suspect compiling{Words::tr("Compilation"), {}, Words::tr("In the steps with new shapes")};
    for (const SliceId id : facts.slicesWith(compiles)) {
        const model::Step* step = rank.stepOf(id);
        const SliceId parent = rank.slices.parent[id];
        if (step && changedSteps[static_cast<std::size_t>(step - rank.steps.data())] &&
            (parent == model::noSlice || !compiles(rank.labelOf(parent))))
            compiling.add(rank, id);
    }
    compiling.cutAll(rank, 1);
    return compiling;
}

} // namespace

Outcome dynamicShapeRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    if (!facts.onNpu && !facts.onGpu)
        return {};
    if (rank.steps.size() < 2)
        return Outcome::lacking(Words::tr("Shapes are compared between steps. Record two or more, with the "
                                          "profiler's schedule(active=...) and step()."));
    const std::vector<std::pair<SliceId, StepIndex>> calls = shapedCalls(facts);
    if (calls.empty())
        return Outcome::lacking(rank.remedy(model::Topic::Shapes));
    const std::vector<StepIndex> newIn = stepsOfNewShapes(rank, calls);
    std::map<model::StringId, Suspect> byOperator;
    std::vector<bool> changedSteps(rank.steps.size());
    std::int64_t later = 0;
    for (const auto& [id, step] : calls) {
        later += step > 0 ? 1 : 0;
        if (newIn[rank.slices.label[id]] == step) {
            byOperator[operatorIn(rank.labelOf(id))].add(rank, id);
            changedSteps[step] = true;
        }
    }
    std::vector<Suspect> suspects;
    for (auto& [name, suspect] : byOperator) {
        suspect.name = rank.strings[name];
        suspect.shapes = rank.strings[rank.labelOf(suspect.slices.front()).shapes];
        suspect.seen = Words::tr("Shapes that no earlier step had");
        suspects.push_back(std::move(suspect));
    }
    const std::int64_t changed = countOf(suspects);
    const std::int64_t steps = std::ranges::count(changedSteps, true);
    if (10 * changed < later || 2 * steps < std::ssize(rank.steps) - 1)
        return {};
    if (Suspect compiling = compilationIn(facts, changedSteps); compiling.count > 0)
        suspects.push_back(std::move(compiling));
    const bool eager = facts.onNpu && !rank.format.starts_with("mindspore");
    return facts.found(
        {Words::tr("Shapes change from step to step"),
         filled(Words::tr("After the first step, %1 of the calls have shapes that no earlier step had, in %2 "
                          "of %3 steps."),
                percentText(static_cast<double>(changed), static_cast<double>(later)),
                model::formatCount(steps), model::formatCount(std::ssize(rank.steps) - 1)),
         Words::tr("With fixed shapes there are none; the limit is 10%."),
         sentencesOf(
             Words::tr("Pad the batches to a few fixed sizes."),
             eager ? Words::tr("Or stop compiling for each shape: "
                               "torch_npu.npu.set_compile_mode(jit_compile=False) and "
                               "torch_npu.npu.config.allow_internal_format = False.")
             : facts.onGpu
                 ? Words::tr("Or stop tuning and compiling for each shape: torch.backends.cudnn.benchmark = "
                             "False, and dynamic=True for torch.compile.")
                 : std::string()),
         Words::tr("If the steps with new shapes compiled nothing.")},
        std::move(suspects));
}

} // namespace analysis::advice::tuning

#include "analysis/compare/run_diff.h"

#include "analysis/compare/changes.h"
#include "analysis/median.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis::compare {
namespace {

std::optional<StepParts> meanStepOf(const RunCosts& run) {
    StepParts sums{};
    std::int64_t count = 0;
    for (const RankSteps& rank : run.ranks) {
        for (std::size_t step = 0; step < rank.steps.size(); ++step) {
            for (std::size_t part = 0; rank.uses[step] == StepUse::Compared && part < sums.size(); ++part)
                model::addDuration(sums[part], std::max<model::Nanos>(0, rank.steps[step].partsNs[part]));
        }
        count += std::ranges::count(rank.uses, StepUse::Compared);
    }
    if (count == 0)
        return std::nullopt;
    for (model::Nanos& sumNs : sums)
        sumNs = roundedQuotient(sumNs, count);
    return sums;
}

// Of a step's wall time about its rank's median. Steps that were not chosen still tell how much they vary.
std::optional<double> stepDeviationOf(const RunCosts& run) {
    std::vector<model::Nanos> distancesNs;
    for (const RankSteps& rank : run.ranks) {
        std::vector<model::Nanos> wallsNs;
        for (std::size_t step = 0; step < rank.steps.size(); ++step) {
            if (rank.uses[step] == StepUse::Compared || rank.uses[step] == StepUse::NotChosen)
                wallsNs.push_back(rank.steps[step].time.durationNs());
        }
        if (wallsNs.size() < 2)
            continue;
        const model::Nanos medianNs = medianOf(wallsNs);
        for (const model::Nanos wallNs : wallsNs)
            distancesNs.push_back(std::abs(wallNs - medianNs));
    }
    return distancesNs.empty() ? std::nullopt : std::optional(deviationOf(distancesNs));
}

bool lacksDeviceWork(const RunCosts& run) {
    return std::ranges::all_of(run.ranks, &RankSteps::onHost);
}

bool lacksStepMarks(const RunCosts& run) {
    const std::vector<model::StepWall>& steps = run.ranks.front().steps;
    return steps.empty() || !steps.front().number;
}

// One of three sentences, by which sides it is true of; or nothing.
template <typename Test>
std::string sentenceOnSides(const RunDiff& diff, const Test& test, const std::string& ofBase,
                            const std::string& ofNow, const std::string& ofBoth) {
    const bool base = test(*diff.runs.base);
    const bool now = test(*diff.runs.now);
    return base && now ? ofBoth : base ? ofBase : now ? ofNow : "";
}

void findLacks(RunDiff& diff) {
    const auto lack = [&](List list, model::Topic topic, const auto& test, const std::string& what) {
        std::string& text = diff.lacks[static_cast<std::size_t>(list)];
        text = sentenceOnSides(diff, test, filled(Words::tr("The baseline has no %1."), what),
                               filled(Words::tr("The new run has no %1."), what),
                               filled(Words::tr("Neither run has %1."), what));
        const RunCosts& lacking = test(*diff.runs.base) ? *diff.runs.base : *diff.runs.now;
        if (const std::string& remedy = lacking.remedies[static_cast<std::size_t>(topic)];
            !text.empty() && !remedy.empty())
            addSentence(text, remedy);
    };
    const auto noneHas = [](model::StringId CostKey::*member) {
        return [member](const RunCosts& run) {
            return std::ranges::none_of(run.operators,
                                        [member](const KeyedCost& op) { return op.key.*member != 0; });
        };
    };
    const auto isEmpty = [](std::vector<KeyedCost> RunCosts::*member) {
        return [member](const RunCosts& run) { return (run.*member).empty(); };
    };
    using model::Topic;
    for (const List list : {List::Operators, List::Pairs})
        lack(list, Topic::HostOperators, noneHas(&CostKey::name), Words::tr("framework operators"));
    lack(List::Modules, Topic::Stacks, noneHas(&CostKey::detail), Words::tr("modules"));
    lack(List::Kernels, Topic::Kernels, isEmpty(&RunCosts::kernels), Words::tr("kernels"));
    lack(List::Apis, Topic::HostOperators, isEmpty(&RunCosts::apis), Words::tr("host calls"));
    lack(List::Memory, Topic::Memory, isEmpty(&RunCosts::memory), Words::tr("allocations"));
    if (diff.runs.base->collectives.empty() && diff.runs.now->collectives.empty())
        diff.lacks[static_cast<std::size_t>(List::Communication)] = Words::tr("Neither run has collectives.");
}

// At its lowest level, Ascend's profiler records none, and the other side's would all seem new.
void leaveOutUnrecordedRuntime(RunDiff& diff) {
    const auto lacksRuntime = [](const RunCosts& run) {
        return std::ranges::count(run.apis, HostCall::Runtime, &KeyedCost::kind) == 0;
    };
    const auto list = static_cast<std::size_t>(List::Apis);
    if (diff[List::Apis].empty() || lacksRuntime(*diff.runs.base) == lacksRuntime(*diff.runs.now))
        return;
    std::erase_if(diff.lists[list], [](const Change& row) { return row.kind == HostCall::Runtime; });
    diff.lacks[list] = Words::tr("Only one run has recorded the runtime's calls, so those are left out.");
}

void findLimits(RunDiff& diff) {
    const auto say = [&](const std::string& sentence) {
        if (!sentence.empty())
            diff.limits.push_back(sentence);
    };
    say(sentenceOnSides(
        diff, [](const RunCosts& run) { return !meanStepOf(run); },
        Words::tr(
            "The baseline has no steps, operators or device work, so there is no step time to compare."),
        Words::tr("The new run has no steps, operators or device work, so there is no step time to compare."),
        Words::tr("Neither run has steps, operators or device work, so there is no step time to compare.")));
    if (!diff.step)
        return;
    say(sentenceOnSides(
        diff, lacksStepMarks,
        Words::tr("The baseline has no steps, so its whole capture counts as one. Call prof.step() after "
                  "each to mark them."),
        Words::tr("The new run has no steps, so its whole capture counts as one. Call prof.step() after each "
                  "to mark them."),
        Words::tr("Neither run has steps, so the whole captures are compared. Call prof.step() after each to "
                  "mark them.")));
    say(sentenceOnSides(diff, lacksDeviceWork,
                        Words::tr("The baseline has no device work, so the step is not split, and operators "
                                  "are compared by host time."),
                        Words::tr("The new run has no device work, so the step is not split, and operators "
                                  "are compared by host time."),
                        Words::tr("Neither run has device work, so operators are compared by host time.")));
    const auto pairs = [&](List list) {
        return std::ranges::any_of(diff[list], [list](const Change& change) {
            return change.costs.base.calls > 0 && change.costs.now.calls > 0 &&
                   (list != List::Operators || !change.names.base.empty());
        });
    };
    if (!pairs(List::Operators) && !pairs(List::Kernels))
        say(Words::tr("The runs have no operator or kernel in common, so only the step and its parts can be "
                      "compared."));
    else if (diff.aloneNs.base > diff.operatorNs.base / 2 && diff.aloneNs.now > diff.operatorNs.now / 2)
        say(Words::tr(
            "Most of the time lies in operators that only one run calls. These may be different models."));
}

} // namespace

bool RunDiff::splitsStep() const {
    return lacksDeviceWork(*runs.base) == lacksDeviceWork(*runs.now);
}

bool RunDiff::marksSteps(Side side) const {
    return !lacksStepMarks(*runs[side]);
}

model::Nanos RunDiff::stepNs(Side side) const {
    model::Nanos sumNs = 0;
    for (const model::Nanos partNs : step ? (*step)[side] : StepParts{})
        model::addDuration(sumNs, partNs);
    return sumNs;
}

bool RunDiff::isSlowerBy(double share) const {
    return static_cast<double>(changeNs()) > share * static_cast<double>(stepNs(Side::Base)) &&
           changeNs() > noiseNs.value_or(0);
}

RunDiff diffRuns(Sides<std::shared_ptr<const RunCosts>> runs, DiffOptions options) {
    RunDiff diff{std::move(options), std::move(runs)};
    const std::optional<StepParts> base = meanStepOf(*diff.runs.base);
    const std::optional<StepParts> now = meanStepOf(*diff.runs.now);
    if (base && now)
        diff.step = {*base, *now};
    const Sides<std::optional<double>> deviations{stepDeviationOf(*diff.runs.base),
                                                  stepDeviationOf(*diff.runs.now)};
    if (const std::optional<double> known = deviations.base ? deviations.base : deviations.now;
        known && diff.step)
        diff.noiseNs = std::llround(std::hypot(*known, deviations.now.value_or(*known)));
    diff.onHost = lacksDeviceWork(*diff.runs.base) || lacksDeviceWork(*diff.runs.now);

    findLacks(diff);
    if (diff.lacks[static_cast<std::size_t>(List::Operators)].empty())
        addOperatorChanges(diff);
    for (const List list : {List::Kernels, List::Communication, List::Apis, List::Memory}) {
        if (diff.lacks[static_cast<std::size_t>(list)].empty())
            diff.lists[static_cast<std::size_t>(list)] = changesByName(diff, list);
    }
    leaveOutUnrecordedRuntime(diff);
    diff.settings = settingChanges(diff.runs);
    findLimits(diff);
    return diff;
}

RunDiff diffRanks(const Sides<model::RankPtr>& ranks, const Sides<std::optional<int>>& steps,
                  DiffOptions options) {
    Sides<std::shared_ptr<const RunCosts>> runs;
    for (const Side side : bothSides)
        runs[side] = std::make_shared<const RunCosts>(costsOf(ranks[side], {steps[side], options.whole}));
    return diffRuns(std::move(runs), std::move(options));
}

} // namespace analysis::compare

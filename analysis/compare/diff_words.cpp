#include "analysis/compare/diff_words.h"

#include "analysis/overview/step_walls.h"
#include "analysis/words.h"

#include <set>

namespace analysis::compare {
namespace {

using model::formatDuration;

std::string signedDuration(model::Nanos changeNs) {
    return model::signedText(changeNs, model::Unit::Duration);
}

std::string overheadName(Overhead overhead) {
    switch (overhead) {
    case Overhead::Cast: return Words::tr("cast");
    case Overhead::Layout: return Words::tr("layout conversion");
    case Overhead::AiCpu: return Words::tr("AI CPU fallback");
    case Overhead::Copy: return Words::tr("copy");
    case Overhead::None: break;
    }
    return {};
}

std::string reasonText(const Change& change, List list) {
    switch (change.why) {
    case Why::New: return Words::tr("New");
    case Why::Gone: return Words::tr("Gone");
    case Why::MoreCalls: return list == List::Memory ? Words::tr("More blocks") : Words::tr("More calls");
    case Why::FewerCalls: return list == List::Memory ? Words::tr("Fewer blocks") : Words::tr("Fewer calls");
    case Why::Slower: return list == List::Memory ? Words::tr("Larger blocks") : Words::tr("Slower calls");
    case Why::Faster: return list == List::Memory ? Words::tr("Smaller blocks") : Words::tr("Faster calls");
    case Why::OtherShapes:
        return list == List::Communication ? Words::tr("Other sizes") : Words::tr("Other shapes");
    case Why::MoreKernels: return Words::tr("More kernels");
    case Why::FewerKernels: return Words::tr("Fewer kernels");
    case Why::Fused:
    case Why::Split:
    case Why::Replaced: break;
    case Why::Same: return {};
    }
    if (change.names.base.empty())
        return Words::tr("Other operators");
    return filled(change.why == Why::Fused ? Words::tr("Fuses %1") : Words::tr("In place of %1"),
                  joinedNames(change.names.base, true));
}

std::string diffHeadline(const RunDiff& diff, DiffAnswer::Trend trend) {
    using Trend = DiffAnswer::Trend;
    if (!diff.step)
        return Words::tr("The step times cannot be compared.");
    const std::string change = formatDuration(std::abs(diff.changeNs()));
    const std::string share = percentText(static_cast<double>(std::abs(diff.changeNs())),
                                          static_cast<double>(diff.stepNs(Side::Base)));
    const std::string now = formatDuration(diff.stepNs(Side::Now));
    const std::string base = formatDuration(diff.stepNs(Side::Base));
    if (!diff.comparesLikeWithLike())
        return filled(diff.marksSteps(Side::Now)
                          ? Words::tr("The step times cannot be compared: a step takes %1, and the "
                                      "baseline's whole capture %2.")
                          : Words::tr("The step times cannot be compared: the whole capture takes %1, and a "
                                      "step of the baseline %2."),
                      now, base);
    if (diff.changeNs() == 0)
        return filled(Words::tr("The step takes %1 in both runs."), now);
    if (trend == Trend::WithinNoise)
        return filled(Words::tr("The change is within the noise of %3: the step takes %1 against %2."), now,
                      base, formatDuration(diff.noiseNs.value_or(0)));
    return filled(trend == Trend::Slower ? Words::tr("The step is %1 slower (%2): %3 against %4.")
                                         : Words::tr("The step is %1 faster (%2): %3 against %4."),
                  change, share, now, base);
}

// What a row does for a part of the step.
model::Nanos changeInPart(const RunDiff& diff, const Change& row, List list, model::WallPart part) {
    // A range that only one run names, or another vendor's runtime, merely gives the same time another name.
    const bool renames = (row.why == Why::New || row.why == Why::Gone) &&
                         (row.kind == HostCall::Other ||
                          (row.kind == HostCall::Runtime && diff.runs.base->family != diff.runs.now->family));
    if (list == List::Apis)
        return renames ? 0 : row.costs.now.hostNs - row.costs.base.hostNs;
    if (list == List::Kernels)
        return !row.collective && (row.overhead == Overhead::Copy || part != model::WallPart::Copies)
                   ? row.diff()
                   : 0;
    model::Nanos changeNs = row.diff();
    for (const Change& kernel : row.parts)
        changeNs -= kernel.collective ? kernel.diff() : 0;
    return list == List::Operators && row.names.base.empty() && row.names.now.empty() ? 0 : changeNs;
}

void findCause(const RunDiff& diff, DiffAnswer& answer) {
    const model::Nanos sign = diff.changeNs() > 0 ? 1 : -1;
    const auto changeOf = [&](std::size_t part) { return diff.step->now[part] - diff.step->base[part]; };
    std::size_t largest = 0;
    for (std::size_t part = 1; part < model::wallPartCount; ++part)
        largest = sign * changeOf(part) > sign * changeOf(largest) ? part : largest;
    const auto part = static_cast<model::WallPart>(largest);
    answer.list = listOfPart(diff, part);
    answer.cause = filled(Words::tr("The largest part: %1, %2."), partName(part, diff.onHost),
                          signedDuration(changeOf(largest)));
    const std::vector<Change>& rows = diff[answer.list];
    const auto top = std::ranges::max_element(
        rows, {}, [&](const Change& row) { return sign * changeInPart(diff, row, answer.list, part); });
    if (top == rows.end() || diff.options.whole ||
        sign * changeInPart(diff, *top, answer.list, part) < sign * changeOf(largest) / 20)
        return;
    answer.row = static_cast<std::size_t>(top - rows.begin());
    const std::string why = whyText(*top, answer.list);
    addSentence(answer.cause,
                filled(answer.list == List::Apis ? Words::tr("On the host, %1 changed most: %2.")
                                                 : Words::tr("%1 changed most: %2."),
                       top->title(), signedDuration(changeInPart(diff, *top, answer.list, part))));
    if (top->why == Why::New || top->why == Why::Gone)
        addSentence(answer.cause, top->why == Why::New ? Words::tr("Only the new run has it.")
                                                       : Words::tr("Only the baseline has it."));
    else if (!why.empty())
        addSentence(answer.cause, withFullStop(why));
}

std::string diffScope(const RunDiff& diff) {
    Sides<std::int64_t> steps;
    std::set<StepUse> seen;
    for (const Side side : bothSides) {
        for (const RankSteps& rank : diff.runs[side]->ranks) {
            steps[side] =
                std::max<std::int64_t>(steps[side], std::ranges::count(rank.uses, StepUse::Compared));
            seen.insert(rank.uses.begin(), rank.uses.end());
        }
    }
    std::string text = filled(Words::tr("Pairs of ranks: %1. Steps: %2 of the baseline, %3 of the new run."),
                              std::to_string(diff.runs.now->ranks.size()), std::to_string(steps.base),
                              std::to_string(steps.now));
    if (seen.contains(StepUse::WarmUp))
        addSentence(text, Words::tr("Warm-up is left out."));
    if (seen.contains(StepUse::CutShort))
        addSentence(text, Words::tr("A step that the capture cut short is left out."));
    return sentencesOf(text, diff.noiseNs
                                 ? filled(Words::tr("Step-to-step noise: %1."), formatDuration(*diff.noiseNs))
                                 : Words::tr("With one step each, the noise is unknown."));
}

} // namespace

std::string whyId(Why why) {
    constexpr const char* ids[] = {"same",   "new",    "gone",         "more_calls",   "fewer_calls",
                                   "slower", "faster", "other_shapes", "more_kernels", "fewer_kernels",
                                   "fused",  "split",  "replaced"};
    return ids[static_cast<std::size_t>(why)];
}

std::string overheadId(Overhead overhead) {
    constexpr const char* ids[] = {"", "cast", "layout", "ai_cpu", "copy"};
    return ids[static_cast<std::size_t>(overhead)];
}

std::string whyText(const Change& change, List list) {
    std::string text = reasonText(change, list);
    const auto append = [&](const std::string& more) {
        text.append(text.empty() || more.empty() ? "" : "; ").append(more);
    };
    append(overheadName(change.overhead));
    for (std::size_t kind = 1; kind < overheadCount; ++kind) {
        if (change.gainedNs[kind] > 0)
            append(filled(Words::tr("added %1, %2"), overheadName(static_cast<Overhead>(kind)),
                          formatDuration(change.gainedNs[kind])));
    }
    if (change.byHand)
        append(Words::tr("set by hand"));
    return text;
}

std::string kernelNote(const Change& kernel) {
    if ((kernel.why != Why::New && kernel.why != Why::Gone) || kernel.overhead != Overhead::None)
        return whyText(kernel, List::Kernels);
    return kernel.why == Why::New ? Words::tr("New run only") : Words::tr("Baseline only");
}

List listOfPart(const RunDiff& diff, model::WallPart part) {
    switch (part) {
    case model::WallPart::Communication: return List::Communication;
    case model::WallPart::Copies: return List::Kernels;
    case model::WallPart::Idle: return List::Apis;
    case model::WallPart::Compute: break;
    }
    return diff[List::Operators].empty() ? List::Kernels : List::Operators;
}

DiffAnswer answerOf(const RunDiff& diff) {
    using Trend = DiffAnswer::Trend;
    DiffAnswer answer;
    if (diff.comparesLikeWithLike())
        answer.trend = std::abs(diff.changeNs()) <= diff.noiseNs.value_or(0) ? Trend::WithinNoise
                       : diff.changeNs() > 0                                 ? Trend::Slower
                                                                             : Trend::Faster;
    answer.headline = diffHeadline(diff, answer.trend);
    answer.list = listOfPart(diff, model::WallPart::Compute);
    if (answer.trend > Trend::WithinNoise && diff.splitsStep())
        findCause(diff, answer);
    const auto timeOf = [&](Side side) {
        return formatDuration(diff.unmatchedNs[side]) + " (" +
               percentText(static_cast<double>(diff.unmatchedNs[side]),
                           static_cast<double>(diff.operatorNs[side])) +
               ')';
    };
    if (diff.unmatchedNs.base > 0 || diff.unmatchedNs.now > 0)
        answer.unmatched =
            filled(Words::tr("Unmatched by operator, module and shape: %1 of the baseline's operator "
                             "time, and %2 of the new run's."),
                   timeOf(Side::Base), timeOf(Side::Now));
    else if (!diff[List::Operators].empty() && diff.runs.base->family != diff.runs.now->family)
        answer.unmatched = Words::tr("All operator time has a partner in the other run.");
    if (const auto base = diff.runs.base->peakBytes(), now = diff.runs.now->peakBytes(); base && now)
        answer.memory = filled(Words::tr("Peak memory: %1 against %2."), model::formatBytes(*now),
                               model::formatBytes(*base));
    if (diff.step)
        answer.scope = diffScope(diff);
    return answer;
}

} // namespace analysis::compare

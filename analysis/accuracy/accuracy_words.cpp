#include "analysis/accuracy/accuracy_words.h"

#include "analysis/accuracy/non_finite_calls.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis {
namespace {

using model::noIndex;

std::string operationReason(const Comparison& comparison, const Cause& cause) {
    const ComparedRow& row = comparison.rows[cause.row];
    if (std::isinf(cause.limit))
        return filled(
            Words::tr("The call's inputs are the same to the bit, but the checksum of %1 is not, and the "
                      "statistics part soon after."),
            comparison.pathOf(row));
    const std::string inputs =
        cause.carried > 0
            ? filled(Words::tr("The call's inputs agree to %1, but %2."), model::formatError(cause.carried),
                     differenceOf(comparison, row))
            : filled(Words::tr("The call's inputs agree, but %1."), differenceOf(comparison, row));
    const std::string name = plainOperation(
        comparison.dumpOf(row).strings[comparison.sourceOf(comparison.calls[cause.call]).stem]);
    const bool random = name.find("dropout") != std::string::npos || name.starts_with("rand") ||
                        name == "bernoulli" || name == "multinomial" || name == "normal" || name == "uniform";
    return sentencesOf(
        inputs,
        random ? Words::tr("It draws random numbers, so check the seeds.")
        : cause.byIndexes
            ? Words::tr("Only the extremes of its integer input are known, so the data may differ instead.")
        : std::isfinite(cause.error)
            ? filled(Words::tr("Rounding explains %1."), model::formatError(cause.limit))
            : std::string());
}

std::string startSentence(const RunComparison& run) {
    const std::array<StartFact, 4> facts = startFactsOf(run);
    const std::array<std::string, 4> topics{Words::tr("inputs"), Words::tr("weights"), Words::tr("dtypes"),
                                            Words::tr("shapes")};
    std::string differing;
    std::vector<std::string> agreeing;
    for (std::size_t topic = 0; topic < facts.size(); ++topic) {
        if (facts[topic].differing > 0)
            differing = sentencesOf(differing, filled(Words::tr("The %1 differ from the start: in %2, %3."),
                                                      topics[topic], facts[topic].op, facts[topic].detail));
        else if (facts[topic].compared > 0)
            agreeing.push_back(topics[topic]);
    }
    if (agreeing.empty())
        return differing;
    std::string list = agreeing.front();
    for (std::size_t i = 1; i < agreeing.size(); ++i)
        list =
            filled(i + 1 < agreeing.size() ? Words::tr("%1, %2", "a list") : Words::tr("%1 and %2", "a list"),
                   list, agreeing[i]);
    return sentencesOf(differing, filled(Words::tr("The %1 agree at the start."), list));
}

template <typename Get>
std::int64_t totalOf(const RunComparison& run, Get get) {
    std::int64_t total = 0;
    for (const DumpSummary& unit : run.units)
        total += std::invoke(get, unit);
    return total;
}

std::string scopeSentence(const RunComparison& run) {
    std::map<std::optional<int>, int> steps;
    std::map<int, int> ranks;
    for (const DumpHealth& dump : run.health)
        steps[dump.step] = ranks[dump.rank] = 1;
    const std::string extent = filled(
        Words::tr("%1 · %2 · %3"), modeText(run.units.front().mode),
        steps.size() == 1 ? Words::tr("1 step") : filled(Words::tr("%1 steps"), std::to_string(steps.size())),
        ranks.size() == 1 ? Words::tr("1 rank")
                          : filled(Words::tr("%1 ranks"), std::to_string(ranks.size())));
    const std::string calls = model::formatCount(totalOf(run, &DumpSummary::calls));
    if (!run.isComparison())
        return filled(Words::tr("%1 · %2 calls"), extent, calls);
    const std::string matched = filled(Words::tr("%1 · %2 of %3 calls matched"), extent,
                                       model::formatCount(totalOf(run, &DumpSummary::matchedCalls)), calls);
    const std::int64_t goldenOnly = totalOf(run, &DumpSummary::goldenOnlyCalls);
    return goldenOnly > 0
               ? filled(Words::tr("%1, %2 only in the golden"), matched, model::formatCount(goldenOnly))
               : matched;
}

void sayNoCause(const RunComparison& run, RunAnswer& answer) {
    double worst = noError;
    for (const DumpSummary& unit : run.units)
        worst = std::max(worst, unit.worstError);
    const std::int64_t matched = totalOf(run, &DumpSummary::matchedCalls);
    const auto bits = std::ranges::find_if(
        run.units, [](const DumpSummary& unit) { return !unit.firstBitDifference.empty(); });
    constexpr double largeDrift = 0.1;
    if (matched == 0 || worst == noError) {
        answer.verdict = Verdict::Unmatched;
        answer.headline = matched == 0 ? Words::tr("No call of the target matches one of the golden.")
                                       : Words::tr("The dumps hold no numbers to compare.");
        answer.reason = matched == 0 ? Words::tr("Try another way of matching, or a mapping file.")
                                     : Words::tr("Dump with the task statistics or tensor.");
        return;
    }
    answer.headline = worst > largeDrift ? Words::tr("No single call stands out, but the runs drift apart.")
                      : worst > 0 || bits != run.units.end()
                          ? Words::tr("No root cause: the runs differ only by rounding.")
                          : Words::tr("The runs agree.");
    answer.verdict = worst > largeDrift ? Verdict::Warning : Verdict::Pass;
    if (worst > 0)
        answer.reason = filled(
            Words::tr("The largest error of any output is %1, and no call adds more than rounding explains."),
            model::formatError(worst));
    if (bits != run.units.end())
        answer.reason = sentencesOf(answer.reason, filled(Words::tr("The checksums first differ in %1 (%2)."),
                                                          bits->firstBitDifference,
                                                          placeText(bits->health.step, bits->health.rank)));
    if (const std::int64_t errors = totalOf(
            run, [](const DumpSummary& unit) { return unit.rows[static_cast<std::size_t>(Verdict::Error)]; });
        errors > 0 && bits == run.units.end()) {
        answer.headline = worst > 0 ? answer.headline : Words::tr("The outputs agree.");
        answer.reason =
            sentencesOf(answer.reason, filled(Words::tr("Rows that fail a check all the same: %1."),
                                              model::formatCount(errors)));
    }
    if (matched * 2 < totalOf(run, &DumpSummary::calls)) {
        answer.reason =
            sentencesOf(answer.reason, Words::tr("Most calls have no partner, so this says little."));
        answer.verdict = Verdict::Warning;
    }
}

} // namespace

std::string placeText(std::optional<int> step, int rank) {
    return step ? filled(Words::tr("step %1, rank %2"), std::to_string(*step), std::to_string(rank))
                : filled(Words::tr("rank %1"), std::to_string(rank));
}

std::string modeText(model::DumpMode mode) {
    return std::array{Words::tr("structure"), Words::tr("statistics"), Words::tr("checksums"),
                      Words::tr("tensors")}[static_cast<std::size_t>(mode)];
}

std::string verdictText(Verdict verdict) {
    return std::array{"pass", "unmatched", "warning", "error"}[static_cast<std::size_t>(verdict)];
}

std::string differenceOf(const Comparison& comparison, const ComparedRow& row) {
    const model::DumpValue& a = comparison.pair->target->values[row.target];
    const model::DumpValue& b = comparison.pair->golden->values[row.golden];
    if (!a.isTensor())
        return filled(Words::tr("%1 is %2 against %3"), comparison.pathOf(row),
                      model::pythonText(a[model::Stat::Max], comparison.pair->target->strings),
                      model::pythonText(b[model::Stat::Max], comparison.pair->golden->strings));
    if (std::isfinite(row.error))
        return filled(Words::tr("%1 is off by %2"), comparison.pathOf(row), model::formatError(row.error));
    if (comparison.pair->target->strings[a.shape] != comparison.pair->golden->strings[b.shape])
        return contrastOf(comparison, row, &model::DumpValue::shape);
    const auto isFinite = [](const model::DumpValue& value) {
        return std::isfinite(value[model::Stat::Max].number().value_or(0) -
                             value[model::Stat::Min].number().value_or(0));
    };
    return filled(isFinite(a) && !isFinite(b) ? Words::tr("%1 lacks the golden's NaN or Inf")
                                              : Words::tr("%1 has NaN or Inf where the golden has none"),
                  comparison.pathOf(row));
}

std::string contrastOf(const Comparison& comparison, const ComparedRow& row,
                       model::StringId model::DumpValue::*field) {
    const auto textOf = [&](const model::Dump& dump, std::uint32_t value) {
        const std::string_view text = dump.strings[dump.values[value].*field];
        return field == &model::DumpValue::dtype ? model::plainDtype(text) : std::string(text);
    };
    return filled(Words::tr("%1 is %2 against %3"), comparison.pathOf(row),
                  textOf(*comparison.pair->target, row.target), textOf(*comparison.pair->golden, row.golden));
}

std::string reasonFor(const Comparison& comparison, const Cause& cause, const History& before) {
    const ComparedRow& row = comparison.rows[cause.row];
    switch (cause.kind) {
    case CauseKind::Input:
        return filled(
            Words::tr("The call's %1 already, and no dumped call made that. Look at the data, and at "
                      "casts and reshapes, which are not dumped by default."),
            differenceOf(comparison, row));
    case CauseKind::Weights:
        return filled(before.hasSteps ? Words::tr("The call's weights differ: %1. The steps before agree, so "
                                                  "look at the optimiser and at "
                                                  "what averages the gradients.")
                                      : Words::tr("The call's weights differ: %1. Look at the checkpoint and "
                                                  "the seeds, not at the operators."),
                      differenceOf(comparison, row));
    case CauseKind::Argument:
        return filled(Words::tr("It is called differently: %1. So %2."),
                      differenceOf(comparison, comparison.rows[cause.other]), differenceOf(comparison, row));
    case CauseKind::Dtype:
        return filled(Words::tr("It changes the dtype: %1. So %2."),
                      contrastOf(comparison, row, &model::DumpValue::dtype), differenceOf(comparison, row));
    case CauseKind::Shape:
        return filled(Words::tr("The call's inputs agree, but %1."),
                      contrastOf(comparison, row, &model::DumpValue::shape));
    case CauseKind::ExtraCall:
        return cause.other != noIndex
                   ? filled(Words::tr("The golden calls %1 in its place, and the results are %2 apart."),
                            comparison.nameOf(comparison.calls[cause.other]), model::formatError(cause.error))
                   : filled(Words::tr("The golden has no such call, and it changes a value by %1."),
                            model::formatError(cause.error));
    case CauseKind::MissingCall:
        return filled(Words::tr("The call's %1, because the target lacks the golden's %2."),
                      differenceOf(comparison, row), comparison.nameOf(comparison.calls[cause.other]));
    case CauseKind::Received:
        return filled(
            Words::tr("The call's inputs agree on every dumped rank, but %1. Look at the other ranks, the "
                      "group and the link."),
            differenceOf(comparison, row));
    case CauseKind::HiddenGradient:
        return filled(Words::tr("The dump lacks the gradients that it computed, but in %1 soon after, %2."),
                      comparison.nameOf(comparison.calls[cause.other]), differenceOf(comparison, row));
    case CauseKind::Operation: break;
    }
    return operationReason(comparison, cause);
}

std::string reasonFor(const Comparison& comparison, const ComparedRow& row) {
    using State = model::TensorMetrics::State;
    const PairedDumps& pair = *comparison.pair;
    if (row.verdict == Verdict::Pass || !pair.golden)
        return row.verdict == Verdict::Pass ? std::string() : Words::tr("It holds NaN or Inf.");
    if (row.verdict == Verdict::Unmatched)
        return row.target == noIndex ? Words::tr("Only the golden has it.")
                                     : Words::tr("Only the target has it.");
    std::string reason = row.blame == Blame::Cause ? Words::tr("Accuracy is lost here.") : std::string();
    for (unsigned rule = 0; row.rules >> rule != 0; ++rule) {
        if ((row.rules >> rule & 1U) != 0)
            reason = sentencesOf(reason, describeRule(static_cast<Rule>(rule)));
    }
    const model::TensorMetrics metrics =
        pair.metrics.empty() ? model::TensorMetrics{} : pair.metrics[row.target];
    if (metrics.state == State::NonFiniteDiffer || metrics.infinitySignsDiffer)
        return sentencesOf(reason, Words::tr("NaN or Inf is at other places, or has another sign."));
    return sentencesOf(reason, metrics.state == State::ShapesDiffer && reason.empty()
                                   ? Words::tr("The files' shapes differ.")
                                   : metrics.problem);
}

std::array<StartFact, 4> startFactsOf(const RunComparison& run) {
    std::array<StartFact, 4> facts;
    for (const DumpSummary& unit : run.units) {
        for (std::size_t topic = 0; topic < facts.size(); ++topic) {
            const StartFact& own = unit.start[topic];
            const StartFact& named = facts[topic].differing > 0 ? facts[topic] : own;
            facts[topic] = {facts[topic].compared + own.compared, facts[topic].differing + own.differing,
                            named.op, named.detail};
        }
    }
    return facts;
}

RunAnswer overflowAnswerOf(const RunComparison& run) {
    const std::string all = nonFiniteAnswer(run.health);
    const std::size_t end = std::min(all.find(". "), all.size() - 1) + 1;
    return {all.substr(0, end),
            all.substr(std::min(end + 1, all.size())),
            {},
            scopeSentence(run),
            nonFiniteOrigins(run.health).empty() ? Verdict::Pass : Verdict::Error};
}

RunAnswer answerOf(const RunComparison& run) {
    if (!run.isComparison())
        return overflowAnswerOf(run);
    RunAnswer answer{.scope = scopeSentence(run)};
    answer.start = startSentence(run);
    if (run.causes.empty()) {
        sayNoCause(run, answer);
        return answer;
    }
    const RootCause& root = run.causes.front();
    const std::string where = root.module.empty() || root.op.find(root.module) != std::string::npos
                                  ? root.op
                                  : filled(Words::tr("%1 in %2"), root.op, root.module);
    const bool given = root.cause.kind == CauseKind::Input || root.cause.kind == CauseKind::Weights;
    answer.headline = filled(!given ? Words::tr("Accuracy is first lost at %1 (%2).")
                             : root.cause.kind == CauseKind::Input
                                 ? Words::tr("The runs are given different inputs, first at %1 (%2).")
                                 : Words::tr("The runs have different weights, first at %1 (%2)."),
                             where, placeText(root.step, root.rank));
    const std::int64_t consequences = totalOf(run, &DumpSummary::consequences);
    if (const std::string& bits = run.units[root.unit].firstBitDifference;
        !bits.empty() && bits != root.op && !given)
        answer.start =
            sentencesOf(answer.start, filled(Words::tr("The checksums first differ in %1."), bits));
    answer.reason = sentencesOf(
        root.reason, consequences > 0
                         ? filled(consequences == 1 ? Words::tr("%1 later call differs as a result.")
                                                    : Words::tr("%1 later calls differ as a result."),
                                  model::formatCount(consequences))
                         : std::string());
    answer.verdict = Verdict::Error;
    return answer;
}

} // namespace analysis

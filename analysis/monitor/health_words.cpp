#include "analysis/monitor/health_words.h"

#include "analysis/words.h"

#include <set>

namespace analysis::monitor {
namespace {

using Tone = model::RowLook::Tone;

std::string countedText(std::size_t count) {
    return model::formatCount(static_cast<std::int64_t>(count));
}

std::string headlineOf(const Episode& cause, const Run& run) {
    const std::string patterns[] = {Words::tr("%1 is the first to hold NaN or Inf, at step %2 on rank %3."),
                                    Words::tr("%1 is the first to explode, at step %2 on rank %3."),
                                    Words::tr("%1 is the first to vanish, at step %2 on rank %3."),
                                    Words::tr("%1 is the first to go dead, at step %2 on rank %3."),
                                    Words::tr("Rank %3 parts from its peers at step %2, first in %1.")};
    const std::string sentence = filled(patterns[static_cast<std::size_t>(cause.kind)], cause.curve->name,
                                        std::to_string(cause.step), std::to_string(cause.curve->rank));
    return run.attempts == 1
               ? sentence
               : filled(Words::tr("Attempt %1 of %2: %3"), std::to_string(cause.curve->attempt + 1),
                        std::to_string(run.attempts), sentence);
}

std::string aftermathOf(const Health& health) {
    const Anomaly& first = health.anomalies.front();
    const Curve& curve = *first.cause.curve;
    std::string text;
    const auto isTwin = [&](const Episode& own) {
        return own.step == first.cause.step && own.curve->scope == curve.scope &&
               own.curve->name == curve.name && own.curve->rank != curve.rank;
    };
    if (curve.scope == Scope::Reduced && std::ranges::any_of(first.consequences, isTwin))
        addSentence(
            text,
            Words::tr("Other ranks show the same, and only unreduced gradients can tell which made it."));
    const auto broken = std::ranges::find(first.consequences, Kind::NonFinite, &Episode::kind);
    if (first.cause.kind != Kind::NonFinite && broken != first.consequences.end())
        addSentence(text, filled(Words::tr("NaN or Inf follows at step %1."), std::to_string(broken->step)));
    std::set<const Curve*> curves;
    for (const Episode& episode : first.consequences)
        curves.insert(episode.curve);
    if (curves.erase(&curve); !curves.empty())
        addSentence(text, filled(Words::tr("Curves that follow it: %1."), countedText(curves.size())));
    if (health.anomalies.size() > 1)
        addSentence(text,
                    filled(Words::tr("Further anomalies: %1."), countedText(health.anomalies.size() - 1)));
    return text;
}

std::string coverageOf(const Health& health) {
    const Run& run = *health.run;
    std::string text = filled(Words::tr("Judged: steps %1 to %2; ranks: %3; curves: %4."),
                              std::to_string(run.steps.front()), std::to_string(run.steps.back()),
                              countedText(run.ranks.size()), countedText(run.curves.size()));
    if (run.steps.size() < 10)
        addSentence(text, Words::tr("So few steps show little but NaN and Inf."));
    if (health.zeroCurves > 0)
        addSentence(text,
                    filled(Words::tr("Curves that are zero throughout, as those of frozen layers are: %1."),
                           countedText(health.zeroCurves)));
    if (health.sizelessCurves > 0)
        addSentence(
            text,
            filled(
                Words::tr(
                    "Curves that were only checked for NaN and Inf: %1. Add \"norm\" to the monitor's ops."),
                countedText(health.sizelessCurves)));
    return text;
}

std::string baselineSentence(const Health& health) {
    if (health.comparedCurves == 0)
        return filled(Words::tr("The baseline \"%1\" shares no curve with this run: their ranks, layers, "
                                "statistics or steps differ."),
                      health.baseline->name);
    if (health.partings.empty())
        return filled(Words::tr("It keeps to the baseline \"%1\". Curves compared: %2 of %3."),
                      health.baseline->name, countedText(health.comparedCurves),
                      countedText(health.run->curves.size()));
    const Episode& first = health.partings.front();
    return filled(
        Words::tr(
            "It parts from the baseline \"%1\" at step %2 on rank %3, first in %4 (%5): %6 against %7."),
        health.baseline->name, std::to_string(first.step), std::to_string(first.curve->rank),
        first.curve->name, scopeText(first.curve->scope), model::formatNumber(first.value),
        model::formatNumber(first.usual));
}

std::string changeOf(const Episode& episode) {
    const std::string statistic(Magnitudes(*episode.curve).statistic());
    const std::string value = model::formatNumber(episode.value);
    const std::string usual = model::formatNumber(episode.usual);
    const std::string factor = factorText(static_cast<double>(episode.value) / episode.usual);
    const std::string seen = std::to_string(episode.seenStep);
    switch (episode.kind) {
    case Kind::NonFinite:
        return std::isnan(episode.value) ? Words::tr("It holds NaN.") : Words::tr("It holds Inf.");
    case Kind::Dead: return filled(Words::tr("Its %1 falls from %2 to zero."), statistic, usual);
    case Kind::Parted:
        return filled(Words::tr("At step %1 its %2 is %3, where its peers have %4."), seen, statistic, value,
                      usual);
    default:
        return episode.creeps()
                   ? filled(Words::tr("Its %1 drifts from %2 to %3 (%4) by step %5."), statistic, usual,
                            value, factor, seen)
                   : filled(Words::tr("Its %1 jumps from %2 to %3 (%4)."), statistic, usual, value, factor);
    }
}

} // namespace

std::string_view kindId(Kind kind) {
    constexpr std::string_view ids[] = {"non_finite", "exploding", "vanishing", "dead", "parted"};
    return ids[static_cast<std::size_t>(kind)];
}

std::string kindText(Kind kind) {
    const std::string texts[] = {Words::tr("NaN or Inf"), Words::tr("exploding"), Words::tr("vanishing"),
                                 Words::tr("dead"), Words::tr("parts from peers")};
    return texts[static_cast<std::size_t>(kind)];
}

std::string scopeText(Scope scope) {
    switch (scope) {
    case Scope::WeightBefore: return Words::tr("weights before the step");
    case Scope::Forward: return Words::tr("activations");
    case Scope::Backward: return Words::tr("activation gradients");
    case Scope::Unreduced: return Words::tr("unreduced gradients");
    case Scope::Communication: return Words::tr("collectives");
    case Scope::Reduced: return Words::tr("reduced gradients");
    case Scope::FirstMoment: return Words::tr("first moments");
    case Scope::SecondMoment: return Words::tr("second moments");
    case Scope::WeightAfter: return Words::tr("weights after the step");
    default: return Words::tr("other tensors");
    }
}

std::string factorText(double factor) {
    const double large = std::max(factor, 1 / factor);
    const std::string digits = large >= 10 && large < 1e6 ? model::formatCount(std::llround(large))
                                                          : QString::number(large, 'g', 2).toStdString();
    return factor >= 1 ? digits + "×" : "1/" + digits;
}

std::string reasonOf(const Episode& episode) {
    if (!episode.lasts())
        return sentencesOf(changeOf(episode),
                           filled(Words::tr("That passes after step %1."), std::to_string(episode.lastStep)));
    return episode.lastStep > episode.step ? sentencesOf(changeOf(episode), Words::tr("It does not recover."))
                                           : changeOf(episode);
}

HealthAnswer answerOf(const Health& health) {
    if (health.run->curves.empty())
        return {Tone::Warning, Words::tr("The monitor has recorded nothing that can be read.")};
    HealthAnswer answer{Tone::Good,
                        health.narrowed ? Words::tr("No anomaly at the chosen ranks and steps.")
                                        : Words::tr("Training looks healthy: nothing explodes, vanishes, "
                                                    "dies, turns NaN or parts from its peers."),
                        coverageOf(health), health.baseline ? baselineSentence(health) : std::string()};
    if (!health.anomalies.empty()) {
        const Episode& cause = health.anomalies.front().cause;
        answer.tone = Tone::Culprit;
        answer.headline = headlineOf(cause, *health.run);
        answer.reason = sentencesOf(
            filled(Words::tr("Seen in the %1. %2"), scopeText(cause.curve->scope), reasonOf(cause)),
            aftermathOf(health));
    } else if (health.baseline && (!health.partings.empty() || health.comparedCurves == 0)) {
        answer.tone = Tone::Warning;
        answer.headline =
            health.partings.empty()
                ? Words::tr("No anomaly in this run, but it cannot be compared with the baseline.")
                : filled(Words::tr("No anomaly in this run, but it parts from the baseline at step %1."),
                         std::to_string(health.partings.front().step));
    } else if (health.sizelessCurves == health.run->curves.size()) {
        answer.tone = Tone::Plain;
        answer.headline = Words::tr("No NaN or Inf. Nothing else can be judged from these statistics.");
    }
    return answer;
}

} // namespace analysis::monitor

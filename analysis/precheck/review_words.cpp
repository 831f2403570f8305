#include "analysis/precheck/review_words.h"

#include "analysis/words.h"

#include <cmath>

namespace analysis::precheck {
namespace {

template <std::size_t Count, typename Index>
std::string translatedAt(const char* const (&texts)[Count], Index index) {
    return Words::tr(texts[static_cast<std::size_t>(index)]);
}

std::string onOneLine(std::string_view message) {
    return QString::fromStdString(std::string(message)).simplified().toStdString();
}

// With as many digits as it takes to tell the value from its limit.
std::string amountText(const Check& check, double amount) {
    const bool isShare = !check.isRatio && (setOf(check.metric) &
                                            setOf(Metric::Cosine, Metric::MaxAbsolute, Metric::UlpMean)) == 0;
    if (!std::isfinite(amount))
        return model::formatNumber(amount);
    const auto text = [isShare](double value, int digits) {
        return value >= 1000 ? QString::fromStdString(model::formatNumber(value * (isShare ? 100 : 1)))
                             : QString::number(value * (isShare ? 100 : 1), 'g', digits);
    };
    int digits = 4;
    while (digits < 15 && amount != check.limit && text(amount, digits) == text(check.limit, digits))
        ++digits;
    return text(amount, digits).toStdString() + (isShare ? "%" : check.isRatio ? "×" : "");
}

std::string headlineOf(const Review& review) {
    const Tally& tally = review.tally;
    const auto with = [&](const std::string& pattern, std::int64_t count) {
        return filled(pattern, model::formatCount(count), model::formatCount(tally.calls));
    };
    const bool compared = review.gpu || review.npu->isComparison;
    if (tally.errors > 0)
        return with(compared ? Words::tr("The NPU fails the comparison with the GPU in %1 of %2 calls.")
                             : Words::tr("acc_check finds an error in %1 of %2 calls."),
                    tally.errors);
    if (tally.skipped == tally.calls)
        return Words::tr("No call was judged.");
    if (tally.concerns > 0)
        return with(Words::tr("No call fails, but the verdict overlooks something in %1 of %2."),
                    tally.concerns);
    if (tally.warnings > 0)
        return with(Words::tr("No call fails, but msprobe warns of %1 of %2."), tally.warnings);
    return with(compared ? Words::tr("No call fails: %1 of %2 pass the comparison with the GPU.")
                         : Words::tr("No call fails: %1 of %2 pass acc_check."),
                tally.calls - tally.skipped);
}

} // namespace

std::string_view verdictId(Verdict verdict) {
    constexpr std::string_view ids[] = {"", "skip", "pass", "warning", "error"};
    return ids[static_cast<std::size_t>(verdict)];
}

std::string metricTitle(Metric metric) {
    static constexpr const char* titles[] = {QT_TRANSLATE_NOOP("analysis::Words", "Cosine"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Largest absolute error"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Elements within 1%"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Elements within 0.1%"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Elements within 0.01%"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Unequal elements"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Error imbalance"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "RMS error"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Wrong small values"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Largest relative error"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Mean relative error"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Wrong Inf and NaN"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Relative error too large"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Absolute error too large"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Largest ULP error"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "Mean ULP error"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "ULP error too large"),
                                             QT_TRANSLATE_NOOP("analysis::Words", "ULP error too large")};
    return translatedAt(titles, metric);
}

std::string standardTitle(Standard standard) {
    static constexpr const char* titles[] = {
        QT_TRANSLATE_NOOP("analysis::Words", "No standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "Benchmark standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "Absolute threshold standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "Binary standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "ULP standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "Thousandth standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "Accumulative error standard"),
        QT_TRANSLATE_NOOP("analysis::Words", "acc_check's own rules")};
    return translatedAt(titles, standard);
}

std::string valueText(const Check& check) {
    if (check.blank)
        return Words::tr("blank");
    if (check.isRatio && std::isnan(check.value))
        return check.verdict == Verdict::Pass ? Words::tr("not finite on both") : Words::tr("not finite");
    const std::string amount = amountText(check, check.value);
    return check.isRatio ? filled(Words::tr("%1 the GPU's"), amount) : amount;
}

std::string limitText(const Check& check) {
    static constexpr const char* patterns[] = {QT_TRANSLATE_NOOP("analysis::Words", "at most %1"),
                                               QT_TRANSLATE_NOOP("analysis::Words", "below %1"),
                                               QT_TRANSLATE_NOOP("analysis::Words", "at least %1"),
                                               QT_TRANSLATE_NOOP("analysis::Words", "above %1")};
    return check.limit == 0 ? Words::tr("exactly 0")
                            : filled(translatedAt(patterns, check.bound), amountText(check, check.limit));
}

std::string checkText(const Check& check) {
    return filled(Words::tr("%1: %2; must be %3."), metricTitle(check.metric), valueText(check),
                  limitText(check));
}

std::string reasonOf(const Review& review, std::uint32_t output) {
    const Judgement judgement = review.judgementOf(output);
    const Measured npu = review.onNpu(output);
    if (review.gpu && OutputName::of(review.nameOf(output)).call.empty())
        return Words::tr("The name is not of the form type.api.number.direction.output.number.");
    if (judgement.lacking)
        return filled(Words::tr("Its standard needs a number that is blank or unusable: %1."),
                      metricTitle(*judgement.lacking));
    if (judgement.verdict == Verdict::Pass || (review.gpu && !review.onGpu(output).output))
        return {};
    if (review.gpu && isUnjudgedDtype(npu.dtype))
        return Words::tr("float64 and complex outputs are not compared.");
    const Check* worst = judgement.worst();
    return worst && worst->counts && worst->verdict > Verdict::Pass ? checkText(*worst)
                                                                    : onOneLine(npu.message());
}

std::string reasonOf(const Review& review, const Call& call) {
    if (call.verdict() == Verdict::Pass)
        return {};
    if (call.tellingOutput == none) {
        const std::string_view message =
            call.result != none ? review.npu->strings[review.npu->calls[call.result].message] : "";
        return message.empty() && review.gpu && call.concerns.none()
                   ? Words::tr("acc_check wrote no numbers for it.")
                   : onOneLine(message);
    }
    std::string reason = reasonOf(review, call.tellingOutput);
    if (call.endsUnjudged && review.judgementOf(call.tellingOutput).verdict != Verdict::Skip)
        return Words::tr("Its last output is float64 or complex, so the whole call is skipped.");
    if (call.forward == Verdict::Error && OutputName::of(review.nameOf(call.tellingOutput)).api == "topk")
        addSentence(
            reason,
            Words::tr("With sorted=False the NPU still sorts and the CPU does not, which may be all."));
    return reason;
}

std::string concernText(const Call& call) {
    static constexpr const char* texts[concernCount] = {
        QT_TRANSLATE_NOOP(
            "analysis::Words",
            "An output fails, but the last one is float64 or complex, which makes msprobe skip the call."),
        QT_TRANSLATE_NOOP("analysis::Words", "An output has an error, which the result file does not show."),
        QT_TRANSLATE_NOOP("analysis::Words",
                          "It fails the older standard that its numbers were written for."),
        QT_TRANSLATE_NOOP("analysis::Words", "acc_check found an error against the CPU."),
        QT_TRANSLATE_NOOP("analysis::Words", "Its metrics are blank on the NPU, and count as no error."),
        QT_TRANSLATE_NOOP("analysis::Words", "This output could not be judged, and counts towards no call."),
        QT_TRANSLATE_NOOP("analysis::Words", "The GPU's file lacks outputs of it, which msprobe drops."),
        QT_TRANSLATE_NOOP("analysis::Words", "The NPU's file lacks outputs that the GPU's has."),
        QT_TRANSLATE_NOOP("analysis::Words", "The NPU skipped an output that the GPU computed."),
        QT_TRANSLATE_NOOP("analysis::Words",
                          "The GPU has no numbers for it, so it is held to the least error of its dtype."),
        QT_TRANSLATE_NOOP("analysis::Words", "Its dtype or shape differs between the sides."),
        QT_TRANSLATE_NOOP("analysis::Words", "Its error is NaN or Inf on both sides, which passes."),
        QT_TRANSLATE_NOOP("analysis::Words", "A file has one of its outputs more than once.")};
    std::string text;
    for (std::size_t concern = 0; concern < concernCount; ++concern)
        addSentence(text, call.concerns[concern] ? translatedAt(texts, concern) : std::string());
    return text;
}

std::string gistOf(const Review& review, const Call& call) {
    std::string gist = call.concerns.none() || call.verdict() == Verdict::Error ? reasonOf(review, call) : "";
    addSentence(gist, concernText(call));
    return gist;
}

Answer answerOf(const Review& review) {
    using Tone = model::RowLook::Tone;
    const Tally& tally = review.tally;
    Answer answer{tally.errors > 0                                   ? Tone::Error
                  : !tally.isClean() || tally.skipped == tally.calls ? Tone::Warning
                                                                     : Tone::Good,
                  headlineOf(review)};
    if (!tally.isClean()) {
        const Call& worst = review.calls[review.worstFirst.front()];
        answer.reason = filled(Words::tr("The worst is %1."), worst.name);
        addSentence(answer.reason, gistOf(review, worst));
    }
    if (tally.errors > 0 && tally.concerns > 0)
        addSentence(answer.reason, filled(Words::tr("The verdict overlooks something in %1 more."),
                                          model::formatCount(tally.concerns)));
    answer.scope = filled(Words::tr("Pass: %1. Warning: %2. Error: %3. Skipped: %4."),
                          model::formatCount(tally.calls - tally.errors - tally.warnings - tally.skipped),
                          model::formatCount(tally.warnings), model::formatCount(tally.errors),
                          model::formatCount(tally.skipped));
    addSentence(answer.scope,
                review.gpu ? Words::tr("The verdicts are those of msprobe 26.0.0.")
                : review.npu->isComparison
                    ? Words::tr("The verdicts are those that api_precision_compare wrote.")
                    : Words::tr("These are acc_check's own verdicts, of one device against the CPU."));
    return answer;
}

} // namespace analysis::precheck

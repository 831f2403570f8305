#include "analysis/msprobe/row_figures.h"

#include <QLatin1String>

#include <charconv>
#include <cmath>

namespace analysis {
namespace {

bool namesDevice(std::string_view text) {
    const QLatin1String latin(text.data(), static_cast<qsizetype>(text.size()));
    return latin.contains(QLatin1String("npu"), Qt::CaseInsensitive) ||
           latin.contains(QLatin1String("cpu"), Qt::CaseInsensitive) ||
           latin.contains(QLatin1String("cuda"), Qt::CaseInsensitive);
}

// Empty for a number.
std::string_view statisticWord(model::Statistic value, const model::StringPool& strings) {
    switch (value.kind) {
    case model::Statistic::Kind::Text: return strings[static_cast<model::StringId>(value.bits)];
    case model::Statistic::Kind::Bool: return value.bits != 0 ? "True" : "False";
    case model::Statistic::Kind::None: return "None";
    default: return {};
    }
}

bool holdsNumber(model::Statistic value) {
    return value.kind == model::Statistic::Kind::Float || value.kind == model::Statistic::Kind::Integer;
}

} // namespace

std::optional<double> msprobeNumber(model::Statistic value, const model::StringPool& strings) {
    if (value.kind != model::Statistic::Kind::Text)
        return holdsNumber(value) ? value.number() : std::nullopt;
    const std::string_view text = statisticWord(value, strings);
    const char* end = text.data() + text.size();
    double number = 0;
    const std::from_chars_result read = std::from_chars(text.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

StatisticError statisticError(const PairedDumps& pair, std::size_t row, model::Stat stat) {
    using enum StatisticError::Kind;
    const model::DumpValue* partner = pair.partnerOf(row);
    if (!partner)
        return {Unknown};
    const model::Statistic target = pair.target->values[row][stat];
    const model::Statistic golden = (*partner)[stat];
    const std::string_view ourWord = statisticWord(target, pair.target->strings);
    const std::string_view theirWord = statisticWord(golden, pair.golden->strings);
    if (holdsNumber(target) ? target.kind == golden.kind && target.bits == golden.bits
                            : !holdsNumber(golden) && ourWord == theirWord)
        return {Same};
    const std::optional<double> ours = msprobeNumber(target, pair.target->strings);
    const std::optional<double> theirs = msprobeNumber(golden, pair.golden->strings);
    if (!ours || !theirs) {
        const bool unknown =
            ourWord == "N/A" || theirWord == "N/A" || (namesDevice(ourWord) && namesDevice(theirWord));
        return {unknown ? Unknown : Differs};
    }
    if ((std::isnan(*ours) && std::isnan(*theirs)) || (std::isinf(*ours) && *ours == *theirs))
        return {Same};
    const double difference = *ours - *theirs;
    if (!std::isfinite(*ours) || !std::isfinite(*theirs))
        return {NonFinite, difference};
    if (*theirs == 0)
        return {OverZero, difference};
    return {Relative, difference, std::abs(difference / *theirs * 100)};
}

double roundedFigure(double value) {
    constexpr double noDigitsToLose = 9000; // 2^53 / 1e12
    return std::abs(value) < noDigitsToLose ? std::nearbyint(value * 1e12) / 1e12 : value;
}

double roundedCosine(double cosine) {
    const double rounded = roundedFigure(cosine);
    return rounded > 0.9999 ? std::nearbyint(rounded * 1e6) / 1e6 : rounded;
}

std::string_view checksumCell(const model::Dump& dump, const model::DumpValue* value) {
    if (!value)
        return {};
    return value->checksum == 0 && value->isTensor() ? "00000000" : dump.strings[value->checksum];
}

} // namespace analysis

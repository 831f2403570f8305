// The figures in a row of msprobe's results, before they become text.
#pragma once

#include "analysis/accuracy/paired_dumps.h"

namespace analysis {

struct StatisticError {
    enum class Kind : std::uint8_t {
        Same,
        Unknown,   // no partner, or two devices
        Differs,   // a side is no number
        NonFinite, // the difference is NaN or infinite
        OverZero,  // the golden's is 0
        Relative,
    };
    Kind kind = Kind::Unknown;
    double difference = 0;
    double percent = 0; // 0 unless Relative
};

// Of a value of the target against its partner.
StatisticError statisticError(const PairedDumps& pair, std::size_t row, model::Stat stat);
// As it follows "NPU " and "Bench ".
inline const char* statisticColumnName(model::Stat stat) {
    return std::array{"max", "min", "mean", "l2norm"}[static_cast<std::size_t>(stat)];
}
// msprobe also takes a text that spells a number for one, but not a boolean.
std::optional<double> msprobeNumber(model::Statistic value, const model::StringPool& strings);

// To twelve decimals.
double roundedFigure(double value);
double roundedCosine(double cosine);
// Empty for "N/A".
std::string_view checksumCell(const model::Dump& dump, const model::DumpValue* value);

} // namespace analysis

// msprobe's rules for the verdict on a row (docs/accuracy.md lists them).
#pragma once

#include "analysis/accuracy/paired_dumps.h"

namespace analysis {

// In msprobe's order.
enum class Rule : std::uint8_t {
    NonFinite,
    NormError,
    FewElementsClose,
    RequiresGrad,
    Scalar,
    Dtype,
    Shape,
    NormErrorGrew, // a warning
    CosineFell,    // a warning
    Checksum,
    ChecksumMissing, // a warning
};

// A bit for each Rule.
using BrokenRules = std::uint16_t;
constexpr BrokenRules bitOf(Rule rule) {
    return static_cast<BrokenRules>(1U << static_cast<unsigned>(rule));
}
constexpr BrokenRules warningRules =
    bitOf(Rule::NormErrorGrew) | bitOf(Rule::CosineFell) | bitOf(Rule::ChecksumMissing);

// The defaults are msprobe's. Errors are ratios, not percent.
struct RuleThresholds {
    double inputNormError = 0.1;  // NormError: the inputs are below this
    double outputNormError = 0.5; // and the output is above this
    double inputsClose = 0.9;     // FewElementsClose: the share within a thousandth
    double outputsClose = 0.1;
    double normGrowth = 10;      // NormErrorGrew: the factor
    double freshNormError = 0.1; // or the error itself, after exact inputs
    double inputCosine = 0.9;    // CosineFell
    double cosineDrop = 0.1;

    bool operator==(const RuleThresholds&) const = default;
};

// For each value of the target.
std::vector<BrokenRules> applyRules(const PairedDumps& pair, const RuleThresholds& thresholds = {});
// A sentence.
std::string describeRule(Rule rule);

} // namespace analysis

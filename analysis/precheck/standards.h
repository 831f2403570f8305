// Judges one output of a call by msprobe's standards, and keeps each metric beside its limit.
#pragma once

#include "model/precheck.h"

#include <span>

namespace analysis::precheck {

using model::precheck::Metric;
using model::precheck::setOf;
using model::precheck::Standard;
using model::precheck::Verdict;

// "Torch.linalg.inv.0.forward.output.1" is of the call "Torch.linalg.inv.0" and the API "linalg.inv".
struct OutputName {
    std::string_view call; // empty if the name has another form
    std::string_view api;
    std::string_view direction;

    static OutputName of(std::string_view name);
};

// An output as one side has it.
struct Measured {
    const model::precheck::Results* results = nullptr;
    const model::precheck::Output* output = nullptr; // null if that side lacks it
    std::string_view dtype;

    std::optional<double> operator[](Metric metric) const { return results->number(*output, metric); }
    std::string_view shape() const { return results->strings[output->shape]; }
    std::string_view message() const { return results->strings[output->message]; }
};

// Where a value must lie to pass.
enum class Bound : std::uint8_t { AtMost, Below, AtLeast, Above };

struct Check {
    Metric metric = Metric::Cosine;
    double value = 0;
    double limit = 0;
    Bound bound = Bound::AtMost;
    Verdict verdict = Verdict::Pass;
    bool counts = true; // false if the output can pass without it
    bool isRatio = false;
    bool blank = false; // and taken for 0

    // The error as a multiple of what the limit allows; infinite if that is nothing.
    double load() const;
};

struct Judgement {
    Standard standard = Standard::None;
    Verdict verdict = Verdict::Skip;
    std::optional<Metric> lacking; // a number that the standard needs is unusable
    std::array<Check, 5> all;
    std::size_t count = 0;

    std::span<const Check> checks() const { return {all.data(), count}; }
    // The one that says most about the verdict, or null.
    const Check* worst() const;
};

// float64 and complex
bool isUnjudgedDtype(std::string_view dtype);

// As msprobe 26.0.0 does.
Judgement judge(const Measured& npu, const Measured& gpu, std::string_view api);
// Whether the output has the numbers of the standard that older versions list for its API, and no others.
bool isWrittenForList(const Measured& npu, std::string_view api);
// As those versions do.
Judgement judgeByList(const Measured& npu, const Measured& gpu, std::string_view api);
// These two take the verdict from the file, and add the limits behind it.
Judgement ownJudgement(const Measured& side);
Judgement recordedJudgement(const Measured& compared, std::string_view api);

} // namespace analysis::precheck

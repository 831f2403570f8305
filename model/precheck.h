// What msprobe's acc_check measured on one device, or what its api_precision_compare made of two.
#pragma once

#include "model/string_pool.h"

#include <array>
#include <bit>
#include <memory>
#include <optional>

namespace model::precheck {

// The larger of two is their joint verdict.
enum class Verdict : std::uint8_t { None, Skip, Pass, Warning, Error };
inline constexpr std::array<std::string_view, 5> verdictCells{" ", "SKIP", "pass", "warning", "error"};

// Errors of the device against the CPU, in the order of acc_check's columns.
enum class Metric : std::uint8_t {
    Cosine,
    MaxAbsolute,
    Hundredth,
    Thousandth,
    TenThousandth,
    Unequal,
    Balance,
    Rmse,
    SmallValues,
    MaxRelative,
    MeanRelative,
    NonFinite,
    Relative,
    Absolute,
    UlpMax,
    UlpMean,
    UlpShare,
    UlpShareRatio, // only a comparison has it
};
inline constexpr std::array<std::string_view, 17> metricTitles{
    "余弦相似度",       "最大绝对误差",       "双百指标",       "双千指标",       "双万指标",
    "二进制一致错误率", "误差均衡性",         "均方根误差",     "小值域错误占比", "相对误差最大值",
    "相对误差平均值",   "inf/nan错误率",      "相对误差错误率", "绝对误差错误率", "ULP误差最大值",
    "ULP误差平均值",    "ULP误差大于阈值占比"};

using MetricSet = std::uint32_t;

template <typename... Metrics>
constexpr MetricSet setOf(Metrics... metrics) {
    return ((MetricSet{1} << static_cast<unsigned>(metrics)) | ...);
}

enum class Standard : std::uint8_t {
    None,
    Benchmark,
    Absolute,
    Binary,
    Ulp,
    Thousandth,
    Accumulative,
    Own, // acc_check's, for one side
};
inline constexpr std::array<std::string_view, 7> standardCells{
    " ", "标杆比对法", "绝对阈值法", "二进制一致法", "ULP误差比对法", "双千指标法", "累积误差比对法"};

// The columns of a comparison's details, in order. The first five are ratios of the NPU's error to the GPU's.
struct ComparedColumn {
    Metric metric = Metric::Cosine;
    std::string_view value;
    std::string_view verdict; // or empty
};
inline constexpr std::array<ComparedColumn, 13> comparedColumns{{
    {Metric::SmallValues, "小值域错误比值", "小值域判定结果"},
    {Metric::Rmse, "均方根误差比值", "均方根误差判定结果"},
    {Metric::MaxRelative, "相对误差最大值比值", "相对误差最大值判定结果"},
    {Metric::MeanRelative, "相对误差平均值比值", "相对误差平均值判定结果"},
    {Metric::Balance, "误差均衡性比值", "误差均衡性判定结果"},
    {Metric::NonFinite, "inf/nan错误率", "inf/nan判定结果"},
    {Metric::Relative, "相对误差错误率", "相对误差判定结果"},
    {Metric::Absolute, "绝对误差错误率", "绝对误差判定结果"},
    {Metric::Unequal, "二进制一致错误率", "二进制一致错误率判定结果"},
    {Metric::UlpMean, "ULP误差平均值", ""},
    {Metric::UlpShare, "ULP误差大于阈值占比", ""},
    {Metric::UlpShareRatio, "ULP误差大于阈值占比比值", "ULP误差判定结果"},
    {Metric::Thousandth, "双千指标", "双千指标判定结果"},
}};

// A row of a details file: a result of a call, or the gradient of one of its inputs.
struct Output {
    StringId name = 0;  // "Torch.matmul.0.forward.output.0"
    StringId dtype = 0; // empty if the call was skipped or gave None
    StringId shape = 0;
    StringId message = 0;
    StringId unequalText = 0; // which a comparison copies digit for digit
    MetricSet filled = 0;
    MetricSet unreadable = 0;
    MetricSet failed = 0; // by a comparison's own verdicts
    MetricSet warned = 0;
    Verdict verdict = Verdict::None;
    Standard standard = Standard::None;
    std::size_t firstNumber = 0;
};

// A row of a result file.
struct CallResult {
    StringId name = 0; // "Torch.matmul.0"
    StringId message = 0;
    Verdict forward = Verdict::None;
    Verdict backward = Verdict::None;
};

// The two files of one time stamp. Either may be missing.
struct Results {
    Results() { strings.intern(""); }

    std::string path;
    bool isComparison = false;
    bool hasDtypes = false;
    StringPool strings;
    std::vector<Output> outputs;
    std::vector<double> numbers; // of each output, its filled metrics in order
    std::vector<CallResult> calls;

    std::optional<double> number(const Output& output, Metric metric) const {
        if ((output.filled & setOf(metric)) == 0)
            return std::nullopt;
        return numbers[output.firstNumber +
                       static_cast<std::size_t>(std::popcount(output.filled & (setOf(metric) - 1)))];
    }
};

using ResultsPtr = std::shared_ptr<const Results>;

} // namespace model::precheck

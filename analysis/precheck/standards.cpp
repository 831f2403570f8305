#include "analysis/precheck/standards.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace analysis::precheck {
namespace {

constexpr std::array benchmarkMetrics{Metric::SmallValues, Metric::Rmse, Metric::MaxRelative,
                                      Metric::MeanRelative, Metric::Balance};
// For each level, in the order of those metrics.
constexpr double benchmarkLimits[3][5] = {{2, 2, 10, 2, 2}, {2, 1.5, 5, 1.5, 2}, {2, 1.2, 2, 1.2, 2}};
constexpr double ulpMeanLimit = 64;
constexpr double wideUlpShareLimit = 0.05;
constexpr double narrowUlpShareLimit = 0.001;
constexpr double thousandthLimit = 0.999;

struct Listed {
    std::size_t level = 0;
    Standard older = Standard::Benchmark;
};

Listed listingOf(std::string_view api) {
    static const std::unordered_map<std::string, Listed> listed = [] {
        std::unordered_map<std::string, Listed> all;
        // A plus stands for the name both with and without a closing underscore.
        const auto list = [&](std::string_view names, auto member, auto value) {
            for (std::size_t at = 0, end = 0; end != std::string_view::npos; at = end + 1) {
                std::string name(names.substr(at, (end = names.find(' ', at)) - at));
                if (name.back() == '+') {
                    name.pop_back();
                    all[name + '_'].*member = value;
                }
                all[name].*member = value;
            }
        };
        list("embedding npu_fusion_attention npu_fusion_attention_grad scatter_ scatter_add_", &Listed::level,
             1U);
        list("GELU addmm index layer_norm matmul mm nonzero npu_cross_entropy_loss "
             "npu_cross_entropy_loss_backward npu_rms_norm npu_rms_norm_backward one_hot sum",
             &Listed::level, 2U);
        list("add+ div+ divide+ leaky_relu+ mul+ prelu reciprocal+ rsqrt+ rsub square+ sub+ __add__ __div__ "
             "__iadd__ __idiv__ __imul__ __isub__ __mul__ __radd__ __rmul__ __sub__",
             &Listed::older, Standard::Absolute);
        list(
            "abs+ absolute+ argmin bitwise_and+ broadcast_to ceil+ equal fill_ flatten floor+ gather "
            "greater+ "
            "greater_equal+ histc isfinite isnan less+ less_equal+ logical_and+ logical_not+ logical_or+ "
            "masked_fill+ max_pool3d maximum minimum neg+ nonzero not_equal+ one_hot pad relu reshape round+ "
            "select sign+ sort tile topk transpose+ tril+ triu+ type_as",
            &Listed::older, Standard::Binary);
        list("__matmul__ addbmm+ addmm+ baddbmm+ bilinear bmm chain_matmul hspmm linear matmul mm mv smm "
             "sspaddmm",
             &Listed::older, Standard::Ulp);
        list("conv1d conv2d", &Listed::older, Standard::Thousandth);
        list("test_api", &Listed::older, Standard::Accumulative);
        return all;
    }();
    const auto found = listed.find(std::string(api));
    return found != listed.end() ? found->second : Listed{};
}

struct FloatType {
    std::string_view dtype;
    double leastError = 0; // a smaller one of the GPU counts as this
    double balanceLimit = 0;
    bool half = true;
};

const FloatType* floatTypeOf(std::string_view dtype) {
    static constexpr FloatType types[] = {{"torch.float32", 0x1p-14, 0x1p-14, false},
                                          {"torch.float16", 0x1p-11, 0x1p-20},
                                          {"torch.bfloat16", 0x1p-8, 0x1p-7}};
    const FloatType* found = std::ranges::find(types, dtype, &FloatType::dtype);
    return found != std::end(types) ? found : nullptr;
}

bool isFloat8(std::string_view dtype) {
    return dtype == "torch.float8_e4m3fn" || dtype == "torch.float8_e5m2" ||
           dtype == "torch_npu.HiFloat8Tensor" ||
           dtype == "<class 'torch_npu.utils.hif8_tensor.HiFloat8Tensor'>";
}

Check& addCheck(Judgement& judgement, Metric metric, double value, Bound bound, double limit) {
    const bool passes = bound == Bound::AtMost    ? std::abs(value) <= limit
                        : bound == Bound::Below   ? value < limit
                        : bound == Bound::AtLeast ? value >= limit
                                                  : value > limit;
    return judgement.all.at(judgement.count++) = {metric, value, limit, bound,
                                                  passes ? Verdict::Pass : Verdict::Error};
}

void addRequired(Judgement& judgement, const Measured& side, Metric metric, Bound bound, double limit) {
    if (const std::optional<double> value = side[metric])
        addCheck(judgement, metric, *value, bound, limit);
    else
        judgement.lacking = metric;
}

double numberOrZero(Judgement& judgement, const Measured& side, Metric metric) {
    if ((side.output->unreadable & setOf(metric)) != 0)
        judgement.lacking = metric;
    return side[metric].value_or(0);
}

bool areAlikeInKind(double a, double b) {
    return a == b || (std::isfinite(a) && std::isfinite(b)) || (std::isnan(a) && std::isnan(b));
}

Check& addRatio(Judgement& judgement, const Measured& npu, const Measured& gpu, Metric metric, Bound bound,
                double limit) {
    const double own = numberOrZero(judgement, npu, metric);
    const double other = numberOrZero(judgement, gpu, metric);
    const double ratio = std::isfinite(own) && std::isfinite(other)
                             ? std::abs(own) / std::max(std::abs(other), floatTypeOf(npu.dtype)->leastError)
                             : std::nan("");
    Check& check = addCheck(judgement, metric, ratio, bound, limit);
    check.isRatio = true;
    check.blank = !npu[metric];
    if (!std::isfinite(ratio) && bound == Bound::AtMost && areAlikeInKind(own, other))
        check.verdict = Verdict::Pass;
    return check;
}

// One of them is enough, unless only one side is finite.
void addUlpChecks(Judgement& judgement, const Measured& npu, const Measured& gpu) {
    const bool wide = !floatTypeOf(npu.dtype)->half;
    bool alike = true;
    for (const Metric metric : {Metric::UlpMean, Metric::UlpShare})
        alike = areAlikeInKind(numberOrZero(judgement, npu, metric), numberOrZero(judgement, gpu, metric)) &&
                alike;
    if (wide)
        addRequired(judgement, npu, Metric::UlpMean, Bound::Below, ulpMeanLimit);
    addRequired(judgement, npu, Metric::UlpShare, Bound::Below,
                wide ? wideUlpShareLimit : narrowUlpShareLimit);
    addRatio(judgement, npu, gpu, Metric::UlpShare, Bound::Below, 1).metric = Metric::UlpShareRatio;
    const bool passes = alike && std::ranges::count(judgement.checks(), Verdict::Pass, &Check::verdict) > 0;
    for (Check& check : judgement.all)
        check.counts = (check.verdict == Verdict::Pass) == passes;
    judgement.verdict = passes ? Verdict::Pass : Verdict::Error;
}

Judgement judgeBy(Standard standard, std::size_t level, const Measured& npu, const Measured& gpu) {
    Judgement judgement{standard};
    if (standard == Standard::Benchmark) {
        for (std::size_t index = 0; index < benchmarkMetrics.size(); ++index)
            addRatio(judgement, npu, gpu, benchmarkMetrics[index], Bound::AtMost,
                     benchmarkLimits[level][index])
                .counts = benchmarkMetrics[index] != Metric::Balance;
    } else if (standard == Standard::Absolute || standard == Standard::Accumulative) {
        for (const Metric metric : {Metric::NonFinite, Metric::Relative, Metric::Absolute})
            addRequired(judgement, npu, metric, Bound::AtMost, 0);
        if (standard == Standard::Accumulative)
            addRequired(judgement, npu, Metric::Balance, Bound::AtMost, floatTypeOf(npu.dtype)->balanceLimit);
    } else if (standard == Standard::Binary) {
        addRequired(judgement, npu, Metric::Unequal, Bound::AtMost, 0);
    } else if (standard == Standard::Thousandth) {
        addRequired(judgement, npu, Metric::Thousandth, Bound::AtLeast, thousandthLimit);
    } else if (standard == Standard::Ulp && isFloat8(npu.dtype)) {
        addCheck(judgement, Metric::UlpShare, numberOrZero(judgement, npu, Metric::UlpShare), Bound::Below,
                 narrowUlpShareLimit)
            .blank = !npu[Metric::UlpShare];
    } else if (standard == Standard::Ulp) {
        addUlpChecks(judgement, npu, gpu);
    }
    for (const Check& check : judgement.checks())
        judgement.verdict = std::max(judgement.verdict, check.counts ? check.verdict : Verdict::None);
    return judgement.lacking ? Judgement{.lacking = judgement.lacking} : judgement;
}

Standard standardOf(const Measured& npu) {
    if (npu.dtype.empty() || isUnjudgedDtype(npu.dtype) || npu.shape() == "(0,)")
        return Standard::None;
    if (isFloat8(npu.dtype))
        return Standard::Ulp;
    if (((npu.output->filled | npu.output->unreadable) & setOf(Metric::Relative)) != 0)
        return Standard::Absolute;
    return floatTypeOf(npu.dtype) ? Standard::Benchmark : Standard::Binary;
}

} // namespace

OutputName OutputName::of(std::string_view name) {
    std::array<std::size_t, 7> dots{};
    std::size_t count = 0;
    for (std::size_t at = 0; at < name.size() && count < dots.size(); ++at) {
        if (name[at] == '.')
            dots[count++] = at;
    }
    if (count != 5 && count != 6)
        return {};
    const auto between = [&](std::size_t first, std::size_t last) {
        return name.substr(dots[first] + 1, dots[last] - dots[first] - 1);
    };
    return {name.substr(0, dots[count - 3]), between(0, count - 4), between(count - 3, count - 2)};
}

double Check::load() const {
    const bool towardsOne = bound == Bound::AtLeast || bound == Bound::Above;
    const double multiple = towardsOne ? std::max(1 - value, 0.0) / (1 - limit) : std::abs(value) / limit;
    return !std::isnan(multiple) ? multiple : verdict == Verdict::Pass ? 0 : HUGE_VAL;
}

const Check* Judgement::worst() const {
    const auto found = std::ranges::max_element(checks(), {}, [](const Check& check) {
        return std::tuple(check.counts, check.verdict, check.load());
    });
    return count > 0 ? &*found : nullptr;
}

bool isUnjudgedDtype(std::string_view dtype) {
    return dtype == "torch.float64" || dtype == "torch.complex64" || dtype == "torch.complex128";
}

Judgement judge(const Measured& npu, const Measured& gpu, std::string_view api) {
    return judgeBy(standardOf(npu), listingOf(api).level, npu, gpu);
}

bool isWrittenForList(const Measured& npu, std::string_view api) {
    if (npu[Metric::Rmse] || npu[Metric::MaxRelative] || !floatTypeOf(npu.dtype) ||
        standardOf(npu) == Standard::None)
        return false;
    const Standard listed = listingOf(api).older;
    return listed != Standard::Benchmark && npu[listed == Standard::Binary       ? Metric::Unequal
                                                : listed == Standard::Ulp        ? Metric::UlpShare
                                                : listed == Standard::Thousandth ? Metric::Thousandth
                                                                                 : Metric::Relative];
}

Judgement judgeByList(const Measured& npu, const Measured& gpu, std::string_view api) {
    return judgeBy(isWrittenForList(npu, api) ? listingOf(api).older : standardOf(npu), 0, npu, gpu);
}

Judgement ownJudgement(const Measured& side) {
    Judgement judgement{Standard::Own, side.output->verdict};
    const auto add = [&](Metric metric, Bound bound, double limit, Verdict failure) {
        if (const std::optional<double> value = side[metric]) {
            Check& check = addCheck(judgement, metric, *value, bound, limit);
            check.counts = check.verdict == Verdict::Pass || failure != Verdict::None;
            check.verdict =
                check.verdict == Verdict::Pass ? Verdict::Pass : std::max(failure, Verdict::Warning);
        }
    };
    if (!side[Metric::Cosine])
        add(Metric::Unequal, Bound::AtMost, 0, Verdict::Error);
    add(Metric::Cosine, Bound::Above, 0.99, Verdict::Error);
    add(Metric::MaxAbsolute, Bound::Below, 0.001, Verdict::None); // beyond it, the shares decide
    if (side[Metric::MaxAbsolute] && side[Metric::MaxAbsolute] < 0.001)
        return judgement;
    const bool half = floatTypeOf(side.dtype) && floatTypeOf(side.dtype)->half;
    if (half)
        add(Metric::Hundredth, Bound::Above, 0.99, Verdict::Error);
    add(Metric::Thousandth, Bound::Above, thousandthLimit, half ? Verdict::Warning : Verdict::Error);
    if (!half)
        add(Metric::TenThousandth, Bound::Above, 0.9999, Verdict::Warning);
    return judgement;
}

// The file names no dtype, so the limits that depend on one are those that fit its verdict.
Judgement recordedJudgement(const Measured& compared, std::string_view api) {
    const model::precheck::Output& output = *compared.output;
    Judgement judgement{output.standard, output.verdict};
    const auto add = [&](Metric metric, Bound bound, double limit, bool isRatio = false) {
        if (!compared[metric] || judgement.count == judgement.all.size())
            return;
        Check& check = addCheck(judgement, metric, compared[metric].value_or(0), bound, limit);
        check.isRatio = isRatio;
        check.counts =
            output.standard == Standard::Ulp ? check.verdict == output.verdict : metric != Metric::Balance;
        if (output.standard != Standard::Ulp)
            check.verdict = (output.failed & setOf(metric)) != 0   ? Verdict::Error
                            : (output.warned & setOf(metric)) != 0 ? Verdict::Warning
                                                                   : Verdict::Pass;
    };
    for (std::size_t index = 0; output.standard == Standard::Benchmark && index < benchmarkMetrics.size();
         ++index) {
        const Metric metric = benchmarkMetrics[index];
        const double limit = benchmarkLimits[listingOf(api).level][index];
        const bool older = compared[metric] > limit && (output.failed & setOf(metric)) == 0;
        add(metric, Bound::AtMost, older ? benchmarkLimits[0][index] : limit, true);
    }
    for (const Metric metric : {Metric::NonFinite, Metric::Relative, Metric::Absolute, Metric::Unequal})
        add(metric, Bound::AtMost, 0);
    add(Metric::Thousandth, Bound::AtLeast, thousandthLimit);
    const bool narrow =
        !compared[Metric::UlpMean] ||
        (output.verdict == Verdict::Error &&
         (compared[Metric::UlpMean] < ulpMeanLimit || compared[Metric::UlpShare] < wideUlpShareLimit));
    if (!narrow)
        add(Metric::UlpMean, Bound::Below, ulpMeanLimit);
    add(Metric::UlpShare, Bound::Below, narrow ? narrowUlpShareLimit : wideUlpShareLimit);
    add(Metric::UlpShareRatio, Bound::Below, 1, true);
    return judgement;
}

} // namespace analysis::precheck

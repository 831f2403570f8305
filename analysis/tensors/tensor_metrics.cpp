#include "analysis/tensors/tensor_metrics.h"

#include "analysis/tensors/element_errors.h"
#include "analysis/tensors/error_sums.h"
#include "analysis/tensors/tensor_stream.h"

namespace analysis {
namespace {

struct BlockErrors {
    ErrorSums sums;
    bool placesDiffer = false;
    bool signsDiffer = false;
};

template <typename Number>
void zeroNonFinite(std::span<Number> target, std::span<Number> golden, BlockErrors& block) {
    for (std::size_t i = 0; i < target.size(); ++i) {
        const Number a = target[i];
        const Number b = golden[i];
        if (std::isfinite(a) && std::isfinite(b))
            continue;
        block.placesDiffer |= std::isnan(a) != std::isnan(b) || std::isinf(a) != std::isinf(b);
        block.signsDiffer |= std::isinf(a) && a == -b;
        target[i] = std::isfinite(a) ? a : 0;
        golden[i] = std::isfinite(b) ? b : 0;
    }
}

// In runs, so that a NaN sends only its neighbours down the slow path.
template <typename Number>
BlockErrors errorsOfBlock(std::span<Number> target, std::span<Number> golden) {
    constexpr std::size_t run = 8192;
    BlockErrors block;
    for (std::size_t at = 0; at < target.size(); at += run) {
        const std::span<Number> a = target.subspan(at, std::min(run, target.size() - at));
        const std::span<Number> b = golden.subspan(at, a.size());
        ErrorSums sums = sumErrors(a, b);
        if (!std::isfinite(sums.targetSquares + sums.goldenSquares)) {
            zeroNonFinite(a, b, block);
            sums = sumErrors(a, b);
        }
        block.sums.add(sums);
    }
    return block;
}

double cosineOfNorms(double product, double targetNorm, double goldenNorm) {
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    if (targetNorm <= epsilon || goldenNorm <= epsilon)
        return std::max(targetNorm, goldenNorm) <= epsilon ? 1 : std::numeric_limits<double>::quiet_NaN();
    return product / (targetNorm * goldenNorm);
}

// msprobe does not set a lone NaN or infinity aside, so the errors may be NaN or infinite.
template <typename Number>
void compareLoneElements(Number target, Number golden, model::TensorMetrics& metrics) {
    metrics.maxAbsError = std::abs(static_cast<double>(target) - golden);
    metrics.maxRelativeError = msprobeRelativeError(target, golden);
}

} // namespace

bool shapesAgree(const model::Tensor& target, const model::Tensor& golden) {
    const auto squeezed = [](std::vector<std::int64_t> shape) {
        std::erase(shape, 1);
        return shape;
    };
    return target.shape == golden.shape || squeezed(target.shape) == squeezed(golden.shape);
}

model::TensorMetrics compareTensors(const model::Tensor& target, const model::Tensor& golden, int threads,
                                    const std::stop_token& stop) {
    using State = model::TensorMetrics::State;
    if (target.size == 0 || golden.size == 0)
        return {State::NoFile};
    if (!shapesAgree(target, golden))
        return {State::ShapesDiffer};

    const TensorStream stream(target, &golden);
    std::vector<BlockErrors> blocks(stream.blocks());
    model::TensorMetrics metrics{State::Unreadable};
    const auto visit = [&](std::size_t block, std::int64_t, auto a, auto b) {
        if (target.size == 1)
            compareLoneElements(a[0], b[0], metrics);
        blocks[block] = errorsOfBlock(a, b);
    };
    metrics.problem = target.singlePrecision() && golden.singlePrecision()
                          ? stream.run<float>(threads, stop, visit)
                          : stream.run<double>(threads, stop, visit);
    if (!metrics.problem.empty())
        return metrics;

    ErrorSums sums;
    for (const BlockErrors& block : blocks)
        sums.add(block.sums);
    metrics.targetNorm = std::sqrt(sums.targetSquares);
    metrics.goldenNorm = std::sqrt(sums.goldenSquares);
    metrics.infinitySignsDiffer = std::ranges::any_of(blocks, &BlockErrors::signsDiffer);
    if (target.size == 1 || std::ranges::any_of(blocks, &BlockErrors::placesDiffer)) {
        metrics.state = target.size == 1 ? State::OneElement : State::NonFiniteDiffer;
        return metrics;
    }
    metrics.state = State::Compared;
    metrics.cosine = cosineOfNorms(sums.product, metrics.targetNorm, metrics.goldenNorm);
    metrics.distance = std::sqrt(sums.errorSquares);
    metrics.maxAbsError = sums.maxAbsolute;
    metrics.maxRelativeError = sums.maxRelative;
    metrics.withinThousandth = static_cast<double>(sums.withinThousandth) / static_cast<double>(target.size);
    metrics.withinFiveThousandths =
        static_cast<double>(sums.withinFiveThousandths) / static_cast<double>(target.size);
    return metrics;
}

} // namespace analysis

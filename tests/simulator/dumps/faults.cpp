// See faults.h.
#include "tests/simulator/dumps/faults.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace simulator::dumps {
namespace {

double normOf(const Tensor& tensor, bool finiteOnly) {
    double squares = 0;
    for (const float value : tensor.data)
        if (!finiteOnly || std::isfinite(value))
            squares += double{value} * value;
    return std::sqrt(squares);
}

double relativeTo(double change, double base) {
    return change == 0 ? 0 : std::isfinite(change) ? change / base : std::numeric_limits<double>::infinity();
}

} // namespace

Tensor damaged(Tensor tensor, const Fault& fault, Dtype dtype) {
    std::vector<float>& data = tensor.data;
    const double offset = fault.amount * normOf(tensor, true) / std::sqrt(tensor.size());
    const auto each = [&](auto change) { std::ranges::transform(data, data.begin(), change); };
    // No mask hides the first column.
    float& one = tensor.shape.size() < 2 ? data.front() : *tensor.row(tensor.rows() / 2);
    if (fault.kind == FaultKind::Scale)
        each([&](float value) { return static_cast<float>(value * fault.amount); });
    else if (fault.kind == FaultKind::Offset)
        each([&](float value) { return static_cast<float>(value + offset); });
    else if (fault.kind == FaultKind::Coarse)
        each([&](float value) { return roundedToBits(value, dtype == Dtype::Float32 ? 8 : 4); });
    else if (fault.kind == FaultKind::ZeroPart)
        std::fill_n(data.begin(), (data.size() + 3) / 4, 0.0F);
    else if (fault.kind == FaultKind::Infinity)
        one = std::numeric_limits<float>::infinity();
    else if (fault.kind == FaultKind::NaN)
        one = std::numeric_limits<float>::quiet_NaN();
    else if (fault.kind == FaultKind::Rotate)
        std::rotate(data.begin(), data.end() - 1, data.end());
    return tensor;
}

void measureChange(const Tensor& before, const Tensor& after, FaultTruth& truth) {
    double squares = 0;
    for (int i = 0; i < before.size(); ++i)
        if (before.data[i] != after.data[i])
            squares += std::pow(double{after.data[i]} - before.data[i], 2);
    truth.elementChange = relativeTo(std::sqrt(squares), normOf(before, true));
    const double was = normOf(before, false), is = normOf(after, false);
    truth.normChange = was == is ? 0 : relativeTo(std::abs(is - was), was);
}

} // namespace simulator::dumps

// See operations.h.
#include "tests/simulator/dumps/operations.h"

#include "tests/simulator/dumps/json_text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace simulator::dumps::ops {
namespace {

constexpr double normEpsilon = 1e-5;

Value literal(const std::string& type, const std::string& json, std::string key = {}) {
    return {.json = R"({"type":")" + type + R"(","value":)" + json + '}', .key = std::move(key)};
}

Value floatLiteral(double number, std::string key = {}) {
    return literal("float", jsonNumber(number), std::move(key));
}

// Each element becomes change(element, its index).
template <typename Change>
Tensor mapped(Tensor tensor, Change change) {
    for (int i = 0; i < tensor.size(); ++i)
        tensor.data[i] = static_cast<float>(change(tensor.data[i], i));
    return tensor;
}

Tensor asMatrix(const Tensor& tensor) {
    return {{tensor.rows(), tensor.columns()}, tensor.data};
}

std::vector<Tensor> passedOn(const Tensor& gradient, const Tensor& /*result*/) {
    return {gradient};
}

Tensor rowSoftmax(const Device& device, Tensor x) {
    const int width = x.columns();
    for (int y = 0; y < x.rows(); ++y) {
        float* const row = x.row(y);
        const float top = *std::max_element(row, row + width);
        for (int i = 0; i < width; ++i)
            row[i] = device.inexact(std::exp(double{row[i] - top}));
        const float total = device.sum(row, width);
        for (int i = 0; i < width; ++i)
            row[i] /= total;
    }
    return x;
}

double normalBelow(double x) {
    return std::erfc(-x / std::numbers::sqrt2) / 2;
}

} // namespace

Call embedding(const Var& tokens, const Var& weight) {
    const TensorPtr ids = tokens->value, table = weight->value;
    const int width = table->columns();
    const auto source = [=](int i) { return static_cast<int>(ids->data[i / width]) * width + i % width; };
    std::vector<int> shape = ids->shape;
    shape.push_back(width);
    const Value no = literal("bool", "false");
    return {"Functional.embedding",
            {valueOf(tokens), valueOf(weight), {}, {}, floatLiteral(2), no, no},
            {weight},
            mapped(zeros(shape), [&](float, int i) { return table->data[source(i)]; }),
            [=](const Tensor& gradient, const Tensor&) {
                Tensor sums = zeros(table->shape);
                for (int i = 0; i < gradient.size(); ++i)
                    sums.data[source(i)] += gradient.data[i];
                return std::vector{sums};
            }};
}

Call layerNorm(const Device& device, const Var& x, const Var& weight, const Var& bias) {
    Tensor unit = *x->value;
    const int width = unit.columns();
    std::vector<float> scales(unit.rows());
    for (int y = 0; y < unit.rows(); ++y) {
        float* const row = unit.row(y);
        const float mean = device.sum(row, width) / width;
        for (int i = 0; i < width; ++i)
            row[i] -= mean;
        scales[y] = static_cast<float>(1 / std::sqrt(device.dot(row, row, width) / width + normEpsilon));
        for (int i = 0; i < width; ++i)
            row[i] *= scales[y];
    }
    const TensorPtr gain = weight->value;
    const Value extent{.json = '[' + literal("int", std::to_string(width)).json + ']'};
    const auto backward = [&device, unit, scales, gain, width](const Tensor& gradient, const Tensor&) {
        Tensor inner = mapped(gradient, [&](float g, int i) { return g * gain->data[i % width]; });
        for (int y = 0; y < inner.rows(); ++y) {
            float* const row = inner.row(y);
            const float mean = device.sum(row, width) / width;
            const float along = device.dot(row, unit.row(y), width) / width;
            for (int i = 0; i < width; ++i)
                row[i] = (row[i] - mean - along * unit.row(y)[i]) * scales[y];
        }
        const Tensor products = mapped(gradient, [&](float g, int i) { return g * unit.data[i]; });
        return std::vector{inner, device.columnSums(products), device.columnSums(gradient)};
    };
    return {"Functional.layer_norm",
            {valueOf(x), extent, valueOf(weight), valueOf(bias), floatLiteral(normEpsilon)},
            {x, weight, bias},
            mapped(unit,
                   [&](float v, int i) { return v * gain->data[i % width] + bias->value->data[i % width]; }),
            backward};
}

Call linear(const Device& device, const Var& x, const Var& weight, const Var& bias) {
    Tensor result = device.timesTransposed(*x->value, *weight->value);
    if (bias)
        result = mapped(result, [&](float v, int i) { return v + bias->value->data[i % result.columns()]; });
    return {"Functional.linear",
            {valueOf(x), valueOf(weight), valueOf(bias)},
            {x, weight, bias},
            result,
            [&device, x, weight, bias](const Tensor& gradient, const Tensor&) {
                std::vector all{
                    device.timesTransposed(gradient, transposed(*weight->value)),
                    device.timesTransposed(transposed(asMatrix(gradient)), transposed(asMatrix(*x->value)))};
                if (bias)
                    all.push_back(device.columnSums(gradient));
                return all;
            },
            result.shape.size() > 2 ? Shown::ArrivingAsMatrix : Shown::Linear};
}

Call matmul(const Device& device, const Var& left, const Var& right) {
    return {"Torch.matmul",
            {valueOf(left), valueOf(right)},
            {left, right},
            device.timesTransposed(*left->value, transposed(*right->value)),
            [&device, left, right](const Tensor& gradient, const Tensor&) {
                return std::vector{device.timesTransposed(gradient, *right->value),
                                   device.timesTransposed(transposed(*left->value), transposed(gradient))};
            },
            left->value->shape.size() > 2 ? Shown::Arriving : Shown::Gradients};
}

Call softmax(const Device& device, const Var& x) {
    return {"Functional.softmax",
            {valueOf(x), literal("int", "-1", "dim")},
            {x},
            rowSoftmax(device, *x->value),
            [&device](const Tensor& gradient, const Tensor& result) {
                const int width = result.columns();
                return std::vector{mapped(gradient, [&](float g, int i) {
                    return result.data[i] *
                           (g - device.dot(gradient.row(i / width), result.row(i / width), width));
                })};
            }};
}

Call gelu(const Device& device, const Var& x) {
    return {"Functional.gelu",
            {valueOf(x), literal("str", R"("none")", "approximate")},
            {x},
            mapped(*x->value, [&](float v, int) { return device.inexact(v * normalBelow(v)); }),
            [&device, x](const Tensor& gradient, const Tensor&) {
                return std::vector{mapped(gradient, [&](float g, int i) {
                    const double v = x->value->data[i];
                    const double density = std::exp(-v * v / 2) / std::sqrt(2 * std::numbers::pi);
                    return g * device.inexact(normalBelow(v) + v * density);
                })};
            }};
}

Call crossEntropy(const Device& device, const Var& logits, const Var& labels) {
    const Tensor chances = rowSoftmax(device, *logits->value);
    const int rows = chances.rows(), width = chances.columns();
    const Tensor losses = mapped(*labels->value, [&](float label, int y) {
        return device.inexact(-std::log(double{chances.row(y)[static_cast<int>(label)]}));
    });
    return {"Functional.cross_entropy",
            {valueOf(logits), valueOf(labels)},
            {logits},
            {{}, {device.sum(losses.data.data(), rows) / rows}},
            [=](const Tensor& gradient, const Tensor&) {
                return std::vector{mapped(chances, [&](float chance, int i) {
                    const bool right = static_cast<int>(labels->value->data[i / width]) == i % width;
                    return (right ? chance - 1 : chance) * gradient.data[0] / rows;
                })};
            }};
}

Call causalMask(const Var& x) {
    constexpr float lowest = -std::numeric_limits<float>::infinity();
    const int width = x->value->columns();
    const auto filled = [width](const Tensor& tensor, float filler) {
        return mapped(tensor, [=](float v, int i) { return i % width > i / width % width ? filler : v; });
    };
    Tensor mask = filled(zeros({width, width}), 1);
    mask.element = Element::Flag;
    return {"Tensor.masked_fill",
            {valueOf(x), {std::make_shared<Tensor>(mask)}, floatLiteral(lowest)},
            {x},
            filled(*x->value, lowest),
            [filled](const Tensor& gradient, const Tensor&) { return std::vector{filled(gradient, 0)}; }};
}

Call add(const Var& left, const Var& right) {
    return {"Tensor.__add__",
            {valueOf(left), valueOf(right)},
            {left, right},
            mapped(*left->value, [&](float v, int i) { return v + right->value->data[i]; }),
            [](const Tensor& gradient, const Tensor&) { return std::vector<Tensor>(2, gradient); }};
}

Call addNumber(const Var& x, double number) {
    const Tensor result = mapped(*x->value, [=](float v, int) { return v + number; });
    return {"Tensor.__add__",      {valueOf(x), floatLiteral(number)}, {x}, result, passedOn,
            Shown::GradientAndNull};
}

Call multiply(const Var& x, double factor) {
    const auto times = [factor](float v, int) { return v * factor; };
    return {"Tensor.__mul__",
            {valueOf(x), floatLiteral(factor)},
            {x},
            mapped(*x->value, times),
            [times](const Tensor& gradient, const Tensor&) { return std::vector{mapped(gradient, times)}; },
            Shown::GradientAndNull};
}

Call idleDropout(const Var& x) {
    return {"Functional.dropout", {valueOf(x), floatLiteral(0, "p")}, {x}, *x->value, passedOn};
}

Call transpose(const Var& x) {
    const auto backward = [](const Tensor& gradient, const Tensor&) {
        return std::vector{transposed(gradient)};
    };
    return {"Tensor.transpose", {}, {x}, transposed(*x->value), backward, Shown::Nothing};
}

Call viewAsMatrix(const Var& x) {
    const auto backward = [x](const Tensor& gradient, const Tensor&) {
        return std::vector{Tensor{x->value->shape, gradient.data}};
    };
    return {"Tensor.view", {}, {x}, asMatrix(*x->value), backward, Shown::Nothing};
}

} // namespace simulator::dumps::ops

// See arithmetic.h.
#include "tests/simulator/dumps/arithmetic.h"

#include "tests/simulator/random.h"

#include <bit>
#include <cmath>
#include <limits>

namespace simulator::dumps {
namespace {

constexpr float smallestNormalHalf = 0x1p-14F;
constexpr float largestHalf = 65504;

int significantBits(Dtype dtype) {
    return dtype == Dtype::Float32 ? 24 : dtype == Dtype::Float16 ? 11 : 8;
}

} // namespace

Tensor zeros(std::vector<int> shape) {
    std::size_t count = 1;
    for (const int extent : shape)
        count *= extent;
    return {std::move(shape), std::vector<float>(count)};
}

Tensor transposed(const Tensor& tensor) {
    Tensor result = tensor;
    const std::size_t last = tensor.shape.size() - 1;
    const int height = tensor.shape[last - 1], width = tensor.shape[last];
    std::swap(result.shape[last - 1], result.shape[last]);
    for (int start = 0; start < tensor.size(); start += height * width)
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                result.data[start + x * height + y] = tensor.data[start + y * width + x];
    return result;
}

float roundedToBits(float value, int bits) {
    if (bits >= 24 || !std::isfinite(value))
        return value;
    const int dropped = 24 - bits;
    auto word = std::bit_cast<std::uint32_t>(value);
    word += (1U << (dropped - 1)) - 1 + ((word >> dropped) & 1);
    return std::bit_cast<float>(word >> dropped << dropped);
}

float rounded(float value, Dtype dtype) {
    if (std::isnan(value))
        return std::numeric_limits<float>::quiet_NaN(); // processors differ in its sign
    if (dtype != Dtype::Float16)
        return roundedToBits(value, significantBits(dtype));
    if (std::abs(value) < smallestNormalHalf)
        return std::nearbyint(value * 0x1p24F) * 0x1p-24F;
    const float result = roundedToBits(value, significantBits(dtype));
    return std::abs(result) > largestHalf ? result * std::numeric_limits<float>::infinity() : result;
}

std::uint16_t halfBits(float value) {
    const std::uint32_t sign = std::signbit(value) ? 0x8000 : 0;
    const float size = std::abs(value);
    if (!std::isfinite(value))
        return sign | (std::isnan(value) ? 0x7E00 : 0x7C00);
    if (size < smallestNormalHalf)
        return sign | static_cast<std::uint32_t>(size * 0x1p24F);
    return sign | ((std::bit_cast<std::uint32_t>(size) >> 13) - ((127 - 15) << 10));
}

Device::Device(Dtype dtype, std::optional<std::uint64_t> noise) : m_dtype(dtype), m_noise(noise) {
    if (noise)
        m_lanes = static_cast<int>(Random(*noise, 0).between(2, 5));
}

TensorPtr Device::store(Tensor tensor) const {
    if (tensor.element == Element::Real)
        for (float& value : tensor.data)
            value = rounded(value, m_dtype);
    return std::make_shared<const Tensor>(std::move(tensor));
}

template <typename Term>
float Device::accumulate(int count, Term term) const {
    float total = 0;
    for (int lane = 0; lane < m_lanes; ++lane) {
        float partial = 0;
        for (int i = lane; i < count; i += m_lanes)
            partial += term(i);
        total += partial;
    }
    return total;
}

float Device::dot(const float* left, const float* right, int count) const {
    return accumulate(count, [=](int i) { return left[i] * right[i]; });
}

float Device::sum(const float* values, int count) const {
    return accumulate(count, [=](int i) { return values[i]; });
}

Tensor Device::columnSums(const Tensor& tensor) const {
    Tensor result = zeros({tensor.columns()});
    for (int x = 0; x < result.size(); ++x)
        result.data[x] = accumulate(tensor.rows(), [&](int y) { return tensor.row(y)[x]; });
    return result;
}

Tensor Device::timesTransposed(const Tensor& left, const Tensor& right) const {
    const int width = right.shape[right.shape.size() - 2], depth = left.columns();
    const int rows = left.rows(), rowsPerMatrix = rows / (right.rows() / width);
    std::vector<int> shape = left.shape;
    shape.back() = width;
    Tensor result = zeros(std::move(shape));
    for (int y = 0; y < rows; ++y) {
        const int first = y / rowsPerMatrix * width;
        for (int x = 0; x < width; ++x)
            result.row(y)[x] = dot(left.row(y), right.row(first + x), depth);
    }
    return result;
}

float Device::inexact(double exact) const {
    const auto value = static_cast<float>(exact);
    if (!m_noise || !std::isnormal(value) || value == 1) // every device gets exp(0) right
        return value;
    const auto word = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t unit = 1U << (24 - significantBits(m_dtype));
    const std::int64_t draw = Random(*m_noise, word).between(0, 15);
    return std::bit_cast<float>(draw == 0 ? word + unit : draw == 1 ? word - unit : word);
}

} // namespace simulator::dumps

// Small tensors, and the arithmetic of a device that accumulates in float32 and rounds each result.
#pragma once

#include "tests/simulator/dumps/dump_simulator.h"

#include <memory>

namespace simulator::dumps {

enum class Element { Real, Index, Flag }; // of the run's dtype, int64 and bool

struct Tensor {
    std::vector<int> shape;
    std::vector<float> data;
    Element element = Element::Real;

    int size() const { return static_cast<int>(data.size()); }
    int columns() const { return shape.back(); }
    int rows() const { return size() / columns(); } // of all leading dimensions together
    const float* row(int index) const { return data.data() + std::ptrdiff_t{index} * columns(); }
    float* row(int index) { return data.data() + std::ptrdiff_t{index} * columns(); }
};
using TensorPtr = std::shared_ptr<const Tensor>;

Tensor zeros(std::vector<int> shape);
Tensor transposed(const Tensor& tensor); // its last two dimensions

// To the nearest number with that many significant bits, ties to even.
float roundedToBits(float value, int bits);
float rounded(float value, Dtype dtype);
std::uint16_t halfBits(float value); // of a value that float16 can hold

class Device {
public:
    Device(Dtype dtype, std::optional<std::uint64_t> noise);

    Dtype dtype() const { return m_dtype; }
    TensorPtr store(Tensor tensor) const; // rounds it

    float dot(const float* left, const float* right, int count) const;
    float sum(const float* values, int count) const;
    Tensor columnSums(const Tensor& tensor) const;
    // left times the transpose of right: one matrix for all rows of left, or one for each of a batch.
    Tensor timesTransposed(const Tensor& left, const Tensor& right) const;
    // The result of a transcendental function. As on a device, equal arguments give equal errors.
    float inexact(double exact) const;

private:
    template <typename Term>
    float accumulate(int count, Term term) const;

    Dtype m_dtype;
    std::optional<std::uint64_t> m_noise;
    int m_lanes = 1; // partial sums
};

} // namespace simulator::dumps

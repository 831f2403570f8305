// The bytes of a tensor: bare, as torch.save writes them, and as numpy.save does.
#pragma once

#include "tests/simulator/dumps/arithmetic.h"

#include <string_view>

namespace simulator::dumps {

std::string elementBytes(const Tensor& tensor, Dtype dtype);
std::uint32_t checksumOf(std::string_view bytes); // CRC-32
std::string ptFile(const Tensor& tensor, Dtype dtype, const std::string& stem);
std::string npyFile(const Tensor& tensor, Dtype dtype);

} // namespace simulator::dumps

// Reads a tensor, or two in step, block by block on several threads within bounded memory.
#pragma once

#include "analysis/words.h"
#include "model/parallel.h"
#include "model/tensor.h"

#include <atomic>
#include <stop_token>

namespace analysis {

inline std::string tensorReadStopped() {
    return Words::tr("Reading the tensor was stopped.");
}

class TensorStream {
public:
    // `other` may be null, or else has the same size.
    TensorStream(const model::Tensor& tensor, const model::Tensor* other)
        : m_tensor(tensor), m_other(other),
          m_blockSize(blockSizeFor(tensor.size, tensor.scattered || (other && other->scattered))) {}

    // Blocks do not depend on the number of threads.
    std::int64_t blockSize() const { return m_blockSize; }
    std::size_t blocks() const {
        return static_cast<std::size_t>((m_tensor.size + m_blockSize - 1) / m_blockSize);
    }

    // As many of the threads as may each hold a block of both tensors.
    template <typename Number>
    std::size_t workers(int threads) const {
        const std::size_t affordable = (std::size_t{128} << 20) / (2 * sizeof(Number) * m_blockSize);
        return std::min(static_cast<std::size_t>(std::max(threads, 1)), affordable);
    }

    // Calls visit(block, first, values, otherValues), in any order and at the same time. It may change the
    // values. Returns why it ended early, or an empty text.
    template <typename Number, typename Visit>
    std::string run(int threads, const std::stop_token& stop, Visit visit) const {
        std::vector<std::string> errors(std::min(workers<Number>(threads), blocks()));
        std::atomic<std::size_t> next = 0;
        model::parallelFor(errors.size(), threads, [&](std::size_t worker) {
            std::vector<Number> buffer(static_cast<std::size_t>(m_blockSize) * (m_other ? 2 : 1));
            std::string& error = errors[worker];
            for (std::size_t block = next++; block < blocks(); block = next++) {
                const std::int64_t first = static_cast<std::int64_t>(block) * m_blockSize;
                const auto count = static_cast<std::size_t>(std::min(m_blockSize, m_tensor.size - first));
                const std::span<Number> values(buffer.data(), count);
                const std::span<Number> otherValues(buffer.data() + count, m_other ? count : 0);
                error = stop.stop_requested() ? tensorReadStopped() : read(m_tensor, first, values);
                if (error.empty() && m_other)
                    error = read(*m_other, first, otherValues);
                if (error.empty())
                    visit(block, first, values, otherValues);
                else
                    next = blocks();
            }
        });
        return errors.empty() ? std::string() : std::ranges::max(errors);
    }

private:
    // Each block opens its file anew, so a large tensor gets longer ones.
    static std::int64_t blockSizeFor(std::int64_t size, bool scattered) {
        return std::clamp<std::int64_t>(size, 1, scattered ? 1 << 22 : size < 1 << 23 ? 1 << 17 : 1 << 19);
    }

    static std::string read(const model::Tensor& tensor, std::int64_t first, std::span<double> out) {
        return tensor.read(first, out);
    }
    static std::string read(const model::Tensor& tensor, std::int64_t first, std::span<float> out) {
        return tensor.readFloats(first, out);
    }

    const model::Tensor& m_tensor;
    const model::Tensor* m_other;
    std::int64_t m_blockSize;
};

} // namespace analysis

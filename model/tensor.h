// A tensor that stays in its file, and how far two of them are apart.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace model {

class Tensor {
public:
    virtual ~Tensor() = default;

    // Elements from `first` on, in row-major order whatever the file's; of a complex number, the real part.
    // From any thread. Returns why it failed, or an empty text.
    virtual std::string read(std::int64_t first, std::span<double> out) const = 0;
    // The same, and faster. Exact if singlePrecision().
    virtual std::string readFloats(std::int64_t first, std::span<float> out) const {
        std::vector<double> wide(out.size());
        std::string error = read(first, wide);
        for (std::size_t i = 0; i < out.size(); ++i)
            out[i] = static_cast<float>(wide[i]);
        return error;
    }

    // A floating-point type of at most 32 bits.
    bool singlePrecision() const { return dtype.find("float") != std::string::npos && dtype != "float64"; }

    std::string path;
    std::string dtype; // the file's, as plainDtype() spells it
    std::vector<std::int64_t> shape;
    std::int64_t size = 0;
    bool scattered = false; // the file has another order, so only long reads are fast
};

struct OpenedTensor {
    std::shared_ptr<const Tensor> tensor;
    std::string error; // without a tensor: the file, the place and the cause
};

struct TensorMetrics {
    enum class State : std::uint8_t {
        NoFile,     // a side was not saved, or has no elements
        Unreadable, // a file is missing or damaged
        ShapesDiffer,
        NonFiniteDiffer, // NaN or Inf is at other places
        OneElement,
        Compared,
    };
    State state = State::NoFile;
    // As msprobe defines them, before its rounding.
    double cosine = 0;
    double distance = 0;
    double maxAbsError = 0;
    double maxRelativeError = 0;
    double withinThousandth = 0; // a share, so 1 is good
    double withinFiveThousandths = 0;
    // Of the finite elements.
    double targetNorm = 0;
    double goldenNorm = 0;
    bool infinitySignsDiffer = false; // which msprobe overlooks
    std::string problem;              // why it is Unreadable
};

} // namespace model

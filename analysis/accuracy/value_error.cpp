#include "analysis/accuracy/value_error.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace analysis {
namespace {

using model::Stat;

float lastPlaceOf(std::string_view dtype) {
    const int mantissaBits =
        dtype == "bfloat16"                                  ? 7
        : dtype == "float16" || dtype == "half"              ? 10
        : dtype.starts_with("float8") || dtype == "hifloat8" ? (dtype.ends_with("m2") ? 2 : 3)
        : dtype == "float64" || dtype == "complex128"        ? 52
        : dtype.find("float") != std::string_view::npos || dtype.starts_with("complex") ? 23
                                                                                        : 0;
    return mantissaBits > 0 ? std::ldexp(1.0F, -mantissaBits) : 0;
}

double elementsIn(std::string_view shape) {
    double elements = 1;
    std::optional<double> length;
    for (const char character : shape) {
        if (character >= '0' && character <= '9')
            length = length.value_or(0) * 10 + (character - '0');
        else
            elements *= std::exchange(length, std::nullopt).value_or(1);
    }
    return elements;
}

// Each part is a lower bound of the error that the elements would show. The extremes are single elements, so
// they are noisier than the rest and count half.
void measureStatistics(const model::DumpValue& a, const model::DumpValue& b, ValueError& out) {
    std::array<double, 4> gaps{};
    std::array<double, 4> sizes{};
    const bool goldenIsZero = b[Stat::Max].number() == 0.0 && b[Stat::Min].number() == 0.0;
    for (const Stat stat : model::allStats) {
        const std::optional<double> x = a[stat].number();
        const std::optional<double> y = b[stat].number();
        if (!x || !y)
            continue;
        out.known = true;
        if (std::isfinite(*x) && std::isfinite(*y)) {
            gaps[static_cast<std::size_t>(stat)] = std::abs(*x - *y);
            sizes[static_cast<std::size_t>(stat)] = std::abs(goldenIsZero ? *x : *y);
        } else if (stat <= Stat::Min && *x != *y && !(std::isnan(*x) && std::isnan(*y))) {
            out.error = INFINITY; // a norm or a mean can overflow while every element is finite
        } else if (stat <= Stat::Min) {
            out.masked = true;
        }
    }
    const double largest =
        sizes[0] > 0 || sizes[1] > 0 ? std::max(sizes[0], sizes[1]) : std::max(gaps[0], gaps[1]);
    out.magnitude = sizes[3] > 0 && out.elements > 0 ? sizes[3] / std::sqrt(out.elements) : largest;
    if (largest > 0)
        out.error = std::max(out.error, std::max(gaps[0], gaps[1]) / largest / (out.elements > 1 ? 2 : 1));
    if (sizes[3] > 0)
        out.error = std::max({out.error, gaps[3] / sizes[3], gaps[2] / std::max(out.magnitude, sizes[2])});
}

void measureElements(const model::TensorMetrics& metrics, ValueError& out) {
    using enum model::TensorMetrics::State;
    if (metrics.state == NonFiniteDiffer || metrics.infinitySignsDiffer) {
        out.error = INFINITY;
    } else if (const double norm = metrics.goldenNorm > 0 ? metrics.goldenNorm : metrics.targetNorm;
               metrics.state == Compared || metrics.state == OneElement) {
        const double distance = metrics.state == Compared ? metrics.distance : metrics.maxAbsError;
        if (!std::isfinite(norm) || !std::isfinite(distance) || (norm == 0 && distance > 0))
            return;
        // A complex tensor is compared by its real part, and its statistics are of magnitudes.
        out.error = std::max(distance == 0 ? out.error : 0, norm > 0 ? distance / norm : 0);
        out.magnitude = norm / std::sqrt(std::max(1.0, out.elements));
    } else {
        return;
    }
    out.known = out.complete = true;
    out.masked = false;
}

// msprobe works checksums out in another thread, so a call that writes in place may get there first. The
// checksum is then that of a value soon after, which has other statistics.
bool checksumCameLate(const model::Dump& dump, const model::DumpValue& value) {
    constexpr std::size_t reach = 12;
    const std::span<const model::DumpValue> rest(&value, dump.values.data() + dump.values.size());
    return std::ranges::any_of(rest.first(std::min(rest.size(), reach)), [&](const model::DumpValue& later) {
        return later.checksum == value.checksum &&
               (later.bits[0] != value.bits[0] || later.bits[1] != value.bits[1]);
    });
}

} // namespace

ValueErrors::Side::Side(const model::Dump& dump)
    : dtypes(dump,
             [](std::string_view dtype) {
                 const std::string plain = model::plainDtype(dtype);
                 return DtypeFacts{hashOfText(plain), lastPlaceOf(plain)};
             }),
      shapes(dump, [](std::string_view shape) {
          return ShapeFacts{hashOfText(shape), elementsIn(shape)};
      }) {}

ValueErrors::ValueErrors(const PairedDumps& pair)
    : m_pair(pair), m_target(*pair.target), m_golden(*pair.golden) {}

double ValueErrors::inBulk(std::uint32_t targetValue) {
    model::DumpValue a = m_pair.target->values[targetValue];
    const model::DumpValue& b = *m_pair.partnerOf(targetValue);
    a.set(Stat::Max, b[Stat::Max]);
    a.set(Stat::Min, b[Stat::Min]);
    ValueError out{.elements = m_target.shapes(a.shape).elements};
    measureStatistics(a, b, out);
    return out.error;
}

ValueError ValueErrors::of(std::uint32_t targetValue) {
    const model::DumpValue& a = m_pair.target->values[targetValue];
    const model::DumpValue& b = *m_pair.partnerOf(targetValue);
    const DtypeFacts ours = m_target.dtypes(a.dtype);
    const DtypeFacts theirs = m_golden.dtypes(b.dtype);
    ValueError out{.noise = std::max(ours.noise, theirs.noise), .dtypesDiffer = ours.hash != theirs.hash};
    if (!a.isTensor() || !b.isTensor()) {
        measureStatistics(a, b, out);
        out.complete = true;
        return out;
    }
    const ShapeFacts ourShape = m_target.shapes(a.shape);
    const ShapeFacts theirShape = m_golden.shapes(b.shape);
    out.elements = ourShape.elements;
    out.shapesDiffer = ourShape.hash != theirShape.hash;
    measureStatistics(a, b, out);
    if (!m_pair.metrics.empty())
        measureElements(m_pair.metrics[targetValue], out);
    if (a.checksum != 0 && b.checksum != 0) {
        out.bitsDiffer = m_pair.target->strings[a.checksum] != m_pair.golden->strings[b.checksum];
        out.complete = !out.bitsDiffer;
        if (out.bitsDiffer && out.known && out.error == 0 && !out.dtypesDiffer &&
            (out.elements == 1 || checksumCameLate(*m_pair.target, a) || checksumCameLate(*m_pair.golden, b)))
            out.bitsDiffer = false;
        // Integers do not round, and without statistics the checksum is all there is.
        if (out.bitsDiffer && !out.dtypesDiffer && out.error == 0 && (out.noise == 0 || !out.known))
            out.error = 1;
        out.known = true;
    }
    if (ourShape.elements != theirShape.elements) {
        out.error = INFINITY;
        out.known = true;
    }
    return out;
}

} // namespace analysis

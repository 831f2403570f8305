// Sums a tensor up for the window: statistics, histograms, a sample and the worst elements.
#include "analysis/tensors/element_errors.h"
#include "analysis/tensors/tensor_metrics.h"
#include "analysis/tensors/tensor_stream.h"
#include "analysis/tensors/tensor_views.h"

#include <mutex>

namespace analysis {
namespace {

struct SideTally {
    TensorSide side{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    double sum = 0;
    double squares = 0;
};

// In local variables, which stay in registers.
SideTally tallyOfValues(std::span<const double> values) {
    double min = SideTally().side.min, max = -min, sum = 0, squares = 0;
    std::int64_t nans = 0, above = 0, below = 0, zeros = 0;
    for (const double value : values) {
        if (std::isfinite(value)) {
            min = std::min(min, value);
            max = std::max(max, value);
            zeros += value == 0;
            sum += value;
            squares += value * value;
        } else {
            nans += std::isnan(value);
            above += value > 0;
            below += value < 0;
        }
    }
    return {
        {min, max, 0, 0, std::ssize(values) - nans - above - below, nans, above, below, zeros}, sum, squares};
}

TensorSide sideOfTallies(const std::vector<SideTally>& blocks) {
    SideTally all;
    TensorSide& side = all.side;
    for (const SideTally& block : blocks) {
        side.min = std::min(side.min, block.side.min);
        side.max = std::max(side.max, block.side.max);
        for (const auto count : {&TensorSide::finite, &TensorSide::nans, &TensorSide::positiveInfinities,
                                 &TensorSide::negativeInfinities, &TensorSide::zeros})
            side.*count += block.side.*count;
        all.sum += block.sum;
        all.squares += block.squares;
    }
    if (side.finite == 0)
        side.min = side.max = 0;
    side.mean = all.sum / static_cast<double>(std::max<std::int64_t>(side.finite, 1));
    side.norm = std::sqrt(all.squares);
    return side;
}

// The elements of the highest scores; among equals, the first.
class TopElements {
public:
    // In rising order of place, which lets a tie with the floor be passed over.
    void offer(double score, const TensorElement& element) {
        if (score <= m_floor)
            return;
        m_scored.emplace_back(score, element);
        if (m_scored.size() > 4 * TensorSummary::worstCount)
            trim();
    }
    void merge(const TopElements& other) {
        m_scored.insert(m_scored.end(), other.m_scored.begin(), other.m_scored.end());
        trim();
    }
    // After a merge.
    void appendTo(std::vector<TensorElement>& elements) const {
        for (const Scored& scored : m_scored)
            elements.push_back(scored.second);
    }

private:
    using Scored = std::pair<double, TensorElement>;

    void trim() {
        std::ranges::sort(m_scored, {},
                          [](const Scored& one) { return std::pair(-one.first, one.second.flat); });
        if (m_scored.size() >= TensorSummary::worstCount) {
            m_scored.resize(TensorSummary::worstCount);
            m_floor = m_scored.back().first;
        }
    }

    std::vector<Scored> m_scored;
    double m_floor = -1;
};

struct NotableElements {
    TopElements nonFinite;
    TopElements finite;
    std::vector<TensorElement> sample;
};

// One element from each of equal stretches, at a place that does not fall in step with the rows.
std::int64_t sampledElement(std::int64_t stretch, std::int64_t stretchSize) {
    std::uint64_t mixed = static_cast<std::uint64_t>(stretch + 1) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9U;
    return stretch * stretchSize +
           static_cast<std::int64_t>((mixed >> 16) % static_cast<std::uint64_t>(stretchSize));
}

// `golden` is empty for a tensor alone.
NotableElements notableOfBlock(std::int64_t first, std::span<const double> target,
                               std::span<const double> golden, std::int64_t stretchSize) {
    NotableElements notable;
    const bool paired = !golden.empty();
    for (std::size_t i = 0; i < target.size(); ++i) {
        const TensorElement element{first + static_cast<std::int64_t>(i), target[i], paired ? golden[i] : 0};
        const double error = absoluteElementError(element.target, element.golden);
        if (!std::isfinite(error))
            notable.nonFinite.offer(0, element);
        else if (error > 0 || !paired)
            notable.finite.offer(error, element);
    }
    const std::int64_t end = first + static_cast<std::int64_t>(golden.size());
    for (std::int64_t stretch = first / stretchSize; stretch * stretchSize < end; ++stretch) {
        const std::int64_t flat = sampledElement(stretch, stretchSize);
        const auto i = static_cast<std::size_t>(flat - first);
        if (flat >= first && flat < end && std::isfinite(target[i]) && std::isfinite(golden[i]))
            notable.sample.push_back({flat, target[i], golden[i]});
    }
    return notable;
}

// The first pass. `golden` is null unless the two are paired.
std::string surveyTensors(const model::Tensor& target, const model::Tensor* golden, int threads,
                          const std::stop_token& stop, TensorSummary& summary) {
    constexpr auto stretches =
        static_cast<std::int64_t>(TensorSummary::sampleCount - TensorSummary::worstCount);
    const std::int64_t stretchSize = std::max<std::int64_t>(1, (target.size + stretches - 1) / stretches);
    const TensorStream stream(target, golden);
    std::vector<SideTally> targets(stream.blocks());
    std::vector<SideTally> goldens(stream.blocks());
    NotableElements all;
    std::mutex mutex;
    std::string error =
        stream.run<double>(threads, stop, [&](std::size_t block, std::int64_t first, auto a, auto b) {
            targets[block] = tallyOfValues(a);
            goldens[block] = tallyOfValues(b);
            const NotableElements notable = notableOfBlock(first, a, b, stretchSize);
            const std::lock_guard lock(mutex);
            all.nonFinite.merge(notable.nonFinite);
            all.finite.merge(notable.finite);
            all.sample.insert(all.sample.end(), notable.sample.begin(), notable.sample.end());
        });
    summary.target = sideOfTallies(targets);
    all.nonFinite.appendTo(summary.worst);
    all.finite.appendTo(summary.worst);
    summary.worst.resize(std::min(summary.worst.size(), TensorSummary::worstCount));
    if (golden) {
        summary.golden = sideOfTallies(goldens);
        all.finite.appendTo(all.sample);
        std::ranges::sort(all.sample, {}, &TensorElement::flat);
        const auto same = [](const TensorElement& a, const TensorElement& b) { return a.flat == b.flat; };
        std::unique_copy(all.sample.begin(), all.sample.end(), std::back_inserter(summary.sample), same);
    }
    return error;
}

void chooseHistogramRange(TensorSummary& summary) {
    std::vector<double> ends;
    for (const TensorSide& side : {summary.target, summary.golden.value_or(TensorSide{})}) {
        if (side.finite > 0)
            ends.insert(ends.end(), {side.min, side.max});
    }
    if (ends.empty())
        return;
    summary.low = std::ranges::min(ends);
    summary.high = std::ranges::max(ends);
    if (summary.high - summary.low < 1e-300) {
        const double margin = std::max(0.5, std::abs(summary.low) / 2);
        summary.low = std::max(summary.low - margin, std::numeric_limits<double>::lowest());
        summary.high = std::min(summary.high + margin, std::numeric_limits<double>::max());
    }
}

// Leaves the numbers of the bins in `values`. Counting in a loop of its own is faster.
std::vector<std::int64_t> histogramOfValues(std::span<double> values, double low, double high) {
    constexpr double bins = TensorSummary::bins;
    const double scale = bins / (high / 2 - low / 2); // halves cannot overflow
    for (double& value : values)
        value = value >= low && value <= high ? std::min((value / 2 - low / 2) * scale, bins - 1) : bins;
    std::vector<std::int64_t> counts(TensorSummary::bins + 1);
    for (const double bin : values)
        ++counts[static_cast<int>(bin)];
    counts.pop_back();
    return counts;
}

// The second pass.
std::string fillHistogram(const model::Tensor& tensor, double low, double high, int threads,
                          const std::stop_token& stop, std::vector<std::int64_t>& histogram) {
    histogram.assign(TensorSummary::bins, 0);
    std::mutex mutex;
    const auto count = [&](std::size_t, std::int64_t, auto values, auto) {
        const std::vector<std::int64_t> counts = histogramOfValues(values, low, high);
        const std::lock_guard lock(mutex);
        std::ranges::transform(histogram, counts, histogram.begin(), std::plus{});
    };
    return TensorStream(tensor, nullptr).run<double>(threads, stop, count);
}

model::Table worstElementsTable(const TensorSummary& summary, const model::Tensor& target, bool single) {
    using model::Unit;
    using Of = const TensorElement&;
    model::TableOf<TensorElement> rows("worst_elements", summary.worst);
    rows.add("index", Words::tr("Index"), Unit::Text,
             [shape = target.shape](Of element) { return indexText(indexOfElement(shape, element.flat)); });
    rows.add("target", Words::tr("Target"), Unit::Number, &TensorElement::target);
    if (summary.paired) {
        rows.add("golden", Words::tr("Golden"), Unit::Number, &TensorElement::golden);
        rows.add("absolute_error", Words::tr("Error"), Unit::Number,
                 [](Of element) { return absoluteElementError(element.target, element.golden); });
        rows.add("relative_error", Words::tr("Relative"), Unit::Number, [single](Of element) {
            return relativeElementError(element.target, element.golden, single);
        });
    }
    return rows.table;
}

} // namespace

TensorSummary summariseTensor(const model::Tensor& target, const model::Tensor* golden, int threads,
                              const std::stop_token& stop) {
    TensorSummary summary;
    summary.paired = golden && shapesAgree(target, *golden);
    std::string error = surveyTensors(target, summary.paired ? golden : nullptr, threads, stop, summary);
    if (error.empty() && golden && !summary.paired) {
        TensorSummary alone;
        error = surveyTensors(*golden, nullptr, threads, stop, alone);
        summary.golden = alone.target;
    }
    chooseHistogramRange(summary);
    if (error.empty())
        error = fillHistogram(target, summary.low, summary.high, threads, stop, summary.target.histogram);
    if (error.empty() && golden)
        error = fillHistogram(*golden, summary.low, summary.high, threads, stop, summary.golden->histogram);
    if (!error.empty())
        return {error};
    for (const TensorElement& element : summary.worst)
        summary.worstIndexes.push_back(indexOfElement(target.shape, element.flat));
    summary.worstTable =
        worstElementsTable(summary, target, golden && target.singlePrecision() && golden->singlePrecision());
    return summary;
}

std::vector<std::int64_t> indexOfElement(std::span<const std::int64_t> shape, std::int64_t flat) {
    std::vector<std::int64_t> index(shape.size());
    for (std::size_t axis = shape.size(); axis-- > 0 && shape[axis] > 0; flat /= shape[axis])
        index[axis] = flat % shape[axis];
    return index;
}

std::string indexText(std::span<const std::int64_t> index) {
    std::string text(1, '[');
    for (const std::int64_t number : index)
        text.append(text.size() > 1 ? ", " : "").append(std::to_string(number));
    return text + ']';
}

} // namespace analysis

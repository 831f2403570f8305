// A measurement over time. Each value holds until the next sample.
#pragma once

#include "model/nanos.h"
#include "model/range_maximum.h"

#include <memory>
#include <string>

namespace model {

struct CounterSample {
    Nanos timeNs = 0;
    double value = 0;
};

enum class CounterMode { Value, Delta, Rate }; // a rate is the change per second

struct ValueRange {
    double low = 0;
    double high = 0;

    ValueRange united(ValueRange other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
};

class Counter {
public:
    std::string name;
    std::string unit;
    std::uint32_t process = 0;

    // Takes samples in any order; those of one time keep theirs.
    explicit Counter(std::vector<CounterSample> samples);

    const std::vector<CounterSample>& samples() const { return m_samples; }
    // How many samples lie at or before that time, searching on from `from` samples that are known to.
    std::size_t countUpTo(Nanos timeNs, std::size_t from = 0) const;
    double valueAt(std::size_t index, CounterMode mode) const;
    // Over the samples [begin, end), which must not be empty.
    ValueRange extremes(std::size_t begin, std::size_t end, CounterMode mode) const;
    // The first of those with the highest value.
    std::size_t firstHighest(std::size_t begin, std::size_t end) const;
    void archive(auto& stream) { stream(name, unit, process, m_samples, m_values.highest, m_values.lowest); }

private:
    struct Index {
        RangeMaximum<double> highest;
        RangeMaximum<double> lowest; // of the negated values
    };

    struct ChangeIndexes;

    Index builtIndex(CounterMode mode) const;
    const Index& indexOf(CounterMode mode) const;

    std::vector<CounterSample> m_samples;
    Index m_values;
    std::shared_ptr<ChangeIndexes> m_changes; // few are ever asked for, so they are built on first use
};

} // namespace model

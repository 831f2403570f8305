#include "model/counter.h"

#include "model/gallop.h"

#include <mutex>
#include <optional>

namespace model {

struct Counter::ChangeIndexes {
    std::mutex mutex;
    std::optional<Index> deltas;
    std::optional<Index> rates;
};

Counter::Counter(std::vector<CounterSample> samples)
    : m_samples(std::move(samples)), m_changes(std::make_shared<ChangeIndexes>()) {
    const auto earlier = [](const CounterSample& a, const CounterSample& b) { return a.timeNs < b.timeNs; };
    if (!std::is_sorted(m_samples.begin(), m_samples.end(), earlier))
        std::stable_sort(m_samples.begin(), m_samples.end(), earlier);
    m_values = builtIndex(CounterMode::Value);
}

Counter::Index Counter::builtIndex(CounterMode mode) const {
    if (mode == CounterMode::Value)
        return {{m_samples.size(), [this](std::size_t i) { return m_samples[i].value; }},
                {m_samples.size(), [this](std::size_t i) { return -m_samples[i].value; }}};
    return {{m_samples.size(), [&](std::size_t i) { return valueAt(i, mode); }},
            {m_samples.size(), [&](std::size_t i) { return -valueAt(i, mode); }}};
}

const Counter::Index& Counter::indexOf(CounterMode mode) const {
    if (mode == CounterMode::Value)
        return m_values;
    const std::scoped_lock lock(m_changes->mutex);
    std::optional<Index>& index = mode == CounterMode::Delta ? m_changes->deltas : m_changes->rates;
    if (!index)
        index = builtIndex(mode);
    return *index;
}

std::size_t Counter::countUpTo(Nanos timeNs, std::size_t from) const {
    return gallop(from, m_samples.size(), [&](std::size_t i) { return m_samples[i].timeNs <= timeNs; });
}

double Counter::valueAt(std::size_t index, CounterMode mode) const {
    if (mode == CounterMode::Value)
        return m_samples[index].value;
    if (index == 0)
        return 0;
    const double change = m_samples[index].value - m_samples[index - 1].value;
    if (mode == CounterMode::Delta)
        return change;
    const Nanos elapsedNs = m_samples[index].timeNs - m_samples[index - 1].timeNs;
    return elapsedNs > 0 ? change * 1e9 / static_cast<double>(elapsedNs) : 0;
}

ValueRange Counter::extremes(std::size_t begin, std::size_t end, CounterMode mode) const {
    const Index& index = indexOf(mode);
    return {-index.lowest.find(begin, end, [&](std::size_t i) { return -valueAt(i, mode); }).value,
            index.highest.find(begin, end, [&](std::size_t i) { return valueAt(i, mode); }).value};
}

std::size_t Counter::firstHighest(std::size_t begin, std::size_t end) const {
    const double highest = extremes(begin, end, CounterMode::Value).high;
    return gallop(begin, end, [&](std::size_t last) {
        return extremes(begin, last + 1, CounterMode::Value).high < highest;
    });
}

} // namespace model

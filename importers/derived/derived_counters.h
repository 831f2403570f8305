// Adds counters to a rank that is laid out already.
#pragma once

#include "model/parallel.h"
#include "model/rank.h"

namespace importers {

class DerivedCounters {
public:
    explicit DerivedCounters(model::Rank& rank) : m_rank(rank) {}

    // Returns the index that it will have in the rank, or nothing if there are no samples.
    std::optional<std::uint32_t> add(const std::string& process, std::string name, std::string unit,
                                     std::vector<model::CounterSample> samples, bool prominent = true) {
        if (samples.empty())
            return std::nullopt;
        const auto found = std::ranges::find_if(
            m_rank.processes, [&](const model::Process& own) { return own.derived && own.name == process; });
        const auto index = static_cast<std::uint32_t>(found - m_rank.processes.begin());
        if (found == m_rank.processes.end())
            m_rank.processes.push_back({process, {}, true, prominent});
        m_pending.push_back({index, std::move(name), std::move(unit), std::move(samples)});
        return m_rank.counters.size() + m_pending.size() - 1;
    }

    void finish(int threads) {
        std::vector<std::optional<model::Counter>> built(m_pending.size());
        model::parallelFor(built.size(), threads,
                           [&](std::size_t i) { built[i].emplace(std::move(m_pending[i].samples)); });
        for (std::size_t i = 0; i < built.size(); ++i) {
            model::Counter& counter = m_rank.counters.emplace_back(std::move(*built[i]));
            counter.process = m_pending[i].process;
            counter.name = m_pending[i].name;
            counter.unit = m_pending[i].unit;
        }
    }

private:
    struct Pending {
        std::uint32_t process;
        std::string name;
        std::string unit;
        std::vector<model::CounterSample> samples;
    };

    model::Rank& m_rank;
    std::vector<Pending> m_pending;
};

} // namespace importers

// What a profiler wrote beside the timeline. The bulky parts are read only when someone asks.
#pragma once

#include "model/diagnostic.h"
#include "model/slices.h"

#include <functional>
#include <mutex>

namespace model {

struct Rank;
struct Table;

// The profiler's own split of a step.
struct RecordedStep {
    std::optional<int> number;
    std::optional<int> device;
    Nanos computingNs = 0;
    Nanos communicationNs = 0;
    Nanos exposedCommunicationNs = 0;
    Nanos freeNs = 0;
    Nanos bubbleNs = 0;
    std::optional<Nanos> preparingNs;
};

// One of the profiler's own tables.
struct RecordedTable {
    std::string name; // snake_case
    std::string file;
    std::function<Table(Diagnostics&)> read;
};

struct HardwareCounter {
    std::string name;         // snake_case; a time ends in _ns
    bool isRate = false;      // a share or a speed, which is averaged over time and not over calls
    std::vector<float> value; // by place in HardwareCounters::kernels; NaN where there is none
};

// Not measured, but kept with the counters: into how many blocks, each for one core, a kernel is cut.
constexpr const char* blockDimCounter = "block_dim";

struct HardwareCounters {
    std::vector<SliceId> kernels; // noSlice for a row that is on no track
    std::vector<HardwareCounter> counters;
    Diagnostics diagnostics;
};

// Reads once, on whichever thread asks first.
class HardwareCounterSource {
public:
    explicit HardwareCounterSource(std::function<HardwareCounters(const Rank&)> read)
        : m_read(std::move(read)) {}

    const HardwareCounters& of(const Rank& rank) const {
        const std::lock_guard lock(m_mutex);
        if (!m_counters)
            m_counters = m_read(rank);
        return *m_counters;
    }
    bool isRead() const {
        const std::unique_lock lock(m_mutex, std::try_to_lock);
        return lock && m_counters;
    }

private:
    std::function<HardwareCounters(const Rank&)> m_read;
    mutable std::mutex m_mutex;
    mutable std::optional<HardwareCounters> m_counters;
};

// What a capture may lack, because an option was off or a file is missing.
enum class Topic : std::uint8_t { Kernels, HostOperators, Shapes, Stacks, Memory, HardwareCounters };
constexpr std::size_t topicCount = 6;

} // namespace model

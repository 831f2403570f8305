// SplitMix64, with integer arithmetic only: the standard distributions differ between libraries, and
// floating point between compilers.
#pragma once

#include <cstdint>

namespace simulator {

// The streams below these belong to the schedule and the ranks.
inline constexpr std::uint64_t clockStream = 1ULL << 40, wanderingStream = clockStream + 1,
                               linkStream = clockStream + 2, hostStream = clockStream + 3,
                               drawingStream = clockStream + 4;

class Random {
public:
    // Generators with one seed and different streams are independent.
    Random(std::uint64_t seed, std::uint64_t stream) : m_state(mix(mix(seed) + stream)) {}

    // One of many that this one leads to, whatever has been drawn from the others.
    Random branch(std::int64_t key) const { return {m_state, static_cast<std::uint64_t>(key)}; }

    // Both ends are included.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        m_state += 0x9e3779b97f4a7c15;
        return low + static_cast<std::int64_t>(mix(m_state) % static_cast<std::uint64_t>(high - low + 1));
    }

    std::int64_t within(std::int64_t reach) { return between(-reach, reach); }

    // Within `percent` of `value`, more often near the middle.
    std::int64_t around(std::int64_t value, int percent) {
        const std::int64_t reach = value * percent / 100;
        const std::int64_t up = between(0, reach);
        return value + up - between(0, reach);
    }

    bool oneIn(int times) { return between(1, times) == 1; }

private:
    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace simulator

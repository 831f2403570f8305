// A stretch of steps in which one curve is out of the ordinary, and the rules that find them.
#pragma once

#include "analysis/monitor/magnitudes.h"

#include <stop_token>

namespace analysis::monitor {

enum class Kind : std::uint8_t { NonFinite, Exploding, Vanishing, Dead, Parted };

struct Episode {
    const Curve* curve = nullptr; // lives as long as its run
    Kind kind = Kind::NonFinite;
    int step = 0;     // where it begins
    int seenStep = 0; // where it is beyond doubt; later than `step` if it crept in
    int lastStep = 0;
    float value = 0;      // the magnitude at seenStep
    float usual = NAN;    // what it was before, or what its peers or the baseline have
    int usualStep = 0;    // where `usual` was taken
    bool ifAlone = false; // it counts only if the rank's other layers do not do the same

    bool creeps() const { return seenStep > step; }
    bool lasts() const { return lastStep == curve->steps.back(); }
    // The logarithm of how far it is off.
    float strength() const {
        const float ratio = std::abs(std::log(value) - std::log(usual));
        return std::isnan(ratio) ? INFINITY : ratio;
    }
};

constexpr std::size_t mostEpisodesOfCurve = 200;
constexpr std::size_t historyPoints = 10;

// What a curve's own past and future say. See docs/monitor.md for the rules.
std::vector<Episode> episodesOf(const Curve& curve);
// The part of that which explodes or vanishes. `sizes` are the curve's magnitudes.
void findSwings(const Curve& curve, std::span<const float> sizes, std::vector<Episode>& episodes);
// Ranks that part from those that hold the same layers.
std::vector<Episode> partedRanks(const Run& run, int threads, const std::stop_token& stop);

// Earliest first, and within a step, cause before effect.
void sortByCause(std::span<Episode> episodes);

} // namespace analysis::monitor

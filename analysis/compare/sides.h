// A value for each of two profiles: the baseline, and the one that is compared with it.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace analysis::compare {

enum class Side { Base, Now };
inline constexpr std::array bothSides{Side::Base, Side::Now};

constexpr Side otherSide(Side side) {
    return side == Side::Base ? Side::Now : Side::Base;
}

template <typename T>
struct Sides {
    T base{};
    T now{};

    T& operator[](Side side) { return side == Side::Base ? base : now; }
    const T& operator[](Side side) const { return side == Side::Base ? base : now; }
    bool operator==(const Sides&) const = default;
};

// Operators paired by hand: the baseline's name, then the other's. Several pairs may share a name on either
// side. A name beside an empty one pairs with nothing.
using OperatorPairs = std::vector<std::pair<std::string, std::string>>;

} // namespace analysis::compare

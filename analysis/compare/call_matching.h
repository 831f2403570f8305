// Aligns the calls of two steps, and finds where one operator stands in for several.
#pragma once

#include "analysis/compare/sides.h"
#include "model/string_pool.h"

#include <map>
#include <optional>

namespace analysis::compare {

// The names that were paired by hand, as groups. Pairs that share a name are one group.
class HandGroups {
public:
    // Interns their pairing names.
    HandGroups(const OperatorPairs& pairs, model::StringPool& texts);

    // A name that is to pair with nothing is a group of its own.
    std::optional<std::uint32_t> of(Side side, model::StringId name) const {
        const auto found = m_groups[side].find(name);
        return found != m_groups[side].end() ? std::optional(found->second) : std::nullopt;
    }
    // Whether it must not pair with its own name: it is to pair with nothing, or both have other partners.
    bool partsNamesakes(Side side, model::StringId name) const;

private:
    Sides<std::map<model::StringId, std::uint32_t>> m_groups;
};

// Texts are ids of a pool that both sides share.
struct CallItem {
    model::StringId name = 0;
    model::StringId module = 0;
    model::StringId shapes = 0;
    bool works = false; // it put something on the device
};

// One call where the other side has several others, or on another kind of device, one other.
struct StandIn {
    Side side = Side::Now;
    std::uint32_t call = 0;
    std::vector<std::uint32_t> replaced;
};

struct CallMatch {
    std::vector<Sides<std::uint32_t>> pairs; // by name or by hand, in order
    std::vector<StandIn> standIns;
};

CallMatch matchCalls(const Sides<std::vector<CallItem>>& calls, const HandGroups& byHand, bool otherDevice);

} // namespace analysis::compare

// A step of each of two profiles, with their operators paired, for showing one above the other.
#pragma once

#include "analysis/compare/sides.h"
#include "model/table.h"

#include <unordered_map>

namespace analysis::twin {

using compare::Side;
using compare::Sides;

// What is linked of a pair: the calls on the host, or the work that they launched.
enum class Linked : std::uint8_t { Calls, Work };

struct LinkEnd {
    model::SliceId call = model::noSlice;
    model::TimeRange time;                 // on the rank's own clock
    model::Nanos amountNs = 0;             // the call's length, or the sum of its work
    model::SliceId slice = model::noSlice; // the call, or the longest of its work
};

struct TwinSteps {
    Sides<model::RankPtr> ranks;
    Sides<std::optional<int>> numbers;
    Sides<model::TimeRange> times; // from the start on the host to the end of the work
    Sides<model::Nanos> wallNs;
    Sides<std::size_t> unpaired;                                                   // calls
    std::array<std::vector<Sides<LinkEnd>>, 2> links;                              // by Linked, in order
    Sides<std::unordered_map<model::SliceId, model::SliceId>> partners;            // of a call
    Sides<std::unordered_map<model::SliceId, std::vector<model::SliceId>>> workOf; // a paired call, by start

    const std::vector<Sides<LinkEnd>>& operator[](Linked linked) const {
        return links[static_cast<std::size_t>(linked)];
    }
    // The paired call that a slice is, lies in or was launched by; or noSlice.
    model::SliceId callAround(Side side, model::SliceId id) const;
    // Its like in the partner of that call: of the same name and turn, or failing that the longest of the
    // work for work, and the call for anything else. noSlice if there is no such call.
    model::SliceId partnerOf(Side side, model::SliceId id) const;
};

// The steps of those slices. A side without one has the step that pairs with the other's, which is `nowStep`
// or else the typical one.
TwinSteps twinSteps(const Sides<model::RankPtr>& ranks, const Sides<model::SliceId>& slices,
                    std::optional<int> nowStep, const compare::OperatorPairs& byHand);

// "linked_calls": a row for each pair.
model::Table linkedCallsTable(const std::shared_ptr<const TwinSteps>& twins, Linked linked);

} // namespace analysis::twin

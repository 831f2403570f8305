// Sets of time, as ranges that are in order, have length and do not touch.
#pragma once

#include "model/nanos.h"

#include <vector>

namespace model {

using Intervals = std::vector<TimeRange>;

// Makes such a set of any ranges.
Intervals merged(Intervals ranges);
Intervals united(const Intervals& a, const Intervals& b);
Intervals without(const Intervals& set, const Intervals& taken);

// How much of the time the set covers.
Nanos lengthWithin(const Intervals& set, TimeRange time);

} // namespace model

// A whole capture's device time, by msprof-analyze's definitions.
#pragma once

#include "model/rank.h"

namespace analysis::compare {

struct Totals {
    model::Nanos computingNs = 0;
    model::Nanos exposedCommunicationNs = 0;
    model::Nanos freeNs = 0;
    model::Nanos exposedCopyNs = 0; // a part of free

    model::Nanos endToEndNs() const { return computingNs + exposedCommunicationNs + freeNs; }
};

// On a GPU, msprof-analyze overlooks memsets, and the copies of traces from 2021.
bool isOverlooked(std::string_view category);

// Of the whole capture or one step, and of the first device. None if that did nothing.
std::optional<Totals> totalsOf(const model::RankPtr& rank, std::optional<int> step = {});

} // namespace analysis::compare

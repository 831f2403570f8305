// The options of the profiler and of the job, as flat pairs, from whichever of a rank's files had them.
#pragma once

#include "model/units.h"

namespace model {

inline Arguments recordedSettings(const Rank& rank) {
    Arguments settings;
    const auto found = std::ranges::find(rank.recordedTables, "settings", &RecordedTable::name);
    if (found == rank.recordedTables.end())
        return settings;
    Diagnostics none;
    const Table table = found->read(none);
    for (std::size_t row = 0; table.columns.size() == 2 && row < table.rowCount; ++row)
        settings.push_back({exactText(table.columns[0].value(row)), exactText(table.columns[1].value(row))});
    return settings;
}

} // namespace model

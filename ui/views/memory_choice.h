// Which memory pool the workspace is about, for the two views that show it.
#pragma once

#include "ui/workspace.h"

namespace ui {

// The chosen rank, or else the one with the highest peak.
inline model::RankPtr memoryRank(const Workspace& workspace) {
    if (workspace.selection().rank)
        return workspace.selection().rank;
    const std::optional<analysis::PoolRef> worst = analysis::worstPool(workspace.aligned().ranks);
    return worst ? worst->on.rank : workspace.firstRank();
}

inline std::optional<analysis::PoolRef> chosenPool(const Workspace& workspace) {
    const model::RankOnAxis* on = workspace.aligned().find(memoryRank(workspace).get());
    if (!on || on->rank->memory.empty())
        return std::nullopt;
    return analysis::PoolRef{
        *on, std::min(workspace.selection().questions.memory.pool, on->rank->memory.size() - 1)};
}

} // namespace ui

// Puts right the parents that construct.json has wrong, and finds those that it lacks.
#pragma once

#include "analysis/graph/tree_draft.h"

namespace analysis {

// The draft has the file's parents. `listed` says of each node whether it is a key of the file.
void repairParents(TreeDraft& draft, const std::vector<bool>& listed);

} // namespace analysis

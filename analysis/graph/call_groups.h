// A hierarchy for a dump that has none: its passes, and the functions that its stacks go through.
#pragma once

#include "analysis/graph/tree_draft.h"

namespace analysis {

// All nodes are still beneath the root.
void groupCalls(TreeDraft& draft);

} // namespace analysis

// The rules about one rank's kernels, calls, messages and settings. docs/advice-rules.md describes them.
#pragma once

#include "analysis/advice/tuning/rank_facts.h"

namespace analysis::advice::tuning {

Outcome environmentRule(RankFacts& facts);
Outcome dynamicShapeRule(RankFacts& facts);

Outcome aiCpuRule(RankFacts& facts);
Outcome blockDimRule(RankFacts& facts);
Outcome frequencyRule(RankFacts& facts);
Outcome tensorCoresRule(RankFacts& facts);

Outcome noBoundRule(RankFacts& facts);
Outcome cubeRule(RankFacts& facts);
Outcome flashAttentionRule(RankFacts& facts);
Outcome vectorRule(RankFacts& facts);

Outcome graphFusionRule(RankFacts& facts);
Outcome fusibleSequenceRule(RankFacts& facts);
Outcome affinityApiRule(RankFacts& facts);
Outcome opDispatchRule(RankFacts& facts);
Outcome syncBatchNormRule(RankFacts& facts);

Outcome smallPacketsRule(RankFacts& facts);
Outcome bandwidthContentionRule(RankFacts& facts);
Outcome byteAlignmentRule(RankFacts& facts);

} // namespace analysis::advice::tuning

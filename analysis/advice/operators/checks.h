// The rules about one rank's kernels, calls, messages and settings. docs/advice-rules.md describes them.
#pragma once

#include "analysis/advice/operators/rank_facts.h"

namespace analysis::advice::tuning {

Outcome environmentRule(const RankFacts& facts);
Outcome dynamicShapeRule(const RankFacts& facts);

Outcome aiCpuRule(const RankFacts& facts);
Outcome blockDimRule(const RankFacts& facts);
Outcome frequencyRule(const RankFacts& facts);
Outcome tensorCoresRule(const RankFacts& facts);

Outcome noBoundRule(const RankFacts& facts);
Outcome cubeRule(const RankFacts& facts);
Outcome flashAttentionRule(const RankFacts& facts);
Outcome vectorRule(const RankFacts& facts);

Outcome graphFusionRule(const RankFacts& facts);
Outcome fusibleSequenceRule(const RankFacts& facts);
Outcome affinityApiRule(const RankFacts& facts);
Outcome opDispatchRule(const RankFacts& facts);
Outcome syncBatchNormRule(const RankFacts& facts);

Outcome smallPacketsRule(const RankFacts& facts);
Outcome bandwidthContentionRule(const RankFacts& facts);
Outcome byteAlignmentRule(const RankFacts& facts);

} // namespace analysis::advice::tuning

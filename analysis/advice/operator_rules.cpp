// The registry's part for settings, operators, kernels and messages.
#include "analysis/advice/operators/checks.h"

namespace analysis::advice {
namespace {

template <Outcome (*check)(const tuning::RankFacts&)>
Outcome onFacts(const Subject& subject) {
    return check(subject.facts());
}

} // namespace

const tuning::RankFacts& Subject::facts() const {
    std::call_once(m_factsMade, [this] { m_facts = std::make_shared<const tuning::RankFacts>(*this); });
    return *m_facts;
}

std::span<const Rule> operatorRules() {
    static const Rule rules[] = {
        {"environment", Area::Overall, QT_TRANSLATE_NOOP("analysis::Words", "Environment variables"),
         onFacts<tuning::environmentRule>},
        {"dynamic_shape", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Changing shapes"),
         onFacts<tuning::dynamicShapeRule>},
        {"aicpu", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "AI CPU kernels"),
         onFacts<tuning::aiCpuRule>},
        {"no_bound", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Kernels without a busy unit"),
         onFacts<tuning::noBoundRule>},
        {"block_dim", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Idle cores"),
         onFacts<tuning::blockDimRule>},
        {"frequency", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Clock frequency"),
         onFacts<tuning::frequencyRule>},
        {"cube", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Matrix products"),
         onFacts<tuning::cubeRule>},
        {"flash_attention", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Attention kernels"),
         onFacts<tuning::flashAttentionRule>},
        {"vector", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Vector kernels"),
         onFacts<tuning::vectorRule>},
        {"graph_fusion", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Fusion in the graph"),
         onFacts<tuning::graphFusionRule>},
        {"tensor_cores", Area::Computation, QT_TRANSLATE_NOOP("analysis::Words", "Idle Tensor Cores"),
         onFacts<tuning::tensorCoresRule>},
        {"affinity_api", Area::Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Fused calls"),
         onFacts<tuning::affinityApiRule>},
        {"op_dispatch", Area::Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Compilation at run time"),
         onFacts<tuning::opDispatchRule>},
        {"sync_batchnorm", Area::Schedule,
         QT_TRANSLATE_NOOP("analysis::Words", "Synchronised batch normalisation"),
         onFacts<tuning::syncBatchNormRule>},
        {"fusible_sequence", Area::Schedule, QT_TRANSLATE_NOOP("analysis::Words", "Fusible runs of kernels"),
         onFacts<tuning::fusibleSequenceRule>},
        {"small_packets", Area::Communication, QT_TRANSLATE_NOOP("analysis::Words", "Small messages"),
         onFacts<tuning::smallPacketsRule>},
        {"bandwidth_contention", Area::Communication,
         QT_TRANSLATE_NOOP("analysis::Words", "Contention for memory"),
         onFacts<tuning::bandwidthContentionRule>},
        {"byte_alignment", Area::Communication, QT_TRANSLATE_NOOP("analysis::Words", "Alignment of packets"),
         onFacts<tuning::byteAlignmentRule>}};
    return rules;
}

} // namespace analysis::advice

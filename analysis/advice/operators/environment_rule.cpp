// Environment variables that slow a job down, or are worth a second look.
#include "analysis/advice/operators/checks.h"

namespace analysis::advice::tuning {
namespace {

struct VariableCheck {
    std::string_view name;
    bool (*flagged)(const QString& value); // an empty value is an unset variable
    std::string advice;
};

bool isSetAtAll(const QString& value) {
    return !value.isEmpty();
}
bool isSwitchedOn(const QString& value) {
    return value == "1";
}
bool lacksExpandableSegments(const QString& value) {
    return !QString(value).remove(' ').contains("expandable_segments:True");
}

std::vector<VariableCheck> ascendVariables() {
    return {{"ASCEND_LAUNCH_BLOCKING", isSwitchedOn,
             Words::tr("Unset %1: it is for debugging, and makes the host wait for every kernel.")},
            {"ASCEND_GLOBAL_LOG_LEVEL",
             [](const QString& value) { return !value.isEmpty() && value.toInt() < 3; },
             Words::tr("Set %1=3, so that only errors are logged.")},
            {"HCCL_ALGO", isSetAtAll, Words::tr("Unset %1, so that HCCL picks the algorithm for each size.")},
            {"HCCL_RDMA_TC", isSetAtAll,
             Words::tr("Check that %1 is 4 times the network's DSCP value; the default is 132.")},
            {"HCCL_RDMA_SL", isSetAtAll,
             Words::tr("Check that %1 is the network card's PFC priority; the default is 4.")},
            {"ACLNN_CACHE_LIMIT", [](const QString& value) { return value.toLongLong() < 10'000; },
             Words::tr("If the device waits for the host, set %1=100000 to keep more prepared operators.")},
            {"HOST_CACHE_CAPACITY", [](const QString& value) { return value.toLongLong() == 0; },
             Words::tr("If shapes vary, set %1=20 to cache them, at some cost in host memory.")},
            {"PYTORCH_NPU_ALLOC_CONF", lacksExpandableSegments,
             Words::tr("Add expandable_segments:True to %1, so that memory fragments less.")}};
}

std::vector<VariableCheck> cudaVariables() {
    const std::string blocks = Words::tr("Unset %1: it makes the host wait for every collective.");
    const std::string detours =
        Words::tr("Unset %1 if the hardware allows: it sends NCCL's traffic over a slower path.");
    return {{"CUDA_LAUNCH_BLOCKING", isSwitchedOn,
             Words::tr("Unset %1: it is for debugging, and makes the host wait for every kernel.")},
            {"PYTORCH_NO_CUDA_MEMORY_CACHING", isSwitchedOn,
             Words::tr("Unset %1: it is for debugging, and asks the driver for every tensor's memory.")},
            {"TORCH_NCCL_BLOCKING_WAIT", isSwitchedOn, blocks},
            {"NCCL_BLOCKING_WAIT", isSwitchedOn, blocks},
            {"TORCH_DISTRIBUTED_DEBUG", [](const QString& value) { return value.toUpper() == "DETAIL"; },
             Words::tr("Unset %1: it is for debugging, and checks every collective across the ranks.")},
            {"NCCL_P2P_DISABLE", isSwitchedOn, detours},
            {"NCCL_IB_DISABLE", isSwitchedOn, detours},
            {"NCCL_ALGO", isSetAtAll, Words::tr("Unset %1, so that NCCL picks the algorithm for each size.")},
            {"NVIDIA_TF32_OVERRIDE", [](const QString& value) { return value == "0"; },
             Words::tr("Unset %1 if the accuracy allows: it keeps float32 products off the Tensor Cores.")},
            {"PYTORCH_CUDA_ALLOC_CONF", lacksExpandableSegments,
             Words::tr("Add expandable_segments:True to %1, so that memory fragments less.")}};
}

struct FlaggedVariable {
    std::string name, value, advice, seen;
};

model::Table variablesTable(std::vector<FlaggedVariable> flagged) {
    model::TableOf<FlaggedVariable> of("details", std::move(flagged));
    of.add("name", Words::tr("Variable"), model::Unit::Text, &FlaggedVariable::name);
    of.add("value", Words::tr("Value"), model::Unit::Text, &FlaggedVariable::value);
    of.add("advice", Words::tr("What to change"), model::Unit::Text, &FlaggedVariable::advice).wide = true;
    of.add("seen", "", model::Unit::Text, &FlaggedVariable::seen);
    return std::move(of.table);
}

} // namespace

Outcome environmentRule(const RankFacts& facts) {
    if (!facts.onNpu && !facts.onGpu)
        return {};
    bool recorded = false;
    std::vector<FlaggedVariable> flagged;
    std::string values;
    std::string advice;
    for (const VariableCheck& check : facts.onNpu ? ascendVariables() : cudaVariables()) {
        const auto setting = std::ranges::find_if(facts.settings, [&](const model::Argument& candidate) {
            return std::string_view(candidate.key).substr(candidate.key.rfind('.') + 1) == check.name;
        });
        recorded = recorded || setting != facts.settings.end();
        if (setting == facts.settings.end() || !check.flagged(QString::fromStdString(setting->value)))
            continue;
        const std::string value = setting->value.empty() ? filled(Words::tr("%1 unset"), check.name)
                                                         : filled("%1=%2", check.name, setting->value);
        flagged.push_back({std::string(check.name), setting->value, filled(check.advice, check.name),
                           filled(Words::tr("The job ran with %1."), value)});
        values += (values.empty() ? "" : ", ") + value;
        addSentence(advice, flagged.back().advice);
    }
    if (!recorded)
        return Outcome::lacking(
            facts.onNpu ? Words::tr("Environment variables are in profiler_metadata.json or the database, "
                                    "where newer versions of torch_npu write them.")
                        : Words::tr("PyTorch records no environment variables by itself. Pass those that "
                                    "start with CUDA_, NCCL_ or PYTORCH_ to the profiler's add_metadata()."));
    if (flagged.empty())
        return {};
    return Outcome::found({Words::tr("Environment variables could be set better"),
                           filled(Words::tr("The job ran with %1."), values),
                           Words::tr("Other values are usually faster."),
                           advice,
                           {},
                           variablesTable(std::move(flagged))});
}

} // namespace analysis::advice::tuning

// Small profiles of a GPU or an NPU, from a list of calls for each step. Times are in microseconds.
#pragma once

#include "tests/support/events.h"

namespace tests::profiles {

struct Call {
    std::string name;
    std::vector<std::pair<std::string, int>> kernels;
    std::string shapes; // "4,8"
    std::string module;
    int pauseUs = 0; // on the host, before it
};

using Step = std::vector<Call>;

struct Options {
    bool npu = false;
    std::optional<int> firstStep = 1;
    std::string around; // a named range around each step's calls
    int rank = 0;
};

inline std::string npuLaunch(const std::string& kernel, int id, int fromUs, int atUs, int durationUs) {
    const auto end = [id](const char* phase, int process, int ts) {
        return QString(R"(,{"ph":"%1","cat":"async_npu","id":%2,"bp":"e","ts":%3,"pid":%4,"tid":1})")
            .arg(phase)
            .arg(id)
            .arg(ts)
            .arg(process)
            .toStdString();
    };
    return slice(kernel, atUs, durationUs, R"("pid":2,"tid":1)") + end("s", 1, fromUs) + end("f", 2, atUs);
}

// Each call takes 10 on the host, then its kernels run, and only then comes the next.
inline std::string traceOfSteps(const std::vector<Step>& steps, const Options& options = {}) {
    std::vector<std::string> all;
    if (options.npu)
        all.emplace_back(R"({"ph":"M","name":"process_name","pid":2,"args":{"name":"Ascend Hardware"}})");
    int now = 1000;
    int id = 0;
    int number = options.firstStep.value_or(0);
    for (const Step& step : steps) {
        const int start = now;
        now += 2;
        for (const Call& call : step) {
            const int called = now += call.pauseUs + 2;
            if (!call.module.empty())
                all.push_back(events::frame("nn.Module: " + call.module, called - 1, 12));
            all.push_back(events::op(call.name, called, 10, 1,
                                     call.shapes.empty() ? "" : R"("Input Dims":[[)" + call.shapes + "]]"));
            now += 11;
            int launched = called;
            for (const auto& [name, durationUs] : call.kernels) {
                ++id;
                if (options.npu) {
                    all.push_back(npuLaunch(name, id, called, now, durationUs));
                } else {
                    all.push_back(events::launch(id, (launched += 2) - 1));
                    all.push_back(events::kernel(name, id, now, durationUs, name.starts_with("nccl") ? 8 : 7,
                                                 name.starts_with("Memcpy") ? "gpu_memcpy" : "kernel"));
                }
                now += durationUs;
            }
        }
        now += 2;
        if (!options.around.empty())
            all.push_back(events::op(options.around, start + 1, now - start - 2));
        if (options.firstStep)
            all.push_back(events::step(number++, start, now - start));
    }
    return R"({"distributedInfo":{"rank":)" + std::to_string(options.rank) + R"(},"traceEvents":)" +
           traceOf(all) + '}';
}

inline model::RankPtr rankOfSteps(const std::vector<Step>& steps, const Options& options = {}) {
    return loadText(traceOfSteps(steps, options)).rank;
}

inline std::vector<Step> times(std::size_t count, const Step& step) {
    return {count, step};
}

// Two layers around a norm, which the GPU computes in pieces and the NPU at once.
inline Step normedStep(bool npu) {
    if (!npu)
        return {{"aten::linear", {{"gemm", 100}}, "4,8", "Linear_0"},
                {"aten::pow", {{"pow", 10}}, "4,8", "Norm_0"},
                {"aten::mean", {{"mean", 20}}, "4,8", "Norm_0"},
                {"aten::mul", {{"mul", 30}}, "4,8", "Norm_0"},
                {"aten::linear", {{"gemm", 100}}, "4,16", "Linear_1"},
                {"aten::mul", {{"mul", 5}}, "4", "Head_0"},
                {"aten::nonzero", {{"nonzero", 5}}, "4", "Head_0"}};
    return {{"aten::linear", {{"Cast", 15}, {"TransData", 25}, {"MatMulV2", 90}}, "4,8", "Linear_0"},
            {"npu::npu_rms_norm", {{"RmsNorm", 25}}, "4,8", "Norm_0"},
            {"aten::linear", {{"MatMulV2", 90}}, "4,16", "Linear_1"},
            {"aten::mul", {{"Mul", 5}}, "4", "Head_0"},
            {"aten::nonzero", {{"aclnnNonzero_NonZeroAiCpu_NonZero", 400}}, "4", "Head_0"}};
}

} // namespace tests::profiles

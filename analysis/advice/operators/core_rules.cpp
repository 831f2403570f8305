// Kernels that run on the wrong kind of core, on too few cores, or at a low clock.
#include "analysis/advice/operators/checks.h"
#include "analysis/device_clock.h"

#include <QRegularExpression>

#include <cmath>

namespace analysis::advice::tuning {
namespace {

constexpr model::Nanos notTinyNs = 20'000; // a shorter kernel is mostly starting and finishing

std::string shareOfKernels(const std::vector<Suspect>& suspects, const KernelGroups& kernels) {
    return percentText(static_cast<double>(totalOf(suspects)), static_cast<double>(kernels.totalNs));
}

std::string whyOnAiCpu(std::string_view type, std::string_view dtypes) {
    if (dtypes.find("DOUBLE") != std::string_view::npos)
        return Words::tr("Takes float64; use float32");
    if (type == "Index" || type.starts_with("IndexPut"))
        return Words::tr("Use index_select, or multiply by a mask");
    if (type == "NonZero")
        return Words::tr("Keep the mask, and use torch.where");
    if (type == "ArgMin")
        return Words::tr("Newer versions of CANN run it on AI Core");
    return filled(Words::tr("No AI Core kernel was used for %1"), dtypes.empty() ? type : dtypes);
}

// 0 if it was not recorded.
double deviceFigure(const RankFacts& facts, const std::string& name) {
    const double figure =
        QByteArray::fromStdString(std::string(facts.setting("DeviceInfo." + name))).toDouble();
    return figure >= 1 && figure < 1e6 ? figure : 0;
}

// Each sample holds until the next, and the first also before it.
double meanClock(const model::Counter& clock, model::TimeRange time) {
    const std::vector<model::CounterSample>& samples = clock.samples();
    std::size_t at = std::max<std::size_t>(clock.countUpTo(time.startNs), 1) - 1;
    double cycles = 0;
    model::Nanos fromNs = time.startNs;
    for (; at + 1 < samples.size() && samples[at + 1].timeNs < time.endNs; fromNs = samples[++at].timeNs)
        cycles += samples[at].value * static_cast<double>(samples[at + 1].timeNs - fromNs);
    return fromNs == time.startNs ? samples[at].value
                                  : (cycles + samples[at].value * static_cast<double>(time.endNs - fromNs)) /
                                        static_cast<double>(time.durationNs());
}

// NVIDIA's compute capability, from the trace's header or else from the names of kernels. 0 if nothing tells.
int gpuGeneration(const RankFacts& facts) {
    static const QRegularExpression stated(R"("computeMajor":\s*(\d{1,2}))");
    static const QRegularExpression named(R"((ampere|sm8\d|sm9\d|cutlass_80)_|(volta|turing|sm7\d)_)");
    const QString properties = QString::fromStdString(std::string(facts.setting("deviceProperties")));
    if (const QRegularExpressionMatch match = stated.match(properties); match.hasMatch())
        return properties.contains("AMD") ? 0 : match.captured(1).toInt();
    int generation = 0;
    for (const KernelGroup& group : facts.kernels().groups) {
        const QRegularExpressionMatch match =
            named.match(QString::fromStdString(std::string(facts.rank.name(group.slices.front()))));
        generation = std::max(generation, match.hasCaptured(1) ? 8 : match.hasMatch() ? 7 : 0);
    }
    return generation;
}

// The libraries' helpers have names like those of the products that they serve.
bool couldUseTensorCores(const model::Rank& rank, const model::Label& label) {
    static const QRegularExpression other("gemv|[dz]gemm|reduce|helper|transform|offset|depthwise|im2col|"
                                          "tonchw|tonhwc|winograd\\w*(data|filter|output|delta)|tiles|triton",
                                          QRegularExpression::CaseInsensitiveOption);
    const std::string_view name = rank.strings[label.name];
    return rank.strings[label.core] == "CUDA Core" &&
           (label.computeClass == model::ComputeClass::Matmul ||
            label.computeClass == model::ComputeClass::Convolution) &&
           !QString::fromStdString(std::string(name.substr(0, name.find('(', 1)))).contains(other);
}

} // namespace

Outcome aiCpuRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    if (!facts.onNpu)
        return {};
    const KernelGroups& kernels = facts.kernels();
    if (std::ranges::all_of(kernels.groups,
                            [&](const KernelGroup& group) { return rank.labels[group.label].core == 0; }))
        return Outcome::lacking(
            rank.remedy(kernels.groups.empty() ? model::Topic::Kernels : model::Topic::Shapes));
    std::vector<Suspect> suspects;
    model::Nanos longestNs = 0;
    for (const KernelGroup& group : kernels.groups) {
        const model::Label& label = rank.labels[group.label];
        if (rank.strings[label.core] != "AI_CPU" || label.activity == model::Activity::DataLoading ||
            rank.strings[label.name].find("InitData") != std::string_view::npos)
            continue;
        suspects.push_back(
            suspectOf(rank, group, whyOnAiCpu(rank.strings[label.type], rank.strings[label.dtypes])));
        suspects.back().cutAll(rank, 0.9);
        for (const model::SliceId id : group.slices)
            longestNs = std::max(longestNs, rank.slices.durationNs[id]);
    }
    if (longestNs < notTinyNs)
        return {};
    sortSuspects(suspects);
    Wording words{
        Words::tr("Kernels run on the AI CPU"),
        filled(Words::tr("%1 calls ran on the AI CPU, for %2, or %3 of kernel time. %4 takes the most."),
               model::formatCount(countOf(suspects)), model::formatDuration(totalOf(suspects)),
               shareOfKernels(suspects, kernels), suspects.front().name),
        Words::tr("The AI Cores are far faster, and a call of 20 µs or more is worth moving."),
        Words::tr("Give them types that the AI Cores take, such as float32 and int32 for 64-bit ones, or "
                  "express them with other operators. The details have a hint for each."),
        Words::tr("If on the AI Cores they took a tenth of the time.")};
    return facts.found(std::move(words), std::move(suspects));
}

Outcome blockDimRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    if (!facts.onNpu)
        return {};
    const model::HardwareCounter* blocks = counterNamed(rank, model::blockDimCounter);
    const double cubes = deviceFigure(facts, "ai_core_num");
    const double vectors = deviceFigure(facts, "aiv_num");
    if (!blocks || cubes == 0)
        return Outcome::lacking(!blocks ? rank.remedy(model::Topic::HardwareCounters)
                                        : Words::tr("The number of cores is in PROF_*/device_*/info.json.*. "
                                                    "Keep that folder in the rank's."));
    const KernelGroups& kernels = facts.kernels();
    const std::vector<model::SliceId>& ids = rank.hardwareCounters->of(rank).kernels;
    std::map<std::pair<model::LabelId, float>, Suspect> uneven;
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const model::SliceId id = ids[row];
        const float count = blocks->value[row];
        if (id == model::noSlice || !(count >= 1 && count < 1e9) ||
            rank.slices.kind[id] != model::SliceKind::Kernel || rank.slices.durationNs[id] < notTinyNs)
            continue;
        const std::string_view core = rank.strings[rank.labelOf(id).core];
        const bool onVector = core == "AI_VECTOR_CORE" || core == "MIX_AIV";
        const double cores = onVector && vectors > 0 ? vectors : cubes;
        const double used = count / (std::ceil(count / cores) * cores);
        if (used >= 1 || (!onVector && core != "AI_CORE" && core != "MIX_AIC"))
            continue;
        const KernelGroup& group = kernels.groups[kernels.byLabel[rank.slices.label[id]]];
        Suspect& suspect = uneven[{group.label, count}];
        if (suspect.count == 0)
            suspect = {std::string(rank.name(id)), std::string(rank.strings[rank.labelOf(id).shapes]),
                       filled(Words::tr("%1 blocks on %2 cores"), model::formatCount(std::llround(count)),
                              model::formatCount(std::llround(cores)))};
        suspect.add(rank, id);
        const double kept = std::max({used, group[Pipe::CubeIn], group[Pipe::VectorIn]});
        suspect.cut(
            id, std::llround((1 - kept) * group.onCores * static_cast<double>(rank.slices.durationNs[id])));
    }
    std::vector<Suspect> suspects = suspectsIn(std::move(uneven));
    if (suspects.empty())
        return {};
    Wording words{
        Words::tr("Kernels leave cores idle"),
        filled(
            Words::tr("Kernels with %1 of kernel time leave cores without a block. The main one is %2 (%3)."),
            shareOfKernels(suspects, kernels), suspects.front().name, suspects.front().seen),
        Words::tr("All cores work to the end only if the number of blocks is a multiple of theirs."),
        Words::tr("Choose batch and layer sizes that divide among the cores, or tune the tiling with AOE."),
        Words::tr("If the work were spread evenly over all cores, but reading memory got no faster.")};
    return facts.found(std::move(words), std::move(suspects));
}

Outcome frequencyRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    std::vector<const model::Counter*> clocks; // by track
    for (const model::Track& track : rank.tracks)
        clocks.push_back(clockCounterOf(rank, rank.deviceOf(track)));
    double highest = 0;
    for (const model::Counter* clock : clocks)
        highest = std::max(
            highest, clock ? clock->extremes(0, clock->samples().size(), model::CounterMode::Value).high : 0);
    if (highest < 1 || highest > 1e6)
        return facts.onNpu ? Outcome::lacking(Words::tr(
                                 "The clock is the counter AI Core Freq in trace_view.json or the database. "
                                 "To record it, use a newer version of CANN and ProfilerActivity.NPU."))
                           : Outcome{};
    const double stated = deviceFigure(facts, "aic_frequency");
    const double rated = stated > 0 ? stated : highest;
    const auto megahertz = [](double value) { return model::formatCount(std::llround(value)); };
    std::vector<Suspect> suspects;
    for (const KernelGroup& group : facts.kernels().groups) {
        if (rank.strings[rank.labels[group.label].core] == "AI_CPU")
            continue;
        Suspect suspect = suspectOf(rank, group, {});
        double sum = 0, most = 0, least = std::numeric_limits<double>::max();
        for (const model::SliceId id : group.slices) {
            const model::Counter* clock = clocks[rank.place(id).track];
            const double share = clock ? meanClock(*clock, rank.slices.time(id)) / rated : 1;
            sum += share;
            most = std::max(most, share);
            least = std::min(least, share);
            if (share > 0 && share < 1)
                suspect.cut(id, std::llround((1 - share) * static_cast<double>(rank.slices.durationNs[id])));
        }
        if (suspect.cutNs == 0 || suspect.cutNs < suspect.totalNs / 20)
            continue;
        suspect.seen =
            filled(Words::tr("%1 MHz"), megahertz(rated * (1 - static_cast<double>(suspect.cutNs) /
                                                                   static_cast<double>(suspect.totalNs))));
        suspect.figures = {
            {"rated_mhz", model::Unit::Number, rated},
            {"mean_mhz", model::Unit::Number, rated * sum / static_cast<double>(suspect.count)},
            {"max_mhz", model::Unit::Number, rated * most},
            {"min_mhz", model::Unit::Number, rated * least}};
        suspects.push_back(std::move(suspect));
    }
    if (suspects.empty())
        return {};
    sortSuspects(suspects);
    Wording words{
        Words::tr("The device runs below its rated clock"),
        filled(Words::tr("Kernels with %1 of kernel time ran 5% or more below the full clock. %2 ran at %3."),
               shareOfKernels(suspects, facts.kernels()), suspects.front().name, suspects.front().seen),
        filled(stated > 0 ? Words::tr("The device is rated at %1 MHz.")
                          : Words::tr("The highest recorded is %1 MHz."),
               megahertz(rated)),
        filled(Words::tr("Check the device's temperature, cooling and power limit with %1."),
               facts.onNpu ? "npu-smi" : "nvidia-smi"),
        Words::tr("If those kernels sped up in proportion to the clock.")};
    return facts.found(std::move(words), std::move(suspects));
}

Outcome tensorCoresRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    const int generation = facts.onGpu ? gpuGeneration(facts) : 0;
    if (generation < 7)
        return {};
    std::map<model::StringId, Suspect> byName; // a name has a label for each occupancy
    for (const KernelGroup& group : facts.kernels().groups) {
        const model::Label& label = rank.labels[group.label];
        if (!couldUseTensorCores(rank, label))
            continue;
        Suspect& suspect = byName[label.name];
        suspect.name = rank.strings[label.name];
        suspect.seen = Words::tr("On the CUDA cores");
        for (const model::SliceId id : group.slices) {
            suspect.add(rank, id);
            suspect.cut(id, rank.slices.durationNs[id] / 2);
        }
    }
    std::vector<Suspect> suspects = suspectsIn(std::move(byName));
    if (totalOf(suspects) <= facts.kernels().totalNs / 20)
        return {};
    Wording words{
        Words::tr("The Tensor Cores are idle"),
        filled(Words::tr(
                   "Matrix products and convolutions ran for %1, or %2 of kernel time, on the CUDA cores."),
               model::formatDuration(totalOf(suspects)), shareOfKernels(suspects, facts.kernels())),
        Words::tr("This GPU's Tensor Cores are several times as fast; the limit is 5% of kernel time."),
        generation >= 8
            ? Words::tr("Use torch.autocast with bfloat16, or allow TF32 with "
                        "torch.set_float32_matmul_precision(\"high\") and torch.backends.cudnn.allow_tf32. "
                        "Keep sizes and channels multiples of 8.")
            : Words::tr("Use torch.autocast with float16 and a GradScaler. Keep sizes and channels multiples "
                        "of 8."),
        Words::tr("If on the Tensor Cores they took half the time.")};
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning

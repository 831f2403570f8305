// Runs of PyTorch's operators, and optimisers, for which the device has one fused call.
#include "analysis/advice/operators/checks.h"
#include "analysis/attribution/attribution.h"

#include <unordered_map>

namespace analysis::advice::tuning {
namespace {

using model::SliceId;

struct FusedCall {
    const char* run; // of operators without "aten::"; | is either, and ? is optional
    const char* onNpu;
    const char* onGpu = nullptr;
};

constexpr FusedCall fusedCalls[] = {
    {"matmul add? mul? masked_fill_|masked_fill|add? softmax dropout? matmul",
     "torch_npu.npu_fusion_attention", "torch.nn.functional.scaled_dot_product_attention"},
    {"chunk|slice neg cat mul? mul? add", "torch_npu.npu_rotary_mul", "torch.compile"},
    {"pow? mean? add? rsqrt mul type_as?", "torch_npu.npu_rms_norm", "torch.nn.functional.rms_norm"},
    {"slice|chunk silu mul", "torch_npu.npu_swiglu", "torch.compile"},
    {"slice|chunk mul silu", "torch_npu.npu_swiglu", "torch.compile"},
    {"slice|chunk sigmoid mul mul", "torch_npu.npu_swiglu", "torch.compile"},
    {"slice|chunk mul sigmoid mul", "torch_npu.npu_swiglu", "torch.compile"},
    {"slice|chunk mul mul sigmoid", "torch_npu.npu_swiglu", "torch.compile"},
    {"slice|chunk gelu mul", "torch_npu.npu_geglu", "torch.compile"},
    {"slice|chunk mul gelu", "torch_npu.npu_geglu", "torch.compile"},
    {"softmax mul? masked_fill_|add", "torch_npu.npu_scaled_masked_softmax"},
    {"mul? masked_fill_|masked_fill softmax", "torch_npu.npu_scaled_masked_softmax"},
    {"permute|transpose contiguous? reshape|view", "torch_npu.npu_confusion_transpose"},
    {"reshape|view contiguous? permute|transpose", "torch_npu.npu_confusion_transpose"},
    {"group_norm silu", "torch_npu.npu_group_norm_silu"},
    {"add layer_norm", "torch_npu.npu_add_layer_norm"},
    {"add reciprocal mul", "optimizer.clip_grad_norm_fused_"},
    {"mul mul add", "torch.addcmul"},
    {"gelu", "torch_npu.fast_gelu"}};

using OperatorBits = std::uint64_t; // one for each name in the table above

class RunMatcher {
public:
    explicit RunMatcher(bool onNpu) {
        for (const FusedCall& call : fusedCalls) {
            if (!onNpu && !call.onGpu)
                continue;
            Pattern& pattern = m_patterns.emplace_back(Pattern{onNpu ? call.onNpu : call.onGpu});
            bool leading = true;
            for (QString part : QString(call.run).split(' ')) {
                Element element{0, part.endsWith('?')};
                for (const QString& name : part.remove('?').split('|'))
                    element.bits |=
                        m_bits.try_emplace("aten::" + name.toStdString(), OperatorBits{1} << m_bits.size())
                            .first->second;
                pattern.first |= leading ? element.bits : 0;
                leading = leading && element.optional;
                pattern.elements.push_back(element);
            }
        }
    }

    OperatorBits bitOf(std::string_view name) const {
        const auto found = m_bits.find(name);
        return found != m_bits.end() ? found->second : 0;
    }

    // The longest run at the start, and its call. The length is 0 if there is none.
    std::pair<std::size_t, std::string_view> longestAt(std::span<const OperatorBits> operators) const {
        std::pair<std::size_t, std::string_view> best;
        for (const Pattern& pattern : m_patterns) {
            if (const std::size_t length = (pattern.first & operators.front()) != 0
                                               ? match(pattern.elements, operators).value_or(0)
                                               : 0;
                length > best.first)
                best = {length, pattern.call};
        }
        return best;
    }

private:
    struct Element {
        OperatorBits bits;
        bool optional;
    };
    struct Pattern {
        std::string_view call;
        std::vector<Element> elements;
        OperatorBits first = 0;
    };

    static std::optional<std::size_t> match(std::span<const Element> elements,
                                            std::span<const OperatorBits> operators) {
        if (elements.empty())
            return 0;
        if (!operators.empty() && (elements.front().bits & operators.front()) != 0) {
            if (const std::optional<std::size_t> rest = match(elements.subspan(1), operators.subspan(1)))
                return *rest + 1;
        }
        return elements.front().optional ? match(elements.subspan(1), operators) : std::nullopt;
    }

    std::map<std::string, OperatorBits, std::less<>> m_bits;
    std::vector<Pattern> m_patterns;
};

// The operators that the program called on a track, in order.
std::vector<SliceId> callsOnTrack(const model::Rank& rank, const model::Track& track) {
    std::vector<SliceId> calls;
    for (std::size_t row = 0; track.role == model::TrackRole::Framework && row < track.rowCount(); ++row) {
        const std::ptrdiff_t before = std::ssize(calls);
        for (SliceId id = track.row(row).begin; id < track.row(row).end; ++id) {
            if (isCalledOperator(rank, id))
                calls.push_back(id);
        }
        std::inplace_merge(calls.begin(), calls.begin() + before, calls.end(), [&](SliceId a, SliceId b) {
            return rank.slices.startNs[a] < rank.slices.startNs[b];
        });
    }
    return calls;
}

// The fused call for the optimiser that a range such as "Optimizer.step#Adam.step" names; or empty.
std::string fusedOptimiser(std::string_view range, bool onNpu) {
    constexpr std::string_view prefix = "Optimizer.step#";
    if (!range.starts_with(prefix) || !range.ends_with(".step"))
        return {};
    const std::string name(range.substr(prefix.size(), range.rfind('.') - prefix.size()));
    static const QStringList npu{"SGD",  "Adam",     "AdamW",   "AdamP",    "Adadelta",
                                 "Lamb", "BertAdam", "RMSprop", "RMSpropTF"};
    static const QStringList gpu{"SGD", "Adam", "AdamW"};
    return !(onNpu ? npu : gpu).contains(QString::fromStdString(name)) ? ""
           : onNpu                                                     ? "torch_npu.optim.NpuFused" + name
                   : "torch.optim." + name + "(fused=True)";
}

class FusedCallSearch {
public:
    explicit FusedCallSearch(const RankFacts& facts)
        : m_rank(facts.rank), m_onNpu(facts.onNpu), m_matcher(facts.onNpu) {
        for (const model::Label& label : m_rank.labels)
            m_bits.push_back(label.dispatched ? m_matcher.bitOf(m_rank.strings[label.name]) : 0);
        const std::vector<SliceId> optimisers = facts.slicesWith([&](const model::Label& label) {
            return label.activity == model::Activity::Optimiser &&
                   !fusedOptimiser(m_rank.strings[label.name], m_onNpu).empty();
        });
        for (const model::Track& track : m_rank.tracks) {
            const std::vector<SliceId> calls = callsOnTrack(m_rank, track);
            findRuns(calls);
            for (const SliceId id : optimisers) {
                if (track.role == model::TrackRole::Framework && track.all().contains(id))
                    addOptimiser(id, calls);
            }
        }
        cutKernels();
    }

    std::vector<Suspect> suspects() && { return suspectsIn(std::move(m_suspects)); }

private:
    struct Run {
        Suspect* suspect;
        SliceId longest = model::noSlice; // of its kernels that are no matrix products
    };

    model::Nanos durationOf(SliceId id) const { return m_rank.slices.durationNs[id]; }

    void findRuns(std::span<const SliceId> calls) {
        std::vector<OperatorBits> bits(calls.size());
        std::ranges::transform(calls, bits.begin(),
                               [&](SliceId id) { return m_bits[m_rank.slices.label[id]]; });
        for (std::size_t at = 0; at < calls.size();) {
            const auto [length, call] = bits[at] != 0 ? m_matcher.longestAt(std::span(bits).subspan(at))
                                                      : std::pair<std::size_t, std::string_view>();
            if (length > 0)
                addRun(call, calls.subspan(at, length));
            at += std::max<std::size_t>(length, 1);
        }
    }

    void addRun(std::string_view call, std::span<const SliceId> run) {
        std::string names;
        for (const SliceId id : run)
            names.append(names.empty() ? "" : ", ").append(m_rank.name(id).substr(std::size("aten::") - 1));
        Suspect& suspect = m_suspects[names];
        if (suspect.count == 0)
            suspect = {std::string(call), std::string(m_rank.strings[m_rank.labelOf(run.front()).shapes]),
                       names};
        const std::int64_t runs = suspect.count;
        const SliceId kept = std::ranges::max(run, {}, [&](SliceId id) { return durationOf(id); });
        for (const SliceId id : run) {
            suspect.add(m_rank, id);
            if (id != kept)
                suspect.cut(id, durationOf(id));
            if (run.size() > 1)
                m_runOfCall.emplace(id, m_runs.size());
        }
        suspect.count = runs + 1;
        m_runs.push_back({&suspect});
    }

    // A fused optimiser makes each call once, on all parameters together.
    void addOptimiser(SliceId step, std::span<const SliceId> calls) {
        const auto startOf = [&](SliceId id) { return m_rank.slices.startNs[id]; };
        const std::span inside(std::ranges::lower_bound(calls, startOf(step), {}, startOf),
                               std::ranges::lower_bound(calls, m_rank.slices.endNs(step), {}, startOf));
        if (std::ranges::any_of(inside,
                                [&](SliceId id) { return m_rank.name(id).starts_with("aten::_fused_"); }))
            return;
        Suspect& suspect = m_suspects[std::string(m_rank.name(step))];
        suspect.name = fusedOptimiser(m_rank.name(step), m_onNpu);
        suspect.seen = m_rank.name(step);
        suspect.add(m_rank, step);
        std::unordered_map<model::StringId, int> made;
        for (const SliceId id : inside) {
            if (made[m_rank.nameId(id)]++ > 0)
                suspect.cut(id, durationOf(id));
        }
    }

    void cutKernels() {
        for (std::size_t at = 0; !m_runOfCall.empty() && at < m_rank.launches.size(); ++at) {
            const model::Launch& launch = m_rank.launches[at];
            const model::Label& label = m_rank.labelOf(launch.work);
            if (m_rank.slices.kind[launch.work] != model::SliceKind::Kernel ||
                label.computeClass == model::ComputeClass::Matmul)
                continue;
            const auto found = m_runOfCall.find(calledOperator(m_rank, launch.origin()));
            if (found == m_runOfCall.end())
                continue;
            Run& run = m_runs[found->second];
            const bool longer =
                run.longest == model::noSlice || durationOf(launch.work) > durationOf(run.longest);
            if (const SliceId gone = longer ? std::exchange(run.longest, launch.work) : launch.work;
                gone != model::noSlice)
                run.suspect->cut(gone, durationOf(gone));
        }
    }

    const model::Rank& m_rank;
    bool m_onNpu;
    RunMatcher m_matcher;
    std::vector<OperatorBits> m_bits; // by label
    std::map<std::string, Suspect> m_suspects;
    std::vector<Run> m_runs;
    std::unordered_map<SliceId, std::size_t> m_runOfCall;
};

} // namespace

Outcome affinityApiRule(const RankFacts& facts) {
    if (!facts.onNpu && !facts.onGpu)
        return {};
    if (!facts.rank.hasTrack(model::TrackRole::Framework))
        return Outcome::lacking(facts.rank.remedy(model::Topic::HostOperators));
    std::vector<Suspect> suspects = FusedCallSearch(facts).suspects();
    if (suspects.empty())
        return {};
    QStringList calls;
    for (const Suspect& suspect : suspects)
        calls.append(QString::fromStdString(suspect.name));
    calls.removeDuplicates();
    Wording words{
        Words::tr("Fused calls could replace several operators"),
        filled(Words::tr("Separate operators that could be fused take %1 on the host. The main one is %2."),
               model::formatDuration(totalOf(suspects)), suspects.front().seen),
        Words::tr("The device has one call for each of these runs."),
        filled(Words::tr(
                   "Use %1, after checking that the operators feed each other and that the results agree."),
               calls.join(", ").toStdString()),
        Words::tr("If a run kept its longest call, its matrix products and its longest other kernel, and an "
                  "optimiser made each call once.")};
    return facts.found(std::move(words), std::move(suspects));
}

} // namespace analysis::advice::tuning

#include "analysis/precheck/review.h"

#include "analysis/precheck/mismatches.h"

#include <cmath>
#include <numeric>

namespace analysis::precheck {
namespace {

// The first number that was filed under each name.
class NameIndex {
public:
    std::uint32_t& operator[](std::string_view name) {
        const model::StringId id = m_names.intern(name);
        m_numbers.resize(m_names.size(), none);
        return m_numbers[id];
    }
    std::uint32_t file(std::string_view name, std::size_t number) {
        std::uint32_t& first = (*this)[name];
        return first = std::min(first, static_cast<std::uint32_t>(number));
    }

private:
    model::StringPool m_names;
    std::vector<std::uint32_t> m_numbers;
};

Concerns concernsOf(const Judgement& judgement, const Measured& npu, const Measured& gpu) {
    Concerns concerns;
    concerns.add(Concern::SkippedOnNpu, npu.dtype.empty() && !gpu.dtype.empty());
    const auto differ = [](std::string_view a, std::string_view b) {
        return !a.empty() && !b.empty() && a != b;
    };
    concerns.add(Concern::OtherTensor, differ(npu.dtype, gpu.dtype) || differ(npu.shape(), gpu.shape()));
    for (const Check& check : judgement.checks()) {
        if (!check.counts)
            continue;
        concerns.add(Concern::BlankMetrics, check.blank);
        concerns.add(Concern::BlankOnGpu, check.isRatio && !check.blank && !gpu[check.metric]);
        concerns.add(Concern::NonFiniteOnBoth, std::isnan(check.value) && check.verdict == Verdict::Pass);
    }
    return concerns;
}

class Reviewer {
public:
    explicit Reviewer(Review& review) : m_review(review), m_npu(*review.npu) {}

    void run(const std::stop_token& stop) {
        m_review.links.resize(m_npu.outputs.size());
        for (std::size_t row = 0; row < m_npu.calls.size(); ++row)
            m_results.file(m_npu.strings[m_npu.calls[row].name], row);
        if (m_review.gpu)
            pairOutputs();
        for (std::uint32_t output = 0; output < m_npu.outputs.size() && !stop.stop_requested(); ++output)
            addOutput(output);
        if (m_open != none)
            m_review.written.push_back(m_open);
        addResults();
        for (std::size_t output = 0; output < m_gpuUses.size(); ++output) {
            const std::string_view name = m_review.gpu->strings[m_review.gpu->outputs[output].name];
            const std::string_view call = OutputName::of(name).call;
            if (!m_gpuUses[output].paired && !m_gpuUses[output].repeated)
                callFor(call.empty() ? name : call).concerns.add(Concern::MissingOnNpu);
        }
        for (std::size_t call = 0; call < m_review.calls.size(); ++call)
            conclude(m_review.calls[call], m_worstOutputs[call].verdict);
    }

private:
    struct GpuUse {
        bool paired = false;
        bool repeated = false;
    };
    struct Gravity {
        Verdict verdict = Verdict::None;
        std::tuple<bool, bool, bool, Verdict, double> ofTelling;
    };

    void pairOutputs() {
        const model::precheck::Results& gpu = *m_review.gpu;
        NameIndex names;
        m_gpuUses.resize(gpu.outputs.size());
        for (std::size_t output = 0; output < gpu.outputs.size(); ++output) {
            if (const std::uint32_t first = names.file(gpu.strings[gpu.outputs[output].name], output);
                first != output)
                m_gpuUses[first].repeated = m_gpuUses[output].repeated = true;
        }
        for (std::uint32_t output = 0; output < m_npu.outputs.size(); ++output) {
            const std::string_view name = m_review.nameOf(output);
            if (const std::uint32_t other = m_review.links[output].gpu = names[name]; other != none)
                m_gpuUses[other].repeated |= std::exchange(m_gpuUses[other].paired, true);
            m_review.writtenForLists |= isWrittenForList(m_review.onNpu(output), OutputName::of(name).api);
        }
    }

    std::uint32_t addCall(std::string_view name, std::uint32_t output = 0) {
        m_calls.file(name, m_review.calls.size());
        m_review.calls.push_back({name, output, output});
        m_worstOutputs.emplace_back();
        return static_cast<std::uint32_t>(m_review.calls.size() - 1);
    }

    Call& callFor(std::string_view name) {
        const std::uint32_t found = m_calls[name];
        return m_review.calls[found != none ? found : addCall(name)];
    }

    // msprobe ends a call at the next row that it counts, so a dropped or bad row between two ends nothing.
    std::uint32_t callOf(std::string_view name, std::uint32_t output, bool counted) {
        const auto isIt = [&](std::uint32_t call) {
            return call != none && m_review.calls[call].name == name;
        };
        if (isIt(m_open))
            return m_open;
        if (!isIt(m_dropped))
            m_dropped = addCall(name, output);
        if (!counted)
            return m_dropped;
        if (m_open != none)
            m_review.written.push_back(m_open);
        return m_open = std::exchange(m_dropped, none);
    }

    void addOutput(std::uint32_t output) {
        const std::string_view whole = m_review.nameOf(output);
        const OutputName name = OutputName::of(whole);
        const Measured npu = m_review.onNpu(output);
        const Measured gpu = m_review.onGpu(output);
        const Judgement judgement = m_review.judgementOf(output);
        const bool bad =
            name.call.empty() || judgement.lacking || (m_npu.isComparison && m_results[whole] != none);
        const bool dropped = m_review.gpu && !gpu.output;
        const std::uint32_t index = m_review.links[output].call =
            bad ? addCall(whole, output) : callOf(name.call, output, !dropped);
        Call& call = m_review.calls[index];
        Concerns concerns = gpu.output && !bad ? concernsOf(judgement, npu, gpu) : Concerns();
        concerns.add(Concern::BadRow, bad && (m_review.gpu || m_npu.isComparison));
        concerns.add(Concern::MissingOnGpu, dropped && !bad);
        concerns.add(Concern::Repeated, gpu.output && m_gpuUses[m_review.links[output].gpu].repeated);
        if (bad) {
            m_review.written.push_back(index);
            call.forward = judgement.verdict;
            call.backward = Verdict::Skip;
        } else if (!dropped) {
            call.endsUnjudged = gpu.output && isUnjudgedDtype(npu.dtype);
            if (!call.endsUnjudged && (name.direction == "forward" || name.direction == "backward")) {
                Verdict& direction = name.direction == "forward" ? call.forward : call.backward;
                direction = std::max(direction, judgement.verdict);
            }
        }
        const Verdict own = m_npu.isComparison ? Verdict::None : npu.output->verdict;
        const Verdict older = m_review.writtenForLists && gpu.output && !bad
                                  ? judgeByList(npu, gpu, name.api).verdict
                                  : Verdict::None;
        call.own = std::max(call.own, own);
        call.older = std::max(call.older, older);
        call.concerns |= concerns;
        call.endOutput = output + 1;
        const double load = judgement.worst() ? judgement.worst()->load() : 0;
        const std::tuple gravity(judgement.verdict == Verdict::Error,
                                 std::max(own, older) == Verdict::Error && m_review.gpu, concerns.any(),
                                 judgement.verdict, load);
        Gravity& worst = m_worstOutputs[index];
        worst.verdict = std::max(worst.verdict, judgement.verdict);
        if (call.tellingOutput == none || gravity > worst.ofTelling) {
            worst.ofTelling = gravity;
            call.tellingOutput = output;
            call.load = static_cast<float>(std::min(load, 1e30));
        }
    }

    void addResults() {
        for (std::uint32_t row = 0; row < m_npu.calls.size(); ++row) {
            const model::precheck::CallResult& result = m_npu.calls[row];
            Call& call = callFor(m_npu.strings[result.name]);
            const Verdict verdict = std::max(result.forward, result.backward);
            const bool first = std::exchange(call.result, row) == none;
            if (!m_npu.isComparison)
                call.own = std::max(call.own, verdict);
            if (!m_review.gpu && verdict != Verdict::None && (first || verdict > call.verdict()))
                std::tie(call.forward, call.backward) = std::tie(result.forward, result.backward);
        }
    }

    void conclude(Call& call, Verdict worstOutput) const {
        if (call.endsUnjudged)
            call.forward = call.backward = Verdict::Skip;
        // A side that skips a call writes no rows for its other outputs.
        if (call.concerns.has(Concern::BlankOnGpu))
            call.concerns.remove(Concern::MissingOnGpu);
        if (call.concerns.has(Concern::SkippedOnNpu))
            call.concerns.remove(Concern::MissingOnNpu);
        if (call.verdict() == Verdict::Error)
            return;
        const bool compared = m_review.gpu || m_npu.isComparison;
        call.concerns.add(compared ? Concern::HiddenByLastRow : Concern::OverwrittenError,
                          worstOutput == Verdict::Error && (!compared || call.verdict() == Verdict::Skip));
        call.concerns.add(Concern::OlderStandard,
                          call.older == Verdict::Error && worstOutput != Verdict::Error);
        call.concerns.add(Concern::OwnError, compared && call.own == Verdict::Error);
    }

    Review& m_review;
    const model::precheck::Results& m_npu;
    NameIndex m_results;
    NameIndex m_calls;
    std::vector<GpuUse> m_gpuUses;
    std::vector<Gravity> m_worstOutputs; // for each call
    std::uint32_t m_open = none;
    std::uint32_t m_dropped = none;
};

void countCall(Tally& tally, const Call& call) {
    ++tally.calls;
    tally.errors += call.verdict() == Verdict::Error ? 1 : 0;
    tally.warnings += call.verdict() == Verdict::Warning ? 1 : 0;
    tally.skipped += call.verdict() == Verdict::Skip ? 1 : 0;
    tally.concerns += call.verdict() != Verdict::Error && call.concerns.any() ? 1 : 0;
}

void rankAndGroup(Review& review) {
    review.worstFirst.resize(review.calls.size());
    std::iota(review.worstFirst.begin(), review.worstFirst.end(), 0U);
    const auto flagged =
        std::stable_partition(review.worstFirst.begin(), review.worstFirst.end(), [&](std::uint32_t call) {
            return review.calls[call].tone() >= model::RowLook::Tone::Warning;
        });
    std::ranges::stable_sort(review.worstFirst.begin(), flagged, {}, [&](std::uint32_t index) {
        const Call& call = review.calls[index];
        const bool fails = call.verdict() == Verdict::Error;
        // An error for want of the GPU's numbers may be none.
        const bool doubtful = fails && call.concerns.has(Concern::BlankOnGpu);
        return std::tuple(!fails, doubtful, fails ? 0 : std::countr_zero(call.concerns.to_ulong()),
                          -call.load);
    });
    NameIndex groups;
    std::string key;
    for (const std::uint32_t index : review.worstFirst) {
        Call& call = review.calls[index];
        const std::string_view ofRow = OutputName::of(call.name).call;
        const std::string_view name = ofRow.empty() ? call.name : ofRow;
        const Group group{name.substr(0, name.rfind('.')),
                          call.tellingOutput != none ? review.onNpu(call.tellingOutput).dtype : "", index};
        call.group =
            groups.file(key.assign(group.api).append(1, '\n').append(group.dtype), review.groups.size());
        if (call.group == review.groups.size())
            review.groups.push_back(group);
        countCall(review.groups[call.group].tally, call);
        countCall(review.tally, call);
    }
}

} // namespace

model::RowLook::Tone Call::tone() const {
    using Tone = model::RowLook::Tone;
    return verdict() == Verdict::Error                       ? Tone::Error
           : verdict() == Verdict::Warning || concerns.any() ? Tone::Warning
           : verdict() == Verdict::Pass                      ? Tone::Good
                                                             : Tone::Quiet;
}

Measured Review::onNpu(std::uint32_t output) const {
    const model::precheck::Output& own = npu->outputs[output];
    return {npu.get(), &own, npu->hasDtypes ? npu->strings[own.dtype] : onGpu(output).dtype};
}

Measured Review::onGpu(std::uint32_t output) const {
    if (links[output].gpu == none)
        return {};
    const model::precheck::Output& own = gpu->outputs[links[output].gpu];
    return {gpu.get(), &own, gpu->strings[own.dtype]};
}

std::vector<std::uint32_t> Review::outputsOf(std::uint32_t call) const {
    std::vector<std::uint32_t> outputs;
    for (std::uint32_t output = calls[call].firstOutput; output < calls[call].endOutput; ++output) {
        if (links[output].call == call)
            outputs.push_back(output);
    }
    return outputs;
}

Judgement Review::judgementOf(std::uint32_t output) const {
    const OutputName name = OutputName::of(nameOf(output));
    if (!gpu)
        return npu->isComparison ? recordedJudgement(onNpu(output), name.api) : ownJudgement(onNpu(output));
    return name.call.empty() || links[output].gpu == none ? Judgement()
                                                          : judge(onNpu(output), onGpu(output), name.api);
}

std::vector<Judgement> Review::judgementsOf(std::uint32_t output) const {
    std::vector<Judgement> all{judgementOf(output)};
    const std::string_view api = OutputName::of(nameOf(output)).api;
    const Measured own = onNpu(output);
    if (onGpu(output).output && isWrittenForList(own, api))
        all.push_back(judgeByList(own, onGpu(output), api));
    if (all.size() > 1 && all.back().standard == all.front().standard)
        all.pop_back();
    if (gpu && all.size() == 1 && all.front().verdict != Verdict::Error &&
        (own.output->verdict == Verdict::Error || all.front().verdict == Verdict::Skip))
        all.push_back(ownJudgement(own));
    return all;
}

std::uint32_t Review::callNamed(std::string_view name) const {
    const auto found =
        std::ranges::find_if(worstFirst, [&](std::uint32_t call) { return calls[call].name == name; });
    return found != worstFirst.end() ? *found : none;
}

ReviewPtr reviewOf(model::precheck::ResultsPtr npu, model::precheck::ResultsPtr gpu,
                   const std::stop_token& stop) {
    const auto review = std::make_shared<Review>(Review{std::move(npu), std::move(gpu)});
    Reviewer(*review).run(stop);
    rankAndGroup(*review);
    review->diagnostics = mismatchesOf(*review);
    return review;
}

} // namespace analysis::precheck

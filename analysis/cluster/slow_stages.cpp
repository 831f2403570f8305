// Pipeline stages that are slow as a whole. The first and the last have work that no other has.
#include "analysis/cluster/suspects.h"

#include <cmath>
#include <map>

namespace analysis {

namespace {

constexpr double leastStageSlowdown = 1.1;
constexpr double leastStageExcess = 0.15;

// Of a stage's typical rank, over all steps.
using StageOperators = std::map<std::string_view, Effort>;

StageOperators stageOperatorsOf(const model::RankDigest& digest) {
    StageOperators operators;
    for (const model::DigestOperator& op : digest.operators)
        operators[digest.strings[op.name]].add(
            Effort::of({.computeNs = op.totalNs, .kernels = op.count, .elements = op.elements}));
    return operators;
}

// How many times longer the kernels take that both stages run equally often on equal shapes: the median by
// time. 1 if they are too small a part of the work to tell.
double slowdownOfSameKernels(const StageOperators& own, const StageOperators& other) {
    std::vector<std::pair<double, double>> ratios;
    double allNs = 0;
    double sameNs = 0;
    for (const auto& [name, effort] : own) {
        allNs += effort.compute;
        const auto found = other.find(name);
        if (found == other.end() || found->second.compute <= 0 || found->second.kernels != effort.kernels ||
            std::abs(found->second.elements - effort.elements) > 0.01 * effort.elements)
            continue;
        ratios.emplace_back(effort.compute / found->second.compute, effort.compute);
        sameNs += effort.compute;
    }
    std::ranges::sort(ratios);
    double passedNs = 0;
    for (const auto& [ratio, timeNs] : ratios)
        if (passedNs += timeNs; 2 * passedNs >= sameNs && sameNs > 0.05 * allNs)
            return ratio;
    return 1;
}

class StageJury {
public:
    StageJury(const Cluster& cluster, const OwnWork& work) : m_cluster(cluster), m_work(work) {
        for (std::size_t i = 0; i < work.stages.size(); ++i) {
            m_operators.push_back(stageOperatorsOf(*cluster.ranks[work.stages[i].typical].digest));
            if (lowerQuantile(work.stages[i].usualNs) > 0)
                m_byWork.push_back(i);
            if (std::ranges::any_of(work.stages[i].usual,
                                    [](const Effort& step) { return step.loading > 0; }))
                m_loaders.push_back(i);
        }
        std::ranges::stable_sort(m_byWork, {},
                                 [&](std::size_t i) { return lowerQuantile(work.stages[i].usualNs); });
    }

    void addSuspects(std::size_t index, std::vector<Suspect>& suspects) const {
        const std::optional<std::size_t> other = yardstickFor(index);
        if (!other)
            return;
        const StageEffort& stage = m_work.stages[index];
        const double slowdown = slowdownOfSameKernels(m_operators[index], m_operators[*other]) *
                                usualShareOf(index) / usualShareOf(*other);
        std::vector<SlowStep> steps;
        for (std::uint32_t step = 0; step < m_work.steps; ++step) {
            const Effort expected = expectedOf(index, *other, step, slowdown);
            const double excessNs = stage.usual[step].own() - expected.own();
            const double least = slowdown > leastStageSlowdown ? leastStageExcess / 3 : leastStageExcess;
            if (m_work.stages[*other].usualNs[step] > 0 && excessNs > least * expected.own())
                steps.push_back({step, excessNs, expected});
        }
        if (2 * steps.size() <= m_work.steps)
            return;
        for (const std::uint32_t rank : stage.ranks) {
            Suspect suspect{
                .rank = rank, .peer = m_work.stages[*other].typical, .steady = true, .wholeStage = true};
            for (const SlowStep& slow : steps)
                if (m_work.at(rank, slow.step).known)
                    suspect.steps.push_back({slow.step,
                                             std::max(0.0, slow.excessNs + m_work.excessNs(rank, slow.step)),
                                             slow.expected});
            suspects.push_back(std::move(suspect));
        }
    }

private:
    // Of its typical rank's compute. Where the ranks are slow in turn, so is that one, but not the stage.
    double usualShareOf(std::size_t index) const {
        const StageEffort& stage = m_work.stages[index];
        double usualNs = 0, typicalNs = 0;
        for (std::size_t step = 0; step < m_work.steps; ++step) {
            if (const StepEffort& cell = m_work.at(stage.typical, step); cell.known) {
                usualNs += stage.usual[step].compute;
                typicalNs += cell.effort.compute;
            }
        }
        return usualNs > 0 && typicalNs > 0 ? usualNs / typicalNs : 1;
    }

    bool isInner(std::size_t index) const {
        const int stage = m_cluster.ranks[m_work.stages[index].typical].stage;
        return stage > 0 && stage + 1 < m_cluster.stages;
    }

    // The median of the other inner stages; without any, the lighter end.
    std::optional<std::size_t> yardstickFor(std::size_t index) const {
        std::vector<std::size_t> inner;
        std::optional<std::size_t> end;
        for (const std::size_t other : m_byWork) {
            if (other != index && isInner(other))
                inner.push_back(other);
            else if (other != index && !end)
                end = other;
        }
        return inner.empty() ? end : inner[(inner.size() - 1) / 2];
    }

    // The longest wait for data among the other stages, if any of them ever waits for data.
    std::optional<double> loadingElsewhereNs(std::size_t index, std::size_t step) const {
        std::optional<double> longest;
        for (const std::size_t other : m_loaders)
            if (other != index)
                longest = std::max(longest.value_or(0), m_work.stages[other].usual[step].loading);
        return longest;
    }

    Effort expectedOf(std::size_t index, std::size_t other, std::size_t step, double slowdown) const {
        const Effort& own = m_work.stages[index].usual[step];
        const Effort& theirs = m_work.stages[other].usual[step];
        Effort expected = own;
        if (slowdown > leastStageSlowdown) {
            expected.compute /= slowdown;
            expected.cycles = expected.compute * theirs.megahertz();
        } else if (isInner(index) && (isInner(other) || m_byWork.back() == index)) {
            return theirs;
        }
        if (m_work.fromTimelines) {
            // Host time grows with the kernels to launch, and an end has other chores too.
            const double launches = theirs.kernels > 0 ? std::max(1.0, own.kernels / theirs.kernels) : 1;
            if (own.host > 2 * launches * theirs.host + leastStageExcess * own.own())
                expected.host = launches * theirs.host;
            expected.collecting = std::min(own.collecting, theirs.collecting);
            // Where it alone loads the data, the job is input-bound and the stage is not to blame.
            if (const auto loading = loadingElsewhereNs(index, step); loading && own.loading > 3 * *loading)
                expected.loading = *loading;
        }
        return expected;
    }

    const Cluster& m_cluster;
    const OwnWork& m_work;
    std::vector<StageOperators> m_operators;
    std::vector<std::size_t> m_loaders;
    std::vector<std::size_t> m_byWork; // stages, the lightest first
};

} // namespace

std::vector<Suspect> suspectsAcrossStages(const Cluster& cluster, const OwnWork& work) {
    std::vector<Suspect> suspects;
    if (work.stages.size() < 2)
        return suspects;
    const StageJury jury(cluster, work);
    for (std::size_t index = 0; index < work.stages.size(); ++index)
        jury.addSuspects(index, suspects);
    return suspects;
}

} // namespace analysis

#include "analysis/cluster/suspects.h"

#include <cmath>

namespace analysis {

namespace {

// Shares of the peers' own work in a step.
constexpr double leastSteadyExcess = 0.05;
constexpr double leastPassingExcess = 0.05;
constexpr double assumedWorkNoise = 0.05;
constexpr double assumedHostNoise = 0.25; // of the part outside compute
// Without a device, the system's scheduler alone takes a process off its core for this long.
constexpr double steadySchedulerNs = 8e6;
constexpr double passingSchedulerNs = 40e6;
constexpr double quartileInSigmas = 0.6745;

// Which ranks of a stage have more of one figure than noise explains. They are given by their place in it.
class FigureTest {
public:
    using Figure = double (*)(const Effort&);

    FigureTest(const OwnWork& work, const StageEffort& stage, Figure figure)
        : m_work(work), m_stage(stage), m_figure(figure), m_usualNs(lowerQuantile(stage.usualNs)) {
        for (std::size_t step = 0; step < work.steps; ++step) {
            std::vector<double> values;
            for (const std::uint32_t rank : stage.ranks)
                if (work.at(rank, step).known)
                    values.push_back(figure(work.at(rank, step).effort));
            m_mediansNs.push_back(lowerQuantile(std::move(values)));
        }
        for (const std::uint32_t rank : stage.ranks) {
            std::vector<double> excesses;
            for (std::size_t step = 0; step < work.steps; ++step)
                if (work.at(rank, step).known)
                    excesses.push_back(figure(work.at(rank, step).effort) - m_mediansNs[step]);
            m_stepsSeen.push_back(static_cast<double>(excesses.size()));
            m_steadyNs.push_back(lowerQuantile(std::move(excesses), 0.4));
        }
        m_noiseNs = stepNoiseNs();
        m_spreadNs = rankSpreadNs();
        m_passingNs = passingLimitNs();
    }

    double excessNs(std::size_t place) const { return m_steadyNs[place]; }
    bool isSlow(std::size_t place) const { return m_steadyNs[place] > limitNs(m_stepsSeen[place]); }
    bool isSlowIn(std::size_t place, std::size_t step) const {
        return surpriseNs(place, step) >= m_passingNs;
    }

private:
    // From how the gap between two neighbours changes from one step to the next, in which neither a slow
    // rank nor a long step shows. The fewer such changes there are, the more an assumed noise counts.
    double stepNoiseNs() const {
        std::vector<double> changes;
        for (std::size_t i = 1; i < m_stage.ranks.size(); ++i) {
            std::optional<double> before;
            for (std::size_t step = 0; step < m_work.steps; ++step) {
                const StepEffort& one = m_work.at(m_stage.ranks[i - 1], step);
                const StepEffort& other = m_work.at(m_stage.ranks[i], step);
                if (!one.known || !other.known)
                    continue;
                const double gapNs = m_figure(one.effort) - m_figure(other.effort);
                if (before)
                    changes.push_back(std::abs(gapNs - *before) / 2);
                before = gapNs;
            }
        }
        // A spike counts as no more than a large ordinary change.
        const double largestNs = 3 * lowerQuantile(changes, changes.size() < 4 ? 1 : 0.5) / quartileInSigmas;
        double squares = 0;
        for (const double changeNs : changes)
            squares += std::pow(std::min(changeNs, largestNs), 2);
        const auto count = static_cast<double>(changes.size());
        // As in Student's test, noise that was seen only a few times may well be larger.
        const double seenNs = count > 0 ? std::sqrt(squares / count) * (1 + (3 + 4 / count) / count) : 0;
        // In a single step, the spread of the ranks holds the noise too.
        const double samples = std::max(count, std::floor(static_cast<double>(m_stage.ranks.size()) / 4));
        const double outsideNs = std::max(0.0, m_usualNs - m_stage.usual[m_work.steps / 2].compute);
        return std::max({seenNs, assumedWorkNoise * m_usualNs / std::sqrt(samples + 1),
                         assumedHostNoise * outsideNs / (samples + 1)});
    }

    // How much healthy ranks differ for good, from the faster half alone.
    double rankSpreadNs() const {
        const auto ranks = static_cast<double>(m_steadyNs.size());
        if (ranks < 5 && m_work.steps > 1)
            return 0;
        return (lowerQuantile(m_steadyNs) - lowerQuantile(m_steadyNs, 0.25)) / quartileInSigmas *
               (m_work.steps > 1 ? 1 : 1 + 4 / ranks);
    }

    double limitNs(double steps) const {
        // Normal noise takes one of the job's ranks this far in fewer than one job in a thousand.
        const double sigmas = std::sqrt(2 * std::log(500.0 * static_cast<double>(m_work.stageOf.size())));
        const double errorNs = m_noiseNs * std::sqrt((1 + 1 / static_cast<double>(m_stage.ranks.size() - 1)) /
                                                     std::max(steps, 1.0));
        return std::max({sigmas * std::max(errorNs, m_spreadNs), leastSteadyExcess * m_usualNs,
                         m_work.onHost ? steadySchedulerNs : 0});
    }

    // Beyond what is usual for the rank itself, where there are the steps to tell.
    double surpriseNs(std::size_t place, std::size_t step) const {
        return m_figure(m_work.at(m_stage.ranks[place], step).effort) - m_mediansNs[step] -
               (m_work.steps > 3 ? m_steadyNs[place] : 0);
    }

    // Noise has long tails, so a slow step counts only beyond a clear gap above all the ordinary ones.
    double passingLimitNs() const {
        std::vector<double> distances;
        for (std::size_t i = 0; i < m_stage.ranks.size(); ++i)
            for (std::size_t step = 0, end = isSlow(i) ? 0 : m_work.steps; step < end; ++step)
                if (m_work.at(m_stage.ranks[i], step).known)
                    distances.push_back(std::abs(surpriseNs(i, step)));
        // The median of a few ranks is one of them, whose noise shows only from step to step.
        std::vector<double> drifts;
        for (std::size_t step = 1; step < m_work.steps && m_stage.ranks.size() < 8; ++step)
            drifts.push_back(std::abs(m_mediansNs[step] - m_mediansNs[step - 1]));
        const double driftNs = lowerQuantile(drifts) * (1 + 8 / static_cast<double>(m_work.steps));
        const double leastNs =
            std::max({leastPassingExcess * m_usualNs, 6 * driftNs, m_work.onHost ? passingSchedulerNs : 0});
        std::ranges::sort(distances);
        double squares = 0;
        for (std::size_t i = 0; i < distances.size(); ++i) {
            // Once may be chance more easily than twice.
            const double times = i + 1 < distances.size() ? 12 : 24;
            if (i >= 2 && 2 * i >= distances.size() && m_work.steps > 1 && distances[i] > leastNs &&
                distances[i] > 3 * distances[i - 1] &&
                distances[i] > times * std::sqrt(squares / static_cast<double>(i - 1)))
                return distances[i];
            squares += distances[i] * distances[i];
        }
        return std::numeric_limits<double>::infinity();
    }

    const OwnWork& m_work;
    const StageEffort& m_stage;
    Figure m_figure;
    double m_usualNs;
    std::vector<double> m_mediansNs; // for each step
    std::vector<double> m_steadyNs;  // for each rank: the excess that it has in most steps
    std::vector<double> m_stepsSeen;
    double m_noiseNs = 0;
    double m_spreadNs = 0;
    double m_passingNs = 0;
};

// Judges the ranks of one stage.
class PeerJury {
public:
    PeerJury(const Cluster& cluster, const OwnWork& work, const StageEffort& stage)
        : m_cluster(cluster), m_work(work), m_stage(stage), m_usualNs(lowerQuantile(stage.usualNs)),
          m_whole(work, stage, [](const Effort& effort) { return effort.own(); }) {}

    void addSuspects(std::vector<Suspect>& suspects) const {
        // One kind of work may be quiet where the whole is noisy.
        const FigureTest compute(m_work, m_stage, [](const Effort& effort) { return effort.compute; });
        const FigureTest loading(m_work, m_stage, [](const Effort& effort) { return effort.loading; });
        const FigureTest host(m_work, m_stage, [](const Effort& effort) { return effort.host; });
        const std::vector<double> pauses = loneCollectionsNs();
        for (std::size_t i = 0; i < m_stage.ranks.size(); ++i) {
            const std::uint32_t rank = m_stage.ranks[i];
            const bool steady = m_whole.excessNs(i) > leastSteadyExcess * m_usualNs &&
                                (m_whole.isSlow(i) || compute.isSlow(i) || loading.isSlow(i));
            Suspect suspect{.rank = rank,
                            .peer = rank != m_stage.typical ? m_stage.typical : m_stage.ranks[i == 0 ? 1 : 0],
                            .steady = steady};
            for (std::uint32_t step = 0; step < m_work.steps; ++step) {
                const double excessNs = m_work.excessNs(suspect.rank, step);
                const double pauseNs = pauses[i * m_work.steps + step];
                SlowStep slow{step, excessNs, m_stage.usual[step]};
                if (steady
                        ? excessNs > leastSteadyExcess * m_stage.usualNs[step] / 2
                        : (m_whole.isSlowIn(i, step) || compute.isSlowIn(i, step) ||
                           loading.isSlowIn(i, step) || host.isSlowIn(i, step) || showsCause(rank, step)) &&
                              excessNs > leastPassingExcess * m_stage.usualNs[step]) {
                    suspect.steps.push_back(slow);
                } else if (pauseNs > leastSteadyExcess * m_work.stepNs[step]) {
                    slow.excessNs = pauseNs;
                    slow.expected = m_work.at(suspect.rank, step).effort;
                    slow.expected.collecting -= pauseNs;
                    suspect.steps.push_back(slow);
                }
            }
            if (!suspect.steps.empty())
                suspects.push_back(std::move(suspect));
        }
    }

private:
    // More kernels, a lower clock and a far longer wait for data are recorded, and so need no statistics.
    bool showsCause(std::uint32_t rank, std::size_t step) const {
        const Effort& own = m_work.at(rank, step).effort;
        const Effort& usual = m_stage.usual[step];
        const double leastNs = leastPassingExcess * m_stage.usualNs[step];
        const bool moreWork = own.kernels > 1.02 * usual.kernels && usual.kernels > 0;
        const bool lowClock = own.cycles > 0 && own.megahertz() < 0.95 * usual.megahertz();
        return !m_work.onHost && (((moreWork || lowClock) && own.compute - usual.compute > leastNs) ||
                                  own.loading - usual.loading >
                                      std::max(leastSteadyExcess * m_work.stepNs[step], usual.loading));
    }

    // Garbage collection is recorded, so it needs no statistics. It is compared stretch by stretch: ranks
    // that all collect in every step, each at another moment, hold each other up in turn.
    std::vector<double> loneCollectionsNs() const {
        std::vector<double> pauses(m_stage.ranks.size() * m_work.steps);
        for (std::size_t step = 0; step < m_work.steps; ++step) {
            std::vector<std::vector<double>> byStretch;
            for (std::size_t i = 0; i < m_stage.ranks.size() && m_stage.usual[step].collecting > 0; ++i)
                forEachCollection(i, step, [&](std::size_t stretch, double timeNs) {
                    byStretch.resize(std::max(byStretch.size(), stretch + 1));
                    byStretch[stretch].push_back(timeNs);
                });
            std::vector<double> usual;
            usual.reserve(byStretch.size());
            for (std::vector<double>& times : byStretch)
                usual.push_back(lowerQuantile(std::move(times)));
            for (std::size_t i = 0; i < m_stage.ranks.size(); ++i)
                if (m_work.at(m_stage.ranks[i], step).effort.collecting > 0)
                    forEachCollection(i, step, [&](std::size_t stretch, double timeNs) {
                        pauses[i * m_work.steps + step] +=
                            std::max(0.0, timeNs - (stretch < usual.size() ? usual[stretch] : 0));
                    });
        }
        return pauses;
    }

    template <typename Visit>
    void forEachCollection(std::size_t place, std::size_t step, const Visit& visit) const {
        const StepEffort& cell = m_work.at(m_stage.ranks[place], step);
        const auto& exchanges = m_cluster.ranks[m_stage.ranks[place]].digest->exchanges;
        for (std::uint32_t i = cell.firstExchange; cell.known && i < cell.endExchange; ++i)
            visit(i - cell.firstExchange,
                  Effort::of(exchanges[i].before.value_or(model::WorkSplit{})).collecting);
    }

    const Cluster& m_cluster;
    const OwnWork& m_work;
    const StageEffort& m_stage;
    double m_usualNs;
    FigureTest m_whole;
};

} // namespace

std::vector<Suspect> suspectsWithinStages(const Cluster& cluster, const OwnWork& work) {
    std::vector<Suspect> suspects;
    for (const StageEffort& stage : work.stages)
        if (stage.ranks.size() > 1 && work.steps > 0)
            PeerJury(cluster, work, stage).addSuspects(suspects);
    return suspects;
}

} // namespace analysis

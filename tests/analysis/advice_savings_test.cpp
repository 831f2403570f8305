// The saving that is predicted for a planted fault, against what the simulator gains without the fault.
// STEPSCOPE_SEEDS=FIRST,COUNT tries other jobs.
#include "analysis/compare/pairing.h"
#include "tests/simulator/simulator.h"
#include "tests/support/advised_job.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

#include <numeric>

namespace tests {

class AdviceSavingsTest : public QObject {
    Q_OBJECT

    using FaultKind = simulator::FaultKind;

    static std::vector<int> seeds(int count, std::vector<int> hardOnes = {}) {
        const QStringList given = qEnvironmentVariable("STEPSCOPE_SEEDS").split(',');
        const bool asked = given.size() == 2;
        std::vector<int> all(static_cast<std::size_t>(asked ? std::max(0, given[1].toInt()) : count));
        std::iota(all.begin(), all.end(), asked ? given[0].toInt() : 0);
        if (!asked)
            all.insert(all.end(), hardOnes.begin(), hardOnes.end());
        return all;
    }

    static analysis::advice::Request simulated(const simulator::JobSpec& spec, const QString& folder) {
        simulator::writeJob(spec, QDir(folder).filesystemPath());
        return adviceRequestFor(folder);
    }

    // The rule that names the fault on a rank by itself.
    static const char* ruleFor(FaultKind kind) {
        switch (kind) {
        case FaultKind::DataLoading: return "dataloader";
        case FaultKind::Host: return "host_stall";
        case FaultKind::GarbageCollection: return "gc";
        case FaultKind::Frequency: return "frequency";
        case FaultKind::Link: return "slow_link";
        default: return "kernel_compare";
        }
    }

    // A saving leaves out warm-up, in which the host is slower and a fault costs more or less than later.
    static model::Nanos costWithoutWarmUpNs(const simulator::JobTruth& truth,
                                            const analysis::path::DependencyGraph& graph) {
        model::Nanos totalNs = 0, count = 0;
        for (std::uint32_t place = 0; place < graph.ranks().size(); ++place) {
            const std::vector<std::int64_t>& costsNs =
                truth.stepCostsNs.at(graph.ranks()[place]->number.value_or(0));
            const bool warmsUp =
                analysis::compare::useOfSteps(graph.walls(place)).at(0) == analysis::compare::StepUse::WarmUp;
            totalNs += std::reduce(costsNs.begin() + (warmsUp ? 1 : 0), costsNs.end());
            count += std::ssize(costsNs) - (warmsUp ? 1 : 0);
        }
        return totalNs / count;
    }

    struct Tally {
        int jobs = 0;
        int near = 0;
        int nearWithWarmUp = 0;

        void add(const simulator::JobSpec& spec, const analysis::advice::Request& request,
                 const analysis::advice::Finding* finding) {
            const simulator::JobTruth truth = simulator::truthOf(spec);
            const model::Nanos truthNs = costWithoutWarmUpNs(truth, *request.graph);
            const model::Nanos predictedNs = finding ? finding->savingNs.value_or(0) : 0;
            const auto isNear = [&](model::Nanos costNs) { // a fault may be hidden
                return std::abs(predictedNs - costNs) <= std::max<model::Nanos>(costNs / 10, 10'000);
            };
            ++jobs;
            near += isNear(truthNs) ? 1 : 0;
            nearWithWarmUp += isNear(truth.costNs) ? 1 : 0;
            if (!isNear(truthNs))
                qInfo("%s predicts %.2f ms of %.2f: %s", finding ? finding->rule.c_str() : "nothing",
                      static_cast<double>(predictedNs) / 1e6, static_cast<double>(truthNs) / 1e6,
                      simulator::optionsOf(spec).c_str());
        }

        void verify() const {
            qInfo("%d of %d are within 10%%; %d of a gain that includes warm-up", near, jobs, nearWithWarmUp);
            QCOMPARE(near, jobs);
        }
    };

private Q_SLOTS:
    void aFaultOfOneRankAloneIsPricedWithinATenth() {
        Tally tally;
        for (const int seed : seeds(14, {38})) { // a collection that is hidden, except in warm-up
            Random random(static_cast<std::uint64_t>(seed));
            const auto kind = static_cast<FaultKind>(1 + seed / 2 % 7);
            // A GPU's trace does not record its clock.
            const bool ascend = seed % 2 == 0 || kind == FaultKind::Frequency;
            simulator::JobSpec spec{.vendor = ascend ? simulator::Vendor::Ascend : simulator::Vendor::Kineto,
                                    .ranks = 1,
                                    .steps = 4,
                                    .layers = 2,
                                    .seed = static_cast<std::uint64_t>(seed),
                                    .form = simulator::Form::Text,
                                    .counters = false,
                                    .cluster = simulator::ClusterSpec{.brief = true}};
            const Scratch scratch;
            const std::vector<model::RankPtr> healthy =
                simulated(spec, scratch.path("healthy")).graph->ranks();
            // Even the healthy loader takes 4 ms, which the remedy takes away too.
            const std::int64_t leastDelayMs = kind == FaultKind::DataLoading ? 45 : 10;
            spec.cluster->fault = {.kind = kind,
                                   .percent = 20 + static_cast<int>(random.below(60)),
                                   .delayNs = (leastDelayMs + random.below(40)) * 1'000'000};
            if (ascend) // the rated clock
                scratch.write("faulty/rank0_ascend_pt/PROF_1/device_0/info.json.0",
                              R"({"DeviceInfo":[{"aic_frequency":"1800"}]})");
            analysis::advice::Request request = simulated(spec, scratch.path("faulty"));
            // Nothing in a single capture says how long its kernels should take.
            if (ruleFor(kind) == std::string_view("kernel_compare"))
                request.baselines = healthy;
            tally.add(spec, request, findingOf(analysis::advice::advise(request), ruleFor(kind)));
        }
        tally.verify();
    }

    void aFaultAmongSeveralRanksIsPricedWithinATenth() {
        Tally tally;
        // Links of two transports; longer sequences and more kernels on the last stage; a few more kernels
        // between collectives; collections and shapes that the digests show on only some of their ranks;
        // a low clock that wanders, among peers and within a stage of two.
        for (const int seed : seeds(24, {65, 70, 130, 164, 196, 403, 709, 1129})) {
            const simulator::JobSpec spec = simulator::drawJob(static_cast<std::uint64_t>(seed), true);
            const Scratch scratch;
            const analysis::advice::Request request = simulated(spec, scratch.path("job"));
            const analysis::advice::Advice advice = analysis::advice::advise(request);
            const analysis::advice::Finding* finding = nullptr;
            // A delay that strikes all that load data, say, makes no straggler.
            for (const char* rule : {"slow_rank", "pp_stage", ruleFor(spec.cluster->fault.kind)})
                finding =
                    finding
                        ? finding
                        : findingOf(advice, spec.cluster->fault.kind == FaultKind::Link ? "slow_link" : rule);
            tally.add(spec, request, finding);
        }
        tally.verify();
    }

    void noRankOrLinkOfAHealthyJobIsBlamed() {
        for (const int seed : seeds(4)) {
            const Scratch scratch;
            const analysis::advice::Advice advice = analysis::advice::advise(
                simulated(simulator::drawJob(static_cast<std::uint64_t>(seed), false), scratch.path("job")));
            for (const char* rule : {"slow_rank", "pp_stage", "slow_link", "retransmission", "host_stall",
                                     "gc", "kernel_compare"})
                QVERIFY2(!findingOf(advice, rule), qPrintable(QString("%1 on seed %2").arg(rule).arg(seed)));
        }
    }
};

STEPSCOPE_SUITE(AdviceSavingsTest);

} // namespace tests

#include "advice_savings_test.moc"

// The saving that is predicted for a planted fault, against what the simulator gains without the fault.
// STEPSCOPE_SEEDS=FIRST,COUNT tries other jobs.
#include "tests/simulator/simulator.h"
#include "tests/support/advised_job.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests {

class AdviceSavingsTest : public QObject {
    Q_OBJECT

    using FaultKind = simulator::FaultKind;

    static std::pair<int, int> seeds(int count) {
        const QStringList given = qEnvironmentVariable("STEPSCOPE_SEEDS").split(',');
        return given.size() == 2 ? std::pair(given[0].toInt(), given[1].toInt()) : std::pair(0, count);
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

    static bool isWithinATenth(const simulator::JobSpec& spec, const analysis::advice::Finding* finding) {
        const model::Nanos truthNs = simulator::truthOf(spec).costNs;
        const model::Nanos predictedNs = finding ? finding->savingNs.value_or(0) : 0;
        const bool near = std::abs(predictedNs - truthNs) <=
                          std::max<model::Nanos>(truthNs / 10, 10'000); // a fault may be hidden
        if (!near)
            qInfo("%s predicts %.2f ms of %.2f: %s", finding ? finding->rule.c_str() : "nothing",
                  static_cast<double>(predictedNs) / 1e6, static_cast<double>(truthNs) / 1e6,
                  simulator::optionsOf(spec).c_str());
        return near;
    }

private Q_SLOTS:
    void aFaultOfOneRankAloneIsPricedWithinATenth() {
        const auto [first, count] = seeds(14);
        int near = 0;
        for (int seed = first; seed < first + count; ++seed) {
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
            near += isWithinATenth(spec, findingOf(analysis::advice::advise(request), ruleFor(kind))) ? 1 : 0;
        }
        qInfo("%d of %d are within 10%%", near, count);
        QCOMPARE(near, count);
    }

    void aFaultAmongSeveralRanksIsPricedWithinATenth() {
        const auto [first, count] = seeds(24);
        int near = 0;
        for (int seed = first; seed < first + count; ++seed) {
            const simulator::JobSpec spec = simulator::drawJob(static_cast<std::uint64_t>(seed), true);
            const Scratch scratch;
            const analysis::advice::Advice advice =
                analysis::advice::advise(simulated(spec, scratch.path("job")));
            const analysis::advice::Finding* finding = nullptr;
            // A delay that strikes all that load data, say, makes no straggler.
            for (const char* rule : {"slow_rank", "pp_stage", ruleFor(spec.cluster->fault.kind)})
                finding =
                    finding
                        ? finding
                        : findingOf(advice, spec.cluster->fault.kind == FaultKind::Link ? "slow_link" : rule);
            near += isWithinATenth(spec, finding) ? 1 : 0;
        }
        qInfo("%d of %d are within 10%%", near, count);
        QVERIFY(10 * near >= 9 * count); // a link that is only a little slow, say, is not named at all
    }

    void noRankOrLinkOfAHealthyJobIsBlamed() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Scratch scratch;
            const analysis::advice::Advice advice =
                analysis::advice::advise(simulated(simulator::drawJob(seed, false), scratch.path("job")));
            for (const char* rule : {"slow_rank", "pp_stage", "slow_link", "retransmission", "host_stall",
                                     "gc", "kernel_compare"})
                QVERIFY2(!findingOf(advice, rule), rule);
        }
    }
};

STEPSCOPE_SUITE(AdviceSavingsTest);

} // namespace tests

#include "advice_savings_test.moc"

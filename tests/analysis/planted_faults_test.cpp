// Simulated pairs with one fault at random, or with rounding alone. STEPSCOPE_SEEDS sets how many.
#include "analysis/accuracy/accuracy_words.h"
#include "importers/discovery.h"
#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class PlantedFaultsTest : public QObject {
    Q_OBJECT

    using Options = simulator::dumps::Options;
    using FaultKind = simulator::dumps::FaultKind;
    using Mode = simulator::dumps::Mode;
    using Level = simulator::dumps::Level;
    using Dtype = simulator::dumps::Dtype;

    struct Trial {
        simulator::dumps::PairTruth truth;
        analysis::RunComparison run;
    };

    static int trials(int usual) {
        const int asked = qEnvironmentVariableIntValue("STEPSCOPE_SEEDS");
        return asked > 0 ? asked : usual;
    }

    static Options randomOptions(Random& random) {
        return {.seed = static_cast<std::uint64_t>(random.below(1'000'000)),
                .blocks = 1 + static_cast<int>(random.below(4)),
                .steps = 1 + static_cast<int>(random.below(3)),
                .ranks = random.oneIn(3) ? 2 : 1,
                .level = random.oneIn(3) ? Level::L1 : Level::Mix,
                .mode = random.oneIn(25)  ? Mode::Tensors
                        : random.oneIn(6) ? Mode::Checksums
                                          : Mode::Statistics,
                .dtype = static_cast<Dtype>(random.below(3)),
                .framework = static_cast<simulator::dumps::Framework>(random.oneIn(5) ? 1 : 0),
                .noise = random.below(1'000'000),
                .insertions = static_cast<int>(random.below(4)),
                .insertionSeed = static_cast<std::uint64_t>(random.below(1'000'000))};
    }

    static Trial compared(const Options& options, int removals) {
        const Scratch scratch;
        Trial trial{simulator::dumps::writePair(options, scratch.path().toStdU16String(), removals)};
        const auto runAt = [&](const char* side) {
            return importers::discover({scratch.path(side)}).dumps.at(0);
        };
        trial.run = analysis::compareRuns({runAt("target"), runAt("golden")});
        return trial;
    }

    static bool namesTheFault(const Trial& trial) {
        const simulator::dumps::FaultTruth& fault = *trial.truth.target.fault;
        const std::vector<analysis::RootCause>& causes = trial.run.causes;
        return !causes.empty() && causes[0].step == fault.step && causes[0].rank == fault.rank &&
               std::ranges::count(fault.names, causes[0].op) > 0;
    }

    static QString described(const Options& options, const Trial& trial) {
        const analysis::RunAnswer answer = analysis::answerOf(trial.run);
        const auto& fault = trial.truth.target.fault;
        return QString("level %1, mode %2, dtype %3; planted %4 in %5 at step %6, changing the norm by %7; "
                       "got: %8 %9")
            .arg(static_cast<int>(options.level))
            .arg(static_cast<int>(options.mode))
            .arg(static_cast<int>(options.dtype))
            .arg(fault ? static_cast<int>(options.fault->kind) : -1)
            .arg(fault ? fault->api.c_str() : "nothing")
            .arg(fault ? fault->step : 0)
            .arg(fault ? fault->normChange : 0)
            .arg(answer.headline.c_str(), answer.reason.c_str());
    }

private Q_SLOTS:
    void oneFaultIsFoundFirst() {
        Random random(4);
        const int count = trials(400);
        int missed = 0;
        for (int done = 0; done < count;) {
            Options options = randomOptions(random);
            // Statistics cannot show a rotation, and coarser rounding is a fault only in float32.
            auto kind = static_cast<FaultKind>(random.below(options.mode == Mode::Tensors ? 7 : 6));
            kind = kind == FaultKind::Coarse && options.dtype != Dtype::Float32 ? FaultKind::Scale : kind;
            const double amount = options.dtype == Dtype::Float32 ? 0.01 : 0.2;
            options.fault = {
                kind, static_cast<int>(random.index(simulator::dumps::eligibleCalls(options).size())),
                static_cast<int>(random.below(options.steps)), static_cast<int>(random.below(options.ranks)),
                (kind == FaultKind::Scale ? 1 : 0) + amount * static_cast<double>(1 + random.below(5))};
            const Trial trial = compared(options, static_cast<int>(random.below(3)));
            // Zeroing what was next to nothing, or a part of a masked tensor, leaves no trace in the dump.
            const simulator::dumps::FaultTruth& fault = *trial.truth.target.fault;
            if (fault.elementChange == 0 ||
                (kind == FaultKind::ZeroPart && options.mode != Mode::Tensors && fault.normChange < 0.01))
                continue;
            ++done;
            if (!namesTheFault(trial) && ++missed < 40)
                qInfo().noquote() << described(options, trial);
        }
        qInfo() << "Found first:" << count - missed << "of" << count;
        QVERIFY(missed * 100 <= count);
    }

    void roundingAloneHasNoRootCause() {
        Random random(5);
        int named = 0;
        for (int done = 0; done < trials(300); ++done) {
            Options options = randomOptions(random);
            options.level = random.oneIn(6) ? Level::L0 : options.level;
            options.batched = random.oneIn(2);
            const Trial trial = compared(options, static_cast<int>(random.below(3)));
            if (!trial.run.causes.empty() && ++named < 40)
                qInfo().noquote() << described(options, trial);
        }
        QCOMPARE(named, 0);
    }

    void onlyInsertedCallsAreUnmatched() {
        Random random(6);
        for (int done = 0; done < trials(100); ++done) {
            Options options = randomOptions(random);
            options.steps = options.ranks = 1;
            options.insertions = static_cast<int>(random.below(12));
            const Trial trial = compared(options, static_cast<int>(random.below(12)));
            const analysis::Comparison& comparison = *trial.run.kept.at(0);
            for (const analysis::ComparedCall& call : comparison.calls) {
                const auto& inserted =
                    (call.target != model::noIndex ? trial.truth.target : trial.truth.golden).inserted;
                const std::string name(comparison.nameOf(call));
                QVERIFY2(call.verdict != analysis::Verdict::Unmatched ||
                             std::ranges::count(inserted, name) > 0,
                         name.c_str());
            }
        }
    }

    void whatDiffersFromTheStartIsSaid_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("topic");
        QTest::newRow("data") << static_cast<int>(FaultKind::OtherData) << 0;
        QTest::newRow("weight") << static_cast<int>(FaultKind::OtherWeight) << 1;
        QTest::newRow("dtype") << static_cast<int>(FaultKind::OtherDtype) << 2;
    }
    void whatDiffersFromTheStartIsSaid() {
        QFETCH(int, kind);
        QFETCH(int, topic);
        for (const Level level : {Level::L0, Level::L1, Level::Mix}) {
            const Trial trial = compared({.steps = 2,
                                          .level = level,
                                          .mode = Mode::Checksums,
                                          .noise = 1,
                                          .fault = {{static_cast<FaultKind>(kind), 5}}},
                                         0);
            const std::array<analysis::StartFact, 4> facts = analysis::startFactsOf(trial.run);
            for (std::size_t own = 0; own < facts.size(); ++own)
                QCOMPARE(facts[own].differing > 0, own == static_cast<std::size_t>(topic));
            QCOMPARE(trial.run.causes.size(), topic == 2 ? 0U : 1U); // another dtype throughout is rounding
            QVERIFY2(topic == 2 ||
                         trial.run.causes[0].cause.kind ==
                             (topic == 0 ? analysis::CauseKind::Input : analysis::CauseKind::Weights),
                     analysis::answerOf(trial.run).reason.c_str());
        }
    }

    void aBackwardCallThatHidesItsGradientsIsStillNamed() {
        Options options{.level = Level::L1, .batched = true, .noise = 1};
        const std::vector<std::string> calls = simulator::dumps::eligibleCalls(options);
        options.fault = {
            FaultKind::Scale,
            static_cast<int>(std::ranges::find(calls, "Functional.linear.3.backward") - calls.begin())};
        const Trial trial = compared(options, 0);
        QVERIFY(!trial.truth.target.fault->recorded);
        QCOMPARE(trial.run.causes.at(0).op, std::string("Functional.linear.3.backward"));
    }
};

STEPSCOPE_SUITE(PlantedFaultsTest);

} // namespace tests

#include "planted_faults_test.moc"

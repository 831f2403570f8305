// NaN and Inf planted at random in simulated training runs.
#include "analysis/accuracy/non_finite.h"
#include "importers/msprobe/dump_reader.h"
#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class NonFiniteRunsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void thePlantedCallComesFirstAndCleanRunsHaveNoOrigin() {
        namespace dumps = simulator::dumps;
        Random random(9);
        const auto upTo = [&](int count) { return static_cast<int>(random.below(count)); };
        for (int round = 0; round < 60; ++round) {
            dumps::Options options{.seed = static_cast<std::uint64_t>(round),
                                   .blocks = 1 + upTo(2),
                                   .steps = 2,
                                   .ranks = 1 + upTo(3)};
            options.level = static_cast<dumps::Level>(upTo(3));
            options.dtype = static_cast<dumps::Dtype>(upTo(3));
            options.framework = static_cast<dumps::Framework>(upTo(2));
            options.batched = random.oneIn(2);
            options.insertions = upTo(3);
            const std::vector<std::string> calls = dumps::eligibleCalls(options);
            if (!random.oneIn(6))
                options.fault = {random.oneIn(2) ? dumps::FaultKind::NaN : dumps::FaultKind::Infinity,
                                 upTo(static_cast<int>(calls.size())), upTo(2), upTo(options.ranks)};
            const Scratch scratch;
            const dumps::Truth truth = dumps::writeRun(options, scratch.path("run").toStdU16String());
            std::vector<analysis::DumpHealth> run;
            for (int index = 0; index < std::ssize(truth.files); ++index) {
                model::Diagnostics diagnostics;
                const auto dump = importers::msprobe::readDump(
                    QString::fromStdU16String(truth.files[index].u16string()), diagnostics);
                dump->step = index / options.ranks;
                dump->rank = index % options.ranks;
                run.push_back(analysis::checkDump(*dump));
            }
            const std::vector<analysis::NonFiniteOrigin> origins = analysis::nonFiniteOrigins(run);
            const std::string said = "round " + std::to_string(round) + ", planted in " +
                                     (truth.fault ? truth.fault->api : "none") + ": " +
                                     analysis::nonFiniteAnswer(run);
            if (!truth.fault) {
                QVERIFY2(origins.empty(), said.c_str());
            } else if (truth.fault->recorded) {
                QVERIFY2(!origins.empty(), said.c_str());
                const analysis::DumpHealth& found = origins.front().dump;
                QVERIFY2(found.step == truth.fault->step && found.rank == truth.fault->rank &&
                             found.first->op == truth.fault->api,
                         said.c_str());
            } else if (!origins.empty() && !truth.fault->names.empty()) {
                // The changed tensor was not dumped, so the call that first shows it may be a later one.
                const analysis::DumpHealth& found = origins.front().dump;
                QVERIFY2(found.step == truth.fault->step && found.rank == truth.fault->rank, said.c_str());
            }
        }
    }
};

STEPSCOPE_SUITE(NonFiniteRunsTest);

} // namespace tests

#include "non_finite_runs_test.moc"

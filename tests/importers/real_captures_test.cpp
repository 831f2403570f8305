// Extra checks on real captures, which do not ship with the project.
#include "analysis/ranks/rank_facts.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class RealCapturesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void kernelsFindTheirOperators_data() {
        QTest::addColumn<int>("kernels");
        QTest::addColumn<bool>("withCalls");
        QTest::newRow("ascend/text-level2") << 191 << true;
        QTest::newRow("ascend/db-level2") << 191 << true;
        QTest::newRow("ascend/text-level0") << 191 << false;
        QTest::newRow("kineto/nccl") << 2700 << true;
        QTest::newRow("kineto/multi-rank") << 1154 << true;
        QTest::newRow("kineto/legacy-2021") << 8868 << true;
    }

    void kernelsFindTheirOperators() {
        QFETCH(int, kernels);
        QFETCH(bool, withCalls);
        const QString folder = QString(STEPSCOPE_SOURCE "/../shared/data/") + QTest::currentDataTag();
        if (!QFileInfo::exists(folder))
            QSKIP("the real captures are not in ../shared/data");
        const importers::Loaded loaded = loadFolder(folder).at(0);
        QCOMPARE(warningsIn(loaded.diagnostics), 0);
        QCOMPARE(analysis::countRank(loaded.rank).kernels, kernels);
        const auto tied = [&](const model::Launch& launch) {
            return model::isKernelOrCollective(loaded.rank->slices.kind[launch.work]) &&
                   launch.op != model::noSlice && (launch.call != model::noSlice) == withCalls;
        };
        QCOMPARE(std::ranges::count_if(loaded.rank->launches, tied), kernels);
    }
};

STEPSCOPE_SUITE(RealCapturesTest);

} // namespace tests

#include "real_captures_test.moc"

// The fuzzers start from inputs that are really read, and what they have found stays mended.
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tests {

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seedsAreReadAndFindingsSurvived_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : fuzz::Target::names())
            QTest::newRow(qPrintable(name)) << name;
    }
    // Some findings fail only under the sanitizers.
    void seedsAreReadAndFindingsSurvived() {
        QFETCH(QString, name);
        const fuzz::Target target(name);
        for (const QFileInfo& finding :
             QDir(STEPSCOPE_SOURCE "/tests/fuzz/findings").entryInfoList({name + "-*"}))
            target.read(fuzz::contentOf(finding.filePath()));
        QVERIFY(!target.seeds().empty());
        for (const std::string& seed : target.seeds())
            QVERIFY2(target.read(seed), QByteArray::fromStdString(seed.substr(1, 200)));
    }
};

STEPSCOPE_SUITE(FuzzTargetsTest);

} // namespace tests

#include "fuzz_targets_test.moc"

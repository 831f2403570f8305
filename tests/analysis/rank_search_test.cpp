// The first difference and the first overflow across ranks.
#include "analysis/msprobe/first_difference.h"
#include "analysis/msprobe/overflow_check.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tests {

class RankSearchTest : public QObject {
    Q_OBJECT

    // A letter for each call: "c" computes and "r" reduces. A capital's output is `bad`, and so are both
    // sides of a "!", which reduces.
    static model::DumpPtr rankOf(const QString& letters, int rank, const QString& bad) {
        QStringList entries;
        for (const QChar letter : letters) {
            const QString stem = letter.toLower() == 'c' ? "Torch.add" : "Distributed.all_reduce";
            entries << small::call(QString("%1.%2.forward").arg(stem).arg(entries.size()),
                                   small::tensor(letter == '!' ? bad : "1.0"),
                                   small::tensor(letter.isLower() ? "1.0" : bad));
        }
        const std::shared_ptr<model::Dump> dump = small::dump(entries);
        dump->rank = rank;
        return dump;
    }

    static QString placesOf(const analysis::MsprobeFindings& findings) {
        QStringList places;
        for (const analysis::FoundCall& found : findings.calls)
            places << QString("%1:%2").arg(found.dump).arg(found.call);
        return places.join(' ');
    }

private Q_SLOTS:
    void thePhasesComeInOrder_data() {
        QTest::addColumn<QString>("difference");
        QTest::addColumn<QString>("overflow");
        QTest::newRow("crc crc") << ""
                                 << "";
        QTest::newRow("cCCr CccR") << "0:1 1:0"
                                   << "0:1 1:0";
        QTest::newRow("rcCr Ccrr") << "1:0"
                                   << "1:0";
        QTest::newRow("rccRC rcC!c") << "1:2"
                                     << "1:2";
        QTest::newRow("rC!c rC!c") << "0:1 1:1"
                                   << "0:1";
        QTest::newRow("rCrC rcrc") << "0:1"
                                   << "0:3";
        QTest::newRow("rcRc rcrC") << "0:2"
                                   << "0:2";
        QTest::newRow("rcCC rCcc") << "0:2 1:1"
                                   << "0:2 1:1";
    }

    void thePhasesComeInOrder() {
        QFETCH(QString, difference);
        QFETCH(QString, overflow);
        std::vector<analysis::PairedDumps> pairs;
        std::vector<model::DumpPtr> dumps;
        for (const QString& letters : QString(QTest::currentDataTag()).split(' ')) {
            const auto rank = static_cast<int>(dumps.size());
            pairs.push_back(small::paired(rankOf(letters, rank, "1.6"), rankOf(letters, rank, "1.0")));
            dumps.push_back(rankOf(letters, rank, "NaN"));
        }
        const analysis::MsprobeFindings found = analysis::findFirstDifference(pairs);
        QCOMPARE(placesOf(found), difference);
        QCOMPARE(QJsonDocument::fromJson(found.json.c_str()).object().size(), difference.count(':'));
        QCOMPARE(placesOf(analysis::checkOverflow(dumps, importers::msprobe::entryText)), overflow);
    }

    void aSendIsLinkedToItsReceive() {
        const QString nan = small::tensor("NaN");
        const std::shared_ptr<model::Dump> receiver =
            small::dump({small::call("Distributed.all_reduce.0.forward"), small::call("Torch.add.0.forward"),
                         small::call("Torch.add.1.forward"),
                         small::call("Distributed.recv.0.forward", small::tensor(), nan,
                                     R"("src":)" + small::scalar("1"))});
        const std::shared_ptr<model::Dump> sender = small::dump(
            {small::call("Distributed.all_reduce.0.forward"), small::call("Torch.div.0.forward", {}, nan),
             small::call("Distributed.send.0.forward", nan + ',' + small::scalar("0"), {})});
        sender->rank = 1;
        const std::array<model::DumpPtr, 2> dumps{receiver, sender};
        QCOMPARE(placesOf(analysis::checkOverflow(dumps, importers::msprobe::entryText)), "1:1");
    }

    void anOverflowIsShownWithItsEntry() {
        const Scratch folder;
        const QString infinite = small::tensor("Infinity");
        const std::array<model::DumpPtr, 1> dumps{small::dump(
            folder,
            {small::call("Torch.empty.0.forward", {}, infinite),
             small::call("Torch.cat.0.forward", {}, '[' + infinite + ']'),
             small::call("Torch.exp.0.forward", small::scalar(R"("a, \"{b")"), infinite)},
            R"("Torch.exp.0.forward":"Module.a.A.forward.0","Module.a.A.forward.0":"Module.B.forward.0",
               "Module.B.forward.0":"Module.a.A.forward.0")")};
        QByteArray json =
            QByteArray::fromStdString(analysis::checkOverflow(dumps, importers::msprobe::entryText).json);
        const QJsonValue found = QJsonDocument::fromJson(json.replace("Infinity", "99"))["rank_0"][0];
        QCOMPARE(found["construct_info"].toArray(),
                 (QJsonArray{"Module.B.forward.0", "Module.a.A.forward.0", "Torch.exp.0.forward"}));
        QCOMPARE(found["data_info"]["input_args"][0]["value"].toString(), "a, \"{b");
        QCOMPARE(found["data_info"]["output"][0]["Max"].toInt(), 99);
    }

    void everyCallIsListedWithItsRows() {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        analysis::writeCallComparison(out, small::paired(rankOf("cCC", 0, "1.6"), rankOf("cc", 0, {})));
        const QJsonDocument calls = QJsonDocument::fromJson(out.data());
        QCOMPARE(calls["Torch.add.0.forward"]["is_same"], true);
        QCOMPARE(calls["Torch.add.1.forward"]["is_same"], false);
        QCOMPARE(calls["Torch.add.1.forward"]["op_items"][1]["NPU max"], 1.6);
        QCOMPARE(calls["Torch.add.1.forward"]["op_items"][1]["Bench max"], 1.0);
        QCOMPARE(calls["Torch.add.2.forward"]["op_items"][1]["Bench max"], "N/A");
    }
};

STEPSCOPE_SUITE(RankSearchTest);

} // namespace tests

#include "rank_search_test.moc"

// Finding and reading the pre-check's files, as written and as people save them.
#include "tests/support/small_prechecks.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace tests::prechecks {

class PrecheckReaderTest : public QObject {
    Q_OBJECT

    static QString details() {
        return QString::fromStdString(simulator::precheckDetails(
            {forward("Torch.exp.0", benchmark({{Metric::Rmse, "0.00000000745058"}}))}));
    }
    static std::optional<double> firstNumber(const importers::precheck::Sides& sides, Metric metric) {
        return sides.npu->number(sides.npu->outputs.at(0), metric);
    }

private Q_SLOTS:
    void theFilesOfATimeStampMakeASource() {
        const Scratch scratch;
        QVERIFY(simulator::writePrecheckSample(scratch.path()));
        scratch.write("npu/accuracy_checking_details_20260102030405.csv", details().toStdString());
        scratch.write("other.csv", "a,b\n1,2\n");
        QStringList found;
        for (const importers::StageSource& source : importers::discover({scratch.path()}).stages) {
            found << source.name + '|' + QString::number(source.files.size());
            QCOMPARE(importers::discover({source.path}).stages.at(0).files, source.files);
            QCOMPARE(importers::discover({source.files.back()}).stages.at(0).path, source.path);
        }
        QCOMPARE(found.join("; "), "npu 01-02 03:04:05|1; npu 01-01 12:00:00|2; gpu 01-01 12:00:00|2");
    }

    void aFileThatExcelSavedInGbkReadsTheSame() {
        QStringEncoder gbk("GB18030");
        if (!gbk.isValid())
            QSKIP("this Qt has no GBK");
        const QByteArray saved = gbk(details()
                                         .remove(QChar(0xFEFF))
                                         .replace("0.00000000745058", "7.45058E-09")
                                         .replace(" ,", ",")
                                         .replace("simulated", "模拟"));
        const Scratch scratch;
        const auto sides = read(scratch.write("renamed.csv", saved.toStdString()));
        QCOMPARE(messagesOf(sides.diagnostics), "");
        QCOMPARE(firstNumber(sides, Metric::Rmse), 7.45058e-09);
        QCOMPARE(firstNumber(sides, Metric::Relative), std::nullopt);
        QCOMPARE(sides.npu->strings[sides.npu->outputs[0].message], "模拟");
    }

    void whatIsMissingOrUnreadableIsNamed() {
        const Scratch scratch;
        const auto changed = [&](const char* from, const char* to) {
            return read(scratch.write("a.csv", details().replace(from, to).toStdString()));
        };
        const auto lacking = changed("均方根误差", "other");
        QCOMPARE(messagesOf(lacking.diagnostics),
                 "The file lacks these columns, whose cells count as blank: 均方根误差.\n");
        QCOMPARE(firstNumber(lacking, Metric::Balance), 0.125);
        QVERIFY(messagesOf(changed("0.00000000745058", "#NAME?").diagnostics)
                    .contains(R"(Line 2: "#NAME?" in column "均方根误差")"));
        QVERIFY(messagesOf(changed("pass", "ok").diagnostics)
                    .contains(R"("ok" in column "Status" is no verdict)"));
        QVERIFY(messagesOf(changed("API Name", "other").diagnostics).contains(R"(no column "API Name")"));
        const auto empty = read(scratch.write("accuracy_checking_details_1.csv", ""));
        QVERIFY(!empty.npu && messagesOf(empty.diagnostics).contains("empty"));
    }

    void sidesThatCannotBeComparedSayWhy() {
        const Scratch scratch;
        const QString npu = scratch.write("npu.csv", details().toStdString());
        const QString gpu = scratch.write("gpu.csv", details().toStdString());
        const QString verdicts = scratch.write(
            "v.csv", "API name,Forward Test Success,Backward Test Success,Message\nTorch.exp.0,pass,pass\n");
        QCOMPARE(messagesOf(read(npu, gpu).diagnostics), "");
        QVERIFY(messagesOf(read(gpu, npu).diagnostics).contains("swapped"));
        QVERIFY(messagesOf(read(npu, npu).diagnostics).contains("this one file"));
        const auto half = read(npu, verdicts);
        QVERIFY(half.npu && !half.gpu && messagesOf(half.diagnostics).contains("only verdicts"));
    }
};

STEPSCOPE_SUITE(PrecheckReaderTest);

} // namespace tests::prechecks

#include "precheck_reader_test.moc"

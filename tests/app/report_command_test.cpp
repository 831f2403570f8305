// `stepscope report` and --export to HTML.
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "ui/job.h"

#include <QFile>
#include <QStandardPaths>
#include <QUrl>

namespace tests {

class ReportCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* markup =
        "<img src=x onerror=alert(1)><script>document.title='ran'</script>&amp;";

    QString written(const QStringList& arguments, const QString& option = "-o") const {
        QFile file(m_scratch.path("页 面.html"));
        file.remove();
        const bool done = runProgram(arguments + QStringList{option, file.fileName()}).status == 0;
        return done && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    QString traceWithMarkup() const {
        return m_scratch.write(
            "markup/trace.json",
            traceOf(
                {slice("ProfilerStep#1", 0, 90'000, R"("cat":"user_annotation","pid":1)"),
                 slice(markup, 100, 80'000, R"("cat":"cpu_op","pid":1)"),
                 slice("cudaLaunchKernel", 79'000, 50,
                       R"("cat":"cuda_runtime","pid":1,"args":{"correlation":1})"),
                 slice(markup, 79'100, 9000, R"("cat":"kernel","pid":2,"tid":7,"args":{"correlation":1})")}));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void coversEveryStageInOrder() {
        const QString page = written(QStringList("report") + ui::wholeSamplePaths());
        const QStringList chapters = page.split("<h2 ").mid(1);
        const QStringList titles{"Port the script", "configured alike", "Watch training",
                                 "Pre-check",       "Compare dumps",    "Tune the speed"};
        QCOMPARE(chapters.size(), titles.size());
        for (qsizetype i = 0; i < titles.size(); ++i) {
            QVERIFY2(chapters[i].section('\n', 0, 0).contains(titles[i]), qPrintable(titles[i]));
            QVERIFY2(chapters[i].contains("simulated") && chapters[i].contains("<table>"),
                     qPrintable(titles[i]));
        }
        QVERIFY(chapters[4].contains("first lost at Functional.gelu.2.forward"));
        QVERIFY(chapters[5].contains("Rank 2 arrives last") && chapters[5].contains("In the timeline: "));
        QVERIFY(chapters[4].contains("data:image/png") && chapters[5].contains("data:image/png"));
        QCOMPARE(page.count("src=\""), page.count("src=\"data:"));
        QCOMPARE(page.count("href=\""), page.count("href=\"#"));
    }

    void namesStayText() {
        for (const QString& page : {written({"report", traceWithMarkup()}),
                                    written({"operators", traceWithMarkup()}, "--export")}) {
            QVERIFY(page.contains(QString(markup).toHtmlEscaped()));
            QVERIFY(!page.contains("<script") && !page.contains("<img src=x"));
        }
    }

    void whatToChangeStandsBelowEachFinding() {
        const QString page = written({"report", traceWithMarkup()});
        QVERIFY(page.count("<tr class=\"head\">") > 0);
        QVERIFY(page.contains(">Assumes</span>"));
        QCOMPARE(page.count(">Change</span>"), page.count("<tr class=\"head\">"));
    }

    void theCriticalPathHasItsAnswerPictureAndTotals() {
        const QString section =
            written({"report", traceWithMarkup()}).section("<h3>Critical Path</h3>", 1).section("<h3>", 0, 0);
        QVERIFY(section.contains("The critical path of step 1 takes") && section.contains("data:image/png"));
        QCOMPARE(section.count("<table>"), 2);
        QVERIFY(section.contains("Runtime calls") && section.contains(QString(markup).toHtmlEscaped()));
    }

    void aResultBesideItsDumpsIsNotToldTwice() {
        for (const QString side : {"target", "golden"})
            m_scratch.write(
                "pair/" + side + "/step0/rank0/dump.json",
                (R"({"task":"statistics","level":"L1","data":{)" + small::call("Torch.add.0.forward") + "}}")
                    .toStdString());
        for (const QString folder : {"pair/result", "elsewhere"})
            QCOMPARE(runProgram({"compare", "-tp", "pair/target", "-gp", "pair/golden", "-o", folder},
                                m_scratch.path())
                         .status,
                     0);
        const QString page = written({"report", m_scratch.path("pair")});
        QCOMPARE(page.count("<h2 "), 1);
        QVERIFY(page.contains("no chapter of its own"));
        QCOMPARE(written({"report", m_scratch.path("pair"), m_scratch.path("elsewhere")}).count("<h2 "), 2);
        QCOMPARE(written({"report", m_scratch.path("pair/result")}).count("<h2 "), 1);
    }

    void aBrowserAgrees() {
        const QString browser = QStandardPaths::findExecutable("chromium");
        if (browser.isEmpty())
            QSKIP("Chromium is not installed.");
        const QString page = written({"report", traceWithMarkup()});
        QStringList options{"--headless",
                            "--disable-gpu",
                            "--no-first-run",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync",
                            "--disable-quic",
                            "--user-data-dir=" + m_scratch.path("browser"),
                            "--dump-dom"};
        if (QFileInfo(m_scratch.path()).ownerId() == 0) // it does not start as root otherwise
            options << "--no-sandbox";
        const QByteArray parsed =
            runProgram(
                options << QUrl::fromLocalFile(m_scratch.path("页 面.html")).toString(QUrl::FullyEncoded), {},
                browser)
                .out;
        QVERIFY(parsed.contains("<title>Stepscope report</title>"));
        QVERIFY(parsed.contains("&lt;script&gt;document.title='ran'&lt;/script&gt;&amp;amp;"));
        QVERIFY(parsed.contains("<img width="));
        QCOMPARE(parsed.count("<img width="), page.count("<img "));
    }

    void anExportHasEveryRow() {
        const qsizetype rows =
            runProgram({"operators", ui::samplePath(), "--of", "slices", "--json"}).rows("operators").size();
        QVERIFY(rows > 25);
        QCOMPARE(written({"operators", ui::samplePath(), "--of", "slices"}, "--export").count("<tr>"),
                 rows + 1);
    }

    void failuresWriteNothing() {
        const QString path = m_scratch.path("none.html");
        QCOMPARE(runProgram({"report", ui::samplePath()}).status, 2);
        QCOMPARE(runProgram({"report", m_scratch.write("bad/trace.json", "nonsense"), "-o", path}).status, 1);
        QCOMPARE(runProgram({"report", traceWithMarkup(), "--step", "9", "-o", path}).status, 1);
        QVERIFY(!QFile::exists(path));
        const ProgramRun unwritable =
            runProgram({"report", traceWithMarkup(), "-o", m_scratch.path("no/such.html")});
        QCOMPARE(unwritable.status, 1);
        QVERIFY(unwritable.errors.contains("cannot be written"));
    }
};

STEPSCOPE_SUITE(ReportCommandTest);

} // namespace tests

#include "report_command_test.moc"

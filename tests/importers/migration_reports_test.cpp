// Migration reports, their log, the source behind them, and their time in a profile.
#include "analysis/migration/migration_tables.h"
#include "importers/discovery.h"
#include "importers/migration/report_reader.h"
#include "importers/migration/script_lines.h"
#include "tests/simulator/stages/migration_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <QDir>

namespace tests {

class MigrationReportsTest : public QObject {
    Q_OBJECT

    struct Opened {
        explicit Opened(const QString& path, const QString& scripts = {},
                        const analysis::migration::Profile& profile = {}) {
            const importers::StageSource source = importers::discover({path}).stages.at(0);
            model::migration::Reports reports = importers::migration::readReports(source, said);
            importers::migration::addExcerpts(reports, source, scripts, said);
            survey = analysis::migration::surveyOf(std::move(reports), profile);
        }
        QString items(const QString& columns) const {
            return cellsOf(itemsTable(survey), columns.split(' '));
        }
        QString report(std::size_t index, const QString& columns) const {
            return cellsOf(reportTables(survey, analysis::migration::Cells::Typed).at(index),
                           columns.split(' '));
        }

        model::Diagnostics said;
        analysis::migration::SurveyPtr survey;
    };

    static std::string calls(const std::string& rows) { return "File,Start Line,End Line,OP,Tips\n" + rows; }

private Q_SLOTS:
    void theSampleOpensWithItsSourceAndItsLog() {
        const Scratch scratch;
        QVERIFY(simulator::writeMigrationSample(scratch.path()));
        const Opened opened(scratch.path());
        QCOMPARE(saidIn(opened.said), "");
        const QString items = opened.items("topic place source");
        QVERIFY2(items.startsWith(
                     "unsupported|model.py:14|spread = torch.cdist(x, x).mean(); skipped|tools/convert.py|"),
                 qPrintable(items));
        QVERIFY(items.contains("train.py:9|loader = DataLoader(data, batch_size=32)"));
        QVERIFY(items.contains("affinity|model.py:15|")); // only the log has its file
        QCOMPARE(
            cellsOf(summaryTables(opened.survey).at(0), {"file", "unsupported", "performance", "change"}),
            "model.py|1|1|0; tools/convert.py|0|0|0; train.py|0|3|3");
        QVERIFY(answerOf(*opened.survey).reason.find("skipped tools/convert.py") != std::string::npos);
    }

    void resavedReportsReadTheSame() {
        const Scratch scratch;
        scratch.write("api_performance_advice.csv",
                      "\xEF\xBB\xBFOP;Owner;Tips;End Line;Start Line;File\r\n"
                      "to;me;\"a\r\n  b\";4;3;m\\n.py\r\nno_sync;;x;NA;NA;NA\r\n");
        scratch.write("unknown_api.csv", calls("a.py,1,1,torch._x"));
        const Opened opened(scratch.path());
        QCOMPARE(saidIn(opened.said), "");
        QCOMPARE(opened.report(0, "op"), "torch._x");
        QCOMPARE(opened.report(1, "start_line op tips owner"), "3|to|a\n  b|me; |no_sync|x|");
        QCOMPARE(opened.items("place"), "a.py:1; m/n.py:3; ");
    }

    void aMissingColumnIsNamedAndTheRestOpens() {
        const Scratch scratch;
        scratch.write("unsupported_api.csv", "File,Start Line,End Line\na.py,1,1\n");
        scratch.write("unknown_api.csv", "File,OP\na.py,torch._x\n");
        const Opened opened(scratch.path());
        VERIFY_SAID(opened.said,
                    "unsupported_api.csv: The file was left out because it has no column \"OP\"");
        VERIFY_SAID(opened.said, "unknown_api.csv: The report has no column \"Start Line\"");
        QCOMPARE(opened.items("api place"), "torch._x|a.py");
        QCOMPARE(answerOf(*opened.survey).tone, model::RowLook::Tone::Warning);
    }

    void anUnfinishedRunIsNotClean() {
        const Scratch scratch;
        scratch.write("unsupported_api.csv", calls(""));
        QCOMPARE(answerOf(*Opened(scratch.path()).survey).tone, model::RowLook::Tone::Good);
        scratch.write("pytorch_analysis.txt", "2026-01-01 00:00:00 [ERROR]   out of memory\n");
        const Opened opened(scratch.path());
        VERIFY_SAID(opened.said, "Line 1: the migration tool reports an error: out of memory");
        QCOMPARE(answerOf(*opened.survey).tone, model::RowLook::Tone::Warning);
    }

    void aLibrarysCausesCountOnce() {
        const Scratch scratch;
        const std::string cause = "file_path:l/o.py, start_line:7, api_name:torch.cdist \n";
        scratch.write("full_unsupported_results.csv", "File,3rd-party API,Message\nl/o.py,\"l.a\nl.o.a\",\"" +
                                                          cause + "\"\nl/p.py,l.b,\"" + cause + "\"\n");
        scratch.write("framework_unsupported_op.csv", "Torch API,Affected 3rd-party API\ntorch.cdist,l.a\n");
        scratch.write("unknown_op.csv", "Torch API,Affected 3rd-party API\ntorch._x,l.c\ntorch._x,l.d\n");
        scratch.write("msft_dynamic_shape_analysis_report.csv",
                      "Function Name,File Path,Line Number,Call Stack,Input Shape Range,Output Shape Range\n"
                      "f,a.py,3,[],(1~2),None\n");
        QCOMPARE(Opened(scratch.path()).items("api place note"),
                 "torch.cdist|l/o.py:7|It affects l.a, l.b, l.o.a.; torch._x||It affects l.c, l.d.; "
                 "f|a.py:3|Its shapes vary: (1~2)");
    }

    void theOriginalCountsBeforeTheRewritten() {
        const Scratch scratch;
        scratch.write("p_msft/transplant_result_file/unsupported_api.csv", calls("a.py,2,2,f,-\n"));
        scratch.write("p_msft/transplant_result_file/change_list.csv",
                      "File,Start Line,End Line,Operation Type,Message\na.py,1,1,INSERT,import torch_npu\n");
        scratch.write("p_msft/a.py", "import torch_npu\nimport torch\nf(npu)\n");
        const Opened rewritten(scratch.path());
        QVERIFY(rewritten.survey->reports.fromRewritten);
        QCOMPARE(rewritten.items("source"), "f(npu); import torch_npu");
        scratch.write("p/a.py", "import torch\r\nf(cuda) # \xD6\xD0\xCE\xC4\r\n");
        QVERIFY(Opened(scratch.path()).items("source").startsWith("f(cuda) # 中文;"));
        scratch.write("elsewhere/a.py", "one line");
        VERIFY_SAID(Opened(scratch.path(), scratch.path("elsewhere")).said, "beyond the end");
        VERIFY_SAID(Opened(scratch.path(), scratch.path("nowhere")).said, "none of the files");
    }

    void noPathLeadsOutsideTheProject() {
        const Scratch scratch;
        const QString outside = scratch.write("outside.py", "private");
        scratch.write("p/a.py", "inside");
        QVERIFY(QFile::link(outside, scratch.path("p/link.py")));
        scratch.write("p_analysis/unsupported_api.csv",
                      calls("a.py,1,1,f,-\n../outside.py,1,1,f,-\n..\\outside.py,1,1,f,-\nlink.py,1,1,f,-\n" +
                            outside.toStdString() + ",1,1,f,-\n"));
        const QString lines = Opened(scratch.path()).items("source");
        QVERIFY2(lines.contains("inside") && !lines.contains("private"), qPrintable(lines));
    }

    void aProfileRanksTheAdvice() {
        const Scratch scratch;
        scratch.write("api_performance_advice.csv",
                      calls("a.py,1,1,torch.matmul,x\na.py,2,2,torch.roll,x\na.py,3,3,torch.optim.Adam,x\n"
                            "a.py,4,4,torch.nn.Linear,x\na.py,5,5,torch.optim.SGD,x\n"));
        const char* op = R"("cat":"cpu_op","pid":1)";
        const model::RankPtr rank =
            loadText(
                traceOf({slice("aten::linear", 0, 30, op), slice("aten::matmul", 5, 20, op),
                         slice("launch", 10, 5, R"("cat":"cuda_runtime","pid":1,"args":{"correlation":1})"),
                         slice("gemm", 20, 500, R"("cat":"kernel","pid":2,"tid":7,"args":{"correlation":1})"),
                         slice("aten::matmul", 40, 7, op), slice("aten::matmul", 50, 8, op),
                         slice("Optimizer.step#Adam.step", 100, 90, R"("cat":"user_annotation","pid":1)")}))
                .rank;
        const model::Table advice = summaryTables(Opened(scratch.path(), {}, {{rank}}).survey).at(0);
        QCOMPARE(
            cellsOf(advice, {"api", "time_ns", "host_ns", "calls"}),
            "torch.nn.Linear|500000|30000|1; torch.optim.Adam|90000|90000|1; torch.matmul|15000|15000|2; "
            "torch.roll|||; torch.optim.SGD|||");
        QCOMPARE(rank->slices.durationNs[advice.evidence(2).id], 8000);
    }
};

STEPSCOPE_SUITE(MigrationReportsTest);

} // namespace tests

#include "migration_reports_test.moc"

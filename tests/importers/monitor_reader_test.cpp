// Finding and reading the training monitors' folders, also while they grow.
#include "importers/discovery.h"
#include "importers/monitor/monitor_reader.h"
#include "model/step_line.h"
#include "tests/simulator/stages/monitor_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <QRegularExpression>

namespace tests {

class MonitorReaderTest : public QObject {
    Q_OBJECT

    using ReadingPtr = importers::monitor::ReadingPtr;
    static constexpr const char* header = "vpp_stage,step,module_name,scope,norm,nans\r\n";

    static ReadingPtr read(const QString& path) {
        return importers::monitor::readRun(importers::discover({path}).stages.at(0), {2});
    }

    // "attempt/rank/scope/name: step=value ...", a curve on each line.
    static QString textOf(const ReadingPtr& reading, const char* statistic = "norm") {
        QStringList lines;
        for (const model::monitor::CurvePtr& curve : reading->run->curves) {
            QString line = QString("%1/%2/%3/%4:")
                               .arg(curve->attempt)
                               .arg(curve->rank)
                               .arg(nameOf(curve->scope).data(), curve->name.c_str());
            for (std::size_t point = 0; point < curve->steps.size(); ++point) {
                const float value = curve->at(point, curve->column(statistic));
                line += QString(" %1=%2")
                            .arg(curve->steps[point])
                            .arg(model::monitor::isMissing(value) ? "?" : QString::number(value));
            }
            lines << line;
        }
        return lines.join('\n');
    }

    static void append(const QString& path, const QByteArray& text) {
        QFile file(path);
        QVERIFY(QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::Append) &&
                file.write(text) == text.size());
    }

private Q_SLOTS:
    void bothGenerationsOpenAtAnyLevel() {
        for (const bool older : {false, true}) {
            const Scratch scratch;
            QVERIFY(simulator::writeMonitorRun(
                scratch.path("a/run"),
                {.layers = 2, .steps = 12, .stepsPerFile = 1, .microBatches = 2, .older = older}));
            const QString second =
                scratch.path("a/run/") + QDir(scratch.path("a/run")).entryList(QDir::Dirs).back();
            const ReadingPtr whole = read(scratch.path());
            QCOMPARE(whole->path, scratch.path("a/run"));
            QCOMPARE(whole->run->ranks, (std::vector{0, 1}));
            QCOMPARE(whole->run->curves.size(), 16U);
            QCOMPARE(whole->run->curves.front()->steps, (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
            QCOMPARE(whole->run->curves.front()->resolution, older ? 1e-6F : 0.0F);
            QCOMPARE(whole->run->attempts, 1);
            QVERIFY2(whole->diagnostics.empty(), qPrintable(saidIn(whole->diagnostics)));
            QCOMPARE(read(second)->run->ranks, std::vector{1});
            QCOMPARE(read(second + (older ? "/actv_3-3.csv" : "/module_step3-3.csv"))->run->steps,
                     std::vector{3});
        }
    }

    void runsUnderOneParentStayApartAndMachinesJoin() {
        const Scratch scratch;
        for (const std::uint64_t seed : {1U, 2U})
            QVERIFY(simulator::writeMonitorRun(scratch.path("old"),
                                               {.seed = seed, .layers = 1, .steps = 2, .older = true}));
        const std::vector<importers::StageSource> runs = importers::discover({scratch.path("old")}).stages;
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(read(runs[1].path)->run->ranks, (std::vector{0, 1}));
        QVERIFY(textOf(read(runs[0].path)) != textOf(read(runs[1].path)));

        scratch.write("job/node0/rank_0/weight_grad_step0-0.csv",
                      header + std::string("-1,0,w,reduced,1,0\n"));
        scratch.write("job/node1/rank_8/weight_grad_step0-0.csv",
                      header + std::string("-1,0,w,reduced,2,0\n"));
        QCOMPARE(textOf(read(scratch.path("job"))), "0/0/reduced/w: 0=1\n0/8/reduced/w: 0=2");
    }

    void placeholdersAreLeftOutButRealNanStays() {
        const Scratch scratch;
        scratch.write(
            "Mar01_01-00-00-rank3-0a1b2c3d/actv_grad_0-9.csv",
            "vpp_stage,name,step,micro_step,norm,nans,shape,dtype\n"
            "0,.input,0,0,nan,nan,nan,nan\n0,a.input,0,0,0.5,0,\"[2, 2]\",f\n0,a.output,0,0,nan,0,[2],f\n"
            "0,a.input,0,1,nan,4.0,\"[2, 2]\",f\n1,a.input,5,0,inf,0,[2],f\n");
        QCOMPARE(textOf(read(scratch.path())),
                 "0/3/backward/a.output: 0=?\n0/3/backward/a.input: 0=nan\n0/3/backward/1:a.input: 5=inf");
    }

    void aSecondStartIsAnotherAttempt() {
        const Scratch scratch;
        for (const int stepsPerFile : {1, 4}) {
            simulator::MonitorPlan plan{
                .ranks = 1, .layers = 2, .steps = 6, .stepsPerFile = stepsPerFile, .microBatches = 2};
            const auto write = [&](const QString& name) {
                const QString folder = scratch.path(name + QString::number(stepsPerFile));
                return simulator::writeMonitorRun(folder, plan) ? textOf(read(folder)) : QString();
            };
            const QString first = write("both");
            plan.seed = 2;
            plan.steps = stepsPerFile == 1 ? 6 : 11;
            const QString second =
                write("second").replace(QRegularExpression("(^|\n)0/"), "\\1@").replace("@", "1/");
            QCOMPARE(write("both"), first + '\n' + second);
        }
        VERIFY_SAID(read(scratch.path("both4"))->diagnostics, "started 2 times");
    }

    void aSpreadsheetsCopyReadsTheSame() {
        const Scratch scratch;
        scratch.write(
            "rank_0/weight_grad_step0-9.csv",
            "\xEF\xBB\xBFnans;Norm;scope;module_name;step;vpp_stage\r\n0;2,5E-05;reduced;层.w;7;-1\r\n"
            "3;NaN;reduced;层.w;2;-1\r\n;;;;;\r\n0;1,25;reduced;层.w;4;-1\r\n");
        QCOMPARE(textOf(read(scratch.path())), "0/0/reduced/层.w: 2=nan 4=1.25 7=2.5e-05");
    }

    void damageIsNamedAndTheRestOpens() {
        const Scratch scratch;
        scratch.write("rank_0/weight_grad_step0-0.csv",
                      header + std::string("-1,0,w,reduced,1,0\n-1,x,v,reduced,1,0\n"));
        scratch.write("rank_0/weight_grad_step1-1.csv", "vpp_stage,module_name,scope,norm\n-1,w,reduced,1\n");
        scratch.write("rank_0/weight_grad_step2-2.csv",
                      "vpp_stage,step,module_name,scope,norm\n-1,2,w,reduced,3.5e-0");
        QVERIFY(QDir().mkpath(scratch.path("rank_1")));
        const ReadingPtr reading = read(scratch.path());
        QCOMPARE(textOf(reading), "0/0/reduced/w: 0=1");
        VERIFY_SAID(reading->diagnostics, "step0-0.csv: Line 3: a row was dropped because \"x\"");
        VERIFY_SAID(reading->diagnostics,
                    "step1-1.csv: The file was left out because it has no column \"step\"");
        VERIFY_SAID(reading->diagnostics, "step2-2.csv: Line 2: the file ends in the middle of a row");
        VERIFY_SAID(reading->diagnostics, "rank_1: This rank has recorded nothing");
    }

    void onlyNewRowsAreParsed() {
        const Scratch scratch;
        const QString path = scratch.write("rank_0/weight_grad_step0-9.csv",
                                           header + std::string("-1,0,w,reduced,1,0\r\n-1,1,w,redu"));
        const importers::StageSource source = importers::discover({scratch.path()}).stages.at(0);
        ReadingPtr reading = importers::monitor::readRun(source, {});
        QCOMPARE(importers::monitor::readRun(source, {}, reading), reading);
        append(path, "ced,2,0\r\n-1,2,w,");
        append(scratch.path("rank_1/weight_grad_step0-9.csv"), header + QByteArray("-1,0,w,reduced,7,0\r\n"));
        reading = importers::monitor::readRun(source, {}, reading);
        QCOMPARE(textOf(reading), "0/0/reduced/w: 0=1 1=2\n0/1/reduced/w: 0=7");
        QCOMPARE(reading->rowsParsed, 2);
        QCOMPARE(warningsIn(reading->diagnostics), 0);
        VERIFY_SAID(reading->diagnostics, "Line 4");

        scratch.write("rank_0/weight_grad_step0-9.csv",
                      header +
                          std::string("-1,0,w,reduced,5.000000000000000000000000000000000000000000,0\r\n"));
        QCOMPARE(textOf(importers::monitor::readRun(source, {}, reading)),
                 "0/0/reduced/w: 0=5\n0/1/reduced/w: 0=7");
    }

    void followingEqualsReadingAfresh() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Scratch scratch;
            Random random(seed);
            for (std::uint64_t start = 0; start <= seed / 2; ++start)
                simulator::writeMonitorRun(scratch.path("whole"), {.seed = start,
                                                                   .ranks = 1,
                                                                   .layers = 2,
                                                                   .steps = 6,
                                                                   .stepsPerFile = 3,
                                                                   .microBatches = 2,
                                                                   .older = seed == 1});
            QStringList files = importers::discover({scratch.path("whole")}).stages.at(0).files;
            std::optional<importers::StageSource> source;
            ReadingPtr reading;
            for (QString& file : files) {
                QFile whole(file);
                QVERIFY(whole.open(QIODevice::ReadOnly));
                for (file.replace("/whole/", "/live/"); !whole.atEnd();) {
                    append(file, whole.read(1 + random.below(500)));
                    source = source ? source : importers::discover({scratch.path("live")}).stages.at(0);
                    reading = importers::monitor::readRun(*source, {}, reading);
                    QCOMPARE(textOf(reading), textOf(read(scratch.path("live"))));
                }
            }
            QCOMPARE(textOf(reading), textOf(read(scratch.path("whole"))));
        }
    }

    void aLinesSummaryEqualsItsPoints() {
        Random random(3);
        std::vector<float> heights(700);
        for (float& height : heights)
            height = random.oneIn(90) ? std::array{NAN, INFINITY, -INFINITY}[random.index(3)]
                                      : static_cast<float>(random.below(100'000));
        const model::StepLine line(std::vector<int>(heights.size()), heights);
        for (int round = 0; round < 500; ++round) {
            const std::size_t end = random.index(heights.size() + 1);
            const std::size_t first = random.index(end + 1);
            model::HeightRange naive;
            for (std::size_t point = first; point < end; ++point)
                naive.add(heights[point]);
            QVERIFY(line.rangeOf(first, end) == naive);
        }
    }
};

STEPSCOPE_SUITE(MonitorReaderTest);

} // namespace tests

#include "monitor_reader_test.moc"

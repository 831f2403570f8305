// One simulated job as text, as a database and as both must give the same answers.
#include "analysis/flame/flame.h"
#include "analysis/memory/allocations.h"
#include "analysis/operators/operators.h"
#include "analysis/overview/idle_time.h"
#include "analysis/overview/step_walls.h"
#include "analysis/steps/step_breakdown.h"
#include "importers/discovery.h"
#include "importers/rank_loader.h"
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tests {

class JoinedSourcesTest : public QObject {
    Q_OBJECT
    using Form = simulator::Form;
    using Answers = std::map<QString, QString>; // by table and column

    struct Job {
        Scratch scratch;
        simulator::RankTruth truth;
        QDir output;

        explicit Job(Form form)
            : truth(simulator::writeJob(
                        {.ranks = 1, .layers = 1, .memory = true, .leakBytes = 4096, .form = form},
                        scratch.path().toStdU16String())
                        .front()),
              output(QString::fromStdU16String(
                  (truth.trace.empty() ? truth.database : truth.trace).parent_path().u16string())) {}

        importers::Loaded load() const {
            const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
            return loaded.size() == 1 ? loaded.front() : importers::Loaded{};
        }
        bool cut(const QString& name, double share) const {
            QFile file(output.filePath(name));
            return file.resize(static_cast<qint64>(static_cast<double>(file.size()) * share));
        }
        void removeProcesses(const QStringList& names) const {
            QFile file(output.filePath("trace_view.json"));
            QVERIFY(file.open(QIODevice::ReadWrite));
            const QJsonArray events = QJsonDocument::fromJson(file.readAll()).array();
            QList<QJsonValue> pids;
            for (const QJsonValue event : events) {
                if (event["name"] == "process_name" && names.contains(event["args"]["name"].toString()))
                    pids << event["pid"];
            }
            QCOMPARE(pids.size(), names.size());
            QJsonArray kept;
            for (const QJsonValue event : events) {
                if (!pids.contains(event["pid"]))
                    kept << event;
            }
            QVERIFY(file.resize(0) && file.seek(0) &&
                    file.write(QJsonDocument(kept).toJson(QJsonDocument::Compact)) > 0);
        }
    };

    static Answers answersOf(const model::RankPtr& rank) {
        using namespace analysis;
        Answers answers;
        const auto add = [&](const QString& title, const model::Table& table) {
            if (table.rowCount == 0)
                qFatal("%s is empty, so comparing it proves nothing", qPrintable(title));
            for (const model::Column& column : table.columns) {
                if (const QString id = QString::fromStdString(column.id);
                    id != "path" && id != "cube_utilization")
                    answers[title + ' ' + id] = cellsOf(table, {id});
            }
        };
        const Scope scope{{{rank}}};
        add("steps", stepsTable(breakDownSteps(rank)));
        add("totals", totalsTable(breakDownRank(rank)));
        for (const OperatorsOf of : {OperatorsOf::Kernels, OperatorsOf::Host, OperatorsOf::Runtime}) {
            for (const GroupBy by : {GroupBy::Name, GroupBy::Type, GroupBy::Shape, GroupBy::Module,
                                     GroupBy::Core, GroupBy::Operator, GroupBy::Stack})
                add(QString("operators %1 by %2").arg(static_cast<int>(of)).arg(static_cast<int>(by)),
                    operatorsTable(scope, {.of = of, .by = by, .counters = true}));
        }
        const model::StepWalls walls = measureStepWalls(rank).at(0);
        add("wall time", wallTable({&walls}));
        for (const model::StepWall& step : walls.steps)
            add(QString("idle %1").arg(step.number.value_or(-1)),
                idleTable({std::make_shared<IdleTime>(explainIdleTime(walls, step))}));
        for (const bool onDevice : {false, true})
            add(onDevice ? "device flame" : "host flame",
                flameTable(std::make_shared<model::FlameTree>(flameTree(scope, {onDevice}))));
        const PoolRef pool{{rank}};
        add("peaks", peaksTable(scope.ranks, {}));
        add("components", componentsTable(scope.ranks, {}));
        add("alive", aliveTable("alive", {{pool, peakOf(pool)}}, OriginBy::Operator));
        add("growth", growthTable({pool}, OriginBy::Module));
        add("allocations", allocationsTable({pool, {{rank}, 1}}, {}));
        return answers;
    }

    // The first of them, or nothing.
    QString differences(const model::RankPtr& rank) const {
        if (!rank)
            return "not one rank";
        Answers answers = answersOf(rank);
        for (const auto& [key, cells] : m_text) {
            if (answers[key] != cells)
                return key + ": " + answers[key].left(300) + " instead of " + cells.left(300);
        }
        return answers.size() == m_text.size() ? "" : "further columns";
    }

    Answers m_text;

private Q_SLOTS:
    void initTestCase() { m_text = answersOf(Job(Form::Text).load().rank); }

    void allFormsGiveEqualTables() {
        QVERIFY(m_text.contains("operators 0 by 0 aic_mac_ratio"));
        for (const Form form : {Form::Text, Form::Database, Form::Both}) {
            const Job job(form);
            const auto [rank, said] = job.load();
            QCOMPARE(saidIn(said), "");
            QCOMPARE(differences(rank), "");
            QCOMPARE(analysis::peakOf({{rank}}).bytes, job.truth.peakAllocatedBytes);
            QCOMPARE(analysis::operatorsTable({{{rank}}}, {.counters = true}).column("cube_utilization") !=
                         nullptr,
                     form != Form::Database);
        }
    }

    void stepsComputedFromKernelsEqualTheRecordedOnes() {
        for (const Form form : {Form::Text, Form::Database}) {
            const Job job(form);
            const std::shared_ptr<model::Rank> rank = job.load().rank;
            const auto steps = [&](const QStringList& columns) {
                return cellsOf(analysis::stepsTable(analysis::breakDownSteps(rank)), columns);
            };
            const QStringList figures{
                "step",    "span_ns",   "computing_ns", "communication_ns", "exposed_communication_ns",
                "free_ns", "bubble_ns", "preparing_ns"};
            const QString recorded = steps(figures);
            QCOMPARE(steps({"source"}), "profiler; profiler; profiler");
            rank->recordedSteps.clear();
            QCOMPARE(steps({"source"}), "computed; computed; computed");
            QCOMPARE(steps(figures), recorded);
        }
    }

    void theDatabaseAddsTheLayersThatTheTraceLacks() {
        // As at Level0; as when CANN's export failed; and as msprof writes it.
        for (const QStringList& lost :
             {QStringList{"CANN"}, QStringList{"CANN", "Ascend Hardware", "HCCL", "Overlap Analysis"},
              QStringList{"Python"}}) {
            const Job job(Form::Both);
            job.removeProcesses(lost);
            const model::RankPtr rank = job.load().rank;
            QCOMPARE(differences(rank), "");
            QCOMPARE(rank->recordedFlows, job.truth.flows);
        }
    }

    void theOtherFormMakesUpForADamagedFile() {
        for (const char* name : {"trace_view.json", "ascend_pytorch_profiler_0.db", "analysis.db",
                                 "kernel_details.csv", "step_trace_time.csv"}) {
            for (const double share : {0.0, 0.5}) {
                const Job job(Form::Both);
                QVERIFY(job.cut(name, share));
                const auto [rank, said] = job.load();
                QVERIFY2(differences(rank).isEmpty(), qPrintable(name + differences(rank)));
                if (share <= 0 || !QString(name).endsWith(".csv")) // whose rows are not needed
                    VERIFY_SAID(said, name);
            }
        }
    }

    void analysisDbAloneGivesTheSteps() {
        Job job(Form::Database);
        QVERIFY(job.output.remove("ascend_pytorch_profiler_0.db"));
        const model::RankPtr rank = job.load().rank;
        QVERIFY(rank);
        QCOMPARE(rank->number, 0);
        QCOMPARE(cellsOf(analysis::stepsTable(analysis::breakDownSteps(rank)), {"computing_ns"}),
                 m_text["steps computing_ns"]);
    }

    void allFilesPickedTogetherAreOneRank() {
        for (const Form form : {Form::Text, Form::Database, Form::Both}) {
            const Job job(form);
            QStringList paths;
            for (QDirIterator files(job.scratch.path(), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                paths << files.next();
            const importers::Discovery found = importers::discover(paths);
            QCOMPARE(saidIn(found.diagnostics), "");
            QCOMPARE(found.jobs.size(), 1U);
            QCOMPARE(found.jobs[0].sources.size(), 1U);
            QCOMPARE(differences(importers::loadRank(found.jobs[0].sources[0], {}).rank), "");
        }
    }

    void aReadOnlyFolderOpensAndStaysAsItIs() {
        const Job job(Form::Both);
        const QStringList before = job.output.entryList(QDir::Files | QDir::Hidden);
        const QFile::Permissions writable = QFile::permissions(job.output.path());
        QFile::setPermissions(job.output.path(), QFile::ReadOwner | QFile::ExeOwner);
        const QString different = differences(job.load().rank);
        QFile::setPermissions(job.output.path(), writable);
        QCOMPARE(different, "");
        QCOMPARE(QDir(job.output.path()).entryList(QDir::Files | QDir::Hidden), before);
    }
};

STEPSCOPE_SUITE(JoinedSourcesTest);

} // namespace tests

#include "joined_sources_test.moc"

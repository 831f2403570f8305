// `query`, on the simulated samples: it has every table of the other commands, and each example runs.
#include "analysis/query/examples.h"
#include "tests/support/events.h"
#include "tests/support/program.h"
#include "tests/support/small_profiles.h"
#include "tests/support/suite.h"

namespace tests {

class QueryCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static ProgramRun query(const QStringList& data, const QString& sql) {
        return runProgram(QStringList{"query"} + data + QStringList{sql, "--json"});
    }
    QString writeRun(const QString& name, int kernelUs) const {
        const profiles::Step step{{"aten::mm", {{"=gemm", kernelUs}}}, {"aten::relu", {{"relu", 20}}}};
        for (const int rank : {0, 1})
            m_scratch.write(QString("%1/rank-%2.json").arg(name).arg(rank),
                            profiles::traceOfSteps({step, step, step}, {.rank = rank}));
        return m_scratch.path(name);
    }

private Q_SLOTS:
    void itHasEveryTableOfTheCommands_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QStringList>("data");
        const auto add = [](const QStringList& command, const QStringList& data) {
            QTest::newRow(qPrintable(command.join(' ')))
                << (command.size() > 2 ? command : command + data) << data;
        };
        const QString base = writeRun("base", 100), now = writeRun("new", 300);
        for (const char* command : {"info", "steps", "overview", "operators", "flame", "critical-path"})
            add({command}, {now});
        add({"steps"}, {now, "--rank", "1", "--step", "2"});
        add({"memory", "--allocations"}, {":/simulated-sample", "--rank", "2"});
        add({"tables", "--name=settings,kernel_details"}, {":/simulated-sample", "--rank", "2"});
        add({"advisor", now, "-bp", base}, {now, "--baseline", base});
        add({"cluster"}, {now, "--baseline", base});
        add({"compare", "-bp", base, "-d", now}, {now, "--baseline", base});
        const QString target = ":/simulated-dumps/target", golden = ":/simulated-dumps/golden";
        for (const char* command : {"compare", "graph_visualize"})
            add({command, "-tp", target, "-gp", golden, "--step=1"},
                {target, "--baseline", golden, "--step=1"});
        add({"overflow"}, {target});
        add({"monitor"}, {":/simulated-stages/monitor/npu", "--baseline", ":/simulated-stages/monitor/gpu"});
        add({"config_check", "--rows"}, {":/simulated-stages"});
        add({"api_precision_compare"}, {":/simulated-stages"});
        add({"migration"}, {":/simulated-stages"});
    }
    void itHasEveryTableOfTheCommands() {
        QFETCH(const QStringList, command);
        QFETCH(const QStringList, data);
        const QJsonObject tables =
            QJsonDocument::fromJson(runProgram(command + QStringList{"--json"}).out)["tables"].toObject();
        QVERIFY(!tables.isEmpty());
        for (const QString& name : tables.keys()) {
            const ProgramRun run =
                query(data, "SELECT * FROM " + QString(command.front()).replace('-', '_') + '_' + name);
            QVERIFY2(run.status == 0, run.errors);
            QJsonArray rows;
            for (const QJsonValue row : run.rows("result")) {
                QJsonObject cells = row.toObject();
                cells.remove("slice_id");
                rows.append(cells);
            }
            QVERIFY2(rows == tables[name].toArray(), qPrintable(name));
        }
    }

    void slicesAreWhatInfoCounts() {
        const ProgramRun run =
            query({":/simulated-sample", "--rank=1,2", "--step=12"},
                  "SELECT slices = (SELECT count(*) FROM slices WHERE rank = r.rank) AND slices > 0"
                  " AND total_duration_ns = (SELECT sum(duration_ns) FROM slices WHERE rank = r.rank)"
                  " AND kernels = (SELECT count(*) FROM kernels WHERE rank = r.rank)"
                  " AND instants = (SELECT count(*) FROM instants WHERE rank = r.rank)"
                  " AND flows = (SELECT count(*) FROM flows WHERE rank = r.rank)"
                  " AND counter_samples = (SELECT count(*) FROM counters WHERE rank = r.rank AND NOT "
                  "derived) AS same, rank FROM ranks r");
        QCOMPARE(run.cells("result", {"rank", "same"}), "1 1, 2 1");
    }

    void everyExampleRuns() {
        const QString sample = ":/simulated-sample";
        const QList<QStringList> kinds{{sample, "--rank=2"},
                                       {writeRun("new", 300), "--baseline", writeRun("base", 100)},
                                       {":/simulated-dumps/target", "--baseline", ":/simulated-dumps/golden"},
                                       {":/simulated-stages"},
                                       {":/simulated-stages/config/bench_gpu.zip"}};
        QStringList tables;
        for (const QStringList& data : kinds)
            tables << ", " + query(data, "SELECT full_name FROM schema").cells("result", {"full_name"}) + ',';
        for (const analysis::query::Example& example : analysis::query::allExamples()) {
            const auto has = std::ranges::find_if(tables, [&](const QString& names) {
                return example.table.empty() ||
                       names.contains(' ' + QString::fromStdString(example.table) + ',');
            });
            QVERIFY2(has != tables.end(), example.title.c_str());
            const ProgramRun run = query(kinds[has - tables.begin()], QString::fromStdString(example.sql));
            QVERIFY2(run.status == 0 && !run.rows("result").isEmpty(),
                     (example.title + run.errors.toStdString()).c_str());
        }
    }

    void itPrintsExportsAndFails() {
        const QString job = writeRun("new", 300);
        const QString sql = "SELECT name, sum(duration_ns) FROM kernels GROUP BY name";
        const ProgramRun plain =
            runProgram({"query", job, sql, "--top", "1", "--export", m_scratch.path("out.csv")});
        QCOMPARE(plain.out.simplified(), "name sum(duration_ns) =gemm 1.800 ms");
        QFile csv(m_scratch.path("out.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly) && csv.readAll().contains("'=gemm,1800000"));

        const QString base = writeRun("base", 100);
        for (const QString& input : {job + "/rank-0.json", base + "/rank-1.json"})
            QCOMPARE(runProgram({"query", job, "SELECT 1", "--baseline", base, "--export", input}).status, 2);
        QCOMPARE(runProgram({"query", job}).status, 2);
        for (const ProgramRun& run :
             {query({job}, "SELECT nme FROM slices"), query({job, "--rank=7"}, sql),
              query({m_scratch.path("nowhere")}, "SELECT 1"), query({job}, "SELECT * FROM overall")}) {
            QCOMPARE(run.status, 1);
            QVERIFY2(run.out.contains(R"("severity":"error")"), run.out);
        }
    }
};

STEPSCOPE_SUITE(QueryCommandTest);

} // namespace tests

#include "query_command_test.moc"

// `stepscope cluster` on simulated jobs, and its files against msprof-analyze's where those are at hand.
#include "tests/simulator/simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>

#include <sqlite3.h>

namespace tests {

class ClusterCommandTest : public QObject {
    Q_OBJECT

    using Outcome = ProgramRun;

    Outcome run(const QStringList& arguments) const {
        return runProgram(arguments + QStringList{"--no-cache"}, m_scratch.path());
    }

    void simulate(const QString& name, simulator::Vendor vendor, simulator::Form form,
                  const simulator::Fault& fault) const {
        const simulator::ClusterSpec cluster{
            .layout = {.tensor = 2, .pipeline = 2}, .ranksPerHost = 4, .brief = true, .fault = fault};
        simulator::writeJob(
            {.vendor = vendor, .ranks = 8, .layers = 2, .stacks = false, .form = form, .cluster = cluster},
            m_scratch.path(name).toStdU16String());
    }

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    // Every number and text of a result, under a name that does not depend on the order of rows.
    using Facts = std::map<QString, QVariant>;

    static void addJson(const QString& name, const QJsonValue& value, Facts& facts) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            addJson(name + '/' + member.key(), *member, facts);
        for (qsizetype index = 0; index < value.toArray().size(); ++index)
            addJson(name + '/' + QString::number(index), value[index], facts);
        if (!value.isObject() && !value.isArray())
            facts[name] = value.toVariant();
    }

    static Facts factsInText(const QDir& folder) {
        Facts facts;
        for (const char* name : {"cluster_communication.json", "cluster_communication_matrix.json"})
            addJson(name, QJsonDocument::fromJson(contentOf(folder.filePath(name))).object(), facts);
        const QJsonDocument groups =
            QJsonDocument::fromJson(contentOf(folder.filePath("communication_group.json")));
        for (const QJsonValue group : groups["comm_group_parallel_info"].toArray())
            addJson(group["type"].toString() + group["group_name"].toString(), group, facts);
        for (const char* kind : {"collective", "p2p"})
            for (const QJsonValue ranks : groups[kind].toArray()) {
                QVariant& count = facts[kind + QJsonDocument(ranks.toArray()).toJson(QJsonDocument::Compact)];
                count = count.toInt() + 1;
            }
        const QStringList lines = QString(contentOf(folder.filePath("cluster_step_trace_time.csv")))
                                      .replace(", ", " ")
                                      .split("\r\n");
        const QStringList titles = lines[0].split(',');
        for (const QString& line : lines.mid(1))
            for (qsizetype column = 3; column <= line.count(','); ++column)
                facts[line.section(',', 0, 2) + '/' + titles.value(column)] = line.split(',')[column];
        return facts;
    }

    static Facts factsInDatabase(const QString& path) {
        const std::map<QString, QString> keys{
            {"ClusterStepTraceTime", "step || type || \"index\""},
            {"CommunicationGroupMapping", "type || group_name"},
            {"ClusterCommunicationTime", "step || rank_id || hccl_op_name || group_name"},
            {"ClusterCommunicationBandwidth",
             "step || rank_id || hccl_op_name || group_name || band_type || package_size"},
            {"ClusterCommunicationMatrix", "step || hccl_op_name || group_name || src_rank || dst_rank"},
            {"HostInfo", "hostName"},
            {"RankDeviceMap", "rankId"}};
        Facts facts;
        sqlite3* opened = nullptr;
        sqlite3_open_v2(path.toUtf8().constData(), &opened, SQLITE_OPEN_READONLY, nullptr);
        for (const auto& [table, key] : keys) {
            const auto take = [](void* all, int count, char** cells, char** names) {
                for (int column = 1; column < count; ++column)
                    (*static_cast<Facts*>(all))[QString(cells[0]) + '/' + names[column]] =
                        QString(cells[column]);
                return 0;
            };
            sqlite3_exec(opened,
                         QString("SELECT '%1/' || %2, * FROM %1").arg(table, key).toUtf8().constData(), take,
                         &facts, nullptr);
        }
        sqlite3_close(opened);
        return facts;
    }

    static Facts factsIn(const QString& result) {
        const QDir folder(result + "/cluster_analysis_output");
        return folder.exists("cluster_analysis.db") ? factsInDatabase(folder.filePath("cluster_analysis.db"))
                                                    : factsInText(folder);
    }

    // Times are kept as whole nanoseconds, which shows in the bandwidth of a transfer of a microsecond.
    static bool agree(const QString& name, const QVariant& ours, const QVariant& theirs) {
        bool isNumber = false;
        const double wanted = theirs.toDouble(&isNumber);
        const double allowed = name.contains("Bandwidth(") || name.endsWith("bandwidth")
                                   ? 1e-3 * wanted + 1e-4
                               : name.endsWith("start_timestamp")                 ? 20
                               : name.contains("stamp") || name.endsWith("tage")  ? 0.26
                               : name.contains("atio") || name.contains(",rank,") ? 2e-3
                                                                                  : 1e-4;
        return ours.isValid() && (isNumber ? std::abs(ours.toDouble() - wanted) <= allowed : ours == theirs);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase() {
        using enum simulator::Vendor;
        using enum simulator::Form;
        using enum simulator::FaultKind;
        simulate("slow", Ascend, Text, {.kind = SlowerKernels, .target = 5, .percent = 60});
        simulate("cable", Ascend, Database, {.kind = Link, .target = 2, .peer = 3, .percent = 400});
        simulate("gpu", Kineto, Trace, {});
    }

    void answersFirst() {
        const Outcome plain = run({"cluster", "slow"});
        QCOMPARE(plain.status, 0);
        QVERIFY2(plain.out.startsWith("Rank 5 "), plain.out);
        QVERIFY2(plain.out.contains("8 ranks, as TP 2 × DP 2 × PP 2 (from the metadata)."), plain.out);
        const Outcome json = run({"cluster", "slow", "--json"});
        QCOMPARE(json.cells("stragglers", {"rank", "cause"}), "5 compute");
        QCOMPARE(json.cells("slow_links", {"src"}), "");
        QVERIFY(std::ranges::any_of(json.rows("groups"), [](const QJsonValue& group) {
            return group["role"] == "dp" && group["ranks"] == QJsonArray{5, 7};
        }));
    }

    void findsASlowLinkAndComparesJobs() {
        const Outcome outcome = run({"cluster", "cable", "--baseline", "slow", "--json", "--top", "2"});
        for (const char* table : {"slow_links", "link_differences"}) {
            const QString ends = outcome.cells(table, {"src", "dst"});
            QVERIFY2(ends == "2 3, 3 2" || ends == "3 2, 2 3", qPrintable(ends));
        }
    }

    void saysWhyAGpuJobHasNoMatrix() {
        const Outcome outcome = run({"cluster", "gpu", "--json"});
        QVERIFY(outcome.cells("answer", {"links"}).contains("NCCL"));
        QVERIFY(outcome.rows("links").isEmpty() && outcome.rows("stragglers").isEmpty());
        QVERIFY(outcome.rows("collectives").at(0)["bus_bandwidth_gbps"].toDouble() > 0);
    }

    void narrows() {
        const Outcome all = run({"cluster", "slow", "--json"});
        const QString step = all.rows("steps").at(1)["step"].toVariant().toString();
        const Outcome some = run({"cluster", "slow", "--json", "--rank", "5,6", "--step", step});
        QCOMPARE(some.cells("steps", {"rank", "step"}), QString("5 %1, 6 %1").arg(step));
        QCOMPARE(some.cells("stragglers", {"rank"}), "5");
        const QString group = all.rows("links").at(0)["group"].toString();
        const Outcome one = run({"cluster", "slow", "--json", "--group", group, "--table", "groups"});
        QCOMPARE(one.cells("groups", {"group"}), group);
        QVERIFY(one.rows("steps").isEmpty());
        for (const QStringList& nothing :
             {QStringList{"--step", "999"}, {"--rank", "8"}, {"--group", "tp"}, {"--baseline", "nowhere"}})
            QCOMPARE(run(QStringList{"cluster", "slow"} + nothing).status, 1);
    }

    void takesALayout() {
        const Outcome typed = run({"cluster", "gpu", "--json", "--tp", "2", "--pp", "2"});
        QCOMPARE(typed.cells("answer", {"layout_source", "dp"}), "given 2");
        QVERIFY(run({"cluster", "gpu", "--tp", "3"}).errors.contains("are not used"));
        for (const QStringList& wrong : {QStringList{"--tp", "0"},
                                         {"--order", "vllm"},
                                         {"--table", "x"},
                                         {"--table", "rank_differences"}})
            QCOMPARE(run(QStringList{"cluster", "gpu"} + wrong).status, 2);
    }

    void writesFilesThatOpenAsTheJob() {
        const auto written = [&](const QString& folder) {
            return QDir(m_scratch.path(folder + "/cluster_analysis_output")).entryList(QDir::Files).join(' ');
        };
        QCOMPARE(run({"-m", "all", "-d", "slow", "-o", "slow out", "--force"}).status, 0);
        QCOMPARE(written("slow out"), "cluster_communication.json cluster_communication_matrix.json "
                                      "cluster_step_trace_time.csv communication_group.json");
        for (int again = 0; again < 2; ++again)
            QCOMPARE(run({"cluster", "--profiling_path=cable", "--output_path", "cable out"}).status, 0);
        QCOMPARE(written("cable out"), "cluster_analysis.db");
        for (const QString job : {"slow", "cable"}) {
            const Outcome direct = run({"cluster", job, "--json"});
            const Outcome reread = run({"cluster", job + " out", "--json"});
            for (const char* table : {"steps", "links"}) {
                const QStringList columns{"rank", "step", "computing_ns", "group",
                                          "src",  "dst",  "size_bytes",   "time_ns"};
                QStringList ours = reread.cells(table, columns).split(", ");
                QStringList wanted = direct.cells(table, columns).split(", ");
                ours.sort();
                wanted.sort();
                QVERIFY(wanted.size() >= 24);
                QCOMPARE(ours, wanted);
            }
        }
        QCOMPARE(run({"--mode", "communication_matrix", "-d", "slow"}).status, 0);
        QCOMPARE(written("output"),
                 "cluster_communication_matrix.json cluster_step_trace_time.csv communication_group.json");
    }

    void refusesOtherModesAndInputFolders() {
        const Outcome recipe = run({"-m", "cann_api_sum", "-d", "slow", "-o", "unused"});
        QCOMPARE(recipe.status, 2);
        QVERIFY(recipe.errors.contains("\"cann_api_sum\" is not offered"));
        QCOMPARE(run({"-d", "slow", "-o", "slow"}).status, 2);
        QVERIFY(!QFileInfo::exists(m_scratch.path("slow/cluster_analysis_output")));
        m_scratch.write("a file", "");
        QCOMPARE(run({"-d", "slow", "-o", "a file"}).status, 1);
    }

    void writesWhatMsprofAnalyzeWrote_data() {
        QTest::addColumn<QStringList>("inputs");
        QTest::addColumn<QString>("excused"); // as docs/cluster-rules.md lists them
        QTest::newRow("text-level2") << QStringList{"ascend/text-level2"} << "^$";
        QTest::newRow("db-level2") << QStringList{"ascend/db-level2"} << "hostUid|profilePath";
        QTest::newRow("synthetic_8rank") << QStringList{"analyze/inputs/synthetic_8rank"} << "^$";
        QTest::newRow("test_rank") << QStringList{"analyze/insight/test_rank_0",
                                                  "analyze/insight/test_rank_1"}
                                   << "/SIO/";
    }

    void writesWhatMsprofAnalyzeWrote() {
        QFETCH(QStringList, inputs);
        QFETCH(QString, excused);
        const QString data = STEPSCOPE_SOURCE "/../shared/data/";
        if (!QFileInfo::exists(data + "analyze"))
            QSKIP("the reference outputs are not in ../shared/data");
        const QString name = QTest::currentDataTag();
        QCOMPARE(
            run(QStringList{"cluster", "-o", name} + inputs.replaceInStrings(QRegularExpression("^"), data))
                .status,
            0);
        Facts ours = factsIn(m_scratch.path(name));
        const Facts theirs = factsIn(data + "analyze/cluster/" + name);
        QVERIFY(theirs.size() > 300);
        QStringList differences;
        for (const auto& [fact, value] : theirs) {
            if (!agree(fact, ours[fact], value))
                differences << fact + ": " + ours[fact].toString() + ", not " + value.toString();
            ours.erase(fact);
        }
        for (const auto& [fact, value] : ours)
            differences << fact + " is ours alone";
        differences.removeIf(
            [pattern = QRegularExpression(excused)](const QString& line) { return line.contains(pattern); });
        QVERIFY2(differences.isEmpty(),
                 qPrintable(QString::number(differences.size()) + '\n' + differences.mid(0, 8).join('\n')));
    }
};

STEPSCOPE_SUITE(ClusterCommandTest);

} // namespace tests

#include "cluster_command_test.moc"

// graph_visualize: its table, the file that it writes, and that file read back.
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "tests/support/vis_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace tests {

class GraphCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QJsonValue tables;
        QString errors;
        QString file; // the one that it wrote
    };

    Outcome run(const QStringList& arguments, const QString& command = "graph_visualize") {
        const QDir out(m_scratch.path(QString("out %1").arg(m_runs++)));
        QProcess process;
        process.start(STEPSCOPE_PROGRAM,
                      QStringList{command, "--json", "--no-cache"} +
                          (command == "compare" || arguments.contains("-o") ? QStringList()
                                                                            : QStringList{"-o", out.path()}) +
                          arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        const QStringList files = out.entryList(QDir::Files | QDir::Hidden);
        return {ended ? process.exitCode() : -1,
                QJsonDocument::fromJson(process.readAllStandardOutput())["tables"],
                process.readAllStandardError(), files.size() == 1 ? out.filePath(files[0]) : QString()};
    }

    // In step 1 the target's rank 1 makes Inf. The target also has a call and a keyword more.
    void writeDump(bool target, int step, int rank) const {
        using namespace small;
        const QString made = tensor(target && step == 1 && rank == 1 ? "Infinity" : "2.0");
        const QString group = R"("group":{"type":"torch.ProcessGroup","group_ranks":[0,1],"group_id":"g"})";
        QStringList entries{
            call("Torch.mm.0.forward", tensor() + ",null", made,
                 QString(target ? R"("fast":{"type":"bool","value":true},)" : "") +
                     R"("名 \"x\"":{"type":"str","value":"a\nb"})"),
            call("Module.fc.Linear.forward.0", tensor(), made),
            call("Distributed.broadcast.0.forward", tensor() + ',' + scalar("0"), tensor(), group),
            call(rank == 0 ? "Distributed.send.0.forward" : "Distributed.recv.0.forward", tensor(), {},
                 (rank == 0 ? R"("dst":)" : R"("src":)") + scalar(QString::number(1 - rank)) + ',' + group)};
        if (target)
            entries << call("Torch.abs.0.forward", tensor());
        const QString folder =
            QString("%1/step%2/rank%3/").arg(target ? "target" : "golden").arg(step).arg(rank);
        m_scratch.write(
            folder + "dump.json",
            (R"({"task":"statistics","level":"mix","data":{)" + entries.join(',') + "}}").toStdString());
        m_scratch.write(
            folder + "construct.json",
            R"({"Module.fc.Linear.forward.0":null,"Torch.mm.0.forward":"Module.fc.Linear.forward.0"})");
        m_scratch.write(folder + "stack.json",
                        R"({"Torch.mm.0.forward":["File a.py, line 1, in f, \n mm"]})");
    }

    QStringList sides() const { return {"-tp", m_scratch.path("target"), "-gp", m_scratch.path("golden")}; }

    // Without what docs/graph-files.md lists as differing, which includes the verdicts.
    static QJsonObject sharedCells(const QString& json, const QJsonObject& theirs) {
        QJsonObject rows = QJsonDocument::fromJson(json.toUtf8()).object();
        for (const QString& name : rows.keys()) {
            QJsonObject cells = rows[name].toObject();
            for (const char* key : {"Result", "Err_message", "group_id"})
                cells.remove(key);
            if (cells.value("dtype") == "<class str>")
                cells.remove("type");
            if (const double distance = cells.value("EucDist").toString().toDouble(); distance > 0)
                cells["EucDist"] = QString::number(distance, 'g', 10);
            rows[name] = theirs.value(name).toObject().size() == 1 && cells.value("Max") == "null"
                             ? QJsonObject{{"value", "null"}}
                             : cells;
        }
        return rows;
    }

    Scratch m_scratch;
    int m_runs = 0;

private Q_SLOTS:
    void initTestCase() {
        for (int unit = 0; unit < 8; ++unit)
            writeDump(unit < 4, unit / 2 % 2, unit % 2);
    }

    void itCountsEachSide() {
        const Outcome outcome = run(sides() + QStringList{"--step", "1", "--rank", "1", "-oc"});
        QCOMPARE(outcome.status, 0);
        const QJsonArray graphs = outcome.tables["graphs"].toArray();
        QCOMPARE(graphs.size(), 2);
        const QJsonObject target{{"side", "target"}, {"step", 1},      {"rank", 1},
                                 {"nodes", 5},       {"unmatched", 1}, {"overflows", 2}};
        for (const QString& key : target.keys())
            QCOMPARE(graphs[0][key], target[key]);
        QCOMPARE(graphs[1]["side"], "golden");
        QCOMPARE(graphs[1]["unmatched"], 0);
        QCOMPARE(run(sides() + QStringList{"--pair", "Torch.mm.0.forward="}).tables["graphs"][1]["unmatched"],
                 1);
    }

    void theFileHasMsprobesSchema() {
        const QString file = run(sides() << "--overflow_check"
                                         << "-progress_log")
                                 .file;
        QVERIFY(QRegularExpression(R"(/compare_\d{14}\.vis\.db$)").match(file).hasMatch());
        const auto ask = [&](const QString& columns, const QString& where) {
            return vis::answer(file, "SELECT " + columns + " FROM tb_nodes WHERE " + where +
                                         " ORDER BY rank, node_order");
        };
        QCOMPARE(vis::answer(file, "PRAGMA integrity_check"), "ok");
        QCOMPARE(vis::answer(file, "SELECT count(*) FROM sqlite_master WHERE name GLOB 'index[1-7]'"), "7");
        QCOMPARE(vis::answer(
                     file,
                     "SELECT graph_type, task, overflow_check, rank_list, step_list, json_valid(tool_tip), "
                     "json_valid(node_colors) FROM tb_config"),
                 "compare|summary|1|[0, 1]|[0, 1]|1|1");
        QCOMPARE(ask("node_name, node_type, precision_index, overflow_level", "graph_id = 'NPU_1_1'"),
                 "Torch.mm.0.forward|1|1|critical Module.fc.Linear.forward.0|0|1|critical "
                 "Distributed.broadcast.0.forward|1|0|NULL "
                 "Distributed.recv.0.forward|1|0|NULL Torch.abs.0.forward|1|NULL|NULL "
                 "Apis_Between_Modules.0|9|0|NULL "
                 "DefaultModel|0|NULL|NULL");
        QCOMPARE(ask("matched_node_link", "id = 'Bench_0_0_Torch.mm.0.forward'"),
                 R"(["DefaultModel", "Module.fc.Linear.forward.0", "Torch.mm.0.forward"])");
        QCOMPARE(ask("count(*)", "NOT json_valid(input_data) OR stack_id NOT IN (SELECT id FROM tb_stack)"),
                 "0");
        QCOMPARE(
            ask("matched_distributed ->> 'communications_type', matched_distributed ->> '$.nodes_info'",
                "is_distributed AND step = 0 AND data_source = 'NPU'"),
            R"(send|{"1":["Nan","Distributed.broadcast.0.forward"]} send|{"1":["Nan","Distributed.recv.0.forward"]} )"
            R"(receive|{"0":["Nan","Distributed.broadcast.0.forward"]} receive|{"0":["Nan","Distributed.send.0.forward"]})");
    }

    void theFileReadsBackAsItsDumps() {
        const Outcome written = run(sides());
        QCOMPARE(run({"-tp", written.file}).tables, written.tables);
        const auto rowsOf = [&](const QStringList& arguments) {
            QStringList rows;
            for (const QJsonValue row : run(arguments, "compare").tables["rows"].toArray())
                rows << QJsonDocument(row.toObject()).toJson(QJsonDocument::Compact);
            rows.sort();
            return rows;
        };
        const QStringList original = rowsOf(sides());
        QCOMPARE(original.size(), 64);
        QCOMPARE(rowsOf({written.file}), original);
        const QString nodes = "SELECT * FROM tb_nodes";
        QCOMPARE(vis::query(run({"-tp", written.file}).file, nodes), vis::query(written.file, nodes));
    }

    void oneDumpGivesASingleGraphThatCanBeCompared() {
        const Outcome built = run({"-tp", m_scratch.path("golden")});
        QVERIFY(QFileInfo(built.file).fileName().startsWith("build_"));
        QCOMPARE(vis::answer(built.file,
                             "SELECT DISTINCT data_source, precision_index, matched_node_link FROM tb_nodes"),
                 "NPU|NULL|[]");
        QCOMPARE(run({"-tp", m_scratch.path("target"), "-gp", built.file}).tables, run(sides()).tables);
    }

    void itRefusesWhatItDoesNotDo() {
        for (const QStringList& more :
             {QStringList{"--rank_size", "4", "4", "--tp", "2", "1", "--pp", "2", "4"},
              {"--tp", "2"},
              {"--file_type", "json"}}) {
            const Outcome outcome = run(sides() + more);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.errors.contains("does not merge"));
        }
        QCOMPARE(run(sides() << "-o" << m_scratch.path("golden/graphs")).status, 2);
        QVERIFY(!QFileInfo::exists(m_scratch.path("golden/graphs")));
        const Outcome blocked = run(sides() << "-o" << m_scratch.write("a file", ""));
        QCOMPARE(blocked.status, 1);
        QVERIFY(blocked.errors.contains("cannot be written"));
    }

    // Extra, against msprobe's own files, which do not ship with the project.
    void itWritesWhatMsprobeDoes_data() {
        QTest::addColumn<QString>("step");
        for (const char* name : {"identical", "md5", "mindspore_npy", "nan_behind_mask", "nan_inf",
                                 "tensor_dtypes", "tensor_fp32", "two_ranks"})
            QTest::newRow(name) << "step0";
        QTest::newRow("stats_drift") << "step1";
    }

    void itWritesWhatMsprobeDoes() {
        QFETCH(QString, step);
        const QDir data(STEPSCOPE_SOURCE "/../shared/data/msprobe/" + QString(QTest::currentDataTag()));
        if (!data.exists())
            QSKIP("msprobe's results are not in ../shared/data");
        const QString reference = data.filePath(
            data.dirName() == "two_ranks" ? "reference/graph_both_ranks.vis.db" : "reference/graph.vis.db");
        QStringList arguments{"-tp",     data.filePath("target/" + step),
                              "-gp",     data.filePath("golden/" + step),
                              "--match", "name"};
        if (vis::answer(reference, "SELECT overflow_check FROM tb_config") == "1")
            arguments << "-oc";
        const QString sql =
            "SELECT input_data, output_data, node_order, node_name, node_type, up_node, sub_nodes, "
            "overflow_level, "
            "micro_step_id, matched_node_link, matched_distributed, is_distributed, precision_index IS NULL, "
            "iif(node_name GLOB '*.backward.[1-9]', '', stack_info) FROM tb_nodes JOIN tb_stack ON "
            "tb_stack.id = stack_id ORDER BY rank, data_source, "
            "node_order";
        const QList<QStringList> ours = vis::query(run(arguments).file, sql);
        const QList<QStringList> theirs = vis::query(reference, sql);
        QVERIFY(theirs.size() > 40);
        QCOMPARE(ours.size(), theirs.size());
        for (qsizetype row = 0; row < ours.size(); ++row) {
            QCOMPARE(ours[row].mid(2), theirs[row].mid(2));
            for (const int column : {0, 1}) {
                const QJsonObject wanted = sharedCells(theirs[row][column], {});
                QCOMPARE(sharedCells(ours[row][column], wanted), wanted);
            }
        }
        const vis::Opened opened(reference);
        QCOMPARE(opened.said(), "");
        QCOMPARE(
            QString::number(opened.dumps.at(0)->graph->nodes.size()),
            vis::answer(reference,
                        "SELECT count(*) - 1 FROM tb_nodes WHERE graph_id = 'NPU_0_0' AND node_type != '9'"));
    }
};

STEPSCOPE_SUITE(GraphCommandTest);

} // namespace tests

#include "graph_command_test.moc"

// msprobe's graph files in their older forms and with damage, from SQL and JSON made here.
#include "analysis/graph/module_tree.h"
#include "tests/support/small_dumps.h"
#include "tests/support/suite.h"
#include "tests/support/vis_fixtures.h"

namespace tests {

class VisReaderTest : public QObject {
    Q_OBJECT

    using Verdict = model::RecordedComparison::Verdict;

    struct Node {
        QString name, parent = "DefaultModel", size = "1.0", index = "0";
        QString more; // further cells of its output
    };

    static QString outputOf(const Node& node) {
        return node.size.isEmpty()
                   ? "{}"
                   : QString(
                         R"({"%1.output.0": {"type": "torch.Tensor", "dtype": "torch.float32", "shape": "[2, 3]",)"
                         R"( "Max": "%2", "Min": "0.0", "Mean": "0.5", "Norm": "%2"%3}})")
                         .arg(node.name, node.size, node.more);
    }

    static QString sideJson(const QList<Node>& nodes) {
        QStringList members;
        for (const Node& node : nodes)
            members
                << QString(
                       R"("%1": {"id": "%1", "node_type": %5, "output_data": %3, "input_data": {}, "upnode": "%2",)"
                       R"( "matched_node_link": ["DefaultModel", "%1"], "stack_info": ["frame"], "data": {"precision_index": %4}})")
                       .arg(node.name, node.parent, outputOf(node), node.index,
                            node.name.startsWith("Apis") ? "9" : "0");
        return R"("root": "DefaultModel", "node": {)" + members.join(",\n") + '}';
    }

    static std::string comparedJson(const QList<Node>& target, const QList<Node>& golden,
                                    const QString& settings = R"("task": "summary")") {
        return ("{\"NPU\": {" + sideJson(target) + "}, \"Bench\": {" + sideJson(golden) + "}, " + settings +
                '}')
            .toStdString();
    }

    // As msprobe 8 has it, without is_distributed. The nodes are in post-order.
    static QString databaseSql(const QList<Node>& nodes, int steps = 1, int ranks = 1) {
        QString sql =
            "BEGIN; CREATE TABLE tb_config (graph_type, task, node_colors, overflow_check); "
            "INSERT INTO tb_config VALUES ('compare', 'summary', '{}', 1); CREATE TABLE tb_stack (id, "
            "stack_info); "
            "INSERT INTO tb_stack VALUES ('s', '[\"inner\", \"outer\"]'); "
            "CREATE TABLE tb_nodes (node_order, node_name, node_type, up_node, sub_nodes, precision_index, "
            "overflow_level, micro_step_id, matched_node_link, stack_id, input_data, output_data, "
            "data_source, step, rank);";
        for (int unit = 0; unit < 2 * steps * ranks; ++unit) {
            for (qsizetype order = 0; order < nodes.size(); ++order) {
                const Node& node = nodes[order];
                sql +=
                    QString(
                        R"(INSERT INTO tb_nodes VALUES (%1, '%2', '0', '%3', '', %4, 'high', 1, '["%2"]', 's', '{}', '%5', '%6', %7, %8);)")
                        .arg(QString::number(order), node.name, node.parent, node.index, outputOf(node),
                             unit % 2 == 0 ? "NPU" : "Bench", QString::number(unit / 2 / ranks),
                             QString::number(unit / 2 % ranks));
            }
        }
        return sql + "CREATE INDEX index4 ON tb_nodes (step, rank, node_order); COMMIT;";
    }

    static QString database(const Scratch& folder, const QString& sql) {
        const QString path = folder.write("compare_1.vis.db", "");
        return vis::query(path, sql, true).value(0).value(0, "wal") == "wal" ? path : QString();
    }

    static QList<Node> relus(int count) {
        QList<Node> nodes;
        for (int index = 0; index < count; ++index)
            nodes.append({QString("Torch.relu.%1.forward").arg(index)});
        return nodes;
    }

    static std::string bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    static std::vector<Verdict> verdictsOf(const model::Dump& dump) {
        std::vector<Verdict> verdicts;
        verdicts.reserve(dump.graph->nodes.size());
        for (const model::RecordedGraph::Node& node : dump.graph->nodes)
            verdicts.push_back(node.verdict.value_or(Verdict::None));
        return verdicts;
    }

private Q_SLOTS:
    void anOlderFileGivesCallsInTheOrderOfReturn() {
        const QList<Node> nodes{{"Module.fc.Linear.forward.0", "DefaultModel", "2.5", "0.1"},
                                {"Torch.mm.0.forward", "Module.fc.Linear.forward.0", "2.5", "0.45"},
                                {"Apis_Between_Modules.0", "DefaultModel", ""},
                                {"Torch.relu.0.forward", "Apis_Between_Modules.0", "inf", "1"}};
        const Scratch folder;
        const vis::Opened opened(
            folder.write("compare_step3_rank2_20250101.vis", comparedJson(nodes, nodes)));
        QCOMPARE(opened.said(), "");
        QVERIFY(opened.runs.at(0).sources.at(0).isResult);
        const model::Dump& dump = *opened.dumps.at(0);
        QCOMPARE(std::pair(dump.step.value_or(0), dump.rank), std::pair(3, 2));
        QCOMPARE(vis::callNames(dump), QStringList({nodes[1].name, nodes[0].name, nodes[3].name}));
        QCOMPARE(vis::textOf(dump, dump.calls[0].parent), nodes[0].name);
        QCOMPARE(dump.calls[2].parent, 0U);
        QCOMPARE(dump.structure.size(), 3U);
        QCOMPARE(vis::textOf(dump, dump.stackOf(dump.calls[0])[0]), "frame");
        QCOMPARE(dump.values[0][model::Stat::Max].number(), 2.5);
        QCOMPARE(dump.values[2][model::Stat::Norm].number(), INFINITY);
        QCOMPARE(dump.recorded->partners, model::Partners({0, 1, 2}));
        QCOMPARE(verdictsOf(dump), std::vector({Verdict::Pass, Verdict::Warning, Verdict::Error}));
        const model::Dump& golden = *dump.recorded->golden;
        QCOMPARE(vis::textOf(golden, golden.graph->nodes[1].partner), nodes[1].name);
    }

    void coloursAreTheFilesOwn() {
        const Scratch folder;
        QList<Node> nodes = relus(2);
        nodes[0].index = "1";
        nodes[0].more = nodes[1].more = R"(, "md5": "0000beef")";
        const auto read = [&](const QString& settings) {
            return vis::Opened(folder.write("a.vis", comparedJson(nodes, nodes, settings))).dumps.at(0);
        };
        const model::DumpPtr old = read(
            R"("task": "md5", "Colors": {"#FFFCF3": {"value": [1, 1]}, "#FF704D": {"value": [0, 0]}, "#C7C7C7": {"value": []}})");
        QCOMPARE(old->mode, model::DumpMode::Checksums);
        QCOMPARE(verdictsOf(*old), std::vector({Verdict::Pass, Verdict::Error}));
        QCOMPARE(old->graph->bands.size(), 2U);
        QCOMPARE(old->graph->bands[1].rgb, 0xFFFCF3U);
        QCOMPARE(verdictsOf(*read(R"("task": "md5")")), verdictsOf(*old));
        const model::DumpPtr named =
            read(R"("task": "md5", "Colors": {"#00FF00": {"value": [0, 0.3], "accuracy_level": "pass"},)"
                 R"( "#0000FF": {"value": [0.3, 1], "accuracy_level": "warning"}})");
        QCOMPARE(verdictsOf(*named), std::vector({Verdict::Warning, Verdict::Pass}));
    }

    void tensorFiguresAndRowVerdictsAreKept() {
        QList<Node> nodes = relus(1);
        nodes[0].more =
            R"(, "Cosine": "0.75", "MaxAbsErr": "2.0", "One Thousandth Err Ratio": "0.25", "Result": "error", "Err_message": "[\"error: far\"]")";
        const Scratch folder;
        const vis::Opened opened(folder.write("a.vis", comparedJson(nodes, relus(1), R"("task": "all")")));
        const model::Dump& dump = *opened.dumps.at(0);
        QCOMPARE(dump.mode, model::DumpMode::Tensors);
        QCOMPARE(dump.recorded->metrics.at(0).cosine, 0.75);
        QCOMPARE(dump.recorded->metrics.at(0).withinThousandth, 0.25);
        QCOMPARE(dump.recorded->verdicts.at(0).verdict, Verdict::Error);
        QCOMPARE(vis::textOf(dump, dump.recorded->verdicts.at(0).message), "error: far");
    }

    void singleGraphsOfSeveralRanksAreOneRun() {
        const Scratch folder;
        for (const char* name : {"out/build_rank0_7.vis", "out/build_rank1_7.vis"})
            folder.write(name, ('{' + sideJson(relus(2)) + '}').toStdString());
        folder.write("out/map.vis", "another program's");
        const vis::Opened opened(folder.path("out"));
        QCOMPARE(opened.said(), "");
        QCOMPARE(opened.dumps.size(), 2U);
        QVERIFY(!opened.runs.at(0).sources[1].isResult && !opened.dumps[1]->recorded);
        QCOMPARE(opened.dumps[1]->rank, 1);
        QCOMPARE(opened.dumps[1]->graph->nodes.at(0).partner, 0U);
    }

    void oneBesideDumpsIsLeftClosed() {
        const Scratch folder;
        small::dump(folder, small::calls({"Torch.relu.0.forward"}));
        folder.write("out/build_1.vis", ('{' + sideJson(relus(2)) + '}').toStdString());
        folder.write("broken.vis.db", "no database");
        const vis::Opened opened(folder.path());
        QCOMPARE(opened.runs.size(), 1U);
        QVERIFY(!opened.dumps.at(0)->graph);
        QCOMPARE(opened.diagnostics.size(), 1U);
        QCOMPARE(opened.diagnostics[0].severity, model::Severity::Note);
    }

    void everyCutOfJsonKeepsTheNodesBeforeIt() {
        const Scratch folder;
        const std::string whole = comparedJson(relus(3), relus(3));
        for (std::size_t size = 0; size < whole.size(); size += 7) {
            const vis::Opened opened(folder.write("a.vis", whole.substr(0, size)));
            const qsizetype nodes = QByteArray(whole.data(), static_cast<qsizetype>(size)).count("0}}");
            QVERIFY(!opened.diagnostics.empty());
            if (nodes == 0)
                continue;
            const model::Dump& dump = *opened.dumps.at(0);
            QCOMPARE(std::ssize(dump.calls) + (dump.recorded ? std::ssize(dump.recorded->golden->calls) : 0),
                     nodes);
            QVERIFY2(opened.said().contains("cut short") && opened.diagnostics[0].position,
                     qPrintable(opened.said()));
        }
    }

    void aDamagedNodeCostsOnlyItself() {
        const Scratch folder;
        for (const QString lost : {"Torch.relu.1.forward", "Torch.relu.2.forward"}) {
            std::string text = comparedJson(relus(3), relus(3));
            const std::size_t start = text.find(lost.toStdString());
            text.insert(text.find("\"input_data", start), "]");
            const vis::Opened opened(folder.write("a.vis", text));
            QCOMPARE(opened.dumps.at(0)->calls.size(), 2U);
            QVERIFY(!vis::callNames(*opened.dumps[0]).contains(lost));
            QCOMPARE(opened.dumps[0]->recorded->golden->calls.size(), 3U);
            QCOMPARE(opened.diagnostics.at(0).position, start - 3);
        }
    }

    void databasesHoldManyStepsAndRanks() {
        for (const int ranks : {2, 60}) {
            const Scratch folder;
            const vis::Opened opened(database(folder, databaseSql(relus(3), 2, ranks)));
            QCOMPARE(opened.said(), "");
            QCOMPARE(std::ssize(opened.dumps), 2 * ranks);
            const model::Dump& last = *opened.dumps.back();
            QCOMPARE(std::pair(last.step.value_or(0), last.rank), std::pair(1, ranks - 1));
            QCOMPARE(last.recorded->partners, model::Partners({0, 1, 2}));
            QCOMPARE(vis::textOf(last, last.stackOf(last.calls[2])[1]), "outer");
            QVERIFY(last.graph->overflowChecked && last.graph->nodes[0].overflow == 2 &&
                    last.graph->nodes[0].microStep == 1);
        }
    }

    void aWriteAheadLogIsReadAndNothingIsLeftBeside() {
        const Scratch folder;
        const QString path = database(folder, "PRAGMA journal_mode = WAL;" + databaseSql(relus(2)));
        const QStringList before = QDir(folder.path()).entryList();
        QCOMPARE(vis::Opened(folder.path()).dumps.at(0)->calls.size(), 2U);
        QCOMPARE(QDir(folder.path()).entryList(), before);
        sqlite3* writer = nullptr;
        sqlite3_open(path.toUtf8().constData(), &writer);
        sqlite3_exec(writer, "DELETE FROM tb_nodes WHERE node_order = 0", nullptr, nullptr, nullptr);
        const vis::Opened opened(path);
        sqlite3_close(writer);
        QCOMPARE(vis::callNames(*opened.dumps.at(0)), QStringList{"Torch.relu.1.forward"});
    }

    void whatADatabaseLacksIsNamed_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("calls");
        const auto add = [](const char* change, const char* message, int calls = 3) {
            QTest::newRow(change) << change << message << calls;
        };
        add("DROP TABLE tb_stack", "without them: tb_stack.");
        add("DROP TABLE tb_config", "without them: tb_config.");
        add("ALTER TABLE tb_nodes DROP COLUMN up_node", "tb_nodes.up_node");
        add("DROP TABLE tb_nodes", "lacks the table tb_nodes", 0);
        add("DELETE FROM tb_nodes", "no row", 0);
        add("DELETE FROM tb_nodes WHERE data_source = 'Bench'", "no node of the golden");
        add("DELETE FROM tb_nodes WHERE rowid = 5",
            "The partner of node Torch.relu.1.forward is not in the file");
        add("UPDATE tb_nodes SET output_data = '{\"a\": {' WHERE rowid = 2",
            "Target, step 0, rank 0: The JSON in output_data of node Torch.relu.1.forward");
        add("UPDATE tb_nodes SET matched_node_link = 'oops' WHERE rowid = 4",
            "Golden, step 0, rank 0: The JSON in matched_node_link of node Torch.relu.0");
        add("UPDATE tb_nodes SET output_data = replace(output_data, '0.5', 'half')",
            R"("half" in column "Mean")");
        add("UPDATE tb_nodes SET up_node = 'Module.gone.M.forward.0' WHERE rowid = 1",
            "Module.gone.M.forward.0 is named as a parent");
        add("UPDATE tb_nodes SET up_node = 'Torch.relu.' || ((node_order + 1) % 3) || '.forward'",
            "by a cycle of parents");
        add("UPDATE tb_nodes SET node_name = 'Torch.relu.0.forward' WHERE rowid = 2",
            "A second node is called Torch.relu.0.forward", 2);
        add("UPDATE tb_nodes SET data_source = '' WHERE rowid = 2", "Row 2 of tb_nodes is left out", 2);
        add("UPDATE tb_config SET node_colors = '{oops'", "table of colours");
    }

    void whatADatabaseLacksIsNamed() {
        QFETCH(QString, change);
        QFETCH(QString, message);
        QFETCH(int, calls);
        const Scratch folder;
        const vis::Opened opened(database(folder, databaseSql(relus(3)) + change));
        QVERIFY2(opened.said().contains(message), qPrintable(opened.said()));
        QVERIFY(opened.diagnostics[0].file.ends_with("compare_1.vis.db"));
        QCOMPARE(opened.dumps.at(0) ? std::ssize(opened.dumps[0]->calls) : 0, calls);
    }

    void aLostPageCostsOnlyItsRows() {
        constexpr std::size_t page = 4096;
        const Scratch folder;
        std::string bytes = bytesOf(database(folder, databaseSql(relus(200))));
        const std::size_t row = bytes.find("Torch.relu.100.forward");
        bytes.replace(row / page * page, page, page, '\xFF');
        for (const std::size_t size : {bytes.size(), bytes.size() * 3 / 4}) { // the cut also loses the index
            const vis::Opened opened(folder.write("damaged.vis.db", bytes.substr(0, size)));
            QVERIFY2(opened.said().contains("damaged or cut short in"), qPrintable(opened.said()));
            const QStringList names = vis::callNames(*opened.dumps.at(0));
            QVERIFY(names.size() > 175 && !names.contains("Torch.relu.100.forward"));
            QCOMPARE(names.back(), "Torch.relu.199.forward");
        }
    }

    void randomDamageStillGivesASoundDump() {
        const Scratch folder;
        const std::array wholes{bytesOf(database(folder, databaseSql(relus(30)))),
                                comparedJson(relus(6), relus(6))};
        Random random(5);
        for (std::size_t round = 0; round < 200; ++round) {
            std::string bytes = wholes[round % 2];
            for (int change = 0; change < 6; ++change)
                bytes[random.index(bytes.size())] =
                    random.oneIn(2) ? "{}[]\",:"[random.index(7)] : static_cast<char>(random.below(256));
            const vis::Opened opened(folder.write(round % 2 == 0 ? "r.vis.db" : "r.vis", bytes));
            QVERIFY(!opened.diagnostics.empty() || opened.dumps.at(0));
            for (const model::DumpPtr& dump : opened.dumps) {
                if (!dump || !dump->recorded)
                    continue;
                QCOMPARE(dump->recorded->partners.size(), dump->values.size());
                QCOMPARE(dump->calls.back().endValue, dump->values.size());
                for (const std::uint32_t partner : dump->recorded->partners)
                    QVERIFY(partner == model::noIndex || partner < dump->recorded->golden->values.size());
            }
        }
    }

    void tenThousandLevelsAreRead() {
        QList<Node> nodes;
        for (int level = 0; level < 10'000; ++level)
            nodes.append({QString("Module.m%1.M.forward.0").arg(level),
                          level == 0 ? "DefaultModel" : nodes.back().name});
        const Scratch folder;
        const vis::Opened opened(folder.write("deep.vis", ('{' + sideJson(nodes) + '}').toStdString()));
        QCOMPARE(opened.dumps.at(0)->calls.size(), 10'000U);
        QCOMPARE(vis::callNames(*opened.dumps[0]).front(), nodes.back().name);
        const analysis::ModuleTree tree = analysis::moduleTreeOf(opened.dumps[0]);
        QCOMPARE(tree.nodes.size(), 10'001U);
        QVERIFY(tree.diagnostics.at(0).file.ends_with("deep.vis"));
    }
};

STEPSCOPE_SUITE(VisReaderTest);

} // namespace tests

#include "vis_reader_test.moc"

// Extra checks against msprobe's own graphs, which do not ship with the project.
#include "analysis/graph/call_facts.h"
#include "analysis/graph/peers.h"
#include "importers/io/sqlite_file.h"
#include "tests/support/small_graphs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tests {

class GraphReferencesTest : public QObject {
    Q_OBJECT

    struct Reference {
        std::string parent, overflow;
        QJsonObject peers;
        std::int64_t microStep = 0;
    };

    static QString data(const QString& path) { return STEPSCOPE_SOURCE "/../shared/data/msprobe/" + path; }

    static model::DumpPtr dumpIn(const QString& folder, int rank) {
        model::Diagnostics diagnostics;
        auto dump = importers::msprobe::readDump(
            QDirIterator(data(folder), {"dump.json"}, QDir::Files, QDirIterator::Subdirectories).next(),
            diagnostics);
        dump->rank = rank;
        return dump;
    }

    // Without the root and the lists of APIs. A rank of -1 stands for any.
    static std::map<std::string, Reference> referencesIn(const QString& file, std::string_view side,
                                                         int rank) {
        std::map<std::string, Reference> nodes;
        importers::SqliteFile(data(file))
            .forEachRow("tb_nodes",
                        {"data_source", "rank", "node_name", "node_type", "up_node", "overflow_level",
                         "matched_distributed", "micro_step_id"},
                        [&](const importers::SqliteRow& row) {
                            if (row.text(0) == side && (rank < 0 || row.integer(1) == rank) &&
                                row.text(3) != "9" && !row.text(4).empty())
                                nodes[row.exactText(2)] = {
                                    row.text(4).starts_with("Apis_Between") ? "DefaultModel"
                                                                            : row.exactText(4),
                                    row.exactText(5),
                                    QJsonDocument::fromJson(QByteArray::fromStdString(row.exactText(6)))
                                        .object()
                                        .value("nodes_info")
                                        .toObject(),
                                    row.integer(7).value_or(0)};
                            return true;
                        });
        return nodes;
    }

    static void compareNodes(const model::DumpPtr& dump, std::map<std::string, Reference> wanted,
                             bool losesNodes, bool withOverflow) {
        const analysis::ModuleTree tree = analysis::moduleTreeOf(dump);
        QCOMPARE(small::flawIn(tree), "");
        QVERIFY(!wanted.empty());
        QVERIFY(losesNodes || wanted.size() + 1 == tree.nodes.size());
        for (std::uint32_t node = 1; node < tree.nodes.size(); ++node) {
            const auto reference = wanted.extract(std::string(tree.nameOf(node)));
            if (!reference)
                continue;
            const analysis::TreeNode& own = tree.nodes[node];
            const auto level = withOverflow && own.call != model::noIndex
                                   ? analysis::overflowLevelOf(*dump, dump->calls[own.call])
                                   : analysis::OverflowLevel::None;
            const auto text = [&](std::string_view parent, std::string_view overflow) {
                return QString::fromStdString(reference.key() + " in " + std::string(parent) + ' ' +
                                              std::string(overflow));
            };
            QCOMPARE(text(tree.nameOf(own.parent),
                          std::array{"", "medium", "high", "critical"}[static_cast<std::size_t>(level)]),
                     text(reference.mapped().parent, reference.mapped().overflow));
            QCOMPARE(own.microBatch, reference.mapped().microStep);
        }
        QVERIFY(wanted.empty());
    }

private Q_SLOTS:
    void init() {
        if (!QFileInfo::exists(data({})))
            QSKIP("msprobe's results are not in ../shared/data");
    }

    void hierarchy_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"identical", "md5", "mindspore_npy", "ms_vs_pt_public", "nan_behind_mask", "nan_inf",
              "stats_drift", "structure_shift", "tensor_dtypes", "tensor_fp32", "two_ranks"})
            QTest::newRow(name) << name;
    }
    void hierarchy() {
        QFETCH(QString, name);
        QFile file(data(name + "/expected.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject about =
            QJsonDocument::fromJson(file.readAll()).object().value("reference_graph").toObject();
        for (const auto& [side, source] : {std::pair("target", "NPU"), std::pair("golden", "Bench")})
            compareNodes(dumpIn(name + '/' + about.value(side).toString(), 0),
                         referencesIn(name + '/' + about.value("file").toString(), source, -1),
                         name == "ms_vs_pt_public", name.startsWith("nan_"));
    }

    void peers() {
        int links = 0;
        for (const int rank : {0, 1}) {
            const model::DumpPtr own = dumpIn(QString("two_ranks/target/step0/rank%1").arg(rank), rank);
            const model::DumpPtr other =
                dumpIn(QString("two_ranks/target/step0/rank%1").arg(1 - rank), 1 - rank);
            auto wanted = referencesIn("two_ranks/reference/graph_both_ranks.vis.db", "NPU", rank);
            for (std::uint32_t call = 0; call < own->calls.size(); ++call) {
                const QJsonArray link = wanted[std::string(own->strings[own->calls[call].name])]
                                            .peers.value(QString::number(1 - rank))
                                            .toArray();
                if (link.isEmpty())
                    continue;
                ++links;
                QCOMPARE(analysis::peerRanksOf(*own, call, {}), std::vector{1 - rank});
                QCOMPARE(std::string(
                             other->strings[other->calls.at(analysis::peerCallIn(*other, *own, call)).name]),
                         link.last().toString().toStdString());
            }
        }
        QVERIFY(links >= 4);
    }
};

STEPSCOPE_SUITE(GraphReferencesTest);

} // namespace tests

#include "graph_references_test.moc"

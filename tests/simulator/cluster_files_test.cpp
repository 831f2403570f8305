// The simulated cluster's files agree with each other, with its truth, and from run to run.
#include "analysis/ranks/rank_facts.h"
#include "tests/simulator/job_command.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>
#include <sstream>

#include <sqlite3.h>

namespace tests {

class ClusterFilesTest : public QObject {
    Q_OBJECT

    using Figures = std::map<QString, std::vector<double>>;

    // Each host has one stage, so the pipeline is all that crosses between them.
    static simulator::JobSpec jobOf(simulator::Fault fault = {}, simulator::Metadata metadata = {}) {
        return {.ranks = 8,
                .steps = 2,
                .layers = 1,
                .form = simulator::Form::Both,
                .counters = false,
                .cluster = simulator::ClusterSpec{.layout = {2, 2, 1, 2, 2},
                                                  .ranksPerHost = 4,
                                                  .metadata = metadata,
                                                  .clockSkewNs = 50'000'000,
                                                  .fault = fault}};
    }

    static std::vector<simulator::RankTruth> write(const simulator::JobSpec& spec, const Scratch& scratch) {
        return simulator::writeJob(spec, QDir(scratch.path()).filesystemPath());
    }

    static QByteArray bytesOf(const std::filesystem::path& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QJsonObject jsonBeside(const simulator::RankTruth& rank, const char* name) {
        return QJsonDocument::fromJson(bytesOf(rank.trace.parent_path() / name)).object();
    }

    // Of a communication file, by "step kind key", without the totals.
    static std::map<QString, QJsonObject> entriesOf(const QJsonObject& file) {
        std::map<QString, QJsonObject> entries;
        for (const QString& step : file.keys()) {
            for (const char* kind : {"p2p", "collective"}) {
                const QJsonObject listed = file[step][kind].toObject();
                for (const QString& key : listed.keys())
                    if (!key.startsWith("Total"))
                        entries[QStringList{step, kind, key}.join(' ')] = listed[key].toObject();
            }
        }
        return entries;
    }

    // By the first column.
    static Figures query(const std::filesystem::path& path, const char* sql) {
        sqlite3* database = nullptr;
        sqlite3_stmt* row = nullptr;
        sqlite3_open_v2(QFileInfo(path).filePath().toUtf8().constData(), &database, SQLITE_OPEN_READONLY,
                        nullptr);
        sqlite3_prepare_v2(database, sql, -1, &row, nullptr);
        Figures figures;
        while (sqlite3_step(row) == SQLITE_ROW) {
            std::vector<double>& values = figures[reinterpret_cast<const char*>(sqlite3_column_text(row, 0))];
            for (int column = 1; column < sqlite3_column_count(row); ++column)
                values.push_back(sqlite3_column_double(row, column));
        }
        sqlite3_finalize(row);
        sqlite3_close(database);
        return figures;
    }

    static std::vector<double> numbersOf(const QJsonValue& object, std::initializer_list<const char*> keys) {
        std::vector<double> numbers;
        for (const char* key : keys)
            numbers.push_back(object[key].toDouble(-1));
        return numbers;
    }

    static std::map<QString, QByteArray> filesIn(const Scratch& scratch) {
        std::map<QString, QByteArray> files;
        for (QDirIterator entry(scratch.path(), QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QFileInfo file = entry.nextFileInfo();
            files[QDir(scratch.path()).relativeFilePath(file.filePath())] =
                bytesOf(file.filesystemFilePath());
        }
        return files;
    }

private Q_SLOTS:
    void everyFormReadsAsItWasWritten() {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const Scratch scratch;
            const simulator::JobSpec spec = seed == 12 ? jobOf() : simulator::drawJob(seed, true);
            const auto truths = write(spec, scratch);
            const std::vector<importers::Loaded> loaded = loadFolder(scratch.path());
            QCOMPARE(loaded.size(), truths.size());
            for (const importers::Loaded& one : loaded) {
                QCOMPARE(warningsIn(one.diagnostics), 0);
                const simulator::RankTruth& truth = truths.at(one.rank->number.value_or(-1));
                const analysis::RankFacts facts = analysis::countRank(one.rank);
                QCOMPARE((std::vector{facts.kernels, facts.flows}),
                         (std::vector<std::int64_t>{std::ssize(truth.kernels), truth.flows}));
                if (spec.form != simulator::Form::Both)
                    QCOMPARE((std::vector{facts.slices, facts.totalDurationNs}),
                             (std::vector{truth.slices, truth.totalDurationNs}));
            }
        }
    }

    void reportedWaitsFollowFromArrivals() {
        const Scratch scratch;
        const simulator::JobSpec spec = jobOf({.kind = simulator::FaultKind::Host, .target = 2});
        const simulator::JobTruth truth = simulator::truthOf(spec);
        std::map<QString, std::vector<std::array<double, 2>>>
            collectives; // the ends of waiting and of all, in us
        for (const simulator::RankTruth& rank : write(spec, scratch)) {
            for (const auto& [key, entry] : entriesOf(jsonBeside(rank, "communication.json"))) {
                const auto times = numbersOf(
                    entry["Communication Time Info"],
                    {"Start Timestamp(us)", "Synchronization Time(ms)", "Elapse Time(ms)", "Idle Time(ms)"});
                const double startUs = times[0] - static_cast<double>(truth.places[rank.rank].clockNs) / 1000;
                QVERIFY(times[3] >= 0);
                if (key.contains("collective"))
                    collectives[key].push_back({startUs + times[1] * 1000, startUs + times[2] * 1000});
            }
        }
        QVERIFY(collectives.size() > 100);
        for (const auto& [key, members] : collectives) {
            QVERIFY(members.size() > 1);
            for (const auto& ends : members)
                QVERIFY2(std::abs(ends[0] - members[0][0]) < 1 && std::abs(ends[1] - members[0][1]) < 1,
                         qPrintable(key));
        }
    }

    void textAndDatabaseAgree() {
        const Scratch scratch;
        for (const simulator::RankTruth& rank : write(jobOf(), scratch)) {
            Figures times, traffic, links;
            for (const auto& [key, entry] : entriesOf(jsonBeside(rank, "communication.json"))) {
                times[key] = numbersOf(entry["Communication Time Info"],
                                       {"Elapse Time(ms)", "Transit Time(ms)", "Wait Time(ms)",
                                        "Synchronization Time(ms)", "Idle Time(ms)"});
                for (const char* transport : {"RDMA", "HCCS", "SDMA"}) {
                    const auto numbers =
                        numbersOf(entry["Communication Bandwidth Info"][transport],
                                  {"Transit Size(MB)", "Transit Time(ms)", "Bandwidth(GB/s)"});
                    if (numbers[0] != 0)
                        traffic[key + transport] = numbers;
                }
            }
            for (const auto& [key, entry] : entriesOf(jsonBeside(rank, "communication_matrix.json")))
                for (const QString& link : entry.keys())
                    links[key + link + entry[link]["Transport Type"].toString()] =
                        numbersOf(entry[link], {"Transit Size(MB)", "Transit Time(ms)"});
            const auto rows = [&](const std::string& rest) {
                return query(rank.database.parent_path() / "analysis.db",
                             ("SELECT step || ' ' || type || ' ' || hccl_op_name || '@' || group_name" + rest)
                                 .c_str());
            };
            QVERIFY(!times.empty() && !traffic.empty() && !links.empty());
            QVERIFY(times == rows(", elapse_time, transit_time, wait_time, synchronization_time, idle_time "
                                  "FROM CommAnalyzerTime"));
            QVERIFY(traffic == rows(" || transport_type, transit_size, transit_time, bandwidth FROM "
                                    "CommAnalyzerBandwidth GROUP BY 1"));
            QVERIFY(links == rows(" || src_rank || '-' || dst_rank || transport_type, transit_size, "
                                  "transit_time FROM CommAnalyzerMatrix"));
            const Figures groups =
                query(rank.database, "SELECT value FROM META_DATA WHERE name = 'parallel_group_info'");
            QCOMPARE(groups.size(), 1U);
            QCOMPARE(QJsonDocument::fromJson(groups.begin()->first.toUtf8()).object(),
                     jsonBeside(rank, "../profiler_metadata.json")["parallel_group_info"].toObject());
        }
    }

    void theMatrixShowsTheSlowLinkByPlacesInItsGroups() {
        const auto hashOf = [](const QString& id) {
            quint32 high = 0, low = 0;
            for (const QChar character : id) {
                high = high * 29 + character.unicode();
                low = low * 131 + character.unicode();
            }
            return QString::number(quint64{high} << 32 | low);
        };
        QCOMPARE(hashOf("90.91.105.46%enp189s0f0_60000_0_1736414082311975"),
                 "11978775601474615865"); // a real one
        const Scratch scratch;
        std::set<std::pair<int, int>> slow;
        for (const simulator::RankTruth& rank :
             write(jobOf({.kind = simulator::FaultKind::Link, .target = 1, .peer = 5, .percent = 200}),
                   scratch)) {
            const QJsonObject groups =
                jsonBeside(rank, "../profiler_metadata.json")["parallel_group_info"].toObject();
            std::map<QString, QJsonArray> members;
            for (const QString& id : groups.keys())
                members[hashOf(id)] = groups[id]["global_ranks"].toArray();
            for (const auto& [key, entry] : entriesOf(jsonBeside(rank, "communication_matrix.json"))) {
                for (const QString& link : entry.keys()) {
                    const QJsonArray& ranks = members[key.section('@', 1)];
                    const int source = ranks[link.section('-', 0, 0).toInt()].toInt(-1),
                              destination = ranks[link.section('-', 1).toInt()].toInt(-1);
                    QCOMPARE(source, rank.rank);
                    QCOMPARE(entry[link]["Transport Type"].toString(), source == destination ? "LOCAL"
                                                                       : source / 4 == destination / 4
                                                                           ? "HCCS"
                                                                           : "RDMA");
                    if (entry[link]["Transit Size(MB)"].toDouble() > 1 &&
                        entry[link]["Bandwidth(GB/s)"].toDouble() < 15)
                        slow.emplace(source, destination);
                }
            }
        }
        QVERIFY((slow == std::set<std::pair<int, int>>{{1, 5}, {5, 1}}));
    }

    void theClockIsRecordedLowOnlyWhileItIs() {
        const Scratch scratch;
        const simulator::JobSpec spec =
            jobOf({simulator::FaultKind::Frequency, simulator::FaultScope::Wandering, 0, {}, 50});
        const simulator::JobTruth truth = simulator::truthOf(spec);
        for (const simulator::RankTruth& rank : write(spec, scratch)) {
            const Figures steps =
                query(rank.database, "SELECT id, min(freq), max(freq) FROM STEP_TIME, AICORE_FREQ WHERE "
                                     "timestampNs BETWEEN startNs + 10000000 AND endNs GROUP BY id");
            for (int step = 0; step < spec.steps; ++step)
                QCOMPARE(steps.at(QString::number(rank.steps[step])),
                         std::vector(2, truth.culpritsByStep[step][0] == rank.rank ? 1200.0 : 1800.0));
        }
    }

    void metadataCanBeLeftOut() {
        using simulator::Metadata;
        for (const Metadata metadata : {Metadata::Full, Metadata::Groups, Metadata::None}) {
            const Scratch scratch;
            simulator::JobSpec spec = jobOf({}, metadata);
            spec.form = simulator::Form::Trace;
            const QJsonObject ascend = jsonBeside(write(spec, scratch)[3], "../profiler_metadata.json");
            QCOMPARE(ascend["distributed_args"]["data_parallel_size"].toInt(),
                     metadata == Metadata::Full ? 2 : 0);
            QCOMPARE(ascend.contains("parallel_group_info"), metadata != Metadata::None);
            spec.vendor = simulator::Vendor::Kineto;
            const QByteArray kineto = bytesOf(write(spec, scratch)[3].trace);
            QVERIFY(QJsonDocument::fromJson(kineto).isObject());
            QCOMPARE(kineto.contains("TENSOR_MODEL_PARALLEL_GROUP"), metadata == Metadata::Full);
            QCOMPARE(kineto.contains(R"("ranks": [3, 7])"), metadata != Metadata::None);
            QVERIFY(kineto.contains(R"("Process Group Ranks": "[3, 7]", "Dst Rank": 7)"));
        }
    }

    void aJobsOptionsWriteItsBytesAgain() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Scratch first, second, other;
            simulator::JobSpec spec = simulator::drawJob(seed, true);
            write(spec, first);
            std::vector<std::string> words{second.path().toStdString()};
            for (const QString& word : QString::fromStdString(simulator::optionsOf(spec)).split(' '))
                words.push_back(word.toStdString());
            std::ostringstream out;
            simulator::runJobCommand(words, out);
            QVERIFY(out.str().find("The fault strikes") != std::string::npos);
            QVERIFY(filesIn(first) == filesIn(second));
            ++spec.seed;
            write(spec, other);
            QVERIFY(filesIn(first) != filesIn(other));
        }
    }
};

STEPSCOPE_SUITE(ClusterFilesTest);

} // namespace tests

#include "cluster_files_test.moc"

// Ascend's database export, on small databases written here.
#include "analysis/ranks/rank_facts.h"
#include "importers/ascend_db/id_lookups.h"
#include "importers/discovery.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <sqlite3.h>

namespace tests {

class DatabaseTest : public QObject {
    Q_OBJECT
    using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

    // One step: an operator launches a mixed-core kernel, and another a collective of one task. Times of the
    // framework are text, and its shapes and types stand in each other's columns, as in real exports.
    static constexpr auto job = R"(
        CREATE TABLE STRING_IDS (id, value);
        INSERT INTO STRING_IDS VALUES (1,'ProfilerStep#5'), (2,'aclnnMm'), (3,'launch'), (4,'MatMul'), (5,'MIX_AIC'), (6,'HcclAllreduce'),
            (7,'hcom_allReduce__1'), (8,'SDMA'), (9,'Memcpy'), (10,'8,64'), (11,'float'), (12,'train.py(3): step'), (13,'group');
        CREATE TABLE RANK_DEVICE_MAP (rankId, deviceId);
        INSERT INTO RANK_DEVICE_MAP VALUES (2, 4);
        CREATE TABLE PYTORCH_API (startNs TEXT, endNs TEXT, globalTid, connectionId, name, inputDtypes, inputShapes, callchainId, type);
        INSERT INTO PYTORCH_API VALUES ('1736414119000000001','1736414119000009000',4294967305,NULL,1,NULL,NULL,NULL,50001),
            ('1736414119000000101','1736414119000000300',4294967305,71,2,10,11,0,50001),
            ('1736414119000000401','1736414119000000600',4294967305,70,6,NULL,NULL,NULL,50001);
        CREATE TABLE CONNECTION_IDS (id, connectionId);
        INSERT INTO CONNECTION_IDS VALUES (71, 70), (70, 71);
        CREATE TABLE PYTORCH_CALLCHAINS (id, stack, stackDepth);
        INSERT INTO PYTORCH_CALLCHAINS VALUES (0, 12, 0);
        CREATE TABLE CANN_API (startNs, endNs, type, globalTid, connectionId, name);
        INSERT INTO CANN_API VALUES (1736414119000000200,1736414119000000250,10000,4294967305,70,3);
        CREATE TABLE TASK (start_ns, END_NS, deviceId, connectionId, globalTaskId, taskType, contextId, streamId, taskId);
        INSERT INTO TASK VALUES (1736414119000001000,1736414119000002000,4,70,1,5,0,2,1),
            (1736414119000000990,1736414119000002010,4,70,2,5,4294967295,2,1), (1736414119000003000,1736414119000003500,4,71,3,8,0,3,2);
        CREATE TABLE COMPUTE_TASK_INFO (name, globalTaskId, taskType, inputShapes);
        INSERT INTO COMPUTE_TASK_INFO VALUES (4, 1, 5, 10);
        CREATE TABLE COMMUNICATION_OP (opName, startNs, endNs, connectionId, groupName);
        INSERT INTO COMMUNICATION_OP VALUES (7,1736414119000003000,1736414119000004000,71,13);
        CREATE TABLE COMMUNICATION_TASK_INFO (globalTaskId, taskType, planeId, groupName);
        INSERT INTO COMMUNICATION_TASK_INFO VALUES (3, 9, 0, 13);
        CREATE TABLE AICORE_FREQ (deviceId, timestampNs, freq);
        INSERT INTO AICORE_FREQ VALUES (4, 1736414119000000000, 1800);
    )";

    static QString pathIn(const Scratch& scratch) {
        return scratch.path("w#1/ASCEND_PROFILER_OUTPUT/ascend_pytorch_profiler.db");
    }

    static Connection write(const Scratch& scratch, const std::string& more = {}) {
        QDir().mkpath(QFileInfo(pathIn(scratch)).path());
        sqlite3* database = nullptr;
        sqlite3_open(pathIn(scratch).toUtf8().constData(), &database);
        if (sqlite3_exec(database, ("PRAGMA synchronous = OFF;" + (job + more)).c_str(), nullptr, nullptr,
                         nullptr) != SQLITE_OK)
            qFatal("%s", sqlite3_errmsg(database));
        return {database, sqlite3_close};
    }

    static QString argumentsOf(const model::Rank& rank, std::string_view name) {
        std::string text;
        const std::uint64_t source = rank.slices.source[sliceNamed(rank, name)];
        text += rank.arguments->read({&source, 1}, [&](std::size_t, const model::Arguments& arguments) {
            for (const model::Argument& argument : arguments)
                text += argument.key + '=' + argument.value + ';';
            return true;
        });
        return QString::fromStdString(text);
    }

private Q_SLOTS:
    void givesTheLanesOfTheTextExport() {
        const Scratch scratch;
        write(scratch);
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        const model::Rank& rank = *loaded.rank;
        QCOMPARE(loaded.diagnostics.size(), 0U);
        QCOMPARE(rank.number, 2);
        QCOMPARE(rank.device, 4);
        QStringList titles;
        for (const model::Track& track : rank.tracks)
            titles << QString::fromStdString(rank.trackTitle(track) + ' ' +
                                             std::to_string(track.all().size()));
        QCOMPARE(
            titles,
            (QStringList{"Python / Thread 9 3", "CANN / Thread 9 1", "Ascend Hardware / Stream 2 1",
                         "Ascend Hardware / Stream 3 1", "HCCL / Group 0 Communication 1", "HCCL / Plane 0 1",
                         "Overlap Analysis / Computing 1", "Overlap Analysis / Communication 1",
                         "Overlap Analysis / Communication(Not Overlapped) 1", "Overlap Analysis / Free 1"}));
        QCOMPARE(rank.steps.at(0).time.startNs, 1736414119000000001);
        QCOMPARE(analysis::countRank(loaded.rank).kernels, 2);
        QCOMPARE(rank.launchOf(sliceNamed(rank, "MatMul"))->op, sliceNamed(rank, "aclnnMm"));
        QCOMPARE(rank.launchOf(sliceNamed(rank, "MatMul"))->call, sliceNamed(rank, "Node@launch"));
        QCOMPARE(rank.launchOf(sliceNamed(rank, "hcom_allReduce__1"))->op, sliceNamed(rank, "HcclAllreduce"));
        QCOMPARE(rank.counters.at(0).unit, "MHz");
    }

    void linksAndTheHostsUseAreCounters() {
        const Scratch scratch;
        write(scratch, R"(
            CREATE TABLE HCCS (deviceId, timestampNs, txThroughput, rxThroughput);
            INSERT INTO HCCS VALUES (4, 1736414119000001000, 3145728, 1048576);
            CREATE TABLE CPU_USAGE (timestampNs, cpuId, usage);
            INSERT INTO CPU_USAGE VALUES (1736414119000001000, 7, 62.5);)");
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        QCOMPARE(loaded.diagnostics.size(), 0U);
        std::map<std::string, double> firstValues;
        for (const model::Counter& counter : loaded.rank->counters)
            firstValues[loaded.rank->processes[counter.process].name + '/' + counter.name] =
                counter.samples()[0].value;
        QCOMPARE(firstValues["HCCS/Tx"], 3);
        QCOMPARE(firstValues["HCCS/Rx"], 1);
        QCOMPARE(firstValues["CPU Usage/CPU 7"], 62.5);
    }

    void argumentsComeFromTheRowAndItsRelatives() {
        const Scratch scratch;
        write(scratch);
        const model::RankPtr rank = loadFolder(scratch.path()).at(0).rank;
        QVERIFY(argumentsOf(*rank, "aclnnMm")
                    .endsWith("Input Dims=8,64;Input type=float;Call stack=train.py(3): step;"));
        QVERIFY(argumentsOf(*rank, "MatMul").endsWith("acceleratorCore=MIX_AIC;inputShapes=8,64;"));
        QFile::remove(pathIn(scratch));
        QVERIFY(argumentsOf(*rank, "MatMul").contains("is gone"));
    }

    void aWriteAheadLogIsReadAndNothingIsWrittenBesideIt() {
        const Scratch scratch;
        const QDir folder = QFileInfo(pathIn(scratch)).dir();
        Connection writer =
            write(scratch, "PRAGMA journal_mode = WAL; UPDATE STRING_IDS SET value = 'Logged' WHERE id = 4;");
        QVERIFY(sliceNamed(*loadFolder(scratch.path()).at(0).rank, "Logged") != model::noSlice);
        writer.reset();
        QVERIFY(loadFolder(scratch.path()).at(0).rank);
        QCOMPARE(folder.entryList(QDir::Files), QStringList{"ascend_pytorch_profiler.db"});
    }

    void damageCostsOnlyWhatItTouches() {
        const Scratch scratch;
        write(scratch, "UPDATE CANN_API SET endNs = 'soon'; WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT "
                       "i + 1 FROM n LIMIT 3000) INSERT INTO AICORE_FREQ SELECT 4, i, i FROM n;");
        QVERIFY(QFile::resize(pathIn(scratch), QFileInfo(pathIn(scratch)).size() - 4096));
        const importers::Loaded loaded = loadFolder(scratch.path()).at(0);
        QCOMPARE(analysis::countRank(loaded.rank).kernels, 2);
        QCOMPARE(loaded.diagnostics.size(), 2U);
        QVERIFY(loaded.diagnostics[0].message.starts_with("Table AICORE_FREQ could not be read beyond row"));
        QVERIFY(loaded.diagnostics[1].message.starts_with("A row of table CANN_API was dropped"));

        scratch.write(QDir(scratch.path()).relativeFilePath(pathIn(scratch)), std::string(200, 'x'));
        QVERIFY(loadFolder(scratch.path())
                    .at(0)
                    .diagnostics.at(0)
                    .message.starts_with("The database cannot be opened"));
    }

    void aRankWithBothFormsCountsOnce() {
        const Scratch scratch;
        write(scratch);
        scratch.write("w#1/ASCEND_PROFILER_OUTPUT/trace_view.json", traceOf({slice("a", 1, 1)}));
        QCOMPARE(loadFolder(scratch.path()).size(), 1U);
    }

    void valuesAreFoundByIdInTheOrderOfTheirRows() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            importers::ascend_db::ValuesById<int> index;
            std::map<std::int64_t, QList<int>> naive;
            std::int64_t id = 0;
            for (int row = static_cast<int>(random.below(60)); row > 0; --row) {
                id = random.oneIn(15) ? random.below(30) : id + random.below(3);
                index.add(id, row);
                naive[id] << row;
            }
            index.sort();
            for (int question = 0; question < 50; ++question) {
                id = random.below(70) - 1;
                QList<int> found;
                for (const auto& [same, row] : index.of(id))
                    found << row;
                QCOMPARE(found, naive[id]);
            }
        }
    }
};

STEPSCOPE_SUITE(DatabaseTest);

} // namespace tests

#include "database_test.moc"

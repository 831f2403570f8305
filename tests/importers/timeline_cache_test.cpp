// A rank that comes from the timeline cache is the rank that its files give, whatever befalls the cache.
#include "importers/cache/timeline_cache.h"
#include "tests/simulator/simulator.h"
#include "tests/support/mindspore_fixtures.h"
#include "tests/support/suite.h"

#include <sstream>
#include <thread>

namespace tests {

class TimelineCacheTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    importers::TimelineCacheOptions m_usual;

    static void writeSlices(std::ostream& out, const model::Rank& rank) {
        std::vector<std::uint64_t> sources;
        for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
            const model::Slices& all = rank.slices;
            const model::Label& label = rank.labelOf(id);
            out << rank.name(id) << ' ' << all.startNs[id] << ' ' << all.durationNs[id] << ' '
                << all.selfNs[id] << ' ' << all.parent[id] << ' ' << static_cast<int>(all.kind[id]) << ' '
                << rank.strings[label.type] << rank.strings[label.shapes] << rank.strings[label.group]
                << label.bytes.value_or(-1) << static_cast<int>(label.activity) << '\n';
            if (all.source[id] != model::noArguments && id % 17 == 0)
                sources.push_back(all.source[id]);
        }
        std::sort(sources.begin(), sources.end());
        out << rank.arguments->read(sources, [&](std::size_t, const model::Arguments& arguments) {
            for (const model::Argument& argument : arguments)
                out << argument.key << '=' << argument.value << '\n';
            return true;
        });
        for (const model::Track& track : rank.tracks) {
            out << rank.trackTitle(track) << static_cast<int>(track.role) << track.nests;
            for (std::size_t row = 0; row < track.rowCount(); ++row)
                out << ' ' << rank.slices.sumNs(track.row(row)) << ' ' << rank.slices.longest(track.row(row));
        }
    }

    static std::string wholeText(const importers::Loaded& loaded) {
        std::ostringstream out;
        for (const model::Diagnostic& one : loaded.diagnostics)
            out << one.file << one.message << one.count << '\n';
        if (!loaded.rank)
            return out.str();
        const model::Rank& rank = *loaded.rank;
        out << rank.label << rank.format << rank.level << rank.deviceName << rank.device.value_or(-1)
            << rank.worldSize.value_or(-1) << rank.viewTime.startNs << rank.wholeTime.endNs
            << rank.recordedFlows << rank.recordedCounterSamples << rank.recordedSteps.size();
        writeSlices(out, rank);
        for (const model::Counter& counter : rank.counters) {
            out << counter.name << counter.unit << counter.process;
            for (const model::CounterSample& sample : counter.samples())
                out << ' ' << sample.timeNs << ' ' << sample.value;
        }
        for (const model::FlowSet& set : rank.flows) {
            for (const model::Flow& flow : set.byTarget)
                out << set.name << flow.from << '>' << flow.to;
        }
        for (const model::Launch& launch : rank.launches)
            out << launch.work << ' ' << launch.call << ' ' << launch.op << '\n';
        for (const model::Step& step : rank.steps)
            out << step.number << ' ' << step.time.startNs << ' ' << step.time.endNs << '\n';
        for (const model::MemoryPool& pool : rank.memory) {
            for (const model::Allocation& one : pool.allocations)
                out << pool.title() << one.bytes << rank.strings[one.name] << one.owner << '\n';
        }
        for (const model::RecordedTable& table : rank.recordedTables)
            out << table.name << '\n';
        for (const std::string& remedy : rank.remedies)
            out << remedy << '\n';
        return out.str();
    }

    void useCache(bool keep, qint64 mostBytes = 1 << 30) const {
        importers::setTimelineCache(
            {.keep = keep, .folder = m_scratch->path("cache"), .mostBytes = mostBytes, .leastTextBytes = 0});
    }
    QFileInfoList entries() const { return QDir(m_scratch->path("cache")).entryInfoList(QDir::Files); }

    void compareWithTheFiles(const QString& folder) const {
        useCache(false);
        const std::string expected = wholeText(loadFolder(folder).at(0));
        QVERIFY(entries().empty());
        useCache(true);
        QVERIFY(wholeText(loadFolder(folder).at(0)) == expected);
        QVERIFY(!entries().empty());
        QVERIFY(wholeText(loadFolder(folder).at(0)) == expected);
    }

    // All of one size, and as of `day`, so that only the cache can tell two of one day apart.
    QString traceWith(const char* name, int day, const QString& file = "trace.json") const {
        QFile trace(m_scratch->write(file, traceOf({slice(name, 1, 5), slice("inner", 2, 1)})));
        if (!trace.open(QIODevice::Append) ||
            !trace.setFileTime(QDate(2024, 1, day).startOfDay(), QFile::FileModificationTime))
            qFatal("cannot date a fixture");
        return trace.fileName();
    }
    static std::string firstName(const QString& trace) { return std::string(loadFile(trace).rank->name(0)); }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_usual = importers::setTimelineCache({});
        useCache(true);
    }
    void cleanup() { importers::setTimelineCache(m_usual); }

    void aSimulatedRankIsTheSame_data() {
        QTest::addColumn<bool>("ascend");
        QTest::addColumn<bool>("gzip");
        QTest::newRow("Ascend") << true << false;
        QTest::newRow("Kineto") << false << false;
        QTest::newRow("gzipped") << false << true;
    }
    void aSimulatedRankIsTheSame() {
        QFETCH(bool, ascend);
        QFETCH(bool, gzip);
        simulator::writeJob({.vendor = ascend ? simulator::Vendor::Ascend : simulator::Vendor::Kineto,
                             .ranks = 1,
                             .layers = 1,
                             .gzip = gzip,
                             .memory = true,
                             .form = simulator::Form::Text},
                            QDir(m_scratch->path("job")).filesystemPath());
        compareWithTheFiles(m_scratch->path("job"));
    }

    void aDamagedTraceKeepsItsWarnings() {
        const std::string text = traceOf({slice("a", 1, 5), R"({"ph":"X","ts":"soon"})", slice("b", 9, 1)});
        m_scratch->write("job/trace.json", text.substr(0, text.size() - 8));
        compareWithTheFiles(m_scratch->path("job"));
        QVERIFY(warningsIn(loadFolder(m_scratch->path("job")).at(0).diagnostics) > 0);
    }

    void aMindSporeRankIsTheSame() {
        m_scratch->write("job/ascend_timeline_display_0.json", mindspore::firstTimeline());
        m_scratch->write("job/operator_memory_0.csv",
                         "Name,Size(KB),Allocation Time(us),Duration(us)\nAdd,2,10,5\n");
        compareWithTheFiles(m_scratch->path("job"));
    }

    void realRanksAreTheSame() {
        const QString data = STEPSCOPE_SOURCE "/../shared/data/";
        if (!QFileInfo::exists(data))
            QSKIP("the real captures are not in ../shared/data");
        for (const char* folder : {"ascend/text-level2/rank0_ascend_pt", "kineto/nccl"}) {
            m_scratch = std::make_unique<Scratch>();
            compareWithTheFiles(data + folder);
        }
    }

    void anEntryServesUntilTheFileChanges() {
        QCOMPARE(firstName(traceWith("old", 1)), "old");
        QCOMPARE(firstName(traceWith("new", 1)), "old");
        QCOMPARE(firstName(traceWith("new", 2)), "new");
        useCache(false);
        QCOMPARE(firstName(traceWith("off", 2)), "off");
    }

    void aDamagedEntryIsNotBelieved() {
        Random random(1);
        for (int i = 0; i < 60; ++i) {
            const char* name = i % 2 == 0 ? "odd" : "new";
            QCOMPARE(firstName(traceWith(name, 1)), name);
            QFile entry(entries().at(0).filePath());
            QVERIFY(entry.open(QIODevice::ReadWrite));
            const qint64 place = random.below(entry.size());
            if (i % 3 == 0) {
                QVERIFY(entry.resize(i % 2 == 0 ? place : entry.size() + 1));
            } else {
                const char byte = entry.readAll().at(place);
                QVERIFY(entry.seek(place) && entry.putChar(static_cast<char>(byte ^ (1 << random.below(8)))));
            }
        }
    }

    void aFolderThatCannotBeWrittenIsNoError() {
        m_scratch->write("cache", "a file in its place");
        QCOMPARE(firstName(traceWith("old", 1)), "old");
        QCOMPARE(firstName(traceWith("new", 1)), "new");
    }

    void twoMayShareIt() {
        for (int day = 1; day <= 10; ++day) {
            const QString trace = traceWith("old", day);
            std::string other;
            std::thread second([&] { other = firstName(trace); });
            const std::string own = firstName(trace);
            second.join();
            QCOMPARE(own + other, "oldold");
            QCOMPARE(entries().size(), 1);
            QCOMPARE(firstName(traceWith("new", day)), "old");
        }
    }

    void itKeepsToItsSize() {
        firstName(traceWith("old", 1, "a.json"));
        useCache(true, entries().at(0).size() * 5 / 2);
        for (const char* file : {"b.json", "c.json", "d.json"})
            firstName(traceWith("old", 1, file));
        QCOMPARE(entries().size(), 2);
    }
};

STEPSCOPE_SUITE(TimelineCacheTest);

} // namespace tests

#include "timeline_cache_test.moc"

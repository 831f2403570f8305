// Holds the block-parallel reader to the plain sequential one, on healthy and on randomly damaged traces.
#include "importers/io/text_file.h"
#include "importers/trace/block_reader.h"
#include "importers/trace/lenient_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <sstream>

namespace tests {

class BlockReaderTest : public QObject {
    Q_OBJECT
    using TraceData = importers::trace::TraceData;

    static std::string randomEvent(Random& random) {
        const char* names[] = {"add",        R"(a\"}, {\"ph\":\"X\"}, {)", "前向", R"(c:\\dir\\)", "x}, {",
                               R"(\u00e9\n)"};
        const char* extras[] = {
            R"("args":{})",
            R"("args": {"correlation": 7, "Task Type": "AI_CORE", "v": 1.5})",
            R"("args":{"l":[{"ph":"X","ts":1,"dur":1}, {"ph":"X","ts":2,"dur":1}, {"k":null}]})",
            R"("id2":{"local":"0x1"})",
            R"("\u0069d":"40006882869110636543","bp":"e")",
            R"("cat" : "python_function")"};
        std::vector<std::string> members{
            R"("ph":")" + std::string(1, "XXXXXBEbesfCiM"[random.index(14)]) + '"',
            R"("name": ")" + std::string(names[random.index(std::size(names))]) + '"',
            R"("ts":)" + std::to_string(random.below(1000)) + ".25",
            R"("dur":")" + std::to_string(random.below(50)) + '"',
            R"("tid":)" + std::to_string(random.below(3)),
            extras[random.index(std::size(extras))]};
        std::rotate(members.begin(), members.begin() + random.below(6), members.end());
        std::string event;
        for (const std::string& member : members)
            event.append(event.empty() ? "{" : random.oneIn(4) ? ",\r\n  " : ",").append(member);
        return event + "}";
    }

    static std::string randomTrace(Random& random, int damages) {
        std::vector<std::string> events(30 + random.index(60));
        for (std::string& event : events)
            event = randomEvent(random);
        std::string text = traceOf(events);
        if (random.oneIn(2))
            text = R"({"a":[{"b":1}, {"c":2}],"traceEvents":)" + text + R"(,"tail":[)" + events[0] + "," +
                   events[1] + "," + events[2] + R"(],"baseTimeNanoseconds":5000})";
        const char* rubbish[] = {"\"",   "\\", ",",   "{",   "}", "[",      "]",   ":",
                                 "\xFF", "\n", "inf", "1,5", " ", "}, {\"", "],[", "null"};
        for (int i = 0; i < damages; ++i) {
            const std::size_t at = random.index(text.size());
            const std::size_t removed =
                random.oneIn(30) ? text.size() : random.index(random.oneIn(4) ? 80 : 2);
            text.replace(at, removed,
                         random.oneIn(4) && at > 0 ? "" : rubbish[random.index(std::size(rubbish))]);
        }
        return text;
    }

    static QString dump(TraceData& data) {
        std::ostringstream out;
        const auto put = [&](const auto& parts) {
            for (const std::string_view part : parts)
                out << part << '|';
        };
        for (std::uint32_t lane = 0; lane < data.lanes.size(); ++lane) {
            put(data.keys.lanes[lane]);
            data.lanes[lane].forEach([&](const model::SliceDraft& draft) {
                put(data.keys.labels[draft.label]);
                out << draft.startNs << ' ' << draft.durationNs << ' ' << draft.source << ' ' << draft.link
                    << '\n';
            });
        }
        for (std::uint32_t series = 0; series < data.series.size(); ++series) {
            put(data.keys.series[series]);
            for (const model::CounterSample& sample : data.series[series])
                out << sample.timeNs << ' ' << sample.value << '\n';
        }
        for (auto& points : data.flowPoints) {
            points.forEach([&](const importers::trace::FlowPoint& p) {
                out << p.timeNs << ' ' << p.idLow << ' ' << p.idHigh << ' ' << p.lane << ' ' << p.place << ' '
                    << int{p.phase} << '\n';
            });
        }
        for (const importers::trace::Edge& e : data.edges)
            out << e.timeNs << ' ' << e.place << ' ' << e.pair << ' ' << e.lane << ' ' << e.label << '\n';
        for (const importers::trace::Metadata& entry : data.metadata)
            out << entry.pid << entry.tid << entry.name << entry.value << '\n';
        for (const model::Diagnostic& d : data.problems.describe({"file"}))
            out << d.message << ' ' << d.count << ' ' << d.position.value_or(0) << '\n';
        return QString::fromStdString(out.str());
    }

    static QString readSequentially(const std::string& text) {
        importers::trace::EventBatch batch;
        importers::trace::ReadState state;
        importers::trace::readLeniently(text, 0, true, state, batch);
        TraceData data;
        data.beginFile();
        data.append(batch);
        data.endFile();
        return dump(data);
    }

    void compareReaders(int seeds, int mostDamages, importers::trace::BlockCounts& total) {
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const std::string text = randomTrace(random, mostDamages > 0 ? 1 + seed % mostDamages : 0);
            const QString expected = readSequentially(text);
            importers::TextFile file(m_scratch.write("trace.json", text));
            for (const std::size_t blockBytes :
                 {3 + random.index(60), 100 + random.index(300), 400 + random.index(2000)}) {
                TraceData data;
                const auto counts = readBlocks(*file.open(), 0, {1 + seed % 3, blockBytes}, data);
                total.strict += counts.strict;
                total.lenient += counts.lenient;
                QVERIFY2(dump(data) == expected,
                         qPrintable(QString("seed %1, blocks of %2").arg(seed).arg(blockBytes)));
            }
        }
    }

    Scratch m_scratch;

private Q_SLOTS:
    void healthyTracesReadTheSame() {
        importers::trace::BlockCounts total;
        compareReaders(150, 0, total);
        QVERIFY2(total.strict > 1000 && total.lenient > 1000, "one of the two paths was hardly used");
    }

    void damagedTracesReadTheSame() {
        importers::trace::BlockCounts total;
        compareReaders(qEnvironmentVariableIsSet("STEPSCOPE_SEEDS")
                           ? qEnvironmentVariableIntValue("STEPSCOPE_SEEDS")
                           : 1500,
                       8, total);
    }

    void damagedTracesLoadOrSayWhyNot() {
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const importers::Loaded loaded =
                loadFile(m_scratch.write("trace.json", randomTrace(random, 5)), 700, 2);
            QVERIFY(loaded.rank || loaded.diagnostics.back().severity == model::Severity::Error);
        }
    }

    void oneBadByteCostsOneBlock() {
        std::vector<std::string> events(2000, slice("fine", 1, 1));
        events[1000] = slice("b\xFF", 1, 1);
        importers::TextFile file(m_scratch.write("trace.json", traceOf(events)));
        TraceData data;
        QCOMPARE(readBlocks(*file.open(), 0, {2, 1024}, data).lenient, 3U); // with the first and the last
        QCOMPARE(data.lanes.at(0).size(), 2000U);
    }

    void anEndlessEventEndsTheReading() {
        for (const std::size_t nameBytes : {9'000, 900'000}) {
            const std::string first = slice("a", 1, 1);
            importers::TextFile file(m_scratch.write(
                "trace.json", traceOf({first, slice(std::string(nameBytes, 'x'), 2, 1), slice("b", 3, 1)})));
            TraceData data;
            const auto counts = readBlocks(
                *file.open(), 0, {.threads = 2, .blockBytes = 1024, .longestEventBytes = 10'000}, data);
            const bool endless = nameBytes > 10'000;
            QCOMPARE(data.lanes.at(0).size(), endless ? 1U : 3U);
            QCOMPARE(counts.endlessAt.has_value(), endless);
            QVERIFY(counts.endlessAt.value_or(first.size()) - first.size() < 4 && counts.textBytes < 50'000);
        }
    }

    void keysGetTheIdsThatAMapGives() {
        Random random(3);
        importers::trace::KeyPool<2> pool;
        std::map<std::array<std::string, 2>, std::uint32_t> naive;
        for (int i = 0; i < 50'000; ++i) {
            std::array<std::string, 2> key;
            for (std::string& part : key) { // alike but for their length, or one byte
                part.assign(random.index(random.oneIn(2) ? 4 : 24), '\0');
                if (!part.empty() && random.oneIn(2))
                    part[random.index(part.size())] = '\xE5';
            }
            QCOMPARE(pool.intern({key[0], key[1]}),
                     naive.try_emplace(key, static_cast<std::uint32_t>(naive.size())).first->second);
            if (random.oneIn(3000)) {
                pool.clear();
                naive.clear();
            }
        }
    }

    void aStopRequestEndsTheReading() {
        importers::TextFile file(m_scratch.write("trace.json", traceOf(std::vector(2000, slice("a", 1, 1)))));
        std::stop_source stop;
        TraceData data;
        const auto counts = readBlocks(
            *file.open(), 0,
            {2, 1024, stop.get_token(), [&](std::uint64_t at) { at > 4000 && stop.request_stop(); }}, data);
        QVERIFY(counts.textBytes < 6000);
    }
};

STEPSCOPE_SUITE(BlockReaderTest);

} // namespace tests

#include "block_reader_test.moc"

// The reading rules of docs/traces.md, each in a whole file and with a block boundary at every byte.
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class ReadingRulesTest : public QObject {
    Q_OBJECT

    // "name=duration" for each slice, sorted.
    static QStringList summaryOf(const importers::Loaded& loaded) {
        QStringList slices;
        for (model::SliceId id = 0; loaded.rank && id < loaded.rank->slices.size(); ++id)
            slices << QString::fromStdString(std::string(loaded.rank->name(id)) + '=' +
                                             std::to_string(loaded.rank->slices.durationNs[id]));
        slices.sort();
        return slices;
    }

    // The entries stand between two healthy events, which must always survive.
    static void add(const char* rule, const std::string& entries, const QStringList& slices, bool warns) {
        addFile(rule,
                R"({"traceEvents":[)" + slice("<", 1, 1, R"("tid":91)") + ", " + entries + ", " +
                    slice(">", 2, 2, R"("tid":92)") + "]}",
                QStringList{"<=1000", ">=2000"} + slices, warns);
    }
    static void addFile(const char* rule, const std::string& text, QStringList slices, bool warns) {
        slices.sort();
        QTest::newRow(rule) << QByteArray::fromStdString(text) << slices << warns;
    }
    static std::string event(const char* phase, const char* name, int tsUs, const std::string& more = {}) {
        return R"({"ph":")" + std::string(phase) + R"(","name":")" + name + R"(","ts":)" +
               std::to_string(tsUs) + (more.empty() ? "" : ",") + more + "}";
    }

    static void addContainerRules() {
        const std::string one = slice("a", 1, 3);
        addFile("1 gzip members",
                gzipped("[" + one.substr(0, 17)) + gzipped("") + gzipped(one.substr(17) + "]"), {"a=3000"},
                false);
        addFile("1 byte-order mark", "\xEF\xBB\xBF[" + one + "]", {"a=3000"}, false);
        addFile("1 gzip cut in its trailer",
                gzipped("[" + one + "]").substr(0, gzipped("[" + one + "]").size() - 3), {"a=3000"}, true);
        addFile("2 other fields",
                R"({"a":{"traceEvents":[1]},"displayTimeUnit":"ns","traceEvents":[)" + one +
                    R"(],"z":[{"ph":"X","ts":1,"dur":1},{"b":2}]})",
                {"a=3000"}, false);
        addFile("3 no bracket", "[" + one, {"a=3000"}, true);
        addFile("3 no brace", R"({"traceEvents":[)" + one + "]", {"a=3000"}, true);
        addFile("3 cut after a comma", "[" + one + ",", {"a=3000"}, true);
        addFile("3 cut in an event", "[" + one + R"(,{"ph":"X","name":"b","ts":1,"dur":2)", {"a=3000"}, true);
        addFile("3 cut after the arguments", "[" + one + R"(,{"ph":"X","name":"b","ts":1,"dur":2,"args":{})",
                {"a=3000"}, true);
        addFile("3 zeros for the rest", "[" + one + "," + std::string(40, '\0'), {"a=3000"}, true);
        addFile("8 trailing comma", "[" + one + ",]", {"a=3000"}, true);
        addFile("8 leading comma", "[," + one + "]", {"a=3000"}, true);
        addFile("20 text in front", "saving the trace\n// done\n[" + one + "]", {"a=3000"}, true);
        addFile("20 two traces in a row", "[" + one + "]\n[" + one + "]", {"a=3000", "a=3000"}, true);
    }

    static void addRepairRules() {
        add("4 invalid UTF-8", slice("a\xFF\xE4\xB8z\xC0\x80", 1, 1), {"a���z��=1000"}, true);
        add("4 in an argument", slice("a", 1, 1, "\"args\":{\"k\":[\"\xED\xA0\x80\"]}"), {"a=1000"}, true);
        add("4 valid text", slice(R"(前向 \u8ba1\ud83d\ude00\/)", 1, 1), {"前向 计😀/=1000"}, false);
        add("5 control characters", slice("a\x02\tb\nc", 1, 1), {"a\x02\tb\nc=1000"}, true);
        add("6 unescaped path", slice(R"(p\nets\m.py)", 1, 1) + "," + slice(R"(p\\n\n)", 1, 1),
            {R"(p\nets\m.py=1000)", "p\\n\n=1000"}, true);
        add("6 path that ends in a backslash",
            slice(R"(D:\logs\)", 1, 1, R"("args":{"dir":"C:\temp\", "n":1})"), {R"(D:\logs\=1000)"}, true);
        add("6 short unicode escape", slice(R"(C:\users)", 1, 1), {R"(C:\users=1000)"}, true);
        add("6 deep in the arguments", slice("a", 1, 1, R"("args":{"k":[["\q"]]})"), {"a=1000"}, true);
        add("7 quotes", slice(R"(f("a", "b")(1))", 1, 1), {R"(f("a", "b")(1)=1000)"}, true);
        add("7 quotes around JSON", slice(R"(x = {"k": "v"}, {"w": 1})", 1, 1),
            {R"(x = {"k": "v"}, {"w": 1}=1000)"}, true);
        add("7 quote at the end", slice(R"(say "hi")", 1, 1), {R"(say "hi"=1000)"}, true);
        add("7 name last", R"({"ph":"X","ts":1,"dur":1,"name":"a"b"})", {R"(a"b=1000)"}, true);
        add("7 JSON in a late name", R"({"ph":"X","ts":1,"name":"l = [{"k": "v"}, {"w": "x"}]","dur":1})",
            {R"(l = [{"k": "v"}, {"w": "x"}]=1000)"}, true);
        add("7 escaped event in a name", slice(R"(\"}, {\"ph\":\"X\",\"ts\":1,\"dur\":9}, {)", 1, 1),
            {R"("}, {"ph":"X","ts":1,"dur":9}, {=1000)"}, false);
        add("7 events in the arguments",
            slice("a", 1, 1,
                  R"("args":{"l":[)" + slice("x", 1, 1) + ", " + slice("y", 1, 1) + ", " + slice("z", 1, 1) +
                      "]}"),
            {"a=1000"}, false);
        add("8 doubled commas", slice("a", 1, 1, R"(,"args":{,"l":[,1,,2,],},)") + ",," + slice("b", 1, 1),
            {"a=1000", "b=1000"}, true);
        add("8 missing comma", slice("a", 1, 1) + "\n" + slice("b", 1, 1), {"a=1000", "b=1000"}, true);
        add("9 bare words", slice("a", 1, 1, R"("args":{"a":inf,"b":[-nan, N/A],"c":1.#INF})"), {"a=1000"},
            true);
        add("9 missing value", slice("a", 1, 1, R"("args":{"a":,"b": })"), {"a=1000"}, true);
        add("9 literals", slice("a", 1, 1, R"("args":{"a":true,"b":null,"c":[false,-0.5e-3]})"), {"a=1000"},
            false);
        add("10 decimal comma", R"({"ph":"X","name":"a","ts":1,5,"dur":2,25})", {"a=2250"}, true);
        add("10 not in arrays or strings", slice("1,5", 1, 1, R"("args":{"a":[1,5]})"), {"1,5=1000"}, false);
    }

    static void addEventRules() {
        add("11 notations", R"({"ph":"X","name":"a","ts":"1.7e15","dur":"25e-4"})", {"a=3"}, false);
        add("12 ids as text",
            event("B", "a", 1, R"("tid":12)") + "," + event("E", "", 4, R"("tid":"12","pid":0)"), {"a=3000"},
            false);
        add("12 wide ids stay apart",
            event("B", "a", 1, R"("tid":18446744073709551617)") + "," +
                event("E", "", 4, R"("tid":18446744073709551616)"),
            {}, true);
        add("13 any order",
            event("E", "", 9) + "," + event("B", "b", 3) + "," + event("E", "", 3) + "," + event("B", "a", 1),
            {"a=8000", "b=0"}, false);
        add("14 overlap and zero", slice("a", 1, 5) + "," + slice("b", 3, 5) + "," + slice("c", 4, 0),
            {"a=5000", "b=5000", "c=0"}, false);
        add("15 no duration", R"({"ph":"X","name":"a","ts":1})", {}, true);
        add("15 negative", slice("a", 1, -1) + R"(,{"ph":"X","ts":1,"dur":-1e-9})", {}, true);
        add("15 not a number",
            R"({"ph":"X","ts":"soon","dur":1},{"ph":"X","ts":1e999,"dur":1},{"ph":"X","ts":[1],"dur":1})", {},
            true);
        addFile("16 never timed", traceOf({slice("z", 0, 0), slice("a", 3.7e9, 1)}), {"a=1000"}, true);
        add("16 time zero is a time", slice("z", 0, 0), {"z=0"}, false);
        add("17 end without begin", event("E", "a", 1), {}, true);
        add("17 begin without end",
            event("B", "a", 1) + "," + event("B", "b", 2) + "," + event("E", "other", 3), {"b=1000"}, true);
        add("18 across threads",
            event("b", "a", 1, R"("id":5,"pid":1)") + "," +
                event("e", "", 6, R"("id2":{"global":"5"},"pid":2)"),
            {"a=5000"}, false);
        add("18 local ids",
            event("b", "a", 1, R"("id2":{"local":5},"pid":1)") + "," +
                event("e", "", 6, R"("id2":{"local":5},"pid":2)"),
            {}, true);
        add("18 categories",
            event("b", "a", 1, R"("id":5,"cat":"x")") + "," + event("e", "", 6, R"("id":5,"cat":"y")"), {},
            true);
        add("19 lone points", event("s", "", 1, R"("id":1)") + "," + event("f", "", 1, R"("id":2)"), {},
            false);
        add("19 bound",
            event("s", "", 2, R"("id":1,"tid":91)") + "," + event("f", "", 1, R"("id":1,"tid":92)"), {},
            false);
        add("19 unbound",
            event("s", "", 2, R"("id":1,"tid":91)") + "," + event("f", "", 1, R"("id":1,"tid":92,"bp":"e")"),
            {}, true);
        add("19 a profiler's own",
            event("s", "", 7, R"("id":1,"cat":"ac2g")") + "," + event("f", "", 8, R"("id":1,"cat":"ac2g")"),
            {}, false);
        add("20 no data",
            "{}, null, []," + slice("a", 1, 1, R"("new":{"x":[1]})") + "," + event("O", "object", 1),
            {"a=1000"}, false);
        add("20 long string", slice(std::string(3000, 'n'), 1, 1), {QString(3000, 'n') + "=1000"}, false);
        add("20 a number", "17", {}, true);
        add("20 no phase", R"({"name":"a","ts":1})", {}, true);
        add("20 rubbish", "<<< log line: {not json] >>>", {}, true);
        add("20 an event cut by the next", R"({"ph":"X","name":"a","ts":1,"ar)" + slice("b", 1, 1),
            {"b=1000"}, true);
        add("20 a missing brace", R"({"ph":"X","name":"a","ts":1,"dur":1,"args":{"k":1})", {}, true);
        add("20 an array left open", R"({"ph":"X","name":"a","ts":1,"dur":1,"args":{"k":[1)", {}, true);
        add("20 nesting without end",
            slice("a", 1, 1, R"("args":{"k":)" + std::string(300, '[') + std::string(300, ']') + "}"), {},
            true);
    }

private Q_SLOTS:
    void holds_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("slices");
        QTest::addColumn<bool>("warns");
        addContainerRules();
        addRepairRules();
        addEventRules();
    }

    void holds() {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, slices);
        QFETCH(bool, warns);
        const Scratch scratch;
        const QString path = scratch.write("trace.json", text.toStdString());
        const importers::Loaded whole = loadFile(path);
        QCOMPARE(summaryOf(whole), slices);
        QCOMPARE(warningsIn(whole.diagnostics) > 0, warns);
        for (std::size_t blockBytes = 1; blockBytes < std::min<std::size_t>(text.size(), 400); ++blockBytes) {
            const importers::Loaded cut = loadFile(path, blockBytes);
            QCOMPARE(summaryOf(cut), slices);
            QVERIFY2(cut.diagnostics == whole.diagnostics, qPrintable(QString::number(blockBytes)));
        }
    }

    // With no bound on false leads, these run into the test's time limit.
    void endlessFalseLeadsEnd() {
        for (const std::string_view lead : {R"({"a":)", R"({"name":"a"b )"}) {
            std::string text = "[" + slice("first", 1, 1) + ",";
            for (int i = 0; i < 500'000; ++i)
                text += lead;
            const importers::Loaded loaded = loadText(text + "]");
            QCOMPARE(summaryOf(loaded), QStringList{"first=1000"});
            QCOMPARE(warningsIn(loaded.diagnostics), 1);
        }
    }

    void aWarningSaysHowOftenAndWhereFirst() {
        const std::string text = traceOf({slice("good", 1, 1), slice("bad", 1, -1), slice("bad", 2, -1)});
        const model::Diagnostics diagnostics = loadText(text).diagnostics;
        QCOMPARE(diagnostics.size(), 1U);
        QCOMPARE(diagnostics[0].file, "trace.json");
        QCOMPARE(diagnostics[0].count, 2);
        QCOMPARE(diagnostics[0].position, text.find(slice("bad", 1, -1)));
    }

    void theBaseTimeCountsWhereverItStands() {
        const std::string events =
            R"("traceEvents":[{"ph":"X","ts":4458676983543.183,"dur":1},{"ph":"X","ts" 5})";
        const std::string base = R"("baseTimeNanoseconds":1711964646000000000)";
        const std::string orders[] = {"{" + events + "]," + base + "}", "{" + base + "," + events + "]}"};
        for (const std::string& text : orders)
            QCOMPARE(loadText(text).rank->slices.startNs[0], 1716423322983543183);
    }
};

STEPSCOPE_SUITE(ReadingRulesTest);

} // namespace tests

#include "reading_rules_test.moc"

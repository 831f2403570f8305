// The SQL engine: what it pushes down, what it refuses, and how it ends.
#include "analysis/query/query.h"
#include "analysis/query/row_target.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"

#include <thread>

namespace tests {

class QueryTest : public QObject {
    Q_OBJECT

    using Catalogue = analysis::query::Catalogue;
    using Outcome = analysis::query::Outcome;
    using Work = analysis::query::Work;

    static Catalogue catalogueOf(const std::vector<model::RankOnAxis>& ranks) {
        Catalogue catalogue;
        catalogue.addTimelines([ranks](Work&) { return analysis::Scope{ranks}; });
        return catalogue;
    }
    static Outcome ask(const Catalogue& catalogue, const QString& sql,
                       const analysis::query::Limits& limits = {}) {
        return analysis::query::run(catalogue, sql.toStdString(), limits);
    }
    // All cells, or the fault.
    static QString textOf(const Outcome& outcome) {
        QStringList ids;
        for (const model::Column& column : outcome.table.columns)
            ids << QString::fromStdString(column.id);
        return outcome.fault ? QString::fromStdString(outcome.fault->message) : cellsOf(outcome.table, ids);
    }
    static model::RankPtr numbered(const model::RankPtr& rank, int number) {
        std::const_pointer_cast<model::Rank>(rank)->number = number;
        return rank;
    }
    // Launches, arrows and memory samples at random times within 20,000 ns; some arrows come twice.
    static model::RankPtr busyRank(Random& random, int calls) {
        std::vector<std::string> all{events::step(1, 0, 9), events::step(2, 9, 11)};
        for (int id = 1; id <= calls; ++id) {
            const auto time = [&] { return static_cast<double>(random.below(160)) / 8; };
            const double from = time();
            const double to = time();
            all.insert(all.end(),
                       {events::op("f" + std::to_string(id % 3), from, 0.1), events::op("b", to, 0.1, 2),
                        events::forwardToBackward(id, from, to), events::launch(id, time(), 3),
                        events::kernel("k" + std::to_string(id % 4), id, time(), 0.5, 7 + id % 2),
                        events::memory(time(), 8, id, id, 2 * std::int64_t{id})});
            if (random.oneIn(4))
                all.push_back(events::forwardToBackward(id + calls, from, to));
        }
        return events::rankOf(all);
    }
    static Catalogue smallCatalogue() {
        return catalogueOf(
            {{numbered(events::rankOf({events::op("outer", 10, 20), events::op("<b>'in", 12, 3)}), 3),
              10'000}});
    }

private Q_SLOTS:
    void slicesMatchANaiveScan() {
        Random random(9);
        const std::vector<model::RankOnAxis> ranks{{numbered(randomRank(random, 300), 0), -40},
                                                   {numbered(randomRank(random, 300), 2), 700}};
        const Catalogue catalogue = catalogueOf(ranks);
        std::size_t found = 0;
        for (int round = 0; round < 200; ++round) {
            const model::RankOnAxis& picked = ranks[random.index(2)];
            const auto some = static_cast<model::SliceId>(random.index(picked.rank->slices.size()));
            const model::TimeRange time =
                round % 2 ? random.rangeIn(picked.rank->wholeTime) : picked.rank->slices.time(some);
            const std::string track = picked.rank->trackTitle(picked.rank->trackOf(some));
            const bool byRank = random.oneIn(2), byTrack = random.oneIn(2), touching = random.oneIn(2);
            QStringList expected;
            for (const model::RankOnAxis& on : ranks) {
                for (model::SliceId id = 0; id < on.rank->recordedSlices().end; ++id) {
                    const model::TimeRange own = on.rank->slices.time(id);
                    if (on.rank->slices.kind[id] != model::SliceKind::Instant && (!byRank || on == picked) &&
                        (!byTrack || on.rank->trackTitle(on.rank->trackOf(id)) == track) &&
                        (touching ? own.endNs >= time.startNs && own.startNs < time.endNs
                                  : time.contains(own.startNs - on.shiftNs)))
                        expected << QString("%1|%2|%3")
                                        .arg(on.rank->number.value_or(-1))
                                        .arg(own.startNs)
                                        .arg(own.durationNs());
                }
            }
            const QString sql =
                "SELECT rank, start_ns, duration_ns FROM slices WHERE " +
                QString(touching ? "end_ns >= %1 AND start_ns < %2" : "axis_start_ns BETWEEN %1 AND %2")
                    .arg(time.startNs)
                    .arg(time.endNs) +
                (byRank ? QString(" AND rank = %1").arg(picked.rank->number.value_or(-1)) : "") +
                (byTrack ? " AND track = '" + QString::fromStdString(track) + '\'' : "") +
                " ORDER BY slice_id";
            QCOMPARE(textOf(ask(catalogue, sql)), expected.join("; "));
            found += static_cast<std::size_t>(expected.size());
        }
        QVERIFY(found > 2000);
    }

    // A plus before a column, here in place of each @, keeps SQLite from handing anything down.
    void pushingDownChangesNoResult_data() {
        QTest::addColumn<QString>("sql");
        for (const char* sql :
             {"slice_id FROM slices WHERE @start_ns > %1.5 AND @end_ns <= %2.5",
              "slice_id FROM slices WHERE @start_ns < 1e30 AND @axis_start_ns > -1e30 AND @depth >= 1 AND "
              "@end_ns < %2",
              "slice_id FROM slices WHERE @start_ns < %1 OR @end_ns > %2 OR @name = 'b'",
              "slice_id FROM slices WHERE @name = 'K1' COLLATE NOCASE AND @rank IN (1, 5) AND @start_ns < "
              "'x'",
              "a.slice_id, b.slice_id FROM slices a JOIN slices b ON @b.parent_slice_id = @a.slice_id WHERE "
              "a.start_ns < %2",
              "k.slice_id, s.name FROM kernels k LEFT JOIN slices s ON @s.slice_id = @k.call_slice_id WHERE "
              "k.end_ns > %1",
              "role, count(*) FROM tracks t JOIN slices s ON @s.track_id = @t.track_id WHERE @t.rank = 1 AND "
              "end_ns < %2 GROUP BY 1",
              "name, rank, count(*), sum(duration_ns) FROM slices WHERE @start_ns > %1 GROUP BY @name, @rank",
              "step, kind, track, depth, sum(self_ns), min(name) FROM slices WHERE @rank IN (0, 1) GROUP BY "
              "@step, @kind, @track, @depth",
              "group_concat(name) FROM (SELECT name FROM slices WHERE @end_ns < %2 ORDER BY @name DESC LIMIT "
              "50)",
              "DISTINCT @name, @step FROM kernels WHERE @start_ns < %2",
              "name, time_ns, value FROM counters WHERE @time_ns >= %1 AND @axis_time_ns < %2 AND @rank = 1",
              "from_slice_id, to_slice_id FROM flows WHERE @start_ns BETWEEN %1 AND %2",
              "from_slice_id, to_slice_id FROM flows WHERE @end_ns BETWEEN %1 AND %2 OR @start_ns BETWEEN %1 "
              "AND %2",
              "s.slice_id, f.name FROM slices s JOIN flows f ON @f.to_slice_id = @s.slice_id WHERE s.end_ns "
              "< %2"})
            QTest::newRow(sql) << QString("SELECT ") + sql;
    }
    void pushingDownChangesNoResult() {
        QFETCH(const QString, sql);
        Random random(4);
        const Catalogue catalogue =
            catalogueOf({{numbered(busyRank(random, 20), 0), 0}, {numbered(busyRank(random, 20), 1), 300}});
        std::size_t found = 0;
        for (int round = 0; round < 8; ++round) {
            const QString asked = QString(sql)
                                      .replace("%1", QString::number(random.below(80) * 125))
                                      .replace("%2", QString::number(random.below(120) * 125 + 5000));
            const Outcome pushed = ask(catalogue, QString(asked).remove('@'));
            QVERIFY2(!pushed.fault, qPrintable(textOf(pushed)));
            QStringList rows = textOf(pushed).split("; ");
            QStringList expected = textOf(ask(catalogue, QString(asked).replace('@', '+'))).split("; ");
            rows.sort();
            expected.sort();
            QCOMPARE(rows, expected);
            found += pushed.table.rowCount;
        }
        QVERIFY(found > 0);
    }

    void onlyTheWantedRowsAreVisited() {
        Random random(5);
        const Catalogue catalogue =
            catalogueOf({{numbered(busyRank(random, 200), 0), 0}, {numbered(busyRank(random, 200), 1), 0}});
        for (const char* rest :
             {"slices WHERE rank = 1 AND track = (SELECT track FROM tracks WHERE role = 'compute')",
              "slices WHERE track_id = (SELECT max(track_id) FROM tracks WHERE role = 'compute')",
              "slices WHERE slice_id = 7",
              "slices WHERE start_ns <= 3000 AND end_ns >= 2900 AND kind != 'instant'",
              "slices WHERE rank = 0 AND axis_start_ns BETWEEN 100 AND 900",
              "flows WHERE end_ns BETWEEN 1000 AND 2000", "counters WHERE rank = 1 AND time_ns <= 3000"}) {
            const Outcome some = ask(catalogue, QString("SELECT 1 FROM ") + rest);
            const Outcome all = ask(catalogue, "SELECT 1 FROM " + QString(rest).section(' ', 0, 0));
            QVERIFY2(some.table.rowCount > 0 && some.rowsVisited < all.rowsVisited / 5, rest);
            QVERIFY2(std::cmp_less(some.rowsVisited, some.table.rowCount + 40), rest); // tracks and instants
        }
        QVERIFY(!textOf(ask(catalogue, "EXPLAIN QUERY PLAN SELECT name, count(*) FROM slices GROUP BY name"))
                     .contains("B-TREE"));
        QVERIFY(textOf(ask(catalogue, "EXPLAIN QUERY PLAN SELECT name, count(*) FROM slices GROUP BY +name"))
                    .contains("B-TREE"));
    }

    void timesStayExact() {
        const Catalogue catalogue = catalogueOf({{events::rankOf(
            {R"({"ph":"X","name":"a","pid":1,"tid":1,"ts":"1736413971411629.123","dur":5000000.001})"})}});
        QCOMPARE(textOf(ask(catalogue, "SELECT start_ns, end_ns, sum(duration_ns) FROM slices WHERE start_ns "
                                       "= 1736413971411629123")),
                 "1736413971411629123|1736413976411629124|5000000001");
        QCOMPARE(textOf(ask(catalogue, "SELECT count(*) FROM slices WHERE start_ns > 1736413971411629123")),
                 "0");
    }

    void tablesAreMadeOnceAndOnlyWhenNamed() {
        Catalogue catalogue;
        QStringList made;
        for (const char* command : {"first", "second"})
            catalogue.add(command, {"t"}, [&made, command](Work&) {
                made << command;
                model::TableOf<int> of("t", {1, 2, 3});
                of.add("group", {}, model::Unit::Text,
                       [command](int row) { return row == 2 ? "2" : command; });
                of.add("x", {}, model::Unit::Number, [](int row) { return row == 3 ? qQNaN() : row / 2.0; });
                of.add("ranks", {}, model::Unit::IdList, [](int) { return "[0, 4]"; });
                return std::vector{of.table};
            });
        QCOMPARE(textOf(ask(catalogue, "SELECT name, 'first_t' FROM schema -- t")),
                 "t|first_t; second_t|first_t");
        QCOMPARE(made, QStringList());
        QCOMPARE(textOf(ask(catalogue, R"(SELECT "group", x FROM Second_T;)")),
                 "second|0.5; 2|1; second|NaN");
        QCOMPARE(textOf(ask(catalogue, R"(SELECT x FROM second_t WHERE "group" = 2)")), "1");
        QCOMPARE(made, QStringList{"second"});
        QCOMPARE(textOf(ask(catalogue, "SELECT name FROM pragma_table_info('t')")), "group; x; ranks");
        QCOMPARE(ask(catalogue, "SELECT ranks AS r FROM t").table.columns[0].unit, model::Unit::IdList);
        QCOMPARE(ask(catalogue, "SELECT ranks FROM t UNION ALL SELECT '['").table.columns[0].unit,
                 model::Unit::Text);
        QCOMPARE(
            cellsOf(ask(catalogue, "SELECT 1 AS a, 2 AS a, x'00ff' AS ''").table, {"a", "a_2", "column"}),
            "1|2|00ff");
    }

    void itOnlyReads() {
        const Scratch scratch;
        const Catalogue catalogue = smallCatalogue();
        for (const char* sql :
             {"DELETE FROM slices", "UPDATE slices SET name = 'x'", "INSERT INTO slices(name) VALUES(1)",
              "CREATE TABLE t(a)", "CREATE TEMP VIEW v AS SELECT 1", "ATTACH '%1' AS other",
              "VACUUM INTO '%1'", "PRAGMA writable_schema = 1", "PRAGMA temp_store = FILE",
              "SELECT load_extension('%1')", "BEGIN"}) {
            const QString said = textOf(ask(catalogue, QString(sql).replace("%1", scratch.path("new.db"))));
            const bool leftOut = said.endsWith("no such function: load_extension"); // of the Windows build
            QVERIFY2(said.startsWith("A query can only read") || leftOut, qPrintable(sql + (": " + said)));
        }
        QVERIFY(!QFileInfo::exists(scratch.path("new.db")));
    }

    void errorsNameTheirPlace() {
        const Catalogue catalogue = smallCatalogue();
        for (const auto& [sql, said] :
             {std::pair("SELECT '卡',\n  nme FROM slices",
                        "Line 2, column 3 of the SQL: no such column: nme"),
              {"SELECT '卡', \"nme\" FROM slices", "Line 1, column 13 of the SQL: no such column: nme"},
              {"SELECT * FORM slices", "Line 1, column 10 of the SQL: near \"FORM\": syntax error"},
              {"SELECT slice_id FROM slice", "Line 1, column 22 of the SQL: There is no table slice."},
              {"SELECT (1", "Line 1, column 10 of the SQL: incomplete input"},
              {"SELECT 1; SELECT * FROM slices", "Line 1, column 11 of the SQL: Only one statement"},
              {" -- nothing", "There is no SQL"}})
            QVERIFY2(textOf(ask(catalogue, sql)).startsWith(said), qPrintable(textOf(ask(catalogue, sql))));
    }

    void anEndlessQueryEnds() {
        const QString endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT ";
        Catalogue catalogue;
        for (const char* rest : {"i FROM n", "i FROM n ORDER BY -i", "count(DISTINCT i) FROM n"})
            QVERIFY2(textOf(ask(catalogue, endless + rest, {.bytes = 1 << 20}))
                         .contains("more than 1.000 MB of memory"),
                     rest);
        const Outcome first = ask(catalogue, endless + "i FROM n", {.rows = 3});
        QVERIFY(first.cutShort && textOf(first) == "1; 2; 3");

        std::stop_source stop;
        std::jthread canceller;
        catalogue.add("c", {"started"}, [&](Work&) {
            model::TableOf<int> of("started", {1});
            of.add("i", {}, model::Unit::Id, [&](int) {
                canceller = std::jthread([&] { stop.request_stop(); });
                return 1;
            });
            return std::vector{of.table};
        });
        const std::string counting =
            QString(endless).replace("SELECT 1", "SELECT i FROM started").toStdString() + "count(*) FROM n";
        QCOMPARE(textOf(analysis::query::run(catalogue, counting, {}, stop.get_token())),
                 "The query was cancelled.");
    }

    void aTableThatWasStoppedIsNotKept() {
        Catalogue catalogue;
        std::stop_source stop;
        catalogue.add("c", {"t"}, [&](Work& work) {
            stop.request_stop();
            model::TableOf<int> of("t", std::vector<int>(work.stop.stop_requested() ? 1 : 5));
            of.add("i", {}, model::Unit::Id, std::identity());
            return std::vector{of.table};
        });
        QVERIFY(analysis::query::run(catalogue, "SELECT * FROM t", {}, stop.get_token()).fault);
        QCOMPARE(textOf(ask(catalogue, "SELECT count(*) FROM t")), "5");
    }

    void rowsLeadToSlicesAndTimes() {
        const model::RankOnAxis on{
            numbered(events::rankOf({events::op("outer", 10, 20), events::op("in", 12, 3)}), 3), 10'000};
        const Catalogue catalogue = catalogueOf({on});
        const auto target = [&](const QString& columns) {
            const model::Table table =
                ask(catalogue, "SELECT " + columns + " FROM slices WHERE depth = 1").table;
            const analysis::query::RowTarget found =
                analysis::query::targetOf(table, 0, catalogue.ids(), {on});
            return found.slice  ? QString::fromStdString(std::string(on.rank->name(found.slice.id)))
                   : found.time ? QString("%1-%2").arg(found.time->startNs).arg(found.time->endNs)
                                : QString();
        };
        QCOMPARE(target("slice_id"), "in");
        QCOMPARE(target("parent_slice_id"), "outer");
        QCOMPARE(target("name, start_ns AS t"), "in");
        QCOMPARE(target("rank, start_ns, duration_ns"), "2000-5000");
        QCOMPARE(target("MIN(start_ns), max(end_ns)"), "2000-5000");
        QCOMPARE(target("axis_start_ns"), "2000-2000");
        QCOMPARE(target("4 AS rank, start_ns"), "");
        QCOMPARE(target("name, duration_ns, slice_id + 9 AS slice_id"), "");
    }
};

STEPSCOPE_SUITE(QueryTest);

} // namespace tests

#include "query_test.moc"

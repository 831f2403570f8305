// Holds the narrow columns, the packed records and the word-wise digits to plain vectors and loops.
#include "model/digit_words.h"
#include "model/packed_records.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class PackedRecordsTest : public QObject {
    Q_OBJECT

    struct Codec {
        using Fields = std::array<std::int64_t, 3>;
        using Record = Fields;
        static Fields fieldsOf(const Record& record) { return record; }
        static Record recordOf(const Fields& fields) { return fields; }
        static bool before(const Record& a, const Record& b) { return a < b; }
    };

private Q_SLOTS:
    void aNarrowColumnKeepsValuesOfEveryWidth() {
        Random random(1);
        for (int bits = 0; bits <= 62; ++bits) {
            const std::int64_t span = std::int64_t{1} << bits;
            const std::int64_t low = random.below(2'000'000) - 1'000'000;
            std::vector<std::int64_t> values{low + span - 1, low};
            while (values.size() < 50)
                values.push_back(low + random.below(span));
            model::NarrowColumn<std::int64_t> filled(values.size(), low, low + span - 1);
            model::NarrowColumn<std::int64_t> set(values.size(), low, low + span - 1);
            model::NarrowColumn<std::int64_t> widened(values.size(), low, low);
            filled.fill([&](std::size_t i) { return values[i]; });
            for (std::size_t i = values.size(); i-- > 0;) {
                set.set(i, values[i]);
                widened.replace(i, values[i]);
            }
            filled.shift(-7);
            for (std::size_t i = 0; i < values.size(); ++i) {
                QCOMPARE(filled[i], values[i] - 7);
                QCOMPARE(set[i], values[i]);
                QCOMPARE(widened[i], values[i]);
            }
        }
    }

    void noneMayComeBeforeZero() {
        model::NarrowColumn<model::SliceId> parents(3, model::noSlice, 254);
        const model::SliceId values[] = {254, model::noSlice, 0};
        parents.fill([&](std::size_t i) { return values[i]; });
        for (std::size_t i = 0; i < 3; ++i)
            QCOMPARE(parents[i], values[i]);
    }

    void recordsComeOutAsSortingGivesThem() {
        for (int seed = 0; seed < 16; ++seed) {
            Random random(seed);
            model::PackedRecords<Codec> packed;
            std::vector<Codec::Record> plain;
            const std::int64_t disorderNs = seed % 2 == 0 ? 20 : 1'000'000'000'000;
            const auto add = [&](std::int64_t count, model::Nanos laterShiftNs) {
                for (std::int64_t i = 0; i < count; ++i) {
                    const Codec::Record record{i + random.below(disorderNs), random.below(300) - 1, seed};
                    packed.add(record);
                    plain.push_back({record[0] + laterShiftNs, record[1], record[2]});
                }
            };
            add(seed == 0 ? 0 : random.below(5'000), 0);
            const std::size_t mark = packed.seal();
            add(random.below(5'000), -1'000);
            packed.shiftSince(mark, -1'000);
            add(1 + random.below(100), 0);
            std::sort(plain.begin(), plain.end());
            QCOMPARE(packed.size(), plain.size());

            std::vector<Codec::Record> seen;
            const auto note = [&](const Codec::Record& record) { seen.push_back(record); };
            packed.forEachInAnyOrder(note);
            std::sort(seen.begin(), seen.end());
            QVERIFY(std::exchange(seen, {}) == plain);
            model::PackedRecords<Codec>::Bounds bounds;
            packed.widen(bounds);
            QCOMPARE(bounds.low[0], plain.front()[0]);
            QCOMPARE(bounds.high[0], plain.back()[0]);
            packed.forEach(note);
            QVERIFY(std::exchange(seen, {}) == plain);
            packed.drain(note);
            QVERIFY(seen == plain);
            QVERIFY(packed.empty());
        }
    }

    void leadingDigitsStopAtAnyOtherByte() {
        for (int place = 0; place < 8; ++place) {
            for (int byte = 0; byte < 256; ++byte) {
                std::string text = "90817263";
                text[place] = static_cast<char>(byte);
                QCOMPARE(model::leadingDigits(model::wordAt(text.data())),
                         byte >= '0' && byte <= '9' ? 8 : place);
            }
        }
    }

    void plainDecimalsAreExact() {
        Random random(2);
        for (int i = 0; i < 2'000; ++i) {
            const std::int64_t valueNs = random.below(std::int64_t{1} << (1 + random.below(61)));
            std::string text = std::to_string(valueNs / 1000) + '.';
            text += std::to_string(1000 + valueNs % 1000).substr(1);
            QCOMPARE(model::parsePlainDecimal(text, 3), valueNs);
        }
        QCOMPARE(model::parsePlainDecimal("12.5", 3), 12'500);
        for (const char* other : {"", "-1", ".5", "1e3", "1.2345", "1,5", "12345678x", "99999999999999999"})
            QCOMPARE(model::parsePlainDecimal(other, 3), -1);
    }
};

STEPSCOPE_SUITE(PackedRecordsTest);

} // namespace tests

#include "packed_records_test.moc"

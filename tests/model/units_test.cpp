#include "model/units.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace tests {

class UnitsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void decimalTextBecomesExactNanoseconds() {
        const std::pair<const char*, std::int64_t> cases[] = {
            {"1736412474730135.222", 1736412474730135222},
            {"18.419999999999998", 18420},
            {"55.1610625", 55161},
            {"24.9805", 24981},
            {"-0.0005", -1},
            {"0.0004999", 0},
            {"12", 12000},
            {"12.", 12000},
            {"1.5e3", 1'500'000},
            {"15E-1", 1500},
            {"1e-9", 0},
            {"5e-4", 1},
            {"1.7364124747301352221e+15", 1736412474730135222},
            {"0e99999999999", 0},
            {"000000000000000000000000012.5", 12500}};
        for (const auto& [text, ns] : cases)
            QVERIFY2(model::parseScaledDecimal(text, 3) == ns, text);
        for (const char* text : {"", "-", ".", "inf", "NaN", "1e", "1.2.3", "12 ", "0x10", "1e400",
                                 "9223372036854775807", "4000000000000000.001"})
            QVERIFY2(!model::parseScaledDecimal(text, 3), text);
    }

    void anyTimeSurvivesBeingWrittenAndRead() {
        Random random(1);
        for (int i = 0; i < 5000; ++i) {
            const model::Nanos ns = random.below(model::maxTimeNs) >> random.below(62);
            const std::string text =
                std::to_string(ns / 1000) + '.' + std::to_string(1000 + ns % 1000).substr(1);
            QCOMPARE(model::parseScaledDecimal(text, 3), ns);
            QCOMPARE(model::parseDuration(model::formatTime(-ns)), -ns);
        }
    }

    void numbersReadAsPeopleExpect() {
        QCOMPARE(model::formatDuration(293'140'510), "293.1 ms");
        QCOMPARE(model::formatDuration(999), "999 ns");
        QCOMPARE(model::formatDuration(-1500), "-1.500 µs");
        QCOMPARE(model::formatDuration(99'999), "100.0 µs");
        QCOMPARE(model::formatDuration(999'970'000), "1.000 s");
        QCOMPARE(model::formatTime(1'204'500'000, 100'000), "1.204 5 s");
        QCOMPARE(model::formatCount(-1'234'567), "-1,234,567");
        QCOMPARE(model::humanText(0.1234, model::Unit::Share), "12.3%");
        QCOMPARE(model::humanText({}, model::Unit::Duration), "-");
    }

    void typedDurationsTakeAnyUnit() {
        QCOMPARE(model::parseDuration("1.5 ms"), 1'500'000);
        QCOMPARE(model::parseDuration("-20us"), -20'000);
        QCOMPARE(model::parseDuration("7"), 7'000);
        QVERIFY(!model::parseDuration("soon"));
    }
};

STEPSCOPE_SUITE(UnitsTest);

} // namespace tests

#include "units_test.moc"

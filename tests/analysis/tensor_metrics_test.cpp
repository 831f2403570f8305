// The figures for a pair of tensors, against a naive model of msprobe's definitions.
#include "analysis/tensors/error_sums.h"
#include "analysis/tensors/tensor_metrics.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/tensor_files.h"

namespace tests {

class TensorMetricsTest : public QObject {
    Q_OBJECT

    using State = model::TensorMetrics::State;
    using Values = std::vector<double>;
    static constexpr double inf = std::numeric_limits<double>::infinity();
    static constexpr double nan = std::numeric_limits<double>::quiet_NaN();

    static model::TensorMetrics compare(const Values& target, const Values& golden,
                                        const char* dtype = "float32", int threads = 1) {
        return analysis::compareTensors(MemoryTensor({std::ssize(target)}, target, dtype),
                                        MemoryTensor({std::ssize(golden)}, golden, dtype), threads);
    }
    static Values figuresOf(const model::TensorMetrics& m) {
        return {m.cosine,      m.distance,         m.targetNorm,       m.goldenNorm,
                m.maxAbsError, m.maxRelativeError, m.withinThousandth, m.withinFiveThousandths};
    }

    template <typename Number>
    static Values naiveFigures(const Values& target, const Values& golden) {
        long double ab = 0, aa = 0, bb = 0, dd = 0;
        double maxAbs = 0, maxRelative = 0, one = 0, five = 0;
        for (std::size_t i = 0; i < target.size(); ++i) {
            const double a = std::isfinite(target[i]) ? target[i] : 0;
            const double b = std::isfinite(golden[i]) ? golden[i] : 0;
            ab += a * b;
            aa += a * a;
            bb += b * b;
            dd += (a - b) * (a - b);
            maxAbs = std::max(maxAbs, std::abs(a - b));
            const Number x = static_cast<Number>(a) + (b == 0 ? std::numeric_limits<Number>::epsilon() : 0);
            const Number y = b == 0 ? std::numeric_limits<Number>::epsilon() : static_cast<Number>(b);
            const Number relative = std::abs((x - y) / y);
            maxRelative = std::max<double>(maxRelative, relative);
            one += relative < static_cast<Number>(0.001);
            five += relative < static_cast<Number>(0.005);
        }
        const auto root = [](long double x) { return static_cast<double>(std::sqrt(x)); };
        const auto size = static_cast<double>(target.size());
        return {static_cast<double>(ab) / root(aa * bb),
                root(dd),
                root(aa),
                root(bb),
                maxAbs,
                maxRelative,
                one / size,
                five / size};
    }

    // Floats, a few thousandths apart, with zeros. The first is an ordinary number.
    static std::pair<Values, Values> randomPair(Random& random, std::size_t size, bool nonFinite) {
        Values target{1};
        Values golden{1};
        while (target.size() < size) {
            const float b = random.oneIn(20) ? 0 : static_cast<float>(random.below(20'000) - 10'000) / 77;
            const float a = random.oneIn(50) ? 1e-9F : b * (1 + static_cast<float>(random.below(70)) * 1e-4F);
            const bool odd = nonFinite && random.oneIn(static_cast<int>(size / 3 + 1));
            target.push_back(odd ? Values{nan, inf, -inf}[random.index(3)] : a);
            golden.push_back(odd ? target.back() : b);
        }
        return {target, golden};
    }

    template <typename Number>
    static void checkInstructions(const Values& target, const Values& golden) {
        const std::vector<Number> a(target.begin(), target.end());
        const std::vector<Number> b(golden.begin(), golden.end());
        const analysis::ErrorSums best = analysis::sumErrors(a, b);
        const analysis::ErrorSums plain = analysis::sumErrors(a, b, analysis::Instructions::Baseline);
        using Sums = analysis::ErrorSums;
        for (const auto sum : {&Sums::product, &Sums::targetSquares, &Sums::goldenSquares,
                               &Sums::errorSquares, &Sums::maxAbsolute, &Sums::maxRelative})
            QCOMPARE(plain.*sum, best.*sum);
        QCOMPARE(plain.withinThousandth, best.withinThousandth);
        QCOMPARE(plain.withinFiveThousandths, best.withinFiveThousandths);
    }

private Q_SLOTS:
    void matchesANaiveModelOnAnyNumberOfThreads() {
        Random random(1);
        for (std::size_t round = 0; round < 120; ++round) {
            const auto [target, golden] =
                randomPair(random, round < 116 ? 2 + round : 300'000 + round, round % 4 < 2);
            const bool single = round % 2 == 0;
            const model::TensorMetrics metrics = compare(target, golden, single ? "bfloat16" : "float64");
            QCOMPARE(metrics.state, State::Compared);
            QVERIFY(!metrics.infinitySignsDiffer);
            const Values ours = figuresOf(metrics);
            const Values naive =
                single ? naiveFigures<float>(target, golden) : naiveFigures<double>(target, golden);
            for (std::size_t i = 0; i < ours.size(); ++i)
                QVERIFY(std::abs(ours[i] - naive[i]) <= (i < 4 ? 1e-12 * naive[i] : 0));
            QVERIFY(figuresOf(compare(target, golden, single ? "bfloat16" : "float64", 3)) == ours);
        }
    }

    void baselineInstructionsAgree() {
        Random random(2);
        for (std::size_t size = 1; size < 80; ++size) {
            const auto [target, golden] = randomPair(random, size, false);
            checkInstructions<float>(target, golden);
            checkInstructions<double>(target, golden);
        }
    }

    void dividesInThePrecisionOfTheTypes() {
        QCOMPARE(compare({1, 1}, {0, 1}).maxRelativeError, 0x1p23);
        QCOMPARE(compare({1, 1}, {0, 1}, "int8").maxRelativeError, 0x1p52);
        QCOMPARE(analysis::compareTensors(MemoryTensor({2}, {1, 1}, "float16"), MemoryTensor({2}, {0, 1}), 1)
                     .maxRelativeError,
                 0x1p52);
        // Exactly on a limit is outside it.
        QCOMPARE(compare({1001, 1005}, {1000, 1000}).withinThousandth, 0.0);
        QCOMPARE(compare({1001, 1005}, {1000, 1000}).withinFiveThousandths, 0.5);
    }

    void cosineOfZeros() {
        QCOMPARE(compare({0, 0}, {0, 1e-17}).cosine, 1.0);
        QVERIFY(std::isnan(compare({0, 0}, {0, 1}).cosine));
        QVERIFY(std::isnan(compare({0, 1}, {0, 0}).cosine));
    }

    void nonFiniteElementsMustCoincide() {
        QCOMPARE(compare({nan, 1}, {inf, 1}).state, State::NonFiniteDiffer);
        const model::TensorMetrics differing = compare({3, 4, nan}, {inf, 5, 12});
        QCOMPARE(differing.state, State::NonFiniteDiffer);
        QCOMPARE(differing.targetNorm, 5.0);
        QCOMPARE(differing.goldenNorm, 13.0);
        const model::TensorMetrics flipped = compare({inf, 1}, {-inf, 1});
        QCOMPARE(flipped.state, State::Compared);
        QVERIFY(flipped.infinitySignsDiffer);
        QCOMPARE(flipped.maxAbsError, 0.0);
    }

    void oneElementKeepsWhatIsNotFinite() {
        const model::TensorMetrics lone =
            analysis::compareTensors(MemoryTensor({}, {3}), MemoryTensor({1, 1}, {4}), 1);
        QCOMPARE(lone.state, State::OneElement);
        QCOMPARE(lone.maxAbsError, 1.0);
        QCOMPARE(lone.maxRelativeError, 0.25);
        QCOMPARE(compare({inf}, {1}).state, State::OneElement);
        QCOMPARE(compare({inf}, {1}).maxAbsError, inf);
        QVERIFY(std::isnan(compare({inf}, {inf}).maxAbsError));
    }

    void saysWhyThereAreNoFigures() {
        const Values six(6, 1);
        const MemoryTensor golden({2, 3}, six);
        QCOMPARE(analysis::compareTensors(MemoryTensor({1, 2, 1, 3}, six), golden, 1).state, State::Compared);
        QCOMPARE(analysis::compareTensors(MemoryTensor({3, 2}, six), golden, 1).state, State::ShapesDiffer);
        QCOMPARE(compare({}, {}).state, State::NoFile);
        const model::TensorMetrics cut = analysis::compareTensors(golden, MemoryTensor({2, 3}, {1}), 1);
        QCOMPARE(cut.state, State::Unreadable);
        QCOMPARE(cut.problem, "no more values");
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(analysis::compareTensors(golden, golden, 2, stop.get_token()).state, State::Unreadable);
    }
};

STEPSCOPE_SUITE(TensorMetricsTest);

} // namespace tests

#include "tensor_metrics_test.moc"

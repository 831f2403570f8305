// The summary and the slices of a tensor, against naive models.
#include "analysis/tensors/tensor_views.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/tensor_files.h"

namespace tests {

class TensorViewsTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;
    using Quantity = analysis::SliceQuantity;
    static constexpr double inf = std::numeric_limits<double>::infinity();
    static constexpr double nan = std::numeric_limits<double>::quiet_NaN();

    // Whole numbers, so there are ties.
    static MemoryTensor randomTensor(Random& random, const Extents& shape) {
        Values values(static_cast<std::size_t>(elementsIn(shape)));
        for (double& value : values)
            value = static_cast<double>(random.below(2001) - 1000);
        for (std::int64_t odd = random.below(4); odd > 0; --odd)
            values[random.index(values.size())] = Values{nan, inf, -inf}[random.index(3)];
        return {shape, values};
    }
    static Extents flatsOf(const std::vector<analysis::TensorElement>& elements) {
        Extents flats;
        for (const analysis::TensorElement& element : elements)
            flats.push_back(element.flat);
        return flats;
    }
    static double naiveValue(Quantity quantity, double a, double b) {
        if (quantity == Quantity::Target || quantity == Quantity::Golden)
            return quantity == Quantity::Target ? a : b;
        const double error = sameNumber(a, b) ? 0 : std::abs(a - b);
        if (quantity == Quantity::AbsoluteError || !std::isfinite(a) || !std::isfinite(b))
            return error;
        return b == 0 ? std::abs((a + 0x1p-52 - 0x1p-52) / 0x1p-52) : error / std::abs(b);
    }

    static void checkSlice(const MemoryTensor& target, const MemoryTensor& golden,
                           const analysis::TensorSliceQuery& query) {
        const analysis::TensorSlice slice = analysis::sliceTensor(target, &golden, query, 3);
        QCOMPARE(slice.error, "");
        QVERIFY(slice.rows <= query.maxRows && slice.columns <= query.maxColumns);
        Values cells(static_cast<std::size_t>(slice.rows) * slice.columns);
        Extents flats(cells.size(), -1);
        for (std::int64_t flat = 0; flat < target.size; ++flat) {
            std::int64_t cell = 0;
            bool inside = true;
            for (std::int64_t rest = flat, axis = std::ssize(target.shape); axis-- > 0;
                 rest /= target.shape[axis]) {
                const std::int64_t index = rest % target.shape[axis];
                if (axis == query.rowAxis)
                    cell += index / slice.rowsPerCell * slice.columns;
                else if (axis == query.columnAxis)
                    cell += index / slice.columnsPerCell;
                else
                    inside = inside && index == query.index[axis];
            }
            const double value = naiveValue(query.quantity, target.values[flat], golden.values[flat]);
            if (inside && (flats.at(cell) < 0 || std::abs(value) > std::abs(cells[cell]) ||
                           (std::isnan(value) && !std::isnan(cells[cell])))) {
                cells[cell] = value;
                flats[cell] = flat;
            }
        }
        QCOMPARE(std::ranges::count(flats, -1), 0);
        QVERIFY(slice.flats == flats);
        QVERIFY(std::ranges::equal(slice.cells, cells, sameNumber));
    }

private Q_SLOTS:
    void summarisesAPair() {
        const MemoryTensor target({2, 1, 4}, {0, 3, nan, inf, -inf, nan, 4, -1});
        const MemoryTensor golden({2, 4}, {0, 1, nan, -inf, -inf, 63, 8, -1});
        const analysis::TensorSummary summary = analysis::summariseTensor(target, &golden, 1);
        const analysis::TensorSide& side = summary.target;
        QCOMPARE((Values{side.min, side.max, side.mean, side.norm}), (Values{-1, 4, 1.5, std::sqrt(26.0)}));
        QCOMPARE(
            (Extents{side.finite, side.nans, side.positiveInfinities, side.negativeInfinities, side.zeros}),
            (Extents{4, 2, 1, 1, 1}));
        QCOMPARE((Values{summary.low, summary.high}), (Values{-1, 63}));
        Extents bins(64);
        bins[0] = bins[1] = bins[4] = bins[5] = 1;
        QCOMPARE(side.histogram, bins);
        QCOMPARE(summary.golden->histogram.back(), 1);
        QCOMPARE(flatsOf(summary.worst), (Extents{3, 5, 6, 1}));
        QCOMPARE(flatsOf(summary.sample), (Extents{0, 1, 6, 7}));
        QCOMPARE(summary.worstIndexes[2], (Extents{1, 0, 2}));
        QCOMPARE(summary.worstTable.name, "worst_elements");
        std::vector<model::Cell> row;
        for (const model::Column& column : summary.worstTable.columns)
            row.push_back(column.value(2));
        QVERIFY((row == std::vector<model::Cell>{"[1, 0, 2]", 4.0, 8.0, 4.0, 0.5}));
    }

    void summarisesATensorAloneOrBesideAnotherShape() {
        const MemoryTensor target({4}, {1, -5, nan, 0});
        const MemoryTensor golden({2}, {7, 7});
        QVERIFY(!analysis::summariseTensor(target, nullptr, 1).golden);
        const analysis::TensorSummary summary = analysis::summariseTensor(target, &golden, 1);
        QVERIFY(!summary.paired && summary.sample.empty() && !summary.worstTable.column("golden"));
        QCOMPARE(flatsOf(summary.worst), (Extents{2, 1, 0, 3}));
        QCOMPARE(summary.golden->histogram.back(), 2);
        QCOMPARE(summary.target.histogram.front(), 1);
    }

    void histogramsHoldEveryFiniteElement() {
        constexpr double most = std::numeric_limits<double>::max();
        for (const Values& values :
             {Values{}, {nan}, {0}, {most}, {-most, most}, {0, 5e-324}, {1, 1 + 0x1p-52}}) {
            const analysis::TensorSummary summary =
                analysis::summariseTensor(MemoryTensor({std::ssize(values)}, values), nullptr, 1);
            QVERIFY(summary.error.empty() && summary.low < summary.high);
            QCOMPARE(std::reduce(summary.target.histogram.begin(), summary.target.histogram.end()),
                     std::ranges::count_if(values, [](double x) { return std::isfinite(x); }));
        }
    }

    void worstElementsMatchASortOnAnyNumberOfThreads() {
        Random random(1);
        for (const std::int64_t size : {50, 3000, 9000, 280'000}) {
            const MemoryTensor target = randomTensor(random, {size});
            const MemoryTensor golden = randomTensor(random, {size});
            std::vector<std::pair<double, std::int64_t>> errors;
            for (std::int64_t i = 0; i < size; ++i) {
                const double error = naiveValue(Quantity::AbsoluteError, target.values[i], golden.values[i]);
                if (error != 0)
                    errors.emplace_back(std::isnan(error) ? -inf : -error, i);
            }
            std::sort(errors.begin(), errors.end());
            const analysis::TensorSummary summary = analysis::summariseTensor(target, &golden, 3);
            const Extents sample = flatsOf(summary.sample);
            QCOMPARE(summary.worst.size(), std::min<std::size_t>(100, errors.size()));
            for (std::size_t i = 0; i < summary.worst.size(); ++i) {
                QCOMPARE(summary.worst[i].flat, errors[i].second);
                QCOMPARE(std::ranges::count(sample, errors[i].second),
                         std::isfinite(errors[i].first) ? 1 : 0);
            }
            QVERIFY(sample.size() <= 4000 && std::ssize(sample) > std::min<std::int64_t>(size - 7, 2900));
            const analysis::TensorSummary serial = analysis::summariseTensor(target, &golden, 1);
            QVERIFY(flatsOf(serial.sample) == sample && serial.target.histogram == summary.target.histogram);
            QCOMPARE(summary.golden->finite,
                     std::ranges::count_if(golden.values, [](double x) { return std::isfinite(x); }));
        }
    }

    void slicesMatchANaivePooling() {
        Random random(2);
        const Extents large[] = {{300'000}, {700, 400}, {3, 10, 9000}, {9000, 10, 3}};
        for (int round = 0; round < 320 && !QTest::currentTestFailed(); ++round) {
            Extents shape = round < 20 ? large[round % 4] : Extents{};
            for (std::int64_t axes = round < 20 ? 0 : random.below(5); axes > 0; --axes)
                shape.push_back(1 + random.below(7));
            analysis::TensorSliceQuery query{static_cast<Quantity>(random.below(4))};
            query.rowAxis = static_cast<int>(random.below(std::ssize(shape) + 1)) - 1;
            do
                query.columnAxis = static_cast<int>(random.below(std::ssize(shape) + 1)) - 1;
            while (query.columnAxis == query.rowAxis && !shape.empty());
            for (const std::int64_t length : shape)
                query.index.push_back(random.below(length));
            query.maxRows = 1 + static_cast<int>(random.below(8));
            query.maxColumns = 1 + static_cast<int>(random.below(8));
            const MemoryTensor target = randomTensor(random, shape);
            checkSlice(target, randomTensor(random, shape), query);
        }
    }

    void theDefaultSliceHasTheLastLongAxes() {
        const auto axes = [](const Extents& shape) {
            const analysis::TensorSliceQuery query = analysis::defaultSlice(MemoryTensor(shape, {}));
            return Extents{query.rowAxis, query.columnAxis};
        };
        QCOMPARE(axes({}), (Extents{-1, -1}));
        QCOMPARE(axes({5}), (Extents{-1, 0}));
        QCOMPARE(axes({2, 3, 1, 4, 1}), (Extents{1, 3}));
    }

    void saysWhatWentWrong() {
        const MemoryTensor target({2, 2}, {1, 2, 3, 4});
        const MemoryTensor other({3}, {5, 6, 7});
        const MemoryTensor cut({2, 2}, {1});
        const auto fails = [&](const model::Tensor* golden, const analysis::TensorSliceQuery& query,
                               const char* cause) {
            return analysis::sliceTensor(target, golden, query, 1).error.find(cause) != std::string::npos;
        };
        QVERIFY(fails(nullptr, {Quantity::Golden}, "no golden"));
        QVERIFY(fails(&other, {Quantity::AbsoluteError}, "[2, 2] and [3] differ"));
        QVERIFY(fails(nullptr, {Quantity::Target, 1, 1}, "different axes"));
        QVERIFY(fails(nullptr, {Quantity::Target, 0, 2}, "different axes"));
        QVERIFY(fails(nullptr, {Quantity::Target, -1, 1, {2, 0}}, "outside"));
        QVERIFY(fails(&cut, {Quantity::RelativeError, 0, 1}, "no more values"));
        QCOMPARE(analysis::sliceTensor(target, &other, {Quantity::Golden, -1, 0}, 1).cells, other.values);
        QCOMPARE(analysis::summariseTensor(target, &cut, 1).error, "no more values");
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!analysis::summariseTensor(target, nullptr, 1, stop.get_token()).error.empty());
        QVERIFY(!analysis::sliceTensor(target, nullptr, {}, 1, stop.get_token()).error.empty());
    }
};

STEPSCOPE_SUITE(TensorViewsTest);

} // namespace tests

#include "tensor_views_test.moc"

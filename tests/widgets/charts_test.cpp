// What charts show and save.
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "widgets/charts/memory_painter.h"
#include "widgets/charts/split_chart.h"
#include "widgets/plots/memory_chart.h"
#include "widgets/plots/step_chart.h"
#include "widgets/table/row_order.h"
#include "widgets/theme.h"

#include <QPainter>

namespace tests {

class ChartsTest : public QObject {
    Q_OBJECT

    static bool holds(const QImage& image, const QColor& colour, QRect within = {}) {
        within = within.isValid() ? within : image.rect();
        for (int y = within.top(); y <= within.bottom(); ++y) {
            for (int x = within.left(); x <= within.right(); ++x) {
                if (image.pixel(x, y) == colour.rgb())
                    return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void aSpikeOfOneRecordStaysAndCanBeClicked() {
        constexpr model::Nanos spikeNs = 123'457'000;
        std::vector<model::CounterSample> samples;
        for (model::Nanos timeNs = 0; timeNs < 500'000'000; timeNs += 1000)
            samples.push_back({timeNs, timeNs == spikeNs ? 900.0 : timeNs == 400'000'000 ? 1000.0 : 100.0});
        const auto rank = std::make_shared<model::Rank>();
        rank->counters.emplace_back(std::move(samples));
        widgets::MemoryChart chart;
        chart.resize(800, 300);
        chart.show();
        const model::RankOnAxis on{rank};
        chart.setScene({on, rank->counters.data(), nullptr, {400'000'000, 1000}});
        const QImage image = chart.grab().toImage();
        const int x = qRound(chart.axis().xOf(spikeNs));
        const QColor curve = widgets::theme().allocated();
        QVERIFY(holds(image, curve, {x - 1, 100, 3, 10}));
        QVERIFY(!holds(image, curve, {x + 3, 100, 100, 10}));
        std::optional<model::Nanos> chosen;
        connect(&chart, &widgets::MemoryChart::momentChosen, this,
                [&](std::optional<model::Nanos> timeNs) { chosen = timeNs; });
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {x, 100});
        QCOMPARE(chosen, spikeNs);
    }

    void memoryCurvesAreTheSameAsPixelsAndAsRectangles() {
        Random random(1);
        std::vector<model::CounterSample> samples;
        for (model::Nanos timeNs = 300; timeNs < 2000; timeNs += 1 + random.below(20))
            samples.push_back({timeNs, random.oneIn(5) ? 0 : static_cast<double>(random.below(101))});
        const auto rank = std::make_shared<model::Rank>();
        rank->counters.emplace_back(std::move(samples));
        const QRect area(10, 20, 301, 100);
        widgets::TimeAxis axis;
        axis.place(area.left(), area.width());
        axis.setLimits({0, 2000});
        axis.show({0, 2000});
        const auto drawn = [&](int ratio, bool asRectangles) {
            QImage image(QSize(330, 140) * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::white);
            QPainter painter(&image);
            if (asRectangles) // the curve starts right of this
                painter.setClipRect(area.left() + 1, 0, 330, 140);
            widgets::paintMemory(painter, {{rank}, rank->counters.data(), nullptr, {1000, 100}}, axis, area,
                                 {0, 100});
            return image;
        };
        QVERIFY(holds(drawn(1, false), widgets::theme().allocated(), area));
        QCOMPARE(drawn(1, false), drawn(1, true));
        QCOMPARE(drawn(2, false), drawn(2, true));
    }

    void chartsAreSavedAsPngAndPdf() {
        const Scratch scratch;
        const QColor compute = widgets::partColour(model::WallPart::Compute);
        widgets::StepChart steps;
        steps.resize(700, 300);
        steps.setSteps({{1, {0, 100}, {60, 0, 0, 40}}}, 100, 0, {});
        widgets::SplitChart split;
        split.resize(500, split.heightFor(0));
        split.setParts({}, {}, {{"<b>gemm", 5, [compute] { return compute; }}});
        for (widgets::Chart* chart : std::initializer_list<widgets::Chart*>{&steps, &split}) {
            QCOMPARE(chart->save(scratch.path("图.png")), "");
            const QImage image(scratch.path("图.png"));
            QCOMPARE(image.width(), 2 * chart->width());
            QVERIFY(holds(image, compute, {image.width() / 2, 0, image.width() / 2, image.height()}));
            QCOMPARE(chart->save(scratch.path("图.pdf")), "");
            QFile pdf(scratch.path("图.pdf"));
            QVERIFY(pdf.open(QIODevice::ReadOnly) &&
                    pdf.readAll().contains("/FontDescriptor")); // so it is no bitmap
            QVERIFY(chart->save(scratch.path("no/such/folder.png")).contains("cannot be written"));
        }
    }

    void aFilterTakesLimitsOnAmounts() {
        using Row = std::tuple<std::string, std::int64_t, model::Nanos>;
        model::TableOf<Row> of(
            "t", {{"mm", 1 << 20, 5000}, {"mm", 3 << 20, 2'000'000}, {"add", 5 << 20, 1000}, {"x>1", 0, 0}});
        of.add("name", "Name", model::Unit::Text, [](const Row& row) { return std::get<0>(row); });
        of.add("size_bytes", "Size", model::Unit::Bytes, [](const Row& row) { return std::get<1>(row); });
        of.add("lifetime_ns", "Lifetime", model::Unit::Duration,
               [](const Row& row) { return std::get<2>(row); });
        const auto rows = [&](const QString& filter) {
            return widgets::orderRows(of.table, {.filter = filter}, {}).rows;
        };
        QVERIFY((rows("size>1MB") == std::vector<std::uint32_t>{1, 2}));
        QVERIFY((rows("mm Size >= 1 mb life<1ms") == std::vector<std::uint32_t>{0}));
        QVERIFY((rows("x>1") == std::vector<std::uint32_t>{3}));
    }
};

STEPSCOPE_SUITE(ChartsTest);

} // namespace tests

#include "charts_test.moc"

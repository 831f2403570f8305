// What ends up in the timeline's pixels.
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "widgets/pixels_under.h"
#include "widgets/theme.h"
#include "widgets/timeline/paint/frame_painter.h"
#include "widgets/timeline/timeline.h"
#include "widgets/timeline/timeline_canvas.h"

#include <QPainter>

namespace tests {

class DrawingTest : public QObject {
    Q_OBJECT

    static void showRank(widgets::Timeline& timeline, const model::RankPtr& rank) {
        timeline.resize({900, 700}, 200, 18);
        timeline.setRanks({rank}, 1, {});
        timeline.changeTracks([](widgets::TrackTree& tree) { tree.setOpenUnder(tree.root(), true); });
    }
    static QImage frameOf(const widgets::Scene& scene, int ratio = 1) {
        QImage image(scene.size * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        widgets::FramePainter(QFont()).paint(scene, image);
        return image;
    }
    static bool isGround(QRgb pixel) {
        return pixel == widgets::theme().panel.rgb() || pixel == widgets::theme().grid.rgb();
    }

private Q_SLOTS:
    void everySliceColoursAPixelAndCanBeHitAtAnyZoom() {
        int checked = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const model::RankPtr rank = randomRank(random, 20 + random.index(1500));
            widgets::Timeline timeline;
            showRank(timeline, rank);
            if (seed > 1)
                timeline.showRange(random.rangeIn({0, 20'000}));
            const widgets::Scene& scene = timeline.scene();
            const int ratio = 1 + static_cast<int>(seed % 2);
            const QImage frame = frameOf(scene, ratio);
            for (model::SliceId id = 0; id < rank->slices.size(); ++id) {
                const widgets::Band band = widgets::locate(scene, *rank, id).band;
                const QPoint point(
                    static_cast<int>(std::floor(scene.axis.xOf(scene.timeOf({rank, id}).startNs))),
                    band.bottom() - 1);
                if (!QRect(202, 0, 695, 700).contains(point))
                    continue;
                bool coloured = false;
                for (int x = (point.x() - 1) * ratio; x < (point.x() + 2) * ratio; ++x)
                    coloured = coloured || !isGround(frame.pixel(x, point.y() * ratio));
                QVERIFY(coloured);
                QVERIFY(widgets::sliceAt(scene, point));
                ++checked;
            }
        }
        QVERIFY(checked > 1000);
    }

    void aLoneShortSliceShowsAndGapsStayEmpty() {
        const model::RankPtr rank =
            loadText(traceOf({slice("a", 0, 1), slice("lone", 5e6, 0.001), slice("b", 1e7, 1)})).rank;
        widgets::Timeline timeline;
        showRank(timeline, rank);
        const QImage frame = frameOf(timeline.scene());
        const int y = widgets::locate(timeline.scene(), *rank, 0).band.top + 8;
        int coloured = 0;
        for (int x = 230; x < 870; ++x)
            coloured += isGround(frame.pixel(x, y)) ? 0 : 1;
        QCOMPARE(coloured, 1);
        QCOMPARE(widgets::sliceAt(timeline.scene(), {552, y}).id, sliceNamed(*rank, "lone"));
    }

    void aCounterKeepsItsSpikeWhenZoomedOut() {
        std::vector<std::string> events;
        events.reserve(20'000);
        for (int i = 0; i < 20'000; ++i)
            events.push_back(R"({"ph":"C","name":"c","ts":)" + std::to_string(i) + R"(,"args":{"v":)" +
                             (i == 15'001 ? "100" : "1") + "}}");
        widgets::Timeline timeline;
        showRank(timeline, loadText(traceOf(events)).rank);
        const widgets::Scene& scene = timeline.scene();
        const int top = scene.layout.main.screenTop(scene.layout.main.rows.back()) + 4;
        const QImage frame = frameOf(scene);
        QVERIFY(!isGround(frame.pixel(static_cast<int>(scene.axis.xOf(15'001'000)), top)));
        QVERIFY(isGround(frame.pixel(static_cast<int>(scene.axis.xOf(14'000'000)), top)));
    }

    void columnsAreFilledAsPixelByPixel() {
        Random random(2);
        const auto upTo = [&](int limit) { return static_cast<int>(random.below(limit)); };
        for (int i = 0; i < 200; ++i) {
            QImage image(5 + upTo(40), 30, QImage::Format_RGB32);
            image.fill(Qt::white);
            QImage expected = image.copy();
            const widgets::Band clip{upTo(10), upTo(25)};
            const widgets::Band band{upTo(30) - 10, upTo(30)};
            const widgets::Raster raster(image, 3, clip);
            std::vector<widgets::Raster::Column> columns(static_cast<std::size_t>(raster.width()));
            for (int x = 0; x < raster.width(); ++x) {
                const auto [top, bottom] = columns[x] = {upTo(30) - 3, upTo(40) - 3};
                for (int y = clip.top; y < std::min(clip.bottom(), image.height()); ++y) {
                    if (y >= band.top + std::max(top, 0) && y <= band.top + bottom && y < band.bottom())
                        expected.setPixel(3 + x, y, qRgb(1, 2, 3));
                }
            }
            raster.fillColumns(band, columns, qRgb(1, 2, 3));
            QCOMPARE(image, expected);
        }
    }

    void onlyPixelsThatThePainterMayTouchAreShared() {
        QImage target(40, 40, QImage::Format_RGB32);
        target.setDevicePixelRatio(2);
        target.fill(Qt::white);
        QImage expected = target.copy();
        QPainter(&expected).fillRect(3, 5, 6, 4, Qt::red);
        QPainter painter(&target);
        painter.translate(2, 3);
        widgets::pixelsUnder(painter, {1, 2, 6, 4}).fill(Qt::red);
        QVERIFY(widgets::pixelsUnder(painter, {1, 2, 18, 4}).isNull());
        painter.setClipRect(0, 0, 6, 10);
        QVERIFY(!widgets::pixelsUnder(painter, {1, 2, 5, 4}).isNull());
        QVERIFY(widgets::pixelsUnder(painter, {1, 2, 6, 4}).isNull());
        painter.end();
        QCOMPARE(target, expected);
    }

    void theCanvasLooksTheSamePaintedWholeAndInParts() {
        Random random(5);
        widgets::Timeline timeline;
        widgets::TimelineCanvas canvas(timeline);
        showRank(timeline, randomRank(random, 800));
        canvas.resize(900, 700);
        const QRect left(0, 0, 400, 700);
        for (const int ratio : {1, 2}) {
            QImage whole(QSize(920, 720) * ratio, QImage::Format_RGB32);
            whole.setDevicePixelRatio(ratio);
            whole.fill(Qt::magenta);
            QImage parts = whole.copy();
            canvas.render(&whole, {10, 10});
            canvas.render(&parts, {10, 10}, left);
            QCOMPARE(parts.pixelColor(QPoint(410, 300) * ratio), Qt::magenta);
            canvas.render(&parts, {410, 10}, QRegion(canvas.rect()) - left);
            QVERIFY(ratio != canvas.devicePixelRatio() || parts == whole);
            QCOMPARE(whole.pixelColor(QPoint(9, 300) * ratio), Qt::magenta);
            QVERIFY(whole.pixelColor(QPoint(909, 709) * ratio) != Qt::magenta);
        }
    }

    void mergedStreamsHideNothing() {
        Random random(1);
        const model::RankPtr rank = randomRank(random, 4000);
        std::vector<widgets::Segment> segments = widgets::packSegments(*rank, {0, 1, 2});
        model::SliceId next = 0;
        for (const widgets::Segment& segment : segments)
            QCOMPARE(std::exchange(next, segment.slices.end), segment.slices.begin);
        QCOMPARE(next, rank->slices.size());
        for (const widgets::Segment& a : segments) {
            for (const widgets::Segment& b : segments) {
                const auto span = [&](const widgets::Segment& s) {
                    return rank->slices.time(s.slices.begin).united(rank->slices.time(s.slices.end - 1));
                };
                QVERIFY(&a == &b || a.row != b.row || span(a).overlapNs(span(b)) == 0);
            }
        }
    }

    void zoomingKeepsTheTimeUnderThePointerDownToANanosecond() {
        widgets::TimeAxis axis;
        axis.place(200, 1000);
        axis.setLimits({0, 3'600'000'000'000});
        axis.show({0, 3'600'000'000'000});
        const model::Nanos anchorNs = axis.timeAt(777);
        for (int i = 0; i < 60; ++i)
            axis.zoom(2, 777);
        QCOMPARE(axis.timeAt(777), anchorNs);
        QCOMPARE(axis.tickStepNs(80), 1);
    }
};

STEPSCOPE_SUITE(DrawingTest);

} // namespace tests

#include "drawing_test.moc"

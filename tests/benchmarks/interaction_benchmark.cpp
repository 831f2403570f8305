// stepscope-benchmark [timeline|analyses] PATH: times frames, search, area statistics and the table, or the
// analyses, on one loaded rank. With `memory` alone, it times the memory chart.
#include "analysis/area/area_statistics.h"
#include "analysis/search/search.h"
#include "analysis/slices/slice_table.h"
#include "importers/cache/timeline_cache.h"
#include "importers/job_loader.h"
#include "model/parallel.h"
#include "tests/benchmarks/path_benchmark.h"
#include "tests/benchmarks/timing.h"
#include "ui/path/path_state.h"
#include "widgets/table/table_widget.h"
#include "widgets/theme.h"
#include "widgets/timeline/area_editing.h"
#include "widgets/timeline/timeline_widget.h"

#include <QApplication>
#include <QTimer>

namespace {

using namespace benchmark;

// From the whole trace down to a microsecond and back, panning all the while and scrolling now and then.
void timeFrames(const QString& what, widgets::TimelineWidget& widget) {
    constexpr int frames = 1200;
    constexpr int framesPerDive = 300;
    widgets::Timeline& timeline = widget.timeline();
    const widgets::Scene& scene = timeline.scene();
    timeline.showEverything();
    const double factor = std::pow(scene.axis.spanNs() / 1000, 2.0 / framesPerDive);
    std::vector<double> times;
    times.reserve(frames);
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % (framesPerDive / 2) == 0)
            timeline.scrollBy(scene.layout.main.maxScroll() * (frame / (framesPerDive / 2) % 4) / 3 -
                                  scene.layout.main.scroll,
                              -1);
        times.push_back(millisecondsOf([&] {
            timeline.moveView(widgets::Timeline::Move::Gesture, [&](widgets::TimeAxis& axis) {
                axis.zoom(frame % framesPerDive < framesPerDive / 2 ? factor : 1 / factor,
                          axis.left() + axis.width() * (0.3 + 0.4 * frame / frames));
                axis.pan(frame % 100 < 50 ? 15 : -15);
            });
            widget.repaint();
        }));
    }
    report("frame p99, " + what, percentile(times, 99), 16,
           QString("median %1 ms").arg(percentile(times, 50), 0, 'f', 1));
}

// The longest time for which the window cannot answer, while the table is filled, filtered and drawn.
void timeTable(model::Table table) {
    table.rowCount = std::min<std::size_t>(table.rowCount, 1'000'000);
    widgets::TableWidget widget;
    widget.resize(1200, 400);
    widget.show();
    QElapsedTimer sinceBeat;
    QTimer heart;
    double longestMs = 0;
    QObject::connect(&heart, &QTimer::timeout,
                     [&] { longestMs = std::max(longestMs, static_cast<double>(sinceBeat.restart())); });
    sinceBeat.start();
    heart.start(1);
    widget.setTable(table);
    widgets::LatestTask::settle();
    widget.setFilter("a");
    widgets::LatestTask::settle();
    report("table, longest stall", std::max(longestMs, static_cast<double>(sinceBeat.elapsed())), 50,
           QString("%1 rows").arg(table.rowCount));
}

void measure(const model::RankPtr& rank) {
    const int threads = model::defaultThreadCount();
    widgets::TimelineWidget widget;
    widgets::Timeline& timeline = widget.timeline();
    const widgets::Scene& scene = timeline.scene();
    widget.resize(1920, 1080);
    widget.show();
    timeline.setRanks({rank}, 1, {});
    QApplication::processEvents();
    QTextStream(stdout) << rank->slices.size() << " slices, 1920x1080, " << threads << " threads\n";

    timeFrames("tracks as they open", widget);
    timeline.changeTracks([](widgets::TrackTree& tree) { tree.setOpenUnder(tree.root(), true); });
    timeFrames("every track open", widget);
    const auto search = [&](const char* text) {
        return analysis::search(scene.aligned.ranks, {text}, {}, threads);
    };
    timeline.decorate([&](widgets::Scene& own) {
        own.search = std::make_shared<const model::SearchResult>(search("mul"));
        for (const model::FlowSet& set : rank->flows)
            own.flowKinds.insert(set.name);
    });
    timeFrames("with search hits and all flows", widget);
    timeline.decorate([&](widgets::Scene& own) {
        own.search.reset();
        own.flowKinds.clear();
        own.path = ui::pathOverlayOf(*benchmark::measurePath(rank));
    });
    timeFrames("with the critical path of all steps", widget);

    timeQuestion("search for \"mul\"", 200, "slices", [&] { return std::ssize(search("mul").list.hits); });
    timeQuestion("search that hits every slice", 200, "slices",
                 [&] { return std::ssize(search("dur>=0").list.hits); });
    model::Area area{scene.aligned.extent()};
    widgets::addToArea(area, scene, scene.tree.root());
    timeQuestion("statistics of an area over everything", 200, "slices",
                 [&] { return analysis::areaStatistics(area, analysis::Edges::Clip, threads).count; });
    timeTable(analysis::sliceTable(std::make_shared<const model::SliceList>(search("dur>=0").list)));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    widgets::applyTheme(widgets::ThemeMode::Light);
    importers::setTimelineCache({.keep = false});
    const QString part = QApplication::arguments().value(1);
    if (part == "memory") {
        measureMemoryChart();
        return 0;
    }
    if (part == "tensors") {
        measureTensors(QApplication::arguments().value(2),
                       QApplication::arguments().value(3, "2048").toInt());
        return 0;
    }
    if (part == "write-odd")
        return writeOddTrace(QApplication::arguments().value(2), QApplication::arguments().value(3),
                             QApplication::arguments().value(4, "1000").toInt())
                   ? 0
                   : 1;
    if (part == "stalls")
        return measureStalls(QApplication::arguments().mid(2)) ? 0 : 1;
    if (part == "advice")
        return measureAdvice(QApplication::arguments().value(2)) ? 0 : 1;
    if (part == "write-monitor")
        return writeLargeMonitorRun(QApplication::arguments().value(2),
                                    QApplication::arguments().value(3, "8").toInt(),
                                    QApplication::arguments().value(4, "125").toInt())
                   ? 0
                   : 1;
    if (part == "monitor")
        return measureMonitorCharts(QApplication::arguments().value(2)) ? 0 : 1;
    if (part == "monitor-rules") {
        countMonitorAlarms(200);
        countMonitorFaults(40);
        return 0;
    }
    if (part == "first-ranks")
        return measureFirstRanks(QApplication::arguments().value(2)) ? 0 : 1;
    if (part == "compare" &&
        measureComparison(QApplication::arguments().value(2), QApplication::arguments().value(3)))
        return 0;
    if (part == "graph" &&
        measureGraph(QApplication::arguments().value(2), QApplication::arguments().value(3)))
        return 0;
    model::RankPtr rank;
    for (const importers::JobSources& job : importers::discover(QApplication::arguments().mid(2)).jobs) {
        if (job.sources.size() == 1)
            importers::loadJob(
                job, model::defaultThreadCount(), {},
                {.finished = [&](std::size_t, const importers::Loaded& loaded) { rank = loaded.rank; }});
    }
    if (!rank) {
        QTextStream(stderr)
            << "usage: stepscope-benchmark timeline|analyses|advice|queries PATH (of one rank), "
               "stalls PATH..., write-odd SHAPE FILE [MEGABYTES], memory, write-monitor FOLDER [RANKS "
               "LAYERS], monitor FOLDER, monitor-rules, "
               "first-ranks JOB, graph TARGET GOLDEN, compare BASE NEW, or tensors FOLDER [MEGABYTES]\n";
        return 2;
    }
    if (part == "queries")
        return measureQueries(rank) ? 0 : 1;
    part == "analyses" ? measureAnalyses(rank) : measure(rank);
    return 0;
}

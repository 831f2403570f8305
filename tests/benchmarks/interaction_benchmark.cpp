// stepscope-benchmark TRACE: times frames, search, area statistics and the table on one loaded rank.
#include "analysis/area/area_statistics.h"
#include "analysis/search/search.h"
#include "analysis/slices/slice_table.h"
#include "importers/job_loader.h"
#include "model/parallel.h"
#include "widgets/table/table_widget.h"
#include "widgets/theme.h"
#include "widgets/timeline/area_editing.h"
#include "widgets/timeline/timeline_widget.h"

#include <QApplication>
#include <QTextStream>
#include <QTimer>

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

void report(const QString& what, double milliseconds, double budget, const QString& note = {}) {
    QTextStream(stdout) << QString("%1 %2 ms  %3 of %4 ms  %5\n")
                               .arg(what, -44)
                               .arg(milliseconds, 7, 'f', 1)
                               .arg(milliseconds / budget, 5, 'f', 2)
                               .arg(budget, 3)
                               .arg(note);
}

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

void timeQuestion(const QString& what, const std::function<std::int64_t()>& ask) {
    std::int64_t slices = 0;
    std::vector<double> times(5);
    for (double& time : times)
        time = millisecondsOf([&] { slices = ask(); });
    report(what, percentile(times, 50), 200, QString("%1 slices").arg(slices));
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

    timeQuestion("search for \"mul\"", [&] { return std::ssize(search("mul").list.hits); });
    timeQuestion("search that hits every slice", [&] { return std::ssize(search("dur>=0").list.hits); });
    model::Area area{scene.aligned.extent()};
    widgets::addToArea(area, scene, scene.tree.root());
    timeQuestion("statistics of an area over everything",
                 [&] { return analysis::areaStatistics(area, analysis::Edges::Clip, threads).count; });
    timeTable(analysis::sliceTable(std::make_shared<const model::SliceList>(search("dur>=0").list)));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    widgets::applyTheme(widgets::ThemeMode::Light);
    model::RankPtr rank;
    for (const importers::JobSources& job : importers::discover(QApplication::arguments().mid(1)).jobs) {
        if (job.sources.size() == 1)
            importers::loadJob(
                job, model::defaultThreadCount(), {},
                {.finished = [&](std::size_t, const importers::Loaded& loaded) { rank = loaded.rank; }});
    }
    if (!rank) {
        QTextStream(stderr) << "usage: stepscope-benchmark TRACE, the trace of one rank\n";
        return 2;
    }
    measure(rank);
    return 0;
}

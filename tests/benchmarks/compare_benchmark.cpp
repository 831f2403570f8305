// The time and the memory that comparing two open ranks takes.
#include "analysis/compare/diff_tables.h"
#include "analysis/compare/diff_words.h"
#include "importers/job_loader.h"
#include "model/parallel.h"
#include "pipelines/run_reading.h"
#include "tests/benchmarks/timing.h"

#include <QFile>

#include <ctime>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace benchmark {
namespace {

// A figure of Linux's /proc/self/status; 0 elsewhere.
double statusMegabytes(const QByteArray& key) {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype at = text.indexOf(key);
    return at < 0 ? 0 : text.mid(at + key.size(), 20).simplified().split(' ').front().toDouble() * 1024 / 1e6;
}

// So that reading the files does not count.
void forgetPeakMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif

    if (QFile marks("/proc/self/clear_refs"); marks.open(QIODevice::WriteOnly))
        marks.write("5");
}

} // namespace

bool measureComparison(const QString& base, const QString& now) {
    namespace compare = analysis::compare;
    pipelines::RunRequest request{.pairs = {{0, 0}}, .threads = model::defaultThreadCount()};
    for (const compare::Side side : compare::bothSides) {
        const importers::Discovery found = importers::discover({side == compare::Side::Base ? base : now});
        if (found.jobs.size() != 1 || found.jobs.front().sources.size() != 1)
            return false;
        request.open[side] = {importers::loadSource(found.jobs.front(), 0, {request.threads}).rank};
        if (!request.open[side].front())
            return false;
    }
    QTextStream(stdout) << request.open.base.front()->slices.size() << " against "
                        << request.open.now.front()->slices.size() << " slices\n";
    forgetPeakMemory();
    const double openMegabytes = statusMegabytes("VmRSS:");
    const std::clock_t start = std::clock();
    int runs = 0;
    timeQuestion("comparison, with its answer and tables", 3000, "rows", [&] {
        const auto diff =
            std::make_shared<const compare::RunDiff>(compare::diffRuns(pipelines::readRuns(request).runs));
        std::int64_t rows = compare::answerOf(*diff).headline.empty() ? 0 : 1;
        for (const model::Table& table : compare::allDiffTables(diff))
            rows += static_cast<std::int64_t>(table.rowCount);
        ++runs;
        return rows;
    });
    QTextStream(stdout) << "processor time of all threads: "
                        << (std::clock() - start) * 1000 / CLOCKS_PER_SEC / runs << " ms\n";
    constexpr double mostMemory = 1.5;
    if (const double peak = statusMegabytes("VmHWM:"); openMegabytes > 0)
        QTextStream(stdout)
            << QString("peak memory against the open profiles: %1 MB / %2 MB = %3  (at most %4)%5\n")
                   .arg(peak, 0, 'f', 0)
                   .arg(openMegabytes, 0, 'f', 0)
                   .arg(peak / openMegabytes, 0, 'f', 2)
                   .arg(mostMemory)
                   .arg(peak > mostMemory * openMegabytes ? "  MISSED" : "");
    return true;
}

} // namespace benchmark

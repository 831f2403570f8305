// Times work, and prints it against its budget.
#pragma once

#include "model/rank.h"

#include <QElapsedTimer>
#include <QString>
#include <QTextStream>

namespace benchmark {

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

inline void report(const QString& what, double milliseconds, double budget, const QString& note = {}) {
    QTextStream(stdout) << QString("%1 %2 ms  %3 of %4 ms  %5\n")
                               .arg(what, -44)
                               .arg(milliseconds, 7, 'f', 1)
                               .arg(milliseconds / budget, 5, 'f', 2)
                               .arg(budget, 4)
                               .arg(note);
}

// The median of five. `ask` returns how many of `things` it found.
inline void timeQuestion(const QString& what, double budget, const QString& things,
                         const std::function<std::int64_t()>& ask) {
    std::int64_t count = 0;
    std::vector<double> times(5);
    for (double& time : times)
        time = millisecondsOf([&] { count = ask(); });
    report(what, percentile(times, 50), budget, QString("%1 %2").arg(count).arg(things));
}

void measureAnalyses(const model::RankPtr& rank);
// False if one fails.
bool measureQueries(const model::RankPtr& rank);
// False unless it is a profile.
bool measureAdvice(const QString& path);
// The longest that the window keeps the user waiting, view by view. False if nothing opens.
bool measureStalls(const QStringList& paths);
// A simulated trace of that size, whose shape is names, tracks, deep or shuffled.
bool writeOddTrace(const QString& shape, const QString& path, int megabytes);
// On a simulated curve.
void measureMemoryChart();
// False unless both are dumps.
bool measureGraph(const QString& target, const QString& golden);
// Prints the seconds from the path to its first eight digests. False if it has fewer.
bool measureFirstRanks(const QString& path);
// False unless each path is one rank.
bool measureComparison(const QString& base, const QString& now);
void measureTensors(const QString& folder, std::int64_t megabytes);
// 10 million rows in 10,000 files.
bool writeLargeMonitorRun(const QString& folder, int ranks, int layers);
bool measureMonitorCharts(const QString& folder);
void countMonitorAlarms(int runs);
void countMonitorFaults(int seeds);

} // namespace benchmark

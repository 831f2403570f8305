// Times all advice with the critical path of every step, and weighs it against the open profile.
#include "analysis/advice/advice.h"
#include "analysis/cluster/rank_summary.h"
#include "importers/digest/recorded_communication.h"
#include "importers/job_loader.h"
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"

#include <QFile>

namespace benchmark {
namespace {

// From Linux's account of this process; 0 elsewhere.
double residentMegabytes(const QByteArray& field) {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field) + field.size()).trimmed().split(' ').value(0).toDouble() / 1024;
}

} // namespace

bool measureAdvice(const QString& path) {
    const int threads = model::defaultThreadCount();
    const importers::Discovery found = importers::discover({path});
    const model::RankPtr rank =
        found.jobs.empty() ? nullptr : importers::loadSource(found.jobs.front(), 0, {threads}).rank;
    if (!rank)
        return false;
    analysis::advice::Request request{.threads = threads};
    report("the rest of its files, read once", millisecondsOf([&] {
               model::RankDigest digest =
                   importers::readCommunication(found.jobs.front().sources.front(), *rank);
               analysis::summariseRank(rank, digest);
               request.cluster = std::make_shared<const analysis::Cluster>(
                   analysis::clusterOf({std::make_shared<const model::RankDigest>(std::move(digest))}, ""));
               if (rank->hardwareCounters)
                   rank->hardwareCounters->of(*rank);
           }),
           2000, "its digest and hardware counters");
    const double openMegabytes = residentMegabytes("VmRSS:");
    if (QFile peak("/proc/self/clear_refs"); peak.open(QIODevice::WriteOnly))
        peak.write("5"); // forgets the peak of loading
    timeQuestion("all advice, with the critical path", 2000, "findings", [&] {
        request.graph = nullptr;
        request.graph = std::make_shared<const analysis::path::DependencyGraph>(
            std::vector{rank}, request.cluster.get(), threads);
        model::parallelFor(request.graph->walls(0).steps.size(), threads,
                           [&](std::size_t step) { request.graph->criticalPath(0, step); });
        return std::ssize(analysis::advice::advise(request).findings);
    });
    const double peakMegabytes = residentMegabytes("VmHWM:");
    QTextStream(stdout) << QString("peak memory of that: %1 MB / %2 MB open = %3  (at most 1.5)%4\n")
                               .arg(qRound(peakMegabytes))
                               .arg(qRound(openMegabytes))
                               .arg(peakMegabytes / openMegabytes, 0, 'f', 2)
                               .arg(peakMegabytes > 1.5 * openMegabytes ? "  MISSED" : "");
    return true;
}

} // namespace benchmark

// How soon a large job shows its first ranks.
#include "analysis/cluster/rank_summary.h"
#include "importers/digest/digest_loader.h"
#include "importers/discovery.h"
#include "model/parallel.h"
#include "tests/benchmarks/timing.h"

#include <atomic>

namespace benchmark {

bool measureFirstRanks(const QString& path) {
    constexpr int firstRanks = 8;
    std::atomic<int> digests = 0;
    std::stop_source stop;
    const auto count = [&](std::size_t, const importers::Digested& one) {
        if (one.digest && ++digests == firstRanks)
            stop.request_stop();
    };
    const double milliseconds = millisecondsOf([&] {
        for (const importers::JobSources& job : importers::discover({path}).jobs)
            importers::digestJob(job, {analysis::summariseRank, {}, model::defaultThreadCount(), false},
                                 stop.get_token(), {.finished = count});
    });
    QTextStream(stdout) << milliseconds / 1000 << '\n';
    return digests >= firstRanks;
}

} // namespace benchmark

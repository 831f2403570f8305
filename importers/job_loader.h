// Loads the ranks of a job, several at a time. One damaged rank never blocks the others.
#pragma once

#include "importers/discovery.h"

namespace importers {

// The callbacks get an index into the job's sources, and are called from the loading threads.
struct LoadListener {
    std::function<void(std::size_t, double)> progress;
    std::function<void(std::size_t, Loaded)> finished; // not called for a rank that was stopped
};

// One rank, with its label and path.
Loaded loadSource(const JobSources& job, std::size_t index, const LoadContext& context);

void loadJob(const JobSources& job, int threads, const std::stop_token& stop, const LoadListener& listener);

// What to call a rank in lists: "Rank 3", with its file's name if the job has two of them.
QString sourceLabel(const JobSources& job, std::size_t index);
// Sets its label and its key.
void labelRank(model::Rank& rank, const JobSources& job, std::size_t index);

// Notes about the job as a whole: ranks that are missing, or that come twice.
model::Diagnostics checkRanks(const JobSources& job, const std::vector<model::RankPtr>& ranks);

} // namespace importers

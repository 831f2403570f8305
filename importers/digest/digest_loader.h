// The first layer of a job: a digest of each rank, from a digest file, from the cache, or from its capture.
#pragma once

#include "importers/job_sources.h"
#include "model/digest.h"

namespace importers {

// For a format that holds summaries and no timeline.
class DigestImporter : public Importer {
public:
    // In the order of the sources, which are all its own; null for one that cannot be read.
    virtual std::vector<model::DigestPtr> readDigests(std::span<const Source> sources, int threads,
                                                      model::Diagnostics& diagnostics,
                                                      const std::stop_token& stop) const = 0;
};

inline bool hasTimeline(const Source& source) {
    return dynamic_cast<const DigestImporter*>(source.importer) == nullptr;
}

struct DigestOptions {
    std::function<void(const model::RankPtr&, model::RankDigest&)> summarise; // analysis::summariseRank
    // By index of the source: whether to hand over its timeline too, which is then read even if the digest is
    // cached. Called from the loading threads. Without it, none is.
    std::function<bool(std::size_t)> wantsTimeline;
    int threads = 1;
    bool useCache = true;
};

struct Digested {
    model::DigestPtr digest; // null if nothing could be used
    model::RankPtr rank;
    model::Diagnostics diagnostics; // the digest's own among them
};

// As LoadListener.
struct DigestListener {
    std::function<void(std::size_t, double)> progress;
    std::function<void(std::size_t, Digested)> finished;
};

void digestJob(const JobSources& job, const DigestOptions& options, const std::stop_token& stop,
               const DigestListener& listener);

// One capture, past the cache. The timeline is always handed over.
Digested digestCapture(const JobSources& job, std::size_t index, const DigestOptions& options,
                       const LoadContext& context);

// How many of these to load side by side: one for each thread, or fewer if they are large.
int ranksAtOnce(std::span<const Source> sources, int threads);

// The source itself where it has a timeline. Otherwise the capture that the digest was made from, if that is
// still in place and unchanged.
std::optional<Source> timelineSourceOf(const Source& source, const model::RankDigest& digest);

// From the source that timelineSourceOf() gives. Without one, an error says where the timeline was.
Loaded loadTimeline(const JobSources& job, std::size_t index, const model::RankDigest* digest,
                    const LoadContext& context);

} // namespace importers

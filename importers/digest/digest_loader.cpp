#include "importers/digest/digest_loader.h"

#include "importers/digest/digest_cache.h"
#include "importers/digest/digest_file.h"
#include "importers/digest/digest_file_importer.h"
#include "importers/digest/recorded_communication.h"
#include "importers/job_loader.h"
#include "importers/messages.h"
#include "model/parallel.h"

#include <map>

namespace importers {
namespace {

bool isDigestFile(const Source& source) {
    return dynamic_cast<const DigestFileImporter*>(source.importer) != nullptr;
}

std::vector<Digested> readSummaries(std::span<const Source> sources, int threads,
                                    const std::stop_token& stop) {
    model::Diagnostics diagnostics; // of them all, so they go with the first
    std::vector<model::DigestPtr> digests = static_cast<const DigestImporter*>(sources.front().importer)
                                                ->readDigests(sources, threads, diagnostics, stop);
    digests.resize(sources.size());
    std::vector<Digested> all;
    for (const model::DigestPtr& digest : digests) {
        all.push_back({digest, nullptr, std::exchange(diagnostics, {})});
        if (digest)
            std::ranges::copy(digest->diagnostics, std::back_inserter(all.back().diagnostics));
    }
    return all;
}

// One file holds several ranks, so these are read together.
void digestSharedSummaries(const JobSources& job, int threads, const std::stop_token& stop,
                           const DigestListener& listener) {
    std::map<const Importer*, std::vector<std::size_t>> byImporter;
    for (std::size_t index = 0; index < job.sources.size(); ++index) {
        if (!hasTimeline(job.sources[index]) && !isDigestFile(job.sources[index]))
            byImporter[job.sources[index].importer].push_back(index);
    }
    for (const auto& [importer, indexes] : byImporter) {
        std::vector<Source> sources;
        for (const std::size_t index : indexes)
            sources.push_back(job.sources[index]);
        std::vector<Digested> all = readSummaries(sources, threads, stop);
        for (std::size_t i = 0; i < all.size() && !stop.stop_requested(); ++i)
            listener.finished(indexes[i], std::move(all[i]));
    }
}

Digested digestThroughCache(const JobSources& job, std::size_t index, const DigestOptions& options,
                            const LoadContext& context, DigestCache& cache) {
    // Without `summarise` a digest is only half made, and must not stand for a whole one.
    if (!options.useCache || !options.summarise || !cache.isOn())
        return digestCapture(job, index, options, context);
    const DigestOrigin origin = originOf(job.sources[index]);
    if (const model::DigestPtr kept = cache.find(origin))
        return {kept, nullptr, kept->diagnostics};
    Digested made = digestCapture(job, index, options, context);
    if (made.digest)
        cache.keep(origin, *made.digest);
    return made;
}

Digested digestSource(const JobSources& job, std::size_t index, const DigestOptions& options,
                      LoadContext context, DigestCache& cache) {
    const Source& source = job.sources[index];
    const bool wanted = options.wantsTimeline && options.wantsTimeline(index);
    context.forKeeps = wanted;
    Digested digested = hasTimeline(source) ? digestThroughCache(job, index, options, context, cache)
                                            : std::move(readSummaries({&source, 1}, 1, context.stop).front());
    if (!wanted) {
        digested.rank.reset();
    } else if (digested.digest && !digested.rank && timelineSourceOf(source, *digested.digest)) {
        Loaded loaded = loadTimeline(job, index, digested.digest.get(), context);
        digested.rank = loaded.rank;
        if (!loaded.rank) // otherwise the digest has said the same
            std::ranges::copy(loaded.diagnostics, std::back_inserter(digested.diagnostics));
    }
    return digested;
}

} // namespace

Digested digestCapture(const JobSources& job, std::size_t index, const DigestOptions& options,
                       const LoadContext& context) {
    Loaded loaded = loadSource(job, index, context);
    if (!loaded.rank)
        return {.diagnostics = std::move(loaded.diagnostics)};
    const Source& source = job.sources[index];
    try {
        auto digest =
            std::make_shared<model::RankDigest>(readCommunication(source, *loaded.rank, context.stop));
        if (options.summarise && !context.stop.stop_requested())
            options.summarise(loaded.rank, *digest);
        if (context.stop.stop_requested())
            return {};
        digest->diagnostics.insert(digest->diagnostics.begin(), loaded.diagnostics.begin(),
                                   loaded.diagnostics.end());
        return {digest, loaded.rank, digest->diagnostics};
    } catch (const std::bad_alloc&) {
        return {.diagnostics = {diagnostic(model::Severity::Error, source.files.front(),
                                           Messages::tr("There is not enough memory to open this rank."))}};
    }
}

int ranksAtOnce(std::span<const Source> sources, int threads) {
    constexpr qint64 mostTextBytes = qint64{3} << 30; // a timeline takes at most a third of its text
    qint64 largest = 1;
    for (const Source& source : sources)
        largest = std::max(largest, likelyTextBytes(source));
    return static_cast<int>(
        std::max<qint64>(1, std::min<qint64>({threads, std::ssize(sources), mostTextBytes / largest})));
}

void digestJob(const JobSources& job, const DigestOptions& options, const std::stop_token& stop,
               const DigestListener& listener) {
    digestSharedSummaries(job, options.threads, stop, listener);
    DigestCache cache;
    const int atOnce = ranksAtOnce(job.sources, options.threads);
    model::parallelFor(job.sources.size(), atOnce, [&](std::size_t index) {
        const Source& source = job.sources[index];
        if (stop.stop_requested() || (!hasTimeline(source) && !isDigestFile(source)))
            return;
        LoadContext context{(options.threads + atOnce - 1) / atOnce, stop};
        if (listener.progress)
            context.progress = [&](double share) { listener.progress(index, share); };
        Digested digested = digestSource(job, index, options, context, cache);
        if (!stop.stop_requested())
            listener.finished(index, std::move(digested));
    });
    cache.trim();
}

std::optional<Source> timelineSourceOf(const Source& source, const model::RankDigest& digest) {
    if (hasTimeline(source))
        return source;
    const DigestFile file = isDigestFile(source) ? readDigestHead(source.files.front()) : DigestFile{};
    std::optional<Source> capture = file.head ? sourceInPlace(file.head->origin) : std::nullopt;
    // The digest file may have been replaced since it was read.
    return capture && hasTimeline(*capture) &&
                   QDir::toNativeSeparators(capture->files.front()).toStdString() == digest.path
               ? capture
               : std::nullopt;
}

Loaded loadTimeline(const JobSources& job, std::size_t index, const model::RankDigest* digest,
                    const LoadContext& context) {
    const Source& source = job.sources[index];
    if (hasTimeline(source))
        return loadSource(job, index, context);
    if (const std::optional<Source> capture = digest ? timelineSourceOf(source, *digest) : std::nullopt) {
        Loaded loaded = loadSource({.sources = {*capture}}, 0, context);
        if (loaded.rank)
            labelRank(*loaded.rank, job, index);
        return loaded;
    }
    const DigestFile file = isDigestFile(source) ? readDigestHead(source.files.front()) : DigestFile{};
    const QString cause =
        file.head && digest
            ? Messages::tr(
                  "A digest holds no timeline. This one was made from %1 on %2, which is not here or "
                  "has changed since.")
                  .arg(QString::fromStdString(digest->path), file.head->machine)
            : Messages::tr("This holds a summary of the rank, and no timeline.");
    return {nullptr, {diagnostic(model::Severity::Error, source.files.front(), cause)}};
}

} // namespace importers

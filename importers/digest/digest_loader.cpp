#include "importers/digest/digest_loader.h"

#include "importers/digest/recorded_communication.h"
#include "importers/job_loader.h"
#include "importers/messages.h"
#include "model/parallel.h"

#include <map>

namespace importers {
namespace {

Digested digestCapture(const JobSources& job, std::size_t index, const DigestOptions& options,
                       const LoadContext& context) {
    Loaded loaded = loadSource(job, index, context);
    if (!loaded.rank)
        return {.diagnostics = std::move(loaded.diagnostics)};
    try {
        auto digest = std::make_shared<model::RankDigest>(
            readCommunication(job.sources[index], *loaded.rank, context.stop));
        if (options.summarise && !context.stop.stop_requested())
            options.summarise(loaded.rank, *digest);
        digest->diagnostics.insert(digest->diagnostics.begin(), loaded.diagnostics.begin(),
                                   loaded.diagnostics.end());
        const bool wanted = options.wantsTimeline && options.wantsTimeline(index);
        return {digest, wanted ? loaded.rank : nullptr, digest->diagnostics};
    } catch (const std::bad_alloc&) {
        return {.diagnostics = {diagnostic(model::Severity::Error, job.sources[index].files.front(),
                                           Messages::tr("There is not enough memory to open this rank."))}};
    }
}

void readSummaries(const JobSources& job, const DigestImporter& importer,
                   const std::vector<std::size_t>& indexes, const DigestOptions& options,
                   const std::stop_token& stop, const DigestListener& listener) {
    std::vector<Source> sources;
    for (const std::size_t index : indexes)
        sources.push_back(job.sources[index]);
    model::Diagnostics diagnostics;
    std::vector<model::DigestPtr> digests = importer.readDigests(sources, options.threads, diagnostics, stop);
    digests.resize(indexes.size());
    for (std::size_t i = 0; i < indexes.size() && !stop.stop_requested(); ++i) {
        Digested digested{digests[i], nullptr, std::exchange(diagnostics, {})};
        if (digests[i])
            std::ranges::copy(digests[i]->diagnostics, std::back_inserter(digested.diagnostics));
        listener.finished(indexes[i], std::move(digested));
    }
}

} // namespace

void digestJob(const JobSources& job, const DigestOptions& options, const std::stop_token& stop,
               const DigestListener& listener) {
    std::vector<std::size_t> captures;
    std::map<const DigestImporter*, std::vector<std::size_t>> summaries;
    for (std::size_t index = 0; index < job.sources.size(); ++index) {
        const auto* importer = dynamic_cast<const DigestImporter*>(job.sources[index].importer);
        (importer ? summaries[importer] : captures).push_back(index);
    }
    for (const auto& [importer, indexes] : summaries)
        readSummaries(job, *importer, indexes, options, stop, listener);
    const int atOnce = static_cast<int>(
        std::clamp<std::size_t>(captures.size(), 1, static_cast<std::size_t>(options.threads)));
    model::parallelFor(captures.size(), atOnce, [&](std::size_t place) {
        const std::size_t index = captures[place];
        if (stop.stop_requested())
            return;
        LoadContext context{(options.threads + atOnce - 1) / atOnce, stop};
        if (listener.progress)
            context.progress = [&](double share) { listener.progress(index, share); };
        Digested digested = digestCapture(job, index, options, context);
        if (!stop.stop_requested())
            listener.finished(index, std::move(digested));
    });
}

std::optional<Source> timelineSourceOf(const Source& source, const model::RankDigest&) {
    return hasTimeline(source) ? std::optional(source) : std::nullopt;
}

Loaded loadTimeline(const JobSources& job, std::size_t index, const model::RankDigest*,
                    const LoadContext& context) {
    if (hasTimeline(job.sources[index]))
        return loadSource(job, index, context);
    return {nullptr,
            {diagnostic(model::Severity::Error, job.sources[index].files.front(),
                        Messages::tr("This holds a summary of the rank, and no timeline."))}};
}

} // namespace importers

#include "importers/digest/digest_file_importer.h"

#include "importers/capture.h"
#include "importers/digest/digest_file.h"
#include "importers/name_patterns.h"
#include "model/parallel.h"

namespace importers {
namespace {

// Null if it cannot be used, and `problems` then say why.
model::DigestPtr usableDigest(const DigestFile& file, const QString& path, model::Diagnostics& problems) {
    if (!file.digest)
        problems.push_back(diagnostic(model::Severity::Error, path, file.failure));
    else if (!file.head->usable)
        std::ranges::copy(file.digest->diagnostics, std::back_inserter(problems));
    return file.digest && file.head->usable ? file.digest : nullptr;
}

void describeByDigest(const model::RankDigest& digest, model::Rank& rank) {
    rank.number = digest.number;
    rank.device = digest.device;
    rank.worldSize = digest.worldSize;
    rank.host = digest.host;
    rank.deviceName = digest.deviceName;
    rank.format = "digest";
    for (const model::DigestStep& step : digest.steps) {
        if (step.number && step.time && !rank.stepNumbered(*step.number))
            rank.steps.push_back({*step.number, *step.time});
    }
    std::ranges::stable_sort(rank.steps, {}, [](const model::Step& step) { return step.time.startNs; });
}

} // namespace

QString whereTimelineIs(const DigestHead& head) {
    return Messages::tr(
               "A digest holds steps, collectives and links, but no timeline. For that, open %1 on %2.")
        .arg(head.jobPath, head.machine);
}

Claim DigestFileImporter::claim(const Listing& listing) const {
    Claim claim;
    for (const QString& name : listing.files) {
        if ((!listing.chosen && !name.endsWith(".digest", Qt::CaseInsensitive)) ||
            listing.stop.stop_requested())
            continue;
        const QString path = QDir(listing.folder).filePath(name);
        const DigestFile file = readDigestHead(path);
        // One that only has the name of ours is taken too, so that loading can say what is wrong with it.
        const std::optional<int> number =
            file.head ? file.head->number : numberInName(R"(^rank(\d+)-.*\.digest$)", name);
        if (!file.head && !number && !file.isDigest)
            continue;
        claim.files.append(name);
        claim.sources.push_back({.files = {path},
                                 .root = path,
                                 .rank = number,
                                 .device = file.head ? file.head->origin.device : std::nullopt,
                                 .host = file.head ? file.head->origin.host : QString(),
                                 .inSharedFolder = true});
    }
    return claim;
}

void DigestFileImporter::read(const QStringList& files, Capture& capture) const {
    const DigestFile file = readDigestFile(files.front());
    const model::DigestPtr digest = usableDigest(file, files.front(), capture.unusable);
    if (!digest)
        return;
    const QString where = whereTimelineIs(*file.head);
    capture.report(model::Severity::Note, QFileInfo(files.front()).path(), where);
    capture.report(digest->diagnostics);
    for (const model::DigestStep& step : digest->steps) {
        if (!digest->onHost)
            capture.steps.push_back({step.number, step.device, step.computingNs, step.communicationNs,
                                     step.exposedCommunicationNs, step.freeNs, step.bubbleNs,
                                     step.preparingNs});
    }
    capture.afterLayout.emplace_back([digest, where](model::Rank& rank) {
        describeByDigest(*digest, rank);
        rank.remedies.fill(where.toStdString());
    });
}

std::vector<model::DigestPtr> DigestFileImporter::readDigests(std::span<const Source> sources, int threads,
                                                              model::Diagnostics& diagnostics,
                                                              const std::stop_token& stop) const {
    std::vector<model::DigestPtr> digests(sources.size());
    std::vector<model::Diagnostics> problems(sources.size());
    model::parallelFor(sources.size(), threads, [&](std::size_t index) {
        const QString& path = sources[index].files.front();
        if (!stop.stop_requested())
            digests[index] = usableDigest(readDigestFile(path), path, problems[index]);
    });
    for (const model::Diagnostics& ofOne : problems)
        std::ranges::copy(ofOne, std::back_inserter(diagnostics));
    return digests;
}

} // namespace importers

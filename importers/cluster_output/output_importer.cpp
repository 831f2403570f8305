#include "importers/cluster_output/output_importer.h"

#include "importers/capture.h"
#include "importers/cluster_output/output_files.h"
#include "importers/cluster_output/output_outline.h"
#include "importers/digest/declared_groups.h"
#include "importers/digest/exchange_names.h"
#include "importers/digest/hccl_records.h"
#include "model/parallel.h"

namespace importers::cluster_output {
namespace {

using communication::HcclRecords;
using RecordsByRank = std::map<int, HcclRecords>;

constexpr const char* outputFormat = "cluster-analysis";

// One file of each kind: the one that was picked, or else the one whose name is not that of a copy.
QStringList outputFilesAround(const Listing& listing) {
    const QDir folder(listing.folder);
    QStringList names = listing.chosen ? folder.entryList(QDir::Files) : listing.files;
    names.removeIf([](const QString& name) { return !outputFileNamed(name); });
    std::ranges::stable_sort(names, {}, [&](const QString& name) {
        return std::tuple(outputFileNamed(name), !listing.files.contains(name), name.size());
    });
    QStringList paths;
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (i == 0 || outputFileNamed(names[i]) != outputFileNamed(names[i - 1]))
            paths.append(folder.filePath(names[i]));
    }
    return paths;
}

// From the database, unless it lacks that part or has less of it left than the text.
RecordsByRank readOutputPart(const QStringList& paths, OutputFile part, const Outline& outline,
                             model::Diagnostics& diagnostics, const std::stop_token& stop) {
    const auto known = [&](std::string_view text) {
        const std::optional<int> rank = communication::indexInText(text);
        return rank && outline.ranks.contains(*rank) ? rank : std::nullopt;
    };
    RecordsByRank best;
    std::int64_t mostRows = 0;
    for (const QString& path : {fileOfKind(paths, OutputFile::Database), fileOfKind(paths, part)}) {
        if (path.isEmpty())
            continue;
        RecordsByRank records;
        std::int64_t rows = 0;
        std::int64_t dropped = 0;
        const bool whole = readOutputRows(path, part, diagnostics, stop, [&](const CommunicationRow& row) {
            // A link goes with one of its ends if that was captured.
            const std::optional<int> rank =
                row.table != &communicationMatrix
                    ? known(row.rank)
                    : known(row.cells[4])
                          .value_or(known(row.cells[5]).value_or(outline.ranks.begin()->first));
            ++(rank && records[*rank].add(row) ? rows : dropped);
        });
        communication::reportDroppedRows(path, dropped, diagnostics);
        if (rows > mostRows) {
            best = std::move(records);
            mostRows = rows;
        }
        if (whole && rows > 0)
            break;
    }
    return best;
}

struct OutputContents {
    std::shared_ptr<const Outline> outline;
    RecordsByRank calls, links;
    bool onlyTotals = false;
    std::multimap<int, const model::DigestGroup*> groupsOfRank;
};

OutputContents readOutputContents(const QStringList& paths, model::Diagnostics& diagnostics,
                                  const std::stop_token& stop) {
    OutputContents contents{outlineOf(paths, stop)};
    const Outline& outline = *contents.outline;
    std::ranges::copy(outline.diagnostics, std::back_inserter(diagnostics));
    if (outline.ranks.empty())
        return contents;
    contents.calls = readOutputPart(paths, OutputFile::Calls, outline, diagnostics, stop);
    contents.links = readOutputPart(paths, OutputFile::Links, outline, diagnostics, stop);
    contents.onlyTotals =
        !contents.calls.empty() &&
        std::ranges::none_of(contents.calls, [](const auto& entry) { return entry.second.callCount() > 0; });
    if (contents.onlyTotals)
        diagnostics.push_back(diagnostic(model::Severity::Note, QFileInfo(paths.front()).path(),
                                         Messages::tr("This output lists no single collectives. Each group's "
                                                      "total for a step stands in for them.")));
    for (const model::DigestGroup& group : outline.groups) {
        for (const int rank : group.ranks)
            contents.groupsOfRank.emplace(rank, &group);
    }
    return contents;
}

model::DigestPtr digestOfOutputRank(const Source& source, const OutputContents& contents) {
    const auto own = contents.outline->ranks.find(source.rank.value_or(-1));
    if (own == contents.outline->ranks.end())
        return nullptr;
    communication::DigestDraft draft;
    model::RankDigest& digest = draft.digest;
    digest.number = source.rank;
    digest.device = own->second.device;
    digest.host = own->second.host;
    digest.format = outputFormat;
    digest.backend = "hccl";
    digest.path = QDir::toNativeSeparators(source.files.front()).toStdString();
    communication::addDeclarations(contents.outline->settings, draft);
    for (auto [at, end] = contents.groupsOfRank.equal_range(own->first); at != end; ++at) {
        const std::uint32_t group = draft.group(at->second->id);
        draft.digest.groups[group].longName = at->second->longName;
        draft.digest.groups[group].role = at->second->role;
        draft.declare(group, at->second->ranks);
    }
    for (const model::RecordedStep& step : own->second.steps)
        digest.steps.push_back({step.number,
                                {},
                                digest.device,
                                step.computingNs,
                                step.communicationNs,
                                step.exposedCommunicationNs,
                                step.freeNs,
                                step.bubbleNs,
                                step.preparingNs});
    const HcclRecords none;
    const HcclRecords& calls = contents.calls.contains(own->first) ? contents.calls.at(own->first) : none;
    const HcclRecords& links = contents.links.contains(own->first) ? contents.links.at(own->first) : none;
    calls.addStepsTo(draft);
    links.addStepsTo(draft);
    if (digest.steps.empty())
        draft.addStep({});
    if (contents.onlyTotals)
        calls.addTotalsTo(draft);
    else
        calls.addCallsTo(draft);
    links.addLinksTo(draft, true);
    return std::make_shared<const model::RankDigest>(std::move(draft).finish());
}

} // namespace

Claim OutputImporter::claim(const Listing& listing) const {
    Claim claim;
    std::ranges::copy_if(listing.files, std::back_inserter(claim.files),
                         [](const QString& name) { return outputFileNamed(name).has_value(); });
    const QStringList paths = claim.files.isEmpty() ? QStringList() : outputFilesAround(listing);
    const bool onlyGroups = !paths.isEmpty() && paths.front() == fileOfKind(paths, OutputFile::Groups);
    if (paths.isEmpty() || (onlyGroups && !listing.chosen))
        return {};
    const std::shared_ptr<const Outline> outline = outlineOf(paths, listing.stop);
    if (onlyGroups || outline->ranks.empty()) {
        claim.diagnostics = outline->diagnostics;
        claim.diagnostics.push_back(diagnostic(
            listing.chosen ? model::Severity::Error : model::Severity::Warning, paths.front(),
            Messages::tr("This output of msprof-analyze holds no rank's steps, collectives or links.")));
        return claim;
    }
    for (const auto& [number, rank] : outline->ranks)
        claim.sources.push_back({.files = paths,
                                 .root = paths.front(),
                                 .rank = number,
                                 .device = rank.device,
                                 .host = QString::fromStdString(rank.host),
                                 .inSharedFolder = true});
    return claim;
}

void OutputImporter::read(const QStringList& files, Capture& capture) const {
    const std::shared_ptr<const Outline> outline = outlineOf(files, capture.context.stop);
    const auto own = outline->ranks.find(capture.source.rank.value_or(-1));
    if (own == outline->ranks.begin()) // once for the job
        capture.report(outline->diagnostics);
    if (own == outline->ranks.end() || own->second.steps.empty())
        return capture.reportUnusable(files.front(),
                                      Messages::tr("This output has no step figures for rank %1.")
                                          .arg(capture.source.rank.value_or(0)));
    capture.steps = own->second.steps;
    capture.settings = outline->settings;
    capture.afterLayout.emplace_back([](model::Rank& rank) {
        rank.format = outputFormat;
        rank.remedies.fill(
            Messages::tr(
                "msprof-analyze's output holds only summaries. Open the ranks' own folders to see this.")
                .toStdString());
    });
}

std::vector<model::DigestPtr> OutputImporter::readDigests(std::span<const Source> sources, int threads,
                                                          model::Diagnostics& diagnostics,
                                                          const std::stop_token& stop) const {
    std::map<QString, std::vector<std::size_t>> byOutput; // each node of a job may have made its own
    for (std::size_t i = 0; i < sources.size(); ++i)
        byOutput[sources[i].files.front()].push_back(i);
    std::vector<model::DigestPtr> digests(sources.size());
    for (const auto& output : byOutput) {
        const std::vector<std::size_t>& indexes = output.second;
        const OutputContents contents = readOutputContents(sources[indexes.front()].files, diagnostics, stop);
        model::parallelFor(stop.stop_requested() ? 0 : indexes.size(), threads, [&](std::size_t i) {
            digests[indexes[i]] = digestOfOutputRank(sources[indexes[i]], contents);
        });
    }
    return digests;
}

void dropOutputsOfRanks(std::vector<Source>& sources) {
    const auto isOutput = [](const Source& source) {
        return dynamic_cast<const OutputImporter*>(source.importer) != nullptr;
    };
    std::map<QString, bool> hasRanks; // by the output's first file
    for (const Source& output : sources) {
        if (!isOutput(output) || hasRanks.contains(output.root))
            continue;
        // msprof-analyze makes its folder in the one that holds the ranks.
        const QFileInfo folder(QFileInfo(output.root).path());
        const QString around =
            (folder.fileName().startsWith("cluster_analysis_output") ? folder.path() : folder.filePath()) +
            '/';
        hasRanks[output.root] = std::ranges::any_of(sources, [&](const Source& other) {
            return !isOutput(other) &&
                   (other.root.startsWith(around) || output.root.startsWith(other.root + '/'));
        });
    }
    std::erase_if(sources, [&](const Source& source) { return isOutput(source) && hasRanks[source.root]; });
}

} // namespace importers::cluster_output

#include "importers/mindspore/rank_sources.h"

#include "importers/ascend_place.h"
#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "importers/mindspore/rank_files.h"
#include "importers/name_patterns.h"

namespace importers::mindspore {
namespace {

using Ranks = std::map<int, RankFiles>;

struct Subfolder {
    QString name;
    bool ofFramework = false; // *_ascend_ms, as against PROF_*
    bool exported = false;
};

bool isFrameworkFolder(const QString& name) {
    return name.endsWith("_ascend_ms");
}

// A job on one device records no rank, and names its files 0 whatever the device.
std::optional<int> rankOfSubfolder(const QDir& folder, const Ranks& ranks) {
    Source source{.files = {folder.path()}};
    const bool ofFramework = isFrameworkFolder(folder.dirName());
    identifyByPlace(folder.filePath(ofFramework ? "ASCEND_PROFILER_OUTPUT" : "mindstudio_profiler_output"),
                    source);
    if (!source.rank)
        source.rank = numberInName(R"(^rank-(\d+)_)", folder.dirName());
    return source.rank ? source.rank : ranks.size() == 1 ? ranks.begin()->first : source.device;
}

bool holdsExport(const QDir& folder) {
    const auto holds = [&](const QString& part, const QStringList& patterns) {
        return !QDir(folder.filePath(part)).entryList(patterns, QDir::Files).isEmpty();
    };
    return holds("ASCEND_PROFILER_OUTPUT", {"trace_view*.json*", "ascend_*_profiler*.db"}) ||
           holds("mindstudio_profiler_output", {"msprof_*.json*"}) || holds(".", {"msprof_*.db"}) ||
           std::ranges::any_of(folder.entryList({"device_*"}, QDir::Dirs), [&](const QString& device) {
               return holds(device + "/timeline", {"*.json*"});
           });
}

std::map<int, std::vector<Subfolder>> subfoldersByRank(const Listing& listing, const Ranks& ranks) {
    std::map<int, std::vector<Subfolder>> subfolders;
    for (const QString& name : listing.folders) {
        if (listing.stop.stop_requested() || (!isFrameworkFolder(name) && !name.startsWith("PROF_")))
            continue;
        const QDir folder(QDir(listing.folder).filePath(name));
        if (const std::optional<int> rank = rankOfSubfolder(folder, ranks))
            subfolders[*rank].push_back({name, isFrameworkFolder(name), holdsExport(folder)});
    }
    return subfolders;
}

void noteLeftOut(Claim& claim, const QString& path, const QString& better) {
    claim.diagnostics.push_back(diagnostic(
        model::Severity::Note, path,
        Messages::tr("Left out, because %1 holds the same rank.").arg(QFileInfo(better).fileName())));
}

// Whether the flat files stand for the rank.
bool settleSubfolders(const QDir& folder, const RankFiles& files, const std::vector<Subfolder>& subfolders,
                      Claim& claim) {
    const auto exportOf = [&](bool ofFramework) {
        const auto found = std::ranges::find_if(
            subfolders, [&](const Subfolder& sub) { return sub.exported && sub.ofFramework == ofFramework; });
        return found != subfolders.end() ? found->name : QString();
    };
    const QString timeline = files.timeline();
    const bool hasEvents = !timeline.isEmpty() && !subfolders.empty() &&
                           TextFile::head(timeline, 64 << 10).find("\"ph\"") != std::string::npos;
    const QString best = !exportOf(true).isEmpty() ? exportOf(true) : hasEvents ? timeline : exportOf(false);
    if (best.isEmpty())
        return true;
    for (const Subfolder& sub : subfolders) {
        if (sub.ofFramework || best == exportOf(false))
            continue;
        claim.folders.append(sub.name);
        if (sub.exported)
            noteLeftOut(claim, folder.filePath(sub.name), best);
    }
    if (best != timeline && !timeline.isEmpty())
        noteLeftOut(claim, timeline, best);
    return best == timeline;
}

} // namespace

Claim claimRanks(const Listing& listing) {
    const QDir folder(listing.folder);
    // The newer layout has files of the same names, which belong to its own rank.
    if (matchName("^(ASCEND_PROFILER_OUTPUT|FRAMEWORK)$|_ascend_(ms|pt)$", folder.dirName()).hasMatch())
        return {};
    QStringList paths;
    for (const QString& name : listing.files)
        paths.append(folder.filePath(name));
    Ranks ranks = sortByRank(paths);
    std::erase_if(ranks, [](const auto& rank) { return !rank.second.makesRank(); });
    if (ranks.empty())
        return {};

    Claim claim;
    auto subfolders = subfoldersByRank(listing, ranks);
    Ranks around = listing.chosen ? ranksInFolder(listing.folder) : Ranks();
    for (auto& [number, files] : ranks) {
        for (const QString& path : files.all() + files.repeats)
            claim.files.append(QFileInfo(path).fileName());
        for (const QString& path : std::as_const(files.repeats))
            claim.diagnostics.push_back(
                diagnostic(model::Severity::Note, path,
                           Messages::tr("Left out, because the rank has this file twice.")));
        // A timeline that the user named brings its tables along.
        if (!files.timeline().isEmpty()) {
            const std::map<File, QString>& others = around[number].paths;
            files.paths.insert(others.upper_bound(File::CpuTimeline), others.end());
        }
        if (settleSubfolders(folder, files, subfolders[number], claim))
            claim.sources.push_back({.files = files.all(),
                                     .root = files.all().front(),
                                     .rank = number,
                                     .inSharedFolder = !listing.chosen});
    }
    return claim;
}

QStringList tablesBeside(const Source& source) {
    const QFileInfo root(source.root);
    const bool ofFramework = isFrameworkFolder(root.fileName());
    if (!ofFramework && !root.fileName().startsWith("PROF_"))
        return {};
    Ranks ranks = ranksInFolder(root.path());
    std::erase_if(ranks, [](const auto& rank) { return !rank.second.makesRank(); });
    const std::optional<int> number =
        ranks.empty() ? std::nullopt : rankOfSubfolder(QDir(source.root), ranks);
    if (!number || !ranks.contains(*number))
        return {};
    // Each run overwrites the flat files, so they are those of the last.
    const QStringList runs =
        root.dir().entryList({QString("rank-%1_*_ascend_ms").arg(*number)}, QDir::Dirs, QDir::Name);
    if (runs.contains(root.fileName()) && runs.back() != root.fileName())
        return {};
    RankFiles& files = ranks[*number];
    std::erase_if(files.paths, [&](const auto& entry) {
        const File file = entry.first;
        return file <= File::CpuTimeline || (ofFramework && file >= File::MemoryLevels);
    });
    return files.all();
}

} // namespace importers::mindspore

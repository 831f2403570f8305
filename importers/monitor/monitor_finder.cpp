#include "importers/monitor/monitor_finder.h"

#include "importers/io/archive_places.h"
#include "importers/io/text_file.h"
#include "importers/name_patterns.h"
#include "importers/tables/column_names.h"
#include "importers/text_tests.h"

#include <QSet>

#include <set>

namespace importers::monitor {
namespace {

constexpr const char* rankFolderName = R"((?:^|[-_ ])rank[-_]?(\d+)(?:$|[-_ .]))";
constexpr const char* timedFolderName = R"(^([a-z]{3})(\d\d)_(\d\d)-(\d\d)-(\d\d)-rank\d+-)";
constexpr const char* writtenFileName =
    R"(^((weight_grad|module|optimizer|param|cc)_step|(actv|actv_grad|grad_(un)?reduced|exp_avg(_sq)?|)"
    R"(param_(origin|updated))_)\d+-\d+\.csv(\.gz)?$)";

QString lastPart(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

QString parentOf(const QString& path) {
    return QFileInfo(path).path();
}

bool isMonitorFile(const QString& folder, const QString& name, bool chosen) {
    if (matchName(writtenFileName, name).hasMatch())
        return true;
    if (!matchName(chosen ? R"(\.(csv|tsv|txt)(\.gz)?$)" : R"(\d-\d+.*\.csv(\.gz)?$)", name).hasMatch())
        return false;
    const std::string head = looseText(TextFile::head(folder + '/' + name, 1024));
    return containsAnyOf(head, {"vppstage"}) && containsAnyOf(head, {"name"}) &&
           containsAnyOf(head, {"step"});
}

QStringList filesIn(const QString& folder) {
    QStringList files;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Unsorted)) {
        if (isMonitorFile(folder, name, false))
            files.append(folder + '/' + name);
    }
    return files;
}

// A folder that was taken whole is listed too, with a slash at its end.
QStringList takeFiles(Listing& listing) {
    const QString folder = QDir::cleanPath(QDir(listing.folder).absolutePath());
    QStringList taken;
    listing.files.removeIf([&](const QString& name) {
        if (!isMonitorFile(folder, name, listing.chosen))
            return false;
        taken.append(folder + '/' + name);
        return true;
    });
    if (!taken.isEmpty() && !listing.chosen)
        taken.append(folder + '/');
    if (lastPart(folder) != "anomaly_detected" && !listing.chosen) // the older monitor's own alerts
        listing.folders.removeAll("anomaly_detected");
    return taken;
}

// Counted from the new year, which the name does not give.
std::optional<qint64> startSecondsOf(const QString& name) {
    const QRegularExpressionMatch match = matchName(timedFolderName, name);
    if (!match.hasMatch())
        return std::nullopt;
    const auto month = static_cast<int>(
        QString("janfebmaraprmayjunjulaugsepoctnovdec").indexOf(match.captured(1).toLower()) / 3 + 1);
    const qint64 day = QDate(2024, month, 1).dayOfYear() + match.captured(2).toInt();
    return ((day * 24 + match.captured(3).toInt()) * 60 + match.captured(4).toInt()) * 60 +
           match.captured(5).toInt();
}

// The rank folders of each run. The older monitor's ranks each note their own starting time, so a run ends
// where a rank comes again, or after a pause.
std::vector<QStringList> runsUnder(const QString& parent) {
    constexpr qint64 longestPauseSeconds = 600;
    std::vector<std::pair<qint64, QString>> folders;
    for (const QString& name : QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
        if (const auto start = startSecondsOf(name); start || matchName(R"(^rank[-_]?\d+$)", name).hasMatch())
            folders.emplace_back(start.value_or(-2 * longestPauseSeconds), QDir(parent).filePath(name));
    }
    std::ranges::sort(folders);
    std::vector<QStringList> runs;
    std::set<int> ranks;
    for (std::size_t i = 0; i < folders.size(); ++i) {
        const int rank = rankOfFolder(folders[i].second);
        if (i == 0 || ranks.contains(rank) || folders[i].first - folders[i - 1].first > longestPauseSeconds) {
            runs.emplace_back();
            ranks.clear();
        }
        ranks.insert(rank);
        runs.back().append(folders[i].second);
    }
    return runs;
}

QSet<QString> foldersOf(const QStringList& files) {
    QSet<QString> folders;
    for (const QString& file : files)
        folders.insert(file.left(file.lastIndexOf('/')));
    return folders;
}

// All rank folders that the source stands for. Of several runs, each goes by the folder of its first rank.
QStringList rankFoldersOf(const StageSource& source) {
    const QSet<QString> known = foldersOf(source.files);
    const QString parent = known.isEmpty() ? QString() : parentOf(*known.begin());
    const std::vector<QStringList> runs = runsUnder(parent);
    for (const QStringList& run : runs) {
        if ((source.path == parent || (runs.size() > 1 && run.contains(source.path))) &&
            std::ranges::any_of(run, [&](const QString& folder) { return known.contains(folder); }))
            return (known + QSet<QString>(run.begin(), run.end())).values();
    }
    return known.values();
}

QString runName(const QString& place) {
    const QString name = lastPart(place);
    const bool general = matchName(R"(^((monitor_?)?(v2_)?output|rank[-_]?\d+)$)", name).hasMatch();
    return general ? lastPart(parentOf(place)) + '/' + name : name;
}

struct FoundFolder {
    QStringList files;
    bool whole = false;
};

// Takes the run's folders out of `found`.
StageSource sourceOfRun(const QStringList& run, bool isOnlyRun, std::map<QString, FoundFolder>& found) {
    StageSource source{model::Stage::Monitor};
    bool whole = true;
    bool complete = true;
    for (const QString& folder : run) {
        const auto own = found.extract(folder);
        if (own && source.path.isEmpty())
            source.path = folder;
        source.files += own ? own.mapped().files : QStringList();
        whole = whole && (!own || own.mapped().whole);
        complete = complete && (own || filesIn(folder).isEmpty());
    }
    if (!whole)
        source.path = source.files.front();
    else if (isOnlyRun && complete)
        source.path = parentOf(run.front());
    else if (!isOnlyRun && !complete)
        source.files = currentFiles(source);
    return source;
}

// Each machine of a job may have written to a folder of its own.
void joinMachines(std::vector<StageSource>& sources) {
    std::set<int> ranks;
    QSet<QString> parents;
    StageSource joined{model::Stage::Monitor, {}, sources.front().path};
    for (const StageSource& source : sources) {
        const QSet<QString> folders = foldersOf(source.files);
        for (const QString& folder : folders) {
            if (!ranks.insert(rankOfFolder(folder)).second)
                return;
        }
        parents.insert(parentOf(*folders.begin()));
        while (!source.path.startsWith(joined.path + '/') && joined.path != parentOf(joined.path))
            joined.path = parentOf(joined.path);
        joined.files += source.files;
    }
    if (sources.size() > 1 && parents.size() == std::ssize(sources))
        sources = {joined};
}

std::vector<StageSource> groupFiles(const QStringList& paths, const ArchivePlaces& places,
                                    model::Diagnostics&) {
    std::map<QString, FoundFolder> found;
    for (const QString& path : paths) {
        FoundFolder& folder = found[path.left(path.lastIndexOf('/'))];
        if (path.endsWith('/'))
            folder.whole = true;
        else
            folder.files.append(path);
    }
    std::vector<StageSource> sources;
    while (!found.empty()) {
        const QString folder = found.begin()->first;
        const std::vector<QStringList> runs = runsUnder(parentOf(folder));
        for (const QStringList& run : runs) {
            if (std::ranges::any_of(run, [&](const QString& own) { return found.contains(own); }))
                sources.push_back(sourceOfRun(run, runs.size() == 1, found));
        }
        if (const auto loose = found.extract(folder))
            sources.push_back({model::Stage::Monitor,
                               {},
                               loose.mapped().whole ? folder : loose.mapped().files.front(),
                               loose.mapped().files});
    }
    joinMachines(sources);
    for (StageSource& source : sources)
        source.name = runName(places.placeOf(source.path));
    return sources;
}

} // namespace

StageFinder finder() {
    return {model::Stage::Monitor, takeFiles, groupFiles};
}

QStringList currentFiles(const StageSource& source) {
    if (source.files.contains(source.path))
        return source.files;
    QStringList files;
    for (const QString& folder : rankFoldersOf(source))
        files += filesIn(folder);
    return files;
}

QStringList emptyRankFolders(const StageSource& source) {
    const QSet<QString> known = foldersOf(source.files);
    QStringList folders = rankFoldersOf(source);
    folders.removeIf([&](const QString& folder) { return known.contains(folder); });
    folders.sort();
    return folders;
}

FileName parseFileName(const QString& path) {
    const QString name = lastPart(path);
    const QRegularExpressionMatch match = matchName(R"(^(.*?)_(?:step)?(\d+)-\d+)", name);
    return {(match.hasMatch() ? match.captured(1) : name).toLower(), match.captured(2).toLongLong()};
}

int rankOfFolder(const QString& folder) {
    return numberInName(rankFolderName, lastPart(folder)).value_or(0);
}

} // namespace importers::monitor

#include "importers/folder_survey.h"

#include "importers/io/archive_names.h"
#include "importers/io/archive_reader.h"
#include "importers/natural_order.h"
#include "model/parallel.h"

#include <QDir>
#include <QSet>

namespace importers {
namespace {

QStringList naturallySorted(const QStringList& names) {
    std::vector<std::string> keys;
    for (const QString& name : names)
        keys.push_back(name.toStdString());
    std::ranges::sort(keys, naturallyBefore);
    QStringList sorted;
    for (const std::string& key : keys)
        sorted.append(QString::fromStdString(key));
    return sorted;
}

void setArchivesAside(FolderSurvey& survey, const std::function<bool(const QString&)>& isPacked) {
    QStringList left;
    for (const QString& name : std::as_const(survey.left.files))
        (isPacked(name) ? survey.archives : left).append(name);
    survey.left.files = left;
}

FolderSurvey surveyListing(const Listing& listing) {
    FolderSurvey survey{.whole = listing, .left = listing};
    // These come first, as packs, tensors and workbooks are zip files too.
    survey.stages = takeStageFiles(survey.left);
    survey.dumps = msprobe::takeDumpFiles(survey.left);
    // Real archives are kept from the importers. What only has the name of one may be a failed copy.
    setArchivesAside(survey, [&](const QString& name) {
        return (listing.chosen || hasArchiveEnding(name)) && isArchive(QDir(listing.folder).filePath(name));
    });
    for (const Importer* importer : registry()) {
        Claim claim = importer->claim(survey.left);
        for (Source& source : claim.sources)
            survey.sources.emplace_back(std::move(source)).importer = importer;
        std::ranges::copy(claim.diagnostics, std::back_inserter(survey.diagnostics));
        const QSet<QString> files(claim.files.begin(), claim.files.end());
        survey.left.files.removeIf([&](const QString& name) { return files.contains(name); });
        survey.left.folders.removeIf([&](const QString& name) { return claim.folders.contains(name); });
    }
    if (!listing.chosen)
        setArchivesAside(survey, hasArchiveEnding);
    return survey;
}

FolderSurvey surveyFolder(const QString& path, const std::stop_token& stop) {
    const QDir folder(path);
    if (!folder.isReadable())
        return {.readable = false};
    return surveyListing(
        {path, naturallySorted(folder.entryList(QDir::Files, QDir::Unsorted)),
         naturallySorted(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)), false, stop});
}

// Only the walk follows links, since it knows where it has been.
void surveyTree(const QString& path, int levels, const std::stop_token& stop,
                std::map<QString, FolderSurvey>& surveys) {
    if (levels == 0 || stop.stop_requested())
        return;
    const FolderSurvey& survey = surveys[path] = surveyFolder(path, stop);
    for (const QString& name : survey.left.folders) {
        if (const QString inner = QDir(path).filePath(name); !QFileInfo(inner).isSymLink())
            surveyTree(inner, levels - 1, stop, surveys);
    }
}

} // namespace

FolderSurvey surveyFiles(const QString& folder, const QStringList& names, const std::stop_token& stop) {
    return surveyListing({folder, naturallySorted(names), {}, true, stop});
}

FolderSurvey FolderSurveys::take(const QString& folder) {
    auto prepared = m_prepared.extract(folder);
    return prepared ? std::move(prepared.mapped()) : surveyFolder(folder, m_stop);
}

void FolderSurveys::prepare(const Listing& listing) {
    constexpr qsizetype many = 16;
    constexpr int levels = 3; // a node, a rank and its export
    constexpr int mostThreads = 8;
    const QDir folder(listing.folder);
    if (listing.folders.size() < many || m_prepared.contains(folder.filePath(listing.folders.front())))
        return;
    std::vector<std::map<QString, FolderSurvey>> trees(static_cast<std::size_t>(listing.folders.size()));
    model::parallelFor(trees.size(), std::min(model::defaultThreadCount(), mostThreads),
                       [&](std::size_t index) {
                           const QString path =
                               QDir(listing.folder).filePath(listing.folders[static_cast<qsizetype>(index)]);
                           surveyTree(path, levels, m_stop, trees[index]);
                       });
    for (std::map<QString, FolderSurvey>& tree : trees)
        m_prepared.merge(tree);
}

} // namespace importers

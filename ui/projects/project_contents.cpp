#include "ui/projects/project_contents.h"

#include "importers/messages.h"
#include "ui/projects/notes_json.h"
#include "ui/storage.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ui {
namespace {

using stored::Json;

class ProjectWords {
    Q_DECLARE_TR_FUNCTIONS(ui::ProjectWords)
};

QJsonObject asQtJson(const Json& json) {
    return QJsonDocument::fromJson(stored::bytesOfJson(json)).object();
}

Json fromQtJson(const QJsonValue& json) {
    return json.isUndefined() ? Json::object()
                              : Json::parse(QJsonDocument(QJsonArray{json}).toJson().toStdString()).at(0);
}

WindowLayout windowLayoutIn(const Json& json) {
    return {stored::docksIn(json, "docks"), QString::fromStdString(json.value("page", ""))};
}

} // namespace

JobNotes withPathsChanged(JobNotes notes, const PathChange& change) {
    for (QString* path : {&notes.baseline, &notes.sourceFolder, &notes.dumps.golden})
        *path = path->isEmpty() ? *path : change(*path);
    for (QString& path : notes.dumps.mappingFiles)
        path = change(path);
    const auto changeRank = [&](const std::string& path) {
        return path.empty() ? path : change(QString::fromStdString(path)).toStdString();
    };
    for (model::Marker& marker : notes.markers)
        marker.rankPath = changeRank(marker.rankPath);
    if (notes.alignment) {
        for (const auto& [path, ns] : std::exchange(notes.alignment->offsetsNs, {}))
            notes.alignment->offsetsNs[changeRank(path)] = ns;
        notes.alignment->clocks = nullptr;
    }
    return notes;
}

std::optional<ProjectContents> readProject(const QString& path, model::Diagnostics& diagnostics) {
    importers::ProjectFile file = importers::readProjectFile(path);
    if (file.refusal) {
        diagnostics.push_back(*file.refusal);
        return std::nullopt;
    }
    const auto part = [&](const QJsonValue& json, const QString& place, auto read) {
        try {
            return read(fromQtJson(json));
        } catch (const Json::exception& error) {
            diagnostics.push_back(
                importers::diagnostic(model::Severity::Warning, path,
                                      ProjectWords::tr("The project is damaged at %1, which is left out: %2.")
                                          .arg(place, QString(error.what()).section("] ", 1))));
            return decltype(read({})){};
        }
    };
    ProjectContents contents{.queries = part(file.rest.value("queries"), "queries", stored::queriesIn),
                             .layout = part(file.rest.value("window"), "window", windowLayoutIn),
                             .shown = file.rest.value("shown").toInt()};
    for (std::size_t i = 0; i < file.sources.size(); ++i)
        contents.entries.push_back(
            {file.sources[i],
             withPathsChanged(part(file.notes[i], QString("sources[%1].notes").arg(i), stored::notesIn),
                              [&](const QString& own) { return file.paths.resolve(own); })});
    contents.lastSeen = file.paths.lastSeen;
    if (const QJsonValue session = file.rest.value("session"); session.isObject())
        contents.session = {session["file"].toString(), session["modified"].toBool()};
    return contents;
}

QString writeProject(const QString& path, const ProjectContents& contents) {
    if (importers::isNewerProject(path))
        return whyNewerIsNotSaved(path);
    Json window{{"page", contents.layout.page.toStdString()},
                {"docks", stored::toJson(contents.layout.docks)}};
    importers::ProjectFile file{.rest = {{"queries", asQtJson(stored::toJson(contents.queries))},
                                         {"window", asQtJson(window)},
                                         {"shown", contents.shown}},
                                .paths = importers::ProjectPaths(QFileInfo(path).absolutePath())};
    file.paths.lastSeen = contents.lastSeen;
    for (const ProjectEntry& entry : contents.entries) {
        file.sources.push_back(entry.source);
        file.notes.emplace_back(asQtJson(stored::toJson(
            withPathsChanged(entry.notes, [&](const QString& own) { return file.paths.store(own); }))));
    }
    if (contents.session)
        file.rest["session"] =
            QJsonObject{{"file", contents.session->file}, {"modified", contents.session->modified}};
    return writeAtomically(path, importers::encodeProjectFile(std::move(file)));
}

} // namespace ui

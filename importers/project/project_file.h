// The frame of a project file and its list of sources (docs/storage.md). The rest of it is the window's.
#pragma once

#include "importers/project/project_paths.h"
#include "model/diagnostic.h"
#include "model/stage.h"

#include <QJsonObject>

namespace importers {

inline constexpr auto projectSuffix = ".stepscope";

// A job, a dump or another stage's data, and how to find it again.
struct ProjectSource {
    model::Stage kind = model::Stage::Speed;
    QString name;       // as the user gave it; usually empty
    QString path;       // the job's
    QStringList opened; // what discovery starts at: the path, its archive, or the parts that were picked
    QString file;       // one of its files, by which to tell where it is
    bool found = true;

    // The file or folder that the user would point at.
    const QString& anchor() const {
        return opened.size() == 1 && !liesWithin(opened[0], path) ? opened[0] : path;
    }
    bool operator==(const ProjectSource&) const = default;
};

struct ProjectFile {
    std::vector<ProjectSource> sources;
    std::vector<QJsonValue> notes; // for each source
    QJsonObject rest;
    ProjectPaths paths;
    std::optional<model::Diagnostic> refusal; // why nothing could be read
};

bool isProjectPath(const QString& path);
// The sources' paths are resolved.
ProjectFile readProjectFile(const QString& path);
// Without a look at where the sources are.
bool isNewerProject(const QString& path);
QByteArray encodeProjectFile(ProjectFile file);

} // namespace importers

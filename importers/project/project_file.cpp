#include "importers/project/project_file.h"

#include "importers/io/text_file.h"
#include "importers/messages.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace importers {
namespace {

// Raise it, and migrate in the readers, when older releases would misread a file or drop a part of it.
constexpr int projectVersion = 1;
constexpr auto projectFormat = "stepscope-project";
constexpr std::array projectKindNames{"migration", "config", "monitor", "precheck", "dump", "profile"};

struct ProjectRefusal {
    QString cause;
    std::optional<std::uint64_t> position;
    bool isNewer = false;
};

QByteArray textOfProject(const QString& path) {
    constexpr std::size_t mostBytes = std::size_t{64} << 20;
    if (!QFileInfo(path).isFile())
        throw ProjectRefusal{Messages::tr("There is no such file or folder.")};
    for (std::size_t size = mostBytes >> 8; size <= mostBytes; size *= 16) {
        QString damage;
        const std::string text = TextFile::head(path, size, &damage);
        if (!damage.isEmpty())
            throw ProjectRefusal{damage};
        if (text.size() + byteOrderMark.size() < size)
            return QByteArray::fromStdString(text);
    }
    throw ProjectRefusal{Messages::tr("This is not a Stepscope project.")};
}

QJsonObject parseProject(const QString& path) {
    const QByteArray text = textOfProject(path);
    if (text.trimmed().isEmpty())
        throw ProjectRefusal{Messages::tr("The file is empty.")};
    QJsonParseError error;
    QJsonObject json = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError && text.contains(projectFormat))
        throw ProjectRefusal{Messages::tr("The project is damaged in line %1: %2.")
                                 .arg(text.left(error.offset - 1).count('\n') + 1)
                                 .arg(error.errorString()),
                             error.offset};
    if (json.value("format") != projectFormat)
        throw ProjectRefusal{Messages::tr("This is not a Stepscope project.")};
    if (const double version = json.value("version").toDouble(); version > projectVersion)
        throw ProjectRefusal{
            Messages::tr("This project is from a newer Stepscope (version %1 of the format), "
                         "and was left untouched. Update Stepscope to open it.")
                .arg(version),
            {},
            true};
    return json;
}

void expectInProject(bool holds, const QString& place) {
    if (!holds)
        throw ProjectRefusal{
            Messages::tr("The project is damaged at %1: the value is missing or of the wrong kind.")
                .arg(place)};
}

ProjectSource projectSourceIn(const QJsonValue& json, const QString& place, ProjectPaths& paths) {
    const auto kind = std::ranges::find(projectKindNames, json["kind"].toString());
    expectInProject(kind != projectKindNames.end(), place + ".kind");
    expectInProject(!json["path"].toString().isEmpty(), place + ".path");
    expectInProject(json["opened"].isUndefined() || !json["opened"].toArray().isEmpty(), place + ".opened");
    ProjectSource source{static_cast<model::Stage>(kind - projectKindNames.begin()), json["name"].toString(),
                         json["path"].toString()};
    for (const QJsonValue path : json["opened"].toArray({source.path})) {
        expectInProject(!path.toString().isEmpty(), place + ".opened");
        source.opened.append(path.toString());
    }
    source.found = paths.resolveTogether(source.opened + QStringList(source.path), json["file"].toString());
    source.path = paths.resolve(source.path);
    source.file = paths.resolve(json["file"].toString());
    for (QString& path : source.opened)
        path = paths.resolve(path);
    return source;
}

} // namespace

bool isProjectPath(const QString& path) {
    return path.endsWith(projectSuffix, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

ProjectFile readProjectFile(const QString& path) {
    try {
        ProjectFile file{.rest = parseProject(path), .paths = ProjectPaths(QFileInfo(path).absolutePath())};
        expectInProject(file.rest.value("version").toInt() >= 1, "version");
        expectInProject(file.rest.value("sources").isArray(), "sources");
        const QJsonObject absolute = file.rest.take("absolute_paths").toObject();
        for (auto entry = absolute.begin(); entry != absolute.end(); ++entry) {
            expectInProject(!entry.value().toString().isEmpty(), "absolute_paths");
            file.paths.absolute[entry.key()] = entry.value().toString();
        }
        const QJsonArray sources = file.rest.take("sources").toArray();
        for (qsizetype i = 0; i < sources.size(); ++i) {
            file.sources.push_back(projectSourceIn(sources[i], QString("sources[%1]").arg(i), file.paths));
            file.notes.push_back(sources[i]["notes"]);
        }
        return file;
    } catch (const ProjectRefusal& refusal) {
        return {.refusal = diagnostic(model::Severity::Error, path, refusal.cause, refusal.position)};
    }
}

bool isNewerProject(const QString& path) {
    try {
        parseProject(path);
        return false;
    } catch (const ProjectRefusal& refusal) {
        return refusal.isNewer;
    }
}

QByteArray encodeProjectFile(ProjectFile file) {
    QJsonArray sources;
    for (std::size_t i = 0; i < file.sources.size(); ++i) {
        const ProjectSource& source = file.sources[i];
        QJsonObject json{{"kind", projectKindNames[static_cast<std::size_t>(source.kind)]},
                         {"path", file.paths.store(source.path)},
                         {"file", file.paths.store(source.file)},
                         {"notes", file.notes[i]}};
        if (!source.name.isEmpty())
            json["name"] = source.name;
        QJsonArray opened;
        for (const QString& path : source.opened)
            opened.append(file.paths.store(path));
        if (source.opened != QStringList(source.path))
            json["opened"] = opened;
        sources.append(json);
    }
    QJsonObject absolute;
    for (auto entry = file.paths.absolute.cbegin(); entry != file.paths.absolute.cend(); ++entry)
        absolute[entry.key()] = entry.value();
    file.rest["sources"] = sources;
    file.rest["absolute_paths"] = absolute;
    // Qt sorts the keys, but the desktop looks for the format's name among the first bytes.
    return QString("{\n    \"format\": \"%1\",\n    \"version\": %2,")
               .arg(projectFormat)
               .arg(projectVersion)
               .toUtf8() +
           QJsonDocument(file.rest).toJson().mid(1);
}

} // namespace importers

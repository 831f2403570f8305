#include "ui/storage.h"

#include "importers/io/user_folders.h"
#include "model/commit_whole.h"
#include "ui/projects/notes_json.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

namespace ui::stored {
namespace {

// Raise it, and migrate in the readers, when the meaning of a stored key changes.
constexpr int storageVersion = 1;

Json settingsJson(const Settings& settings) {
    return {{"theme", !settings.theme                              ? "system"
                      : settings.theme == widgets::ThemeMode::Dark ? "dark"
                                                                   : "light"},
            {"recent_paths", jsonList(settings.recentPaths)},
            {"arranged_jobs", jsonList(settings.arrangedJobs)},
            {"language", settings.language.toStdString()},
            {"memory_budget_mb", settings.memoryBudgetMb},
            {"geometry", settings.geometry.toBase64().toStdString()},
            {"docks", settings.docks.toBase64().toStdString()},
            {"dump_docks", settings.dumpDocks.toBase64().toStdString()},
            {"stage_docks", toJson(settings.stageDocks)}};
}

Settings settingsIn(const Json& json) {
    const auto bytes = [&](const char* key) {
        return QByteArray::fromBase64(QByteArray::fromStdString(json.value(key, "")));
    };
    Settings settings{{},
                      listIn(json, "recent_paths"),
                      listIn(json, "arranged_jobs"),
                      bytes("geometry"),
                      bytes("docks"),
                      bytes("dump_docks")};
    if (const std::string theme = json.value("theme", "system"); theme != "system")
        settings.theme = theme == "dark" ? widgets::ThemeMode::Dark : widgets::ThemeMode::Light;
    settings.language = QString::fromStdString(json.value("language", ""));
    settings.memoryBudgetMb = std::clamp(json.value("memory_budget_mb", settings.memoryBudgetMb),
                                         Settings::leastBudgetMb, Settings::mostBudgetMb);
    settings.stageDocks = docksIn(json, "stage_docks");
    return settings;
}

Json parseFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? Json::parse(file.readAll().toStdString(), nullptr, false)
                                          : Json::object();
}

bool isNewer(const Json& json) {
    return json.is_object() && json.value("version", Json(0)) > storageVersion;
}

template <typename Stored>
Stored readStored(const QString& path, Stored (*read)(const Json&)) {
    const Json json = parseFile(path);
    try {
        return isNewer(json) ? Stored{} : read(json);
    } catch (const Json::exception&) {
        QFile::remove(path + ".damaged");
        QFile::rename(path, path + ".damaged");
        return {};
    }
}

QString writeStored(const QString& path, Json json) {
    if (isNewer(parseFile(path)))
        return whyNewerIsNotSaved(path);
    json["version"] = storageVersion;
    return writeAtomically(path, bytesOfJson(json));
}

} // namespace
} // namespace ui::stored

namespace ui {

QString whyNewerIsNotSaved(const QString& path) {
    return QCoreApplication::translate("ui::Storage",
                                       "%1 is from a newer Stepscope, so changes are not saved.")
        .arg(QDir::toNativeSeparators(path));
}

QString writeAtomically(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && model::commitWhole(file))
        return {};
    return QCoreApplication::translate("ui::Storage", "%1 cannot be saved: %2.")
        .arg(QDir::toNativeSeparators(path), file.errorString());
}

Storage::Storage(QString folder) : m_folder(std::move(folder)) {
    if (!m_folder.isEmpty())
        m_settings = stored::readStored(settingsFile(), stored::settingsIn);
}

QString Storage::userFolder() {
    return importers::userConfigFolder();
}

QString Storage::settingsFile() const {
    return m_folder + "/settings.json";
}

QString Storage::notesFile(const QString& jobPath) const {
    return m_folder + "/jobs/" +
           QCryptographicHash::hash(jobPath.toUtf8(), QCryptographicHash::Sha1).toHex() + ".json";
}

QString Storage::changeSettings(const std::function<void(Settings&)>& change) {
    if (!m_folder.isEmpty()) // another window may have changed them
        m_settings = stored::readStored(settingsFile(), stored::settingsIn);
    const Settings before = m_settings;
    change(m_settings);
    return m_folder.isEmpty() || m_settings == before
               ? QString()
               : stored::writeStored(settingsFile(), stored::settingsJson(m_settings));
}

JobNotes Storage::notes(const QString& jobPath) const {
    return m_folder.isEmpty() ? JobNotes{} : stored::readStored(notesFile(jobPath), stored::notesIn);
}

QString Storage::saveNotes(const QString& jobPath, const JobNotes& notes) {
    if (m_folder.isEmpty() || this->notes(jobPath) == notes)
        return {};
    if (!notes.tracks.pinned.isEmpty() || !notes.tracks.order.empty()) {
        changeSettings([&](Settings& settings) {
            settings.arrangedJobs.removeAll(jobPath);
            settings.arrangedJobs = QStringList{jobPath} + settings.arrangedJobs.mid(0, 1);
        });
    }
    stored::Json json = stored::toJson(notes);
    json["path"] = jobPath.toStdString();
    return stored::writeStored(notesFile(jobPath), std::move(json));
}

QueryNotes Storage::queries() const {
    return m_folder.isEmpty() ? QueryNotes{}
                              : stored::readStored(m_folder + "/queries.json", stored::queriesIn);
}

// Only the difference is applied, as another window may have saved queries of its own.
QString Storage::changeQueries(const QueryNotes& before, const QueryNotes& after) {
    if (m_folder.isEmpty() || before == after)
        return {};
    const auto has = [](const QueryNotes& notes, const SavedQuery& query) {
        return std::ranges::count(notes.saved, query) > 0;
    };
    QueryNotes merged = after;
    for (const SavedQuery& query : queries().saved) {
        if (!has(before, query) && std::ranges::count(after.saved, query.name, &SavedQuery::name) == 0)
            merged.saved.push_back(query);
    }
    return stored::writeStored(m_folder + "/queries.json", stored::toJson(merged));
}

} // namespace ui

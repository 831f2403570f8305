#include "ui/projects/session.h"

#include "ui/projects/project_document.h"

#include <QDir>
#include <QUuid>

namespace ui {
namespace {

constexpr int sessionSoonMs = 300;
constexpr int sessionIdleMs = 3000; // the layout changes without a signal

// It lies beside a session while that is being restored. If the data itself causes the crash, the next start
// then only offers it.
QString trialMarkOf(const QString& session) {
    return session + ".restoring";
}

void removeSession(const QString& session) {
    QFile::remove(session);
    QFile::remove(trialMarkOf(session));
}

} // namespace

Session::Session(Project& project, ProjectDocument& document)
    : QObject(&document), m_project(project), m_document(document) {
    connect(&m_timer, &QTimer::timeout, this, &Session::write);
    connect(&document, &ProjectDocument::changed, this, [this] {
        if (m_own && m_timer.interval() != sessionSoonMs)
            m_timer.start(sessionSoonMs);
    });
    connect(&document, &ProjectDocument::opened, this, &Session::takeOver);
    connect(&project, &Project::progressed, this, &Session::followProgress);
}

std::optional<Session::Held> Session::hold(const QString& file) {
    Held held{file, std::make_unique<QLockFile>(file + ".lock")};
    held.lock->setStaleLockTime(0); // only the end of its process frees it, never its age
    return held.lock->tryLock(0) ? std::optional(std::move(held)) : std::nullopt;
}

// That of the wanted project, or else the newest.
std::optional<Session::Held> Session::findLeft(const QString& wantedProject) const {
    std::optional<Held> best;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({QString("*") + importers::projectSuffix}, QDir::Files, QDir::Time)) {
        std::optional<Held> held = hold(file.filePath());
        if (!held || !QFileInfo::exists(held->file) || importers::isNewerProject(held->file))
            continue;
        model::Diagnostics saidWhenRestored;
        const ProjectContents contents =
            readProject(held->file, saidWhenRestored).value_or(ProjectContents());
        held->projectFile = contents.session.value_or(SessionState()).file;
        held->name = (!held->projectFile.isEmpty() ? held->projectFile
                      : contents.entries.empty()   ? held->file
                                                   : contents.entries.front().source.anchor())
                         .section('/', -1);
        if (wantedProject.isEmpty() || QFileInfo(held->projectFile) == QFileInfo(wantedProject))
            return held;
        if (!best)
            best = std::move(held);
    }
    return best;
}

void Session::start(const QString& folder, const QStringList& paths) {
    m_folder = folder;
    QDir().mkpath(folder);
    for (const QFileInfo& lock : QDir(folder).entryInfoList({"*.lock"}, QDir::Files))
        hold(lock.filePath().chopped(5)); // which removes it, if a window died with nothing open
    m_own = hold(folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + importers::projectSuffix);
    if (m_own)
        m_timer.start(sessionIdleMs);
    const QString project =
        paths.size() == 1 && QFileInfo(paths.front()).isFile() ? paths.front() : QString();
    m_left = findLeft(project);
    const bool wanted =
        m_left &&
        (paths.isEmpty() || (!project.isEmpty() && QFileInfo(m_left->projectFile) == QFileInfo(project)));
    if (wanted && !QFileInfo::exists(trialMarkOf(m_left->file)))
        restore();
    else if (!paths.isEmpty())
        m_project.open(paths);
    Q_EMIT offerChanged();
}

void Session::end() {
    m_timer.stop();
    if (m_own)
        removeSession(m_own->file);
    m_own.reset();
}

void Session::restore() {
    if (offered().isEmpty())
        return;
    writeAtomically(trialMarkOf(m_left->file), {});
    m_document.open(m_left->file);
    m_restoring = m_project.isSearching();
    Q_EMIT offerChanged();
}

void Session::discard() {
    if (m_left)
        removeSession(m_left->file);
    m_left = findLeft({});
    Q_EMIT offerChanged();
}

// The old copy goes only once there is a new one.
void Session::takeOver(const QString& path) {
    if (!m_restoring || QFileInfo(path) != QFileInfo(m_left->file))
        return;
    m_restoring = false;
    m_onTrial = m_own && writeAtomically(trialMarkOf(m_own->file), {}).isEmpty();
    if (m_own && write())
        discard();
    else
        m_left.reset();
    Q_EMIT restored();
}

void Session::followProgress() {
    if (m_restoring && !m_project.isSearching()) { // cancelled, or refused
        m_restoring = false;
        Q_EMIT offerChanged();
    }
    if (m_own && !m_project.isBusy() && std::exchange(m_onTrial, false))
        QFile::remove(trialMarkOf(m_own->file));
}

bool Session::write() {
    m_timer.start(sessionIdleMs);
    ProjectContents contents = m_document.contents();
    contents.session = {m_document.file(), m_document.isModified()};
    if (contents == m_written)
        return true;
    QString error;
    if (contents.entries.empty() && m_document.file().isEmpty())
        removeSession(m_own->file);
    else
        error = writeProject(m_own->file, contents);
    if (error.isEmpty())
        m_written = std::move(contents);
    else
        Q_EMIT m_project.savingFailed(error);
    return error.isEmpty();
}

} // namespace ui

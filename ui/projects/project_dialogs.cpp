#include "ui/projects/project_dialogs.h"

#include "ui/projects/project_document.h"
#include "ui/window/import_dialog.h"
#include "widgets/text.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace ui {

QString ProjectDialogs::startFolder() const {
    const QString last = m_project.storage().settings().recentPaths.value(0);
    return last.isEmpty() ? QDir::homePath() : QFileInfo(m_project.document().usersFileOf(last)).path();
}

void ProjectDialogs::addData() const {
    auto* dialog = new ImportDialog(startFolder(), m_parent);
    QObject::connect(dialog, &ImportDialog::chosen, &m_project,
                     [&project = m_project](const QStringList& paths) { project.open(paths); });
    dialog->open();
}

void ProjectDialogs::open() const {
    const QString path = QFileDialog::getOpenFileName(m_parent, tr("Open Project"), startFolder(),
                                                      tr("Stepscope projects (*.stepscope)"));
    if (!path.isEmpty())
        m_project.document().open(path);
}

bool ProjectDialogs::save() const {
    return m_project.document().file().isEmpty() ? saveAs() : saveTo(m_project.document().file());
}

bool ProjectDialogs::saveAs() const {
    QString path = m_project.document().file();
    if (path.isEmpty())
        path = startFolder() + '/' + tr("Untitled") + importers::projectSuffix;
    QFileDialog dialog(m_parent, tr("Save Project"), path, tr("Stepscope projects (*.stepscope)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(importers::projectSuffix);
    while (dialog.exec() == QDialog::Accepted) {
        // "llama-3.1" seems to have an ending. With it added, no data is ever overwritten.
        path = dialog.selectedFiles().value(0);
        const bool complete = path.endsWith(importers::projectSuffix, Qt::CaseInsensitive);
        path += complete ? "" : importers::projectSuffix;
        if (complete || !QFileInfo::exists(path))
            return saveTo(path);
        dialog.selectFile(path); // which the dialog has not yet asked about replacing
    }
    return false;
}

bool ProjectDialogs::saveTo(const QString& path) const {
    const QString error = m_project.document().saveAs(path);
    if (!error.isEmpty())
        QMessageBox::warning(m_parent, tr("Save Project"), widgets::toolTipText(error));
    return error.isEmpty();
}

bool ProjectDialogs::saveOrDiscard() const {
    const QMessageBox::StandardButton answer = QMessageBox::question(
        m_parent, tr("Save Project"), tr("The project has changes that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ProjectDialogs::rename(const JobPtr& job) const {
    auto* dialog = new QInputDialog(m_parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("Its name in the project; the files keep theirs:"));
    dialog->setTextValue(job->sources.name);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &m_project,
                     [&project = m_project, job](const QString& typed) {
                         if (const QString name = typed.simplified();
                             !name.isEmpty() && name != job->sources.name)
                             project.rename(job, name);
                     });
    dialog->open();
}

void ProjectDialogs::locate(std::size_t missing) const {
    ProjectDocument& document = m_project.document();
    auto* dialog = new ImportDialog(startFolder(), m_parent);
    dialog->askInstead(
        tr("Locate Missing Data"),
        tr("Where is %1 now?")
            .arg(widgets::shortened(QDir::toNativeSeparators(document.lastPlaceOf(missing)), 90)),
        tr("Locate"));
    QObject::connect(dialog, &ImportDialog::chosen, &document,
                     [&document, missing](const QStringList& paths) {
                         if (missing < document.missing().size())
                             document.relocate(missing, paths.front());
                     });
    dialog->open();
}

void ProjectDialogs::reveal(const QString& path) const {
    const QFileInfo info(m_project.document().usersFileOf(path));
    QDesktopServices::openUrl(QUrl::fromLocalFile(info.isDir() ? info.filePath() : info.path()));
}

} // namespace ui

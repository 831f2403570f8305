#include "ui/window/import_dialog.h"

#include "widgets/controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace ui {

ImportDialog::ImportDialog(const QString& startFolder, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Import Data"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLineEdit* path = widgets::textField(widgets::Glyph::Folder, tr("Type or paste a path"));
    path->setMinimumWidth(fontMetrics().height() * 34);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    QPushButton* folder = buttons->addButton(tr("Choose a &Folder…"), QDialogButtonBox::ResetRole);
    QPushButton* files = buttons->addButton(tr("Choose F&iles…"), QDialogButtonBox::ResetRole);

    import->setObjectName("import");
    import->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(widgets::plainLabel(tr("The data of any stage: a folder at any level, or files.")));
    layout->addWidget(path);
    layout->addWidget(buttons);
    import->setDefault(true); // only once the dialog is its window

    connect(path, &QLineEdit::textChanged, import,
            [import](const QString& text) { import->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, path] {
        QString typed = path->text().trimmed();
        if (typed.size() > 1 && typed.startsWith('"') &&
            typed.endsWith('"')) // as Explorer's "Copy as path" gives it
            typed = typed.mid(1).chopped(1);
        finish({typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed});
    });
    connect(folder, &QPushButton::clicked, this, [this, startFolder] {
        finish({QFileDialog::getExistingDirectory(this, windowTitle(), startFolder)});
    });
    connect(files, &QPushButton::clicked, this, [this, startFolder] {
        finish(QFileDialog::getOpenFileNames(this, windowTitle(), startFolder,
                                             tr("Traces, dumps and archives (*.json *.gz *.db *.csv *.xlsx "
                                                "*.vis *.pt *.npy *.zip);;All files (*)")));
    });
}

void ImportDialog::askInstead(const QString& title, const QString& question, const QString& button) {
    setWindowTitle(title);
    findChild<QLabel*>({}, Qt::FindDirectChildrenOnly)->setText(question);
    findChild<QPushButton*>("import")->setText(button);
}

void ImportDialog::finish(const QStringList& paths) {
    if (paths.value(0).isEmpty())
        return;
    accept();
    Q_EMIT chosen(paths);
}

} // namespace ui

// Asks what to import: a folder, files, or a typed path. No system dialog offers all three.
#pragma once

#include <QDialog>

namespace ui {

class ImportDialog final : public QDialog {
    Q_OBJECT
public:
    // Deletes itself when it closes.
    ImportDialog(const QString& startFolder, QWidget* parent);
    // For a path that is wanted for something else.
    void askInstead(const QString& title, const QString& question, const QString& button);

Q_SIGNALS:
    void chosen(const QStringList& paths);

private:
    void finish(const QStringList& paths);
};

} // namespace ui

// Theme, language, memory budget and the cache.
#pragma once

#include "widgets/latest_task.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace ui {

class Project;

class PreferencesDialog final : public QDialog {
    Q_OBJECT
public:
    // Deletes itself when it closes.
    PreferencesDialog(Project& project, QString cacheFolder, QWidget* parent);

    void accept() override;

private:
    QLayout* makeCacheRow();
    void measureCache(bool clearFirst);

    Project& m_project;
    QString m_cacheFolder;
    QComboBox* m_theme;
    QComboBox* m_language;
    QSpinBox* m_budget;
    QLabel* m_cacheSize;
    QPushButton* m_clear;
    widgets::LatestTask m_task;
};

} // namespace ui

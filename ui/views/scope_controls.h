// The choice of rank and step that several views have, and that all of them share through the workspace.
#pragma once

#include "analysis/scope.h"
#include "ui/workspace.h"

#include <QComboBox>

namespace ui {

// A box that is as wide as that many letters, whatever its items.
QComboBox* choiceBox(const QString& name, int letters, const QStringList& items = {});

class ScopeControls final : public QWidget {
    Q_OBJECT
public:
    struct Options {
        // For a view of one rank: which it shows while none is chosen. Without this, there is "All ranks".
        std::function<model::RankPtr()> defaultRank;
        QString anyStep;        // what to call it when none is chosen; empty for no choice of step
        bool withRange = false; // the area of the timeline is a further choice
    };

    ScopeControls(Workspace& workspace, Options options);

    analysis::Scope scope() const;
    // The job, the rank and the step in words.
    QString caption() const;

Q_SIGNALS:
    void changed();

private:
    void follow();
    void choose();

    Workspace& m_workspace;
    Options m_options;
    QComboBox* m_rank;
    QComboBox* m_step;
    analysis::Scope m_announced;
};

} // namespace ui

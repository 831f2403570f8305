// How a picture follows the job's baseline.
#pragma once

#include "ui/workspace.h"

#include <QCheckBox>

namespace ui {

// Calls `changed` when there is another baseline, or other ranks of it are open, or it has done loading.
void followBaseline(Workspace& workspace, QObject* context, const std::function<void()>& changed);
// For a rank that pairedRanks() gives no partner.
QString whyNoPartner(const Workspace& workspace);

// Turns a view's difference mode on and off. It is there only while the job has a baseline.
class BaselineSwitch final : public QCheckBox {
    Q_OBJECT
public:
    BaselineSwitch(Workspace& workspace, const QString& id);

    bool isOn() const { return isChecked() && isEnabled() && m_workspace.baseline(); }

Q_SIGNALS:
    void changed();

private:
    Workspace& m_workspace;
};

} // namespace ui

// What can be done to a comparison, as actions for the menu, the toolbars and the table.
#pragma once

#include "ui/dumps/dump_state.h"

class QAction;
class QMenu;

namespace ui {

class DumpCommands final : public QObject {
    Q_OBJECT
public:
    DumpCommands(DumpState& state, QWidget* window);

    void fillMenu(QMenu& menu) const;

    QAction* rootCause;
    QAction* nextProblem;
    QAction* previousProblem;
    QAction* search;
    QAction* swapSides;
    QAction* pairByHand;
    QAction* unpair;
    QAction* forgetPairs;
    QAction* addMapping;
    QAction* forgetMappings;
    QAction* thresholds;

private:
    QAction* make(const QString& text, const QList<QKeySequence>& keys = {});
    void enable() const;
    void askForPartner();
    void setPartner(const std::string& target, const std::string& golden);
    void askForThresholds();

    DumpState& m_state;
    QWidget* m_window;
};

} // namespace ui

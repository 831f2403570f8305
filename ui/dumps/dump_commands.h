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

    // Adds what can be done with two nodes that were selected in turn.
    void offerPairing(QMenu& menu, const PairSubject& earlier, const PairSubject& now);
    // For an action that several views can answer: the first of them to return true has done so.
    void takeOver(QAction* action, std::function<bool()> answer);

    QAction* rootCause;
    QAction* nextProblem;
    QAction* previousProblem;
    QAction* search;
    QAction* goToPeer;
    QAction* swapSides;
    QAction* pairByHand;
    QAction* pairWithContents;
    QAction* unpair;
    QAction* unpairWithContents;
    QAction* undo;
    QAction* redo;
    QAction* forgetPairs;
    QAction* addMapping;
    QAction* forgetMappings;
    QAction* thresholds;

private:
    QAction* make(const QString& text, const QList<QKeySequence>& keys = {});
    void enable() const;
    void askForPeer();
    void askForThresholds();

    // pair_commands.cpp
    void connectPairing();
    void enablePairing() const;
    void askForPartner(bool withChildren);
    void setPartner(const analysis::HandPair& pair);

    std::map<QAction*, std::vector<std::function<bool()>>> m_answers;
    DumpState& m_state;
    QWidget* m_window;
};

} // namespace ui

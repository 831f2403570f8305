// What changed between the baseline and the current job: operators, modules, kernels and the rest.
#pragma once

#include "ui/compare/compare_state.h"
#include "ui/compare/pairing_dialog.h"
#include "ui/views/table_view.h"

class QComboBox;

namespace ui {

class ChangesView final : public TableView {
    Q_OBJECT
public:
    explicit ChangesView(CompareState& state);

private:
    void refresh() override;
    void drop() override;
    void addPairingActions();
    void pairByHand(const PairedNames& names, bool paired);
    void showCorrectedRow();
    void expand(const analysis::compare::Change& row);
    void choose(const analysis::compare::Change& change, bool byKey);
    void showAskedRow();

    CompareState& m_state;
    QComboBox* m_lists;
    QAction* m_pair;
    QAction* m_forgetPairs;
    analysis::compare::RunDiffPtr m_shown;
    analysis::compare::List m_list = analysis::compare::List::Operators;
    const analysis::compare::Change* m_chosen = nullptr; // among m_shown's
    PairedNames m_corrected;                             // until the comparison has followed
};

} // namespace ui

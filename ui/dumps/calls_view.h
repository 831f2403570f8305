// The diff table: a tree of calls and their values, coloured by verdict.
#pragma once

#include "analysis/accuracy/call_tree.h"
#include "ui/dumps/dump_commands.h"
#include "ui/views/view.h"

class QComboBox;
class QLineEdit;

namespace ui {

class CallsView final : public View {
    Q_OBJECT
public:
    CallsView(DumpState& state, DumpCommands& commands);

protected:
    void refresh() override { rebuild(false); }

private:
    void connectTable(const DumpCommands& commands);
    void rebuild(bool keepPlace);
    void goToProblem(bool backwards);
    void followChoice();
    bool showChoice();
    void fold(std::size_t index, bool open);
    void clearFilters();

    DumpState& m_state;
    widgets::TableWidget* m_table;
    QComboBox* m_filter;
    QLineEdit* m_search;
    analysis::CallTreeQuery m_query;
    std::shared_ptr<const std::vector<analysis::CallLine>> m_lines; // null while they are being made
    std::optional<analysis::CallLine> m_cursor;                     // where it is not the chosen call
    bool m_choosing = false;
};

// The root causes of all steps and ranks, most likely first.
class CausesView final : public View {
    Q_OBJECT
public:
    explicit CausesView(DumpState& state);

protected:
    void refresh() override;

private:
    void markChoice();

    DumpState& m_state;
    widgets::TableWidget* m_table;
};

} // namespace ui

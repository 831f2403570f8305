// What differs between two jobs' configurations, side by side; or what one pack holds.
#pragma once

#include "analysis/config_check/check_tables.h"
#include "ui/stages/stage_state.h"
#include "ui/views/page_view.h"

class QPushButton;

namespace ui {

class AnswerText;
class GroupedTable;

struct ConfigAnswer final : StageAnswer {
    analysis::config::Answer words;
    bool compared = false;
    std::vector<analysis::config::Difference> differences;
    std::vector<model::Table> tables; // the differences and the checks, or the contents, or none
    std::vector<model::Table> sheets;
    QString benchName; // empty for a workbook
    QString cmpName;

    // The one that is chosen, or else the first.
    std::optional<std::size_t> rowOf(const StageChoice& choice) const;
};

class ConfigView final : public PageView {
    Q_OBJECT
public:
    explicit ConfigView(StageState& state);

protected:
    void refresh() override;

private:
    void showChoice();
    void askForOtherPack();

    StageState& m_state;
    AnswerText* m_answer;
    GroupedTable* m_list;
    QWidget* m_sides;
    QPushButton* m_addPack;
};

// Of the chosen difference.
QString configDetailsHtml(const StageState& state);

} // namespace ui

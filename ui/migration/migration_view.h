// What must change in a script for the NPU, by topic, by file or by API.
#pragma once

#include "ui/migration/migration_state.h"
#include "ui/views/page_view.h"

class QComboBox;

namespace ui {

class AnswerText;
class GroupedTable;

class MigrationView final : public PageView {
    Q_OBJECT
public:
    explicit MigrationView(MigrationState& state);

protected:
    void refresh() override;

private:
    void connectControls();
    void listProfiles();
    void listItems();
    void showChoice();
    void askForSource();
    QString sourceSentence() const;

    MigrationState& m_state;
    AnswerText* m_answer;
    GroupedTable* m_list;
    QComboBox* m_grouping;
    QComboBox* m_profile;
    std::string m_listedBy;
};

// Of the chosen item.
QString migrationDetailsHtml(const MigrationState& state);

} // namespace ui

// Joins the current migration reports with their project's source and with an open profile.
#pragma once

#include "analysis/migration/migration_tables.h"
#include "ui/stages/stage_state.h"

namespace ui {

struct MigrationAnswer final : StageAnswer {
    model::migration::Reports reports;
};

class MigrationState final : public QObject {
    Q_OBJECT
public:
    explicit MigrationState(Workspace& workspace);

    StageState& stage() { return m_stage; }
    // Null until it is worked out.
    const analysis::migration::SurveyPtr& survey() const { return m_survey; }
    // What is wrong with the source, if anything.
    const model::Diagnostics& sourceProblems() const { return m_sourceProblems; }

    // The one that the user chose, or else the last that has timelines. It may be null.
    JobPtr profile() const;
    void chooseProfile(const JobPtr& job);
    void showInProfile(const model::SliceRef& slice);

    // The item that is chosen, or else the first.
    std::optional<std::size_t> chosenRow() const;
    void chooseRow(std::size_t row);

Q_SIGNALS:
    void surveyChanged();

private:
    struct Inputs {
        std::shared_ptr<const MigrationAnswer> answer;
        QString sourceFolder;
        std::vector<model::RankPtr> ranks;

        bool operator==(const Inputs&) const = default;
    };

    void follow();

    StageState m_stage;
    Inputs m_inputs;
    std::weak_ptr<Job> m_chosenProfile;
    bool m_ignoresProfiles = false;
    analysis::migration::SurveyPtr m_survey;
    model::Diagnostics m_sourceProblems;
    widgets::LatestTask m_task;
};

} // namespace ui

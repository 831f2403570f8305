#include "ui/migration/migration_area.h"

#include "importers/migration/report_reader.h"
#include "ui/migration/migration_view.h"
#include "ui/stages/stage_panes.h"
#include "ui/views/messages_view.h"
#include "ui/window/dock_area.h"

namespace ui {
namespace {

StageAnswerPtr readMigrationStage(const StageReading& reading) {
    auto answer = std::make_shared<MigrationAnswer>();
    answer->reports =
        importers::migration::readReports(reading.source, answer->diagnostics, reading.context.stop);
    const analysis::migration::Answer words = analysis::migration::answerOf({answer->reports});
    const bool unread = answer->reports.reports.empty();
    answer->tone = unread ? model::RowLook::Tone::Error : words.tone;
    answer->headline = unread ? answer->diagnostics.back().message : words.headline;
    return answer;
}

class MigrationArea final : public DockArea {
public:
    explicit MigrationArea(Workspace& workspace) : m_state(workspace) {
        constexpr int tablePercent = 27;
        auto* details =
            new TextPane(workspace, "migrationDetails", [this] { return migrationDetailsHtml(m_state); });
        auto* reports = new TablesPane(workspace, "reports", MigrationView::tr("Reports"));
        arrange(workspace, {{new MigrationView(m_state)},
                            details,
                            {reports, new MessagesView(workspace)},
                            nullptr,
                            tablePercent});
        connect(&m_state, &MigrationState::surveyChanged, reports, [this, reports] {
            if (!m_state.survey())
                return reports->setTables({}, {});
            std::vector<model::Table> tables = analysis::migration::summaryTables(m_state.survey());
            std::ranges::move(
                analysis::migration::reportTables(m_state.survey(), analysis::migration::Cells::Typed),
                std::back_inserter(tables));
            reports->setTables(std::move(tables), MigrationView::tr("The tool found nothing of this kind."));
        });
        connect(&m_state, &MigrationState::surveyChanged, details, &TextPane::invalidate);
        connect(&m_state.stage(), &StageState::choiceChanged, details, &TextPane::invalidate);
        connect(reports, &TablesPane::evidenceWanted, &m_state, &MigrationState::showInProfile);
        connect(details, &TextPane::linkFollowed, &m_state, [this] {
            const analysis::migration::SurveyPtr survey = m_state.survey();
            if (const auto* time = m_state.chosenRow()
                                       ? survey->timeOf(survey->reports.items[*m_state.chosenRow()])
                                       : nullptr)
                m_state.showInProfile(time->longest);
        });
    }
    ~MigrationArea() override { qDeleteAll(views()); } // before the state that they read
    Q_DISABLE_COPY_MOVE(MigrationArea)

private:
    MigrationState m_state;
};

} // namespace

StageParts migrationParts() {
    return {model::Stage::Migration, readMigrationStage,
            [](Workspace& workspace) -> DockArea* { return new MigrationArea(workspace); }};
}

} // namespace ui

#include "ui/stages/stage_state.h"

#include "ui/views/baseline_box.h"

#include <QComboBox>

namespace ui {

StageState::StageState(Workspace& workspace, model::Stage stage) : m_workspace(workspace), m_stage(stage) {
    connect(&workspace, &Workspace::ranksChanged, this, &StageState::follow);
    connect(&workspace, &Workspace::questionsChanged, this, &StageState::follow);
    follow();
}

bool StageState::isShown() const {
    return m_workspace.job() && m_workspace.job()->kind() == m_stage;
}

void StageState::follow() {
    const StageAnswerPtr now = isShown() ? m_workspace.job()->stage->answer : nullptr;
    const bool loading = isShown() && !now && m_workspace.job()->isLoading();
    const bool chosen = std::exchange(m_choice, choice()) != choice();
    const bool waitChanged = std::exchange(m_loading, loading) != loading;
    if (std::exchange(m_answer, now) != now || waitChanged)
        Q_EMIT answerChanged();
    if (chosen && now)
        Q_EMIT choiceChanged();
}

QString StageState::whyNothing() const {
    if (!isShown())
        return {};
    return m_workspace.job()->isLoading() ? tr("Reading %1…").arg(m_workspace.job()->sources.name)
                                          : tr("Loading was cancelled. Press F5 to start it again.");
}

void StageState::choose(const StageChoice& choice, const QString& viewId) {
    m_workspace.ask([&](Selection& selection) { selection.questions.stage = choice; }, viewId);
}

void StageState::readAgain() {
    if (isShown())
        m_workspace.project().readQuietly(m_workspace.job());
}

QWidget* StageState::makeBaselineControl(const QString& none, const QString& against) {
    QComboBox* box = baselineBox(m_workspace, 26, none, against);
    box->setObjectName("stageBaseline");
    return withSwapButton(m_workspace, box, "swapStageSides");
}

} // namespace ui

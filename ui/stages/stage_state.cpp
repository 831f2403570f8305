#include "ui/stages/stage_state.h"

#include "ui/views/scope_controls.h"
#include "widgets/controls.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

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
    auto* control = new QWidget;
    QComboBox* box = choiceBox(tr("The side to compare with"), 18);
    box->setObjectName("stageBaseline");
    auto* swap = new QAction(widgets::icon(widgets::Glyph::Swap), tr("Swap the Sides"), control);
    swap->setObjectName("swapStageSides");
    auto* layout = new QHBoxLayout(control);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(box);
    layout->addWidget(widgets::toolButton(swap));
    const auto fill = [this, box, swap, none, against] {
        const JobPtr baseline = isShown() ? m_workspace.baseline() : nullptr;
        box->clear();
        box->addItem(none);
        for (const JobPtr& job : m_workspace.project().jobs()) {
            if (!isShown() || !m_workspace.job()->canBeComparedWith(*job))
                continue;
            box->addItem(against.arg(job->sources.name), job->sources.path);
            if (job == baseline)
                box->setCurrentIndex(box->count() - 1);
        }
        box->setEnabled(box->count() > 1);
        swap->setEnabled(baseline != nullptr);
    };
    fill();
    connect(&m_workspace, &Workspace::notesChanged, box, fill);
    connect(&m_workspace.project(), &Project::jobsChanged, box, fill);
    connect(box, &QComboBox::activated, this, [this, box] {
        m_workspace.changeNotes([box](JobNotes& notes) { notes.baseline = box->currentData().toString(); });
    });
    connect(swap, &QAction::triggered, this,
            [this] { m_workspace.project().swapWithBaseline(JobPtr(m_workspace.job())); });
    return control;
}

} // namespace ui

#include "ui/views/baseline_box.h"

#include "ui/views/scope_controls.h"
#include "widgets/controls.h"

#include <QAbstractItemView>
#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QToolButton>

namespace ui {
namespace {

// Two runs often have files of the same name.
QString distinctJobName(const Project& project, const Job& job) {
    const bool twice = std::ranges::count(project.jobs(), job.sources.name,
                                          [](const JobPtr& one) { return one->sources.name; }) > 1;
    return twice ? QFileInfo(job.sources.path).dir().dirName() + '/' + job.sources.name : job.sources.name;
}

void followBaselineChoice(Workspace& workspace, QObject* receiver, const std::function<void()>& follow) {
    follow();
    QObject::connect(&workspace, &Workspace::notesChanged, receiver, follow);
    QObject::connect(&workspace.project(), &Project::jobsChanged, receiver, follow);
}

} // namespace

void setBaseline(Workspace& workspace, const JobPtr& baseline) {
    workspace.changeNotes(
        [&](JobNotes& notes) { notes.baseline = baseline ? baseline->sources.path : QString(); });
}

QComboBox* baselineBox(Workspace& workspace, int letters, const QString& none, const QString& against) {
    QComboBox* box = choiceBox(Workspace::tr("The job to compare with"), letters);
    box->view()->setMinimumWidth(16 * box->fontMetrics().height());
    followBaselineChoice(workspace, box, [&workspace, box, none, against] {
        box->clear();
        box->addItem(none);
        for (const JobPtr& job : workspace.project().jobs()) {
            if (!workspace.job() || !workspace.job()->canBeComparedWith(*job))
                continue;
            box->addItem(against.arg(distinctJobName(workspace.project(), *job)), job->sources.path);
            if (job == workspace.baseline())
                box->setCurrentIndex(box->count() - 1);
        }
        box->setEnabled(box->count() > 1);
    });
    QObject::connect(box, &QComboBox::activated, &workspace, [&workspace, box] {
        workspace.changeNotes(
            [path = box->currentData().toString()](JobNotes& notes) { notes.baseline = path; });
    });
    return box;
}

QWidget* withSwapButton(Workspace& workspace, QComboBox* box, const QString& swapId) {
    auto* control = new QWidget;
    auto* swap = new QAction(widgets::icon(widgets::Glyph::Swap), Workspace::tr("Swap the Sides"), control);
    swap->setObjectName(swapId);
    auto* layout = new QHBoxLayout(control);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(box);
    layout->addWidget(widgets::toolButton(swap));
    followBaselineChoice(workspace, swap,
                         [&workspace, swap] { swap->setEnabled(workspace.baseline() != nullptr); });
    QObject::connect(swap, &QAction::triggered, &workspace,
                     [&workspace] { workspace.project().swapWithBaseline(JobPtr(workspace.job())); });
    return control;
}

} // namespace ui

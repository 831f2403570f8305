#include "ui/views/project_view.h"

#include "ui/projects/project_dialogs.h"
#include "ui/projects/project_document.h"
#include "ui/stages/stage_guide.h"
#include "ui/views/baseline_box.h"
#include "widgets/icons.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QDir>
#include <QGuiApplication>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace ui {
namespace {

constexpr int noteRole = Qt::UserRole;
constexpr int progressRole = Qt::UserRole + 1;
constexpr int urgentRole = Qt::UserRole + 2;  // the note stays even where it crowds the name
constexpr int sampleRole = Qt::UserRole + 3;  // the name ends as every sample's does
constexpr int missingRole = Qt::UserRole + 4; // its index among the missing sources

// A name, a quiet note on the right, and a bar underneath while the rank loads.
class RankDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!index.flags().testFlag(Qt::ItemIsEnabled))
            return paintHeading(*painter, option, index.data().toString());
        QString note = index.data(noteRole).toString();
        const bool dispensable = !index.data(progressRole).isValid() && !index.data(urgentRole).toBool();
        const auto crowds = [&](const QModelIndex& row) {
            return option.fontMetrics.horizontalAdvance(row.data().toString() + note) + 14 >
                   option.rect.width();
        };
        // The last rank has the longest number. Notes on the first ten alone would seem to mean something.
        const int last = index.parent().isValid() ? index.model()->rowCount(index.parent()) - 1 : index.row();
        if (dispensable && (crowds(index) || crowds(index.siblingAtRow(last))))
            note.clear();
        QStyleOptionViewItem name = option;
        name.rect.setRight(option.rect.right() -
                           (note.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(note) + 8));
        name.state &= ~QStyle::State_HasFocus;
        if (index.data(sampleRole).toBool())
            name.textElideMode = Qt::ElideRight;
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, widgets::theme().selection);
        QStyledItemDelegate::paint(painter, name, index);
        painter->setPen(widgets::theme().quietText);
        painter->drawText(option.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, note);
        if (const QVariant progress = index.data(progressRole); progress.isValid()) {
            QRectF bar(option.rect.left() + 3, option.rect.bottom() - 1, option.rect.width() - 9, 2);
            painter->fillRect(bar, widgets::theme().raised);
            bar.setWidth(bar.width() * progress.toDouble());
            painter->fillRect(bar, widgets::theme().accent);
        }
    }

private:
    static void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QString& text) {
        QRect row = option.rect;
        row.setLeft(0);
        painter.fillRect(row.adjusted(0, 1, 0, -1), widgets::theme().raised);
        painter.setPen(widgets::theme().quietText);
        painter.drawText(row.adjusted(6, 0, 0, 0), Qt::AlignVCenter, text);
    }
};

// The job that is shown; or if that is the baseline itself, the latest other one.
JobPtr comparedWith(const Workspace& workspace, const JobPtr& baseline) {
    if (workspace.job() && workspace.job()->canBeComparedWith(*baseline))
        return workspace.job();
    const std::vector<JobPtr>& jobs = workspace.project().jobs();
    const auto found = std::find_if(jobs.rbegin(), jobs.rend(),
                                    [&](const JobPtr& job) { return job->canBeComparedWith(*baseline); });
    return found != jobs.rend() ? *found : nullptr;
}

} // namespace

ProjectView::ProjectView(Workspace& workspace)
    : View(workspace, "project", tr("Project")), m_tree(new QTreeWidget) {
    m_tree->setHeaderHidden(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setItemDelegate(new RankDelegate(m_tree));
    m_tree->setAccessibleName(tr("Jobs and ranks"));
    setWidget(m_tree);
    addSpace();
    addActions();
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (!(QGuiApplication::keyboardModifiers() &
              (Qt::ControlModifier | Qt::ShiftModifier))) // only selects
            choose(item);
        if (m_tree->isVisible()) // showing a job gives its page the keys, and F2 and Delete are wanted here
            m_tree->setFocus();
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, &ProjectView::choose);
    connect(&workspace.project(), &Project::jobsChanged, this, &ProjectView::rebuild);
    connect(&workspace.project(), &Project::progressed, this, &ProjectView::updateStates);
    connect(&workspace, &Workspace::notesChanged, this, &ProjectView::updateStates);
    connect(&workspace, &Workspace::jobChanged, this, &ProjectView::updateStates);
    rebuild();
}

void ProjectView::addActions() {
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* mark =
        m_tree->addAction(QString(), this, [this] { markBaseline(jobOf(m_tree->currentItem())); });
    mark->setObjectName("markBaseline");
    const auto offerMarking = [this, mark] {
        const JobPtr job = jobOf(m_tree->currentItem());
        mark->setText(job && job == m_workspace.baseline() ? tr("Stop Using as the Baseline")
                                                           : tr("Use as the Baseline"));
        mark->setEnabled(job && comparedWith(m_workspace, job));
    };
    offerMarking();
    connect(m_tree, &QTreeWidget::currentItemChanged, this, offerMarking);
    connect(&m_workspace, &Workspace::notesChanged, this, offerMarking);
    addProjectActions();
}

void ProjectView::addProjectActions() {
    const ProjectDialogs dialogs(m_workspace.project(), this);
    const auto missing = [this] {
        return m_tree->currentItem() ? m_tree->currentItem()->data(0, missingRole) : QVariant();
    };
    QAction* rename = m_tree->addAction(tr("Rename…"), Qt::Key_F2, this,
                                        [this, dialogs] { dialogs.rename(jobOf(m_tree->currentItem())); });
    QAction* reload = m_tree->addAction(
        tr("Reload"), this, [this] { m_workspace.project().reload(jobOf(m_tree->currentItem())); });
    QAction* reveal = m_tree->addAction(tr("Show in the File Manager"), this, [this, dialogs] {
        QTreeWidgetItem* item = m_tree->currentItem();
        const importers::JobSources& job = jobOf(item)->sources;
        dialogs.reveal(
            item->parent()
                ? job.sources[static_cast<std::size_t>(item->parent()->indexOfChild(item))].files.front()
                : job.path);
    });
    QAction* locate =
        m_tree->addAction(tr("Locate…"), this, [dialogs, missing] { dialogs.locate(missing().toUInt()); });
    QAction* remove = m_tree->addAction(tr("Remove from the Project"), QKeySequence::Delete, this,
                                        &ProjectView::removeSelected);
    m_tree->addAction(tr("Add Data…"), this, [dialogs] { dialogs.addData(); });
    for (QAction* action : {rename, remove})
        action->setShortcutContext(Qt::WidgetShortcut);
    const auto offer = [=, this] {
        const JobPtr job = jobOf(m_tree->currentItem());
        rename->setEnabled(job != nullptr);
        reload->setEnabled(job != nullptr);
        reveal->setEnabled(job && !job->sources.path.startsWith(":/"));
        locate->setVisible(missing().isValid());
        remove->setEnabled(!m_tree->selectedItems().isEmpty());
    };
    offer();
    connect(m_tree, &QTreeWidget::currentItemChanged, this, offer);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, offer);
    connect(m_tree, &QTreeWidget::itemActivated, locate, [locate] {
        if (locate->isVisible())
            locate->trigger();
    });
}

// The files stay where they are.
void ProjectView::removeSelected() {
    std::vector<JobPtr> jobs;
    std::set<std::size_t> missing;
    for (QTreeWidgetItem* item : m_tree->selectedItems()) {
        if (const JobPtr job = jobOf(item); job && std::ranges::count(jobs, job) == 0)
            jobs.push_back(job);
        if (item->data(0, missingRole).isValid())
            missing.insert(item->data(0, missingRole).toUInt());
    }
    m_workspace.project().closeAll(jobs);
    m_workspace.project().document().forgetMissing(missing);
}

void ProjectView::markBaseline(const JobPtr& job) {
    if (job == m_workspace.baseline())
        return setBaseline(m_workspace, nullptr);
    const JobPtr other = comparedWith(m_workspace, job);
    if (!other)
        return;
    m_workspace.showJob(other);
    if (m_workspace.project().baselineOf(job) == other)
        job->notes.baseline.clear();
    setBaseline(m_workspace, job);
    if (!job->stage)
        m_workspace.ask([](Selection&) {}, "compare");
}

JobPtr ProjectView::jobOf(QTreeWidgetItem* item) const {
    const int row = item ? m_tree->indexOfTopLevelItem(item->parent() ? item->parent() : item) : -1;
    return row >= 0 ? m_jobs[static_cast<std::size_t>(row)].lock() : nullptr;
}

void ProjectView::choose(QTreeWidgetItem* item) {
    const JobPtr job = jobOf(item);
    if (!job)
        return;
    m_workspace.showJob(job);
    const auto member = static_cast<std::size_t>(item->parent() ? item->parent()->indexOfChild(item) : 0);
    if (!item->parent() || job->members[member].state != RankSlot::State::Ready)
        return m_workspace.narrow(nullptr, m_workspace.selection().step);
    m_workspace.project().timelines().load(job, {member}, [workspace = QPointer(&m_workspace), job, member] {
        if (workspace && workspace->job() == job)
            workspace->narrow(job->members[member].rank, workspace->selection().step);
    });
}

void ProjectView::rebuild() {
    m_tree->setCurrentItem(nullptr); // which disables the commands that need one
    m_tree->clear();
    m_jobs.clear();
    std::vector<JobPtr> jobs = m_workspace.project().jobs();
    std::ranges::stable_sort(jobs, {}, &Job::kind);
    std::optional<model::Stage> headed;
    for (const JobPtr& job : jobs) {
        if (jobs.front()->kind() != jobs.back()->kind() &&
            std::exchange(headed, job->kind()) != job->kind()) {
            (new QTreeWidgetItem(m_tree, {headingOf(job->kind())}))->setFlags(Qt::NoItemFlags);
            m_jobs.emplace_back();
        }
        m_jobs.emplace_back(job);
        auto* item = new QTreeWidgetItem(m_tree, {job->sources.name});
        item->setData(0, sampleRole, job->sources.path.startsWith(":/"));
        item->setToolTip(0, widgets::toolTipText(QDir::toNativeSeparators(job->sources.path)));
        for (const importers::Source& source : job->sources.sources)
            (new QTreeWidgetItem(item))
                ->setToolTip(0, widgets::toolTipText(QDir::toNativeSeparators(source.files.front())));
    }
    const ProjectDocument& document = m_workspace.project().document();
    for (std::size_t i = 0; i < document.missing().size(); ++i) {
        const QString& name = document.missing()[i].source.name;
        m_jobs.emplace_back();
        auto* item =
            new QTreeWidgetItem(m_tree, {name.isEmpty() ? document.lastPlaceOf(i).section('/', -1) : name});
        item->setToolTip(0, widgets::toolTipText(QDir::toNativeSeparators(document.lastPlaceOf(i))));
        item->setData(0, missingRole, static_cast<int>(i));
        item->setData(0, noteRole, tr("missing"));
        item->setData(0, urgentRole, true);
    }
    updateStates();
}

void ProjectView::updateStates() {
    using State = RankSlot::State;
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        QTreeWidgetItem* jobItem = m_tree->topLevelItem(index);
        const JobPtr job = jobOf(jobItem);
        if (!job)
            continue;
        QFont font = m_tree->font();
        font.setBold(job == m_workspace.job());
        if (font.bold() && !jobItem->font(0).bold())
            jobItem->setExpanded(true);
        jobItem->setFont(0, font);
        const QString golden = m_workspace.job() ? m_workspace.job()->notes.dumps.golden : QString();
        jobItem->setData(0, urgentRole, job == m_workspace.baseline());
        jobItem->setData(0, noteRole,
                         job == m_workspace.baseline() ? tr("baseline")
                         : golden.isEmpty()            ? QString()
                         : font.bold()                 ? tr("target")
                         : job->sources.path == golden ? tr("golden")
                                                       : QString());
        for (int row = 0; row < jobItem->childCount(); ++row) {
            const RankSlot& slot = job->members[static_cast<std::size_t>(row)];
            QTreeWidgetItem* item = jobItem->child(row);
            item->setText(0, slot.label);
            item->setData(0, urgentRole, slot.state != State::Ready || slot.fetching);
            item->setData(0, progressRole,
                          slot.state == State::Loading ? QVariant(slot.progress) : QVariant());
            item->setData(0, noteRole,
                          slot.state == State::Loading  ? tr("%1%").arg(static_cast<int>(slot.progress * 100))
                          : slot.state == State::Failed ? tr("failed")
                          : slot.fetching               ? tr("loading")
                          : slot.rank && slot.rank->slices.size() > 0
                              ? widgets::durationText(slot.rank->viewTime.durationNs())
                          : slot.state == State::Ready ? tr("summary")
                          : job->started               ? tr("cancelled")
                                                       : QString());
            if (slot.damaged && item->icon(0).isNull())
                item->setIcon(0, widgets::icon(slot.state == State::Ready ? widgets::Glyph::Warning
                                                                          : widgets::Glyph::Error));
        }
    }
}

} // namespace ui

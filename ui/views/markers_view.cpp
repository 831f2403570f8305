#include "ui/views/markers_view.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QAction>
#include <QColorDialog>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ui {

MarkersView::MarkersView(Workspace& workspace)
    : View(workspace, "markers", tr("Markers")), m_list(new QTreeWidget),
      m_hint(
          widgets::plainLabel(tr("Press K for a flag, or Shift+M to keep the selection as a range."), true)) {
    m_list->setHeaderLabels({tr("Name"), tr("Start"), tr("Length")});
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(140);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2})
        m_list->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_hint, 0, Qt::AlignCenter);
    setWidget(m_list);
    addActions();
    addSpace();

    const auto jump = [this] {
        if (const model::Marker* marker = current())
            m_workspace.jumpTo(marker->time);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, jump);
    connect(m_list, &QTreeWidget::itemActivated, this, jump);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        changeCurrent([item](model::Marker& marker) { marker.name = item->text(0).toStdString(); });
    });
    // Later, because the list must not be rebuilt from inside its own editor.
    connect(&workspace, &Workspace::notesChanged, this, &MarkersView::refresh, Qt::QueuedConnection);
}

void MarkersView::addActions() {
    const auto add = [this](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        QAction* action = m_list->addAction(text, key, this, run);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        connect(m_list, &QTreeWidget::currentItemChanged, action,
                [action](QTreeWidgetItem* item) { action->setEnabled(item != nullptr); });
        addControl(widgets::toolButton(action));
    };
    add(tr("Rename"), Qt::Key_F2, [this] { m_list->editItem(m_list->currentItem(), 0); });
    add(tr("Colour…"), {}, [this] {
        const QColor colour = QColorDialog::getColor(current() ? QColor(current()->rgb) : QColor(), this);
        if (colour.isValid())
            changeCurrent([&](model::Marker& marker) { marker.rgb = colour.rgb() & RGB_MASK; });
    });
    add(tr("Delete"), QKeySequence::Delete, [this] {
        if (const model::Marker* marker = current())
            m_workspace.changeNotes(
                [doomed = *marker](JobNotes& notes) { std::erase(notes.markers, doomed); });
    });
}

const model::Marker* MarkersView::current() const {
    const auto row = static_cast<std::size_t>(m_list->currentIndex().row());
    return row < m_shown.size() ? &m_shown[row] : nullptr;
}

void MarkersView::changeCurrent(const std::function<void(model::Marker&)>& change) {
    const model::Marker* shown = current();
    m_workspace.changeNotes([&](JobNotes& notes) {
        if (const auto found = shown ? std::ranges::find(notes.markers, *shown) : notes.markers.end();
            found != notes.markers.end())
            change(*found);
    });
}

void MarkersView::refresh() {
    const std::vector<model::Marker> markers =
        m_workspace.job() ? m_workspace.job()->notes.markers : std::vector<model::Marker>{};
    if (std::exchange(m_shown, markers) == markers)
        return;
    const int row = m_list->currentIndex().row();
    m_list->clear();
    for (const model::Marker& marker : markers) {
        const model::Nanos lengthNs = marker.time.durationNs();
        auto* item = new QTreeWidgetItem({widgets::qt(marker.name),
                                          widgets::qt(model::formatTime(marker.time.startNs)),
                                          lengthNs > 0 ? widgets::durationText(lengthNs) : QString()});
        QPixmap swatch(10, 10);
        swatch.fill(QColor(marker.rgb));
        item->setIcon(0, swatch);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setSizeHint(0, {0, fontMetrics().height() + 8});
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        m_list->addTopLevelItem(item);
    }
    m_list->setCurrentItem(
        m_list->topLevelItem(std::clamp(row, 0, std::max(0, m_list->topLevelItemCount() - 1))));
    m_hint->setVisible(markers.empty());
}

} // namespace ui

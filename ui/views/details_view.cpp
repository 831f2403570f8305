#include "ui/views/details_view.h"

#include "ui/views/details_text.h"
#include "ui/views/exports.h"
#include "widgets/controls.h"
#include "widgets/plots/histogram.h"
#include "widgets/text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

namespace ui {

DetailsView::DetailsView(Workspace& workspace)
    : View(workspace, "details", tr("Details")), m_text(new QTextBrowser), m_peers(new QFrame),
      m_verdict(widgets::plainLabel()), m_histogram(new widgets::Histogram) {
    m_text->setOpenLinks(false);
    m_text->setMinimumWidth(14 * fontMetrics().height());
    m_text->setAccessibleName(tr("Details of the selection"));
    m_text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->document()->setDocumentMargin(8);
    m_verdict->setWordWrap(true);
    m_histogram->setObjectName("durations");
    exports().offer(m_histogram);
    m_peers->setObjectName("footer");
    auto* peersLayout = new QVBoxLayout(m_peers);
    peersLayout->setContentsMargins(8, 6, 8, 2);
    peersLayout->setSpacing(0);
    peersLayout->addWidget(m_verdict);
    peersLayout->addWidget(m_histogram);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_text);
    layout->addWidget(m_peers);
    body->setFocusProxy(m_text);
    setWidget(body);

    auto* copy = new QAction(widgets::icon(widgets::Glyph::Copy), tr("Copy the Details"), this);
    addSpace();
    addControl(widgets::toolButton(copy));
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        m_workspace.jumpTo(model::SliceRef{m_slice.rank, link.path().toUInt()});
    });
    connect(&workspace, &Workspace::selectionChanged, this, &DetailsView::followSelection);
    connect(&workspace, &Workspace::ranksChanged, this,
            [this] { m_pairHtml ? present() : followSelection(); });
    present();
}

void DetailsView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && widget())
        present();
    View::changeEvent(event);
}

void DetailsView::showPair(const model::SliceRef& own, const std::function<QString()>& html) {
    if (std::exchange(m_pairHtml, html) || html)
        showSlice(html ? own : m_workspace.selection().slice);
}

void DetailsView::followSelection() {
    if (m_workspace.selection().slice != m_slice)
        m_pairHtml = nullptr;
    showSlice(m_workspace.selection().slice);
}

void DetailsView::showSlice(const model::SliceRef& slice) {
    if (std::exchange(m_slice, slice) != slice) {
        m_details.reset();
        m_task.cancel();
        if (m_slice) {
            m_task.run([slice](const std::stop_token&) { return analysis::sliceDetails(slice); },
                       [this](analysis::SliceDetails details) {
                           m_details = std::move(details);
                           present();
                       });
        }
    }
    present();
}

void DetailsView::present() {
    const Selection& selection = m_workspace.selection();
    const model::RankOnAxis* on = m_slice ? m_workspace.aligned().find(m_slice.rank.get()) : nullptr;
    const QString pair = m_pairHtml ? m_pairHtml() + (on ? "<hr>" : "") : QString();
    m_text->setHtml(on               ? pair + sliceHtml(*on, m_slice.id, m_details ? &*m_details : nullptr)
                    : m_pairHtml     ? pair
                    : selection.area ? areaHtml(*selection.area)
                    : selection.job  ? jobHtml(*selection.job)
                                     : QString());
    if (!on || m_details) // in between it stays as it is, so that stepping through slices does not flicker
        presentPeers();
}

void DetailsView::presentPeers() {
    m_peers->setVisible(m_details && m_details->peers.maxNs > m_details->peers.minNs);
    if (m_peers->isHidden())
        return;
    const analysis::Peers& peers = m_details->peers;
    const model::Nanos durationNs = m_slice.rank->slices.durationNs[m_slice.id];
    const QString count = widgets::countText(peers.count);
    const QString place =
        durationNs == peers.maxNs ? tr("The longest of %1 with this name.").arg(count)
        : durationNs == peers.minNs
            ? tr("The shortest of %1 with this name.").arg(count)
            : tr("Longer than %1% of %2 with this name.").arg(100 * peers.shorter / peers.count).arg(count);
    m_verdict->setText(
        tr("%1 Their median in this rank is %2.").arg(place, widgets::durationText(peers.medianNs)));
    m_histogram->setBins(peers.histogram, peers.minNs, peers.maxNs, durationNs);
}

} // namespace ui

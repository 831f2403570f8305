#include "widgets/timeline/timeline_widget.h"

#include "widgets/timeline/overview_strip.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollBar>

namespace widgets {

TimelineWidget::TimelineWidget(QWidget* parent) : QWidget(parent), m_canvas(new TimelineCanvas(m_timeline)) {
    auto* scrollBar = new QScrollBar(Qt::Vertical);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new OverviewStrip(m_timeline), 0, 0, 1, 2);
    layout->addWidget(m_canvas, 1, 0);
    layout->addWidget(scrollBar, 1, 1);
    setFocusProxy(m_canvas);

    auto* showAll = new QPushButton(QCoreApplication::translate(
        "widgets", "Only the tracks that explain the selection are shown. Show all (Esc)"));
    showAll->setObjectName("showAllTracks");
    showAll->setFocusPolicy(Qt::NoFocus);
    showAll->setCursor(Qt::PointingHandCursor);
    showAll->hide();
    layout->addWidget(showAll, 2, 0, 1, 2);
    connect(showAll, &QPushButton::clicked, &m_timeline, &Timeline::endSpotlight);
    connect(
        &m_timeline, &Timeline::changed, showAll,
        [this, showAll] { showAll->setHidden(m_timeline.scene().tree.spotlight.empty()); },
        Qt::QueuedConnection);

    connect(&m_timeline, &Timeline::changed, scrollBar, [this, scrollBar] {
        const Pane& pane = m_timeline.scene().layout.main;
        const QSignalBlocker quiet(scrollBar);
        scrollBar->setRange(0, pane.maxScroll());
        scrollBar->setPageStep(pane.screen.height);
        scrollBar->setSingleStep(m_timeline.scene().metrics.row);
        scrollBar->setValue(pane.scroll);
        scrollBar->setEnabled(pane.maxScroll() > 0);
    });
    connect(scrollBar, &QScrollBar::valueChanged, this,
            [this](int value) { m_timeline.scrollBy(value - m_timeline.scene().layout.main.scroll, -1); });
}

TimelineWidget::~TimelineWidget() {
    delete m_canvas; // it refers to the timeline, which would otherwise go first
}

} // namespace widgets

// Lays out the communication view's page.
#include "ui/cluster/communication_view.h"
#include "ui/views/page_parts.h"
#include "widgets/charts/collective_strip.h"
#include "widgets/controls.h"
#include "widgets/focus.h"
#include "widgets/plots/bandwidth_chart.h"
#include "widgets/plots/link_matrix_chart.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>

namespace ui {

QWidget* CommunicationView::makeTools() {
    const auto row = [](std::initializer_list<QWidget*> parts) {
        auto* widget = new QWidget;
        auto* layout = new QHBoxLayout(widget);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(3);
        for (QWidget* part : parts)
            layout->addWidget(part, part == *std::prev(parts.end()) ? 1 : 0);
        return widget;
    };
    const auto action = [this](widgets::Glyph glyph, const QString& text, const std::function<void()>& act) {
        auto* made = new QAction(widgets::icon(glyph), text, this);
        connect(made, &QAction::triggered, this, act);
        return made;
    };
    using widgets::Glyph;
    using widgets::toolButton;
    m_tabs->setObjectName("communicationTabs");
    m_tabs->addTab(tr("Links"));
    m_tabs->addTab(tr("Collective"));
    m_tabs->setUsesScrollButtons(false);
    m_metric->setObjectName("linkMetric");
    m_linkTools =
        row({m_metric, toolButton(action(Glyph::ZoomIn, tr("Zoom In (W)"), [this] { m_matrix->zoom(2); })),
             toolButton(action(Glyph::ZoomOut, tr("Zoom Out (S)"), [this] { m_matrix->zoom(0.5); })),
             toolButton(action(Glyph::Fit, tr("Show All Ranks (Home)"), [this] { m_matrix->showAll(); })),
             new QWidget});
    m_previous = action(Glyph::Back, tr("Previous of This Group (Left)"), [this] { chooseNeighbour(false); });
    m_next = action(Glyph::Forward, tr("Next of This Group (Right)"), [this] { chooseNeighbour(true); });
    m_collectiveTitle->setObjectName("viewName");
    m_collectiveTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_collectiveTools = row({toolButton(m_previous), toolButton(m_next), m_collectiveTitle});
    QWidget* tools = row({m_tabs, row({m_linkTools, m_collectiveTools})});
    tools->layout()->setSpacing(10);
    tools->setFixedHeight(fontMetrics().height() + 9);
    return tools;
}

QWidget* CommunicationView::makePage() {
    m_toCluster->setObjectName("toCluster");
    widgets::reachLinksByKey(m_toCluster);
    m_note->setObjectName("collectiveNote");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* top = new QHBoxLayout;
    top->addWidget(m_answer, 1);
    top->addWidget(m_toCluster, 0, Qt::AlignTop);
    auto* left = new QVBoxLayout;
    left->setSpacing(3);
    left->addWidget(makeTools());
    left->addWidget(m_note);
    left->addWidget(m_matrix, 1);
    left->addWidget(m_strip, 1);
    left->addStretch(0);
    auto* right = new QVBoxLayout;
    right->addWidget(underHeading(m_bySize, m_bySizeHeading), 1);
    right->addWidget(underHeading(m_bySteps, m_byStepsHeading), 1);
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(12);
    pictures->addLayout(left, 65);
    pictures->addLayout(right, 35);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(10, 8, 8, 2);
    layout->addLayout(top);
    layout->addLayout(pictures, 1);
    page->setFocusProxy(m_matrix);
    m_strip->hide();
    m_collectiveTools->hide();
    return page;
}

void CommunicationView::connectCharts() {
    connect(m_matrix, &widgets::LinkMatrixChart::linkChosen, this, [this](int source, int destination) {
        m_state.ask([&](ClusterQuestion& question) { question.link = {source, destination}; });
    });
    connect(m_strip, &widgets::CollectiveStrip::neighbourWanted, this, &CommunicationView::chooseNeighbour);
    connect(m_strip, &widgets::CollectiveStrip::rowActivated, this, &CommunicationView::openInTimeline);
}

} // namespace ui

#include "ui/dumps/call_view.h"

#include "ui/dumps/call_text.h"
#include "ui/views/exports.h"
#include "widgets/controls.h"
#include "widgets/plots/tensor_plots.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

namespace ui {

CallView::CallView(DumpState& state, const ChosenTensor& tensor)
    : View(state.workspace(), "call", tr("Call")), m_state(state), m_tensor(tensor), m_text(new QTextBrowser),
      m_footer(new QFrame), m_histogram(new widgets::ValueHistogram) {
    m_text->setObjectName("callDetails");
    m_text->setAccessibleName(tr("Details of the call"));
    m_text->setMinimumWidth(14 * fontMetrics().height());
    m_text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->document()->setDocumentMargin(8);
    m_histogram->setObjectName("histogram");
    m_histogram->setFixedHeight(fontMetrics().height() * 8);
    exports().offer(m_histogram);
    auto* elements = new QPushButton(tr("Show the Elements"));
    elements->setObjectName("showElements");
    m_footer->setObjectName("footer");
    auto* footerLayout = new QVBoxLayout(m_footer);
    footerLayout->setContentsMargins(6, 6, 6, 6);
    footerLayout->setSpacing(2);
    footerLayout->addWidget(m_histogram);
    footerLayout->addWidget(elements);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_footer);
    body->setFocusProxy(m_text);
    setWidget(body);

    auto* copy = new QAction(widgets::icon(widgets::Glyph::Copy), tr("Copy the Details"), this);
    addSpace();
    addControl(widgets::toolButton(copy));
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(elements, &QPushButton::clicked, this, [this] { Q_EMIT m_workspace.viewWanted("tensor", true); });
    m_text->setOpenLinks(false);
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        link.scheme() == "rank" ? m_state.choosePeer(link.path().toInt())
                                : m_state.choose(m_state.call(), link.path().toUInt());
    });
    connect(&state, &DumpState::choiceChanged, this, &CallView::present);
    connect(&state, &DumpState::subjectChanged, this, &CallView::present);
    connect(&state, &DumpState::subjectChanged, this, &CallView::presentTensor);
    connect(&tensor, &ChosenTensor::changed, this, &CallView::presentTensor);
    m_footer->hide();
    present();
}

void CallView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && widget())
        present();
    View::changeEvent(event);
}

void CallView::present() {
    m_text->setHtml(callHtml(m_state));
}

// While the next is read, the footer keeps its place, so that stepping through values does not flicker.
void CallView::presentTensor() {
    const TensorSides* sides =
        m_tensor.sides() && m_tensor.sides()->target ? m_tensor.sides().get() : nullptr;
    if (!m_state.subject().hasValues && !m_state.subject().holdsChoice)
        m_footer->hide();
    else if (!m_tensor.isReading())
        m_footer->setVisible(sides != nullptr);
    if (sides)
        m_histogram->setBins(sides->summary.target.histogram,
                             sides->summary.golden ? sides->summary.golden->histogram
                                                   : std::vector<std::int64_t>(),
                             sides->summary.low, sides->summary.high);
    else if (m_footer->isVisible())
        m_histogram->setBins({}, {}, 0, 1);
}

} // namespace ui

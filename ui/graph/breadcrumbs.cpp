#include "ui/graph/breadcrumbs.h"

#include "ui/views/html_page.h"
#include "widgets/focus.h"

#include <QEvent>

namespace ui {

Breadcrumbs::Breadcrumbs(GraphState& state) : m_state(state) {
    setObjectName("breadcrumbs");
    setAccessibleName(tr("The modules around the selection"));
    setTextFormat(Qt::RichText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&state, &GraphState::selectionChanged, this, &Breadcrumbs::present);
    connect(&state, &GraphState::picturedChanged, this, &Breadcrumbs::present);
    widgets::reachLinksByKey(this);
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) {
        m_state.select({link.toUInt(), m_state.selected().side});
    });
}

// Where there is no room for all, the outermost go.
void Breadcrumbs::present() {
    const QString separator = "  ›  ";
    const analysis::PicturedGraph& pictured = m_state.pictured();
    QStringList parts;
    int room = width() - fontMetrics().horizontalAdvance("…" + separator);
    for (model::BoxRef ref = m_state.selected(); ref && ref.box > 0;
         ref.box = pictured.diagram->boxes[ref.box].parent) {
        if (!pictured.factsOf(ref) && !pictured.diagram->boxes[ref.box].isFold() && !parts.isEmpty())
            continue;
        const QString label = widgets::shortened(widgets::qt(pictured.labelOf(ref)), 48);
        if (room -= fontMetrics().horizontalAdvance(label + separator); room < 0 && !parts.isEmpty()) {
            parts.prepend("…");
            break;
        }
        parts.prepend(parts.isEmpty() ? HtmlPage::escaped(label)
                                      : HtmlPage::link(QString::number(ref.box), label));
    }
    setText("<p style='white-space:pre'>" + parts.join(HtmlPage::quiet(separator)) + " </p>");
}

void Breadcrumbs::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    present();
}

void Breadcrumbs::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        present();
    QLabel::changeEvent(event);
}

} // namespace ui

#include "ui/views/page_parts.h"

#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace ui {

AnswerText::AnswerText(const QString& id) {
    setObjectName(id);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(fontMetrics().height() + 10, 0, 0, 0);
    layout->setSpacing(1);
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        layout->addWidget(m_lines[line] = widgets::plainLabel({}, line == 2));
        m_lines[line]->setWordWrap(true);
        m_lines[line]->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_lines[line]->setMinimumWidth(1);
    }
    m_lines[0]->setObjectName("viewName");
}

void AnswerText::say(widgets::Tone tone, const QString& headline, const QString& reason,
                     const QString& aside) {
    m_tone = tone;
    const std::array texts{headline, reason, aside};
    for (std::size_t line = 0; line < m_lines.size(); ++line) {
        m_lines[line]->setText(widgets::tightened(texts[line]));
        m_lines[line]->setVisible(!texts[line].isEmpty());
    }
    setAccessibleName(headline + ' ' + reason + ' ' + aside);
    update();
}

QStringList AnswerText::lines() const {
    return {m_lines[0]->text(), m_lines[1]->text(), m_lines[2]->text()};
}

void AnswerText::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    widgets::drawTone(painter, m_tone, QRectF(0, 0, fontMetrics().height() + 3, fontMetrics().height() + 3));
}

QWidget* underHeading(QWidget* content, QLabel*& heading) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(heading = widgets::plainLabel());
    layout->addWidget(content, 1);
    heading->setObjectName("viewName");
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setBuddy(content);
    return pane;
}

QWidget* answerOverPair(QWidget* answer, QWidget* left, QWidget* right, int leftPercent) {
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(10, 8, 6, 4);
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(9);
    layout->addWidget(answer, 0, 0, 1, 2);
    layout->addWidget(left, 1, 0);
    layout->addWidget(right, 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, leftPercent);
    layout->setColumnStretch(1, 100 - leftPercent);
    return page;
}

QWidget* exportButtonFor(widgets::TableWidget* table) {
    auto* action =
        new QAction(widgets::icon(widgets::Glyph::Export), AnswerText::tr("Export the Table…"), table);
    QObject::connect(action, &QAction::triggered, table, &widgets::TableWidget::exportRequested);
    return widgets::toolButton(action);
}

} // namespace ui

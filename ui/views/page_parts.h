// Parts that pages share.
#pragma once

#include "widgets/tones.h"

#include <QWidget>

class QLabel;

namespace widgets {
class TableWidget;
}

namespace ui {

// A headline behind its sign, the reason for it, and a quiet line.
class AnswerText final : public QWidget {
    Q_OBJECT
public:
    explicit AnswerText(const QString& id);

    void say(widgets::Tone tone, const QString& headline, const QString& reason, const QString& aside = {});
    widgets::Tone tone() const { return m_tone; }
    QStringList lines() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    widgets::Tone m_tone = widgets::Tone::Plain;
    std::array<QLabel*, 3> m_lines{};
};

// The content under a heading, which is its accessible name.
QWidget* underHeading(QWidget* content, QLabel*& heading);

// A page with its answer on top, and two panes side by side below it.
QWidget* answerOverPair(QWidget* answer, QWidget* left, QWidget* right, int leftPercent);

QWidget* exportButtonFor(widgets::TableWidget* table);

} // namespace ui

// A whole and its parts: one stacked bar, and a row for each part that there is room for.
#pragma once

#include "model/nanos.h"
#include "widgets/charts/chart.h"

namespace widgets {

struct SplitPart {
    QString name;
    model::Nanos timeNs = 0;
    std::function<QColor()> colour; // asked for anew, as the theme may change
    int id = -1;                    // below zero for one that leads nowhere
};

class SplitChart final : public Chart {
    Q_OBJECT
public:
    explicit SplitChart(QWidget* parent = nullptr);

    // `note` stands at the right of the title. With no title, it stands before the bar.
    void setParts(const QString& title, const QString& note, std::vector<SplitPart> parts);
    void setNoteHint(const QString& hint) { m_noteHint = hint; }
    const std::vector<SplitPart>& parts() const { return m_parts; }
    int heightFor(int rows) const;
    // The part's row, or if it has none, its piece of the bar.
    QRect placeOf(std::size_t part) const;

Q_SIGNALS:
    // By click, Enter or Space.
    void partChosen(int id);

protected:
    QSize pictureSize() const override;
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 3; }
    QRect pieceOf(std::size_t part, QSize size) const;
    QRect rowOf(std::size_t part, QSize size) const;
    std::optional<std::size_t> partAt(QPoint point) const;
    QString shareText(std::size_t part) const;
    void paintRow(QPainter& painter, std::size_t part, const QRect& row) const;
    void choose(std::optional<std::size_t> part);

    QString m_title;
    QString m_note;
    QString m_noteHint;
    std::vector<SplitPart> m_parts;
    double m_wholeNs = 0;
    std::optional<std::size_t> m_hovered;
    std::size_t m_current = 0; // for the keys
};

} // namespace widgets

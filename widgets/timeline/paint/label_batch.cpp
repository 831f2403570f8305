#include "widgets/timeline/paint/label_batch.h"

#include "widgets/text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace widgets {

LabelBatch::LabelBatch(const QFont& font)
    : m_font(font), m_baselineOffset((QFontMetricsF(font).ascent() - QFontMetricsF(font).descent()) / 2),
      m_ellipsis(shape(QString(u'…'))) {}

ShapedText LabelBatch::shape(const QString& text) {
    QString visible = shortened(text, 240);
    for (QChar& character : visible)
        character = character.category() == QChar::Other_Control ? QChar(' ') : character;
    QTextLayout layout(visible, m_font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(visible.size()));
    layout.endLayout();

    ShapedText shaped{{}, static_cast<float>(line.naturalTextWidth())};
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const auto font =
            static_cast<std::uint32_t>(std::ranges::find(m_runs, run.rawFont(), &Run::font) - m_runs.begin());
        if (font == m_runs.size())
            m_runs.push_back({run.rawFont()});
        const QList<quint32> indexes = run.glyphIndexes();
        const QList<QPointF> positions = run.positions();
        for (qsizetype i = 0; i < indexes.size(); ++i)
            shaped.glyphs.push_back({indexes[i], font, static_cast<float>(positions[i].x())});
    }
    std::ranges::stable_sort(shaped.glyphs, {}, &ShapedText::Glyph::x);
    return shaped;
}

void LabelBatch::append(const ShapedText& text, std::size_t begin, std::size_t end, QPointF origin) {
    for (std::size_t i = begin; i < end; ++i) {
        Run& run = m_runs[text.glyphs[i].font];
        run.indexes.append(text.glyphs[i].index);
        run.positions.append(origin + QPointF(text.glyphs[i].x, 0));
    }
}

void LabelBatch::add(const ShapedText& text, double x, double centreY, double room) {
    const QPointF origin(std::round(x), std::round(centreY + m_baselineOffset));
    const std::size_t count = text.glyphs.size();
    if (text.width <= room)
        return append(text, 0, count, origin);

    // Where there is little room, the start says more than the end.
    constexpr double roomForBothEnds = 70;
    const double usable = room - m_ellipsis.width;
    const auto firstFrom = [&](double position) {
        return static_cast<std::size_t>(
            std::ranges::lower_bound(text.glyphs, position, {}, &ShapedText::Glyph::x) - text.glyphs.begin());
    };
    const std::size_t tail = room < roomForBothEnds ? count : firstFrom(text.width - usable * 0.4);
    const double tailX = tail < count ? text.glyphs[tail].x : text.width;
    const std::size_t head = std::max<std::size_t>(firstFrom(usable - (text.width - tailX)), 1) - 1;
    if (head == 0)
        return;
    const double headWidth = text.glyphs[head].x;
    append(text, 0, head, origin);
    append(m_ellipsis, 0, m_ellipsis.glyphs.size(), origin + QPointF(headWidth, 0));
    append(text, tail, count, origin + QPointF(headWidth + m_ellipsis.width - tailX, 0));
}

void LabelBatch::draw(QPainter& painter, const QColor& colour) {
    painter.setPen(colour);
    for (Run& run : m_runs) {
        if (run.indexes.isEmpty())
            continue;
        QGlyphRun glyphs;
        glyphs.setRawFont(run.font);
        glyphs.setRawData(run.indexes.constData(), run.positions.constData(),
                          static_cast<int>(run.indexes.size()));
        painter.drawGlyphRun({}, glyphs);
        run.indexes.clear();
        run.positions.clear();
    }
}

} // namespace widgets

// Draws thousands of labels in a frame. Each name is shaped once; eliding is then arithmetic on its glyphs,
// and all labels of a font go to the painter in one call.
#pragma once

#include <QFont>
#include <QGlyphRun>
#include <QRawFont>

#include <vector>

class QPainter;

namespace widgets {

struct ShapedText {
    struct Glyph {
        quint32 index;
        std::uint32_t font;
        float x;
    };
    std::vector<Glyph> glyphs; // from left to right
    float width = 0;
};

class LabelBatch {
public:
    explicit LabelBatch(const QFont& font);

    ShapedText shape(const QString& text);
    // Leaves out the middle of a text that is wider than `room`.
    void add(const ShapedText& text, double x, double centreY, double room);
    void draw(QPainter& painter, const QColor& colour);

private:
    struct Run {
        QRawFont font;
        QList<quint32> indexes;
        QList<QPointF> positions;
    };
    void append(const ShapedText& text, std::size_t begin, std::size_t end, QPointF origin);

    QFont m_font;
    double m_baselineOffset;
    std::vector<Run> m_runs; // one for each font that a name has needed
    ShapedText m_ellipsis;
};

} // namespace widgets

// Writes the data's pixels straight into the frame. A hundred thousand rectangles through QPainter would take
// several frames' time; a row of slices is one line of pixels, copied to the row's height.
#pragma once

#include "widgets/timeline/track_layout.h"

#include <QImage>

#include <cmath>

namespace widgets {

// Covers the part of an RGB32 image that lies right of the track names, between two heights.
class Raster {
public:
    Raster(QImage& image, int left, Band clip)
        : m_bits(image.bits()), m_stride(image.bytesPerLine()), m_scale(image.devicePixelRatio()),
          m_left(std::min(device(left), image.width())), m_width(image.width() - m_left),
          m_top(std::max(0, device(clip.top))), m_bottom(std::min(image.height(), device(clip.bottom()))) {}

    double scale() const { return m_scale; }
    int device(double logical) const { return static_cast<int>(std::lround(logical * m_scale)); }
    // In device pixels, as is every x here, counted from the left of the covered part.
    int width() const { return m_width; }
    bool shows(Band band) const { return device(band.bottom()) > m_top && device(band.top) < m_bottom; }

    // visit(y, pixels) gets each visible line of the band, with y counted from the band's top.
    template <typename Visit>
    void forEachLine(Band band, const Visit& visit) const {
        const int top = device(band.top);
        for (int y = std::max(top, m_top); y < std::min(device(band.bottom()), m_bottom); ++y)
            visit(y - top, line(y));
    }
    void copyLine(Band band, const std::vector<QRgb>& source) const {
        forEachLine(band, [&](int, QRgb* pixels) { std::copy_n(source.data(), m_width, pixels); });
    }
    void fill(Band band, QRgb colour) const {
        forEachLine(band, [&](int, QRgb* pixels) { std::fill_n(pixels, m_width, colour); });
    }

    // A run of lines in one pixel column, counted from the band's top; empty when top > bottom.
    struct Column {
        int top = 1;
        int bottom = 0;
    };
    void fillColumns(Band band, const std::vector<Column>& columns, QRgb colour) const;

private:
    QRgb* line(int y) const { return reinterpret_cast<QRgb*>(m_bits + y * m_stride) + m_left; }

    uchar* m_bits;
    qsizetype m_stride;
    double m_scale;
    int m_left;
    int m_width;
    int m_top;
    int m_bottom;
};

} // namespace widgets

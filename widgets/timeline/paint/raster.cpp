#include "widgets/timeline/paint/raster.h"

namespace widgets {

// Line by line, and without branches, so that the compiler takes eight pixels at a time. Column by column,
// each pixel of a jagged curve would lie in another line of the cache.
void Raster::fillColumns(Band band, const std::vector<Column>& columns, QRgb colour) const {
    const std::size_t count = std::min(columns.size(), static_cast<std::size_t>(m_width));
    std::vector<std::int16_t> tops(count);
    std::vector<std::int16_t> bottoms(count);
    Column all{INT16_MAX, -1};
    for (std::size_t x = 0; x < count; ++x) {
        tops[x] = static_cast<std::int16_t>(std::clamp<int>(columns[x].top, 0, INT16_MAX));
        bottoms[x] = static_cast<std::int16_t>(std::clamp<int>(columns[x].bottom, -1, INT16_MAX));
        if (tops[x] <= bottoms[x])
            all = {std::min<int>(all.top, tops[x]), std::max<int>(all.bottom, bottoms[x])};
    }
    forEachLine(band, [&](int line, QRgb* pixels) {
        if (line < all.top || line > all.bottom)
            return;
        const auto paint = [pixels, colour, y = static_cast<std::int16_t>(line), top = tops.data(),
                            bottom = bottoms.data()](std::size_t x) {
            const QRgb outside = (static_cast<QRgb>(top[x] <= y) & static_cast<QRgb>(y <= bottom[x])) - 1;
            pixels[x] = (pixels[x] & outside) | (colour & ~outside);
        };
        constexpr std::size_t together = 8;
        std::size_t x = 0;
        for (; x + together <= count; x += together) {
            for (std::size_t i = 0; i < together; ++i)
                paint(x + i);
        }
        for (; x < count; ++x)
            paint(x);
    });
}

} // namespace widgets

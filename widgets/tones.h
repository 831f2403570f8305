// How good or bad something is, as a colour and always as a sign too.
#pragma once

#include "model/table.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

namespace widgets {

using Tone = model::RowLook::Tone;

inline QColor toneColour(Tone tone) {
    return tone >= Tone::Error     ? theme().error
           : tone == Tone::Warning ? theme().warning
           : tone == Tone::Good    ? theme().good
                                   : theme().quietText;
}

inline QColor toneGround(Tone tone) {
    return mix(theme().panel.rgb(), tone == Tone::Warning ? 0xF0A818 : 0xE5484D,
               tone == Tone::Culprit ? 0.24 : 0.11);
}

inline void drawTone(QPainter& painter, Tone tone, const QRectF& box) {
    constexpr Glyph glyphs[] = {Glyph::Tick, Glyph::Unlinked, Glyph::Warning, Glyph::Error, Glyph::Culprit};
    if (tone != Tone::Plain)
        drawGlyph(painter, glyphs[static_cast<std::size_t>(tone) - 1], box, toneColour(tone));
}

} // namespace widgets

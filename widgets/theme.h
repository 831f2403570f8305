// The light and dark looks. The frame is calm with one blue accent; strong colour belongs to the data.
#pragma once

#include "model/slices.h"

#include <QColor>

#include <array>

namespace widgets {

enum class ThemeMode { Light, Dark };

struct Theme {
    ThemeMode mode = ThemeMode::Light;
    QColor panel;  // behind data
    QColor gutter; // behind controls and track names
    QColor raised; // group rows and pressed buttons
    QColor grid;
    QColor border;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor selection;
    QColor silhouette;
    QColor warning;
    QColor warningPanel;
    QColor error;
    QColor good;

    // Compute is blue, communication orange, copies green and idle grey, everywhere; the hues stay apart
    // under colour blindness. Within a kind the name picks the shade, alike in every rank and run.
    static constexpr std::size_t shades = 12;
    static std::uint8_t shadeOf(std::string_view name);
    QRgb sliceColour(model::SliceKind kind, std::uint8_t shade) const {
        return sliceColours[static_cast<std::size_t>(kind)][shade];
    }
    QColor allocated() const { return sliceColour(model::SliceKind::Instant, 0); }
    // For the parts of a whole: each index has its own colour, of the same family.
    QColor variant(const QColor& whole, std::size_t index) const;
    QColor flowColour(std::string_view kind) const;

    std::array<std::array<QRgb, shades>, static_cast<std::size_t>(model::SliceKind::Instant) + 1>
        sliceColours{};
};

const Theme& theme();
// Restyles the whole application.
void applyTheme(ThemeMode mode);
// All of that but the style sheet, under which a widget is polished anew whenever one around it gets a
// parent. So a window is built much sooner between this and applyTheme().
void prepareTheme(ThemeMode mode);
// As at its first call, which must come before applyTheme() replaces the system's colours.
ThemeMode systemThemeMode();

QRgb mix(QRgb from, QRgb to, double share);

} // namespace widgets

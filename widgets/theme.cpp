#include "widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QToolTip>

namespace widgets {
namespace {

using model::SliceKind;

// Fusion is the one style that follows a palette on every platform.
class FlatFusion final : public QProxyStyle {
public:
    FlatFusion() : QProxyStyle("Fusion") {}

    // No line beside tabs. A style sheet cannot turn it off for those that docks get later.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_FrameTabBarBase)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
};

QRgb shadeColour(SliceKind kind, std::size_t shade, bool dark) {
    const auto hsl = [dark](double hue, double saturation, double lightness) {
        // The same order of prominence on either ground: the paler in light, the darker in dark.
        const double own = dark ? 0.86 - lightness * 0.63 : lightness;
        const double keep = !dark ? 1 : saturation > 0.5 ? 0.8 : 0.6;
        return QColor::fromHslF(static_cast<float>(hue / 360), static_cast<float>(saturation * keep),
                                static_cast<float>(own))
            .rgb();
    };
    constexpr double hostHues[] = {252, 96, 322, 182, 276, 58, 346, 128, 232, 8, 298, 76};
    const double hueStep = static_cast<double>(shade % 3) - 1;
    const double lightStep = static_cast<double>(shade % 4) * 0.035;
    switch (kind) {
    case SliceKind::Kernel: return hsl(210 + 7 * hueStep, 0.80, 0.64 + lightStep);
    case SliceKind::ComputeSummary: return hsl(210, 0.80, 0.68);
    case SliceKind::HostCollective:
    case SliceKind::Collective: return hsl(32 + 4 * hueStep, 0.92, 0.64 + lightStep / 2);
    case SliceKind::CommunicationSummary: return hsl(32, 0.92, 0.66);
    case SliceKind::Copy: return hsl(160, 0.55, 0.62);
    case SliceKind::IdleSummary: return hsl(215, 0.08, dark ? 1.0 : 0.89);
    case SliceKind::DeviceTask: return hsl(222, 0.14, 0.76 + lightStep / 2);
    case SliceKind::Step:
    case SliceKind::Marker: return hsl(216, 0.26, 0.83);
    case SliceKind::Python: return hsl(hostHues[shade], 0.26, 0.80);
    case SliceKind::Queue:
    case SliceKind::Runtime: return hsl(hostHues[shade], 0.34, 0.75);
    case SliceKind::Instant: return hsl(hostHues[shade], 0.45, 0.58);
    default: return hsl(hostHues[shade], 0.48, 0.76);
    }
}

Theme makeTheme(ThemeMode mode) {
    const bool dark = mode == ThemeMode::Dark;
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    Theme made{.mode = mode,
               .panel = pick(0xFFFFFF, 0x1B1D21),
               .gutter = pick(0xF4F5F7, 0x24272C),
               .raised = pick(0xE6E9EE, 0x30343B),
               .grid = pick(0xEDEFF2, 0x272A30),
               .border = pick(0xD5D9DF, 0x3B4048),
               .text = pick(0x1D2229, 0xE8EBEF),
               .quietText = pick(0x626B77, 0x9DA6B2),
               .accent = pick(0x1F66E0, 0x6AA5FF),
               .selection = pick(0xDAE7FD, 0x2A4166),
               .silhouette = pick(0xBCC3CD, 0x515864),
               .warning = pick(0x955B00, 0xF0B556),
               .warningPanel = pick(0xFDF3DC, 0x3A3120),
               .error = pick(0xC4302B, 0xFF8A84),
               .good = pick(0x1E7B5F, 0x63C9A8)};
    for (std::size_t kind = 0; kind < made.sliceColours.size(); ++kind) {
        for (std::size_t shade = 0; shade < Theme::shades; ++shade)
            made.sliceColours[kind][shade] = shadeColour(static_cast<SliceKind>(kind), shade, dark);
    }
    return made;
}

Theme& currentTheme() {
    static Theme current = makeTheme(ThemeMode::Light);
    return current;
}

QPalette paletteOf(const Theme& t) {
    QPalette palette(t.gutter, t.gutter);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, t.text);
        palette.setColor(QPalette::Disabled, role, QColor(mix(t.quietText.rgb(), t.gutter.rgb(), 0.4)));
    }
    palette.setColor(QPalette::Base, t.panel);
    palette.setColor(QPalette::AlternateBase, QColor(mix(t.panel.rgb(), t.gutter.rgb(), 0.55)));
    palette.setColor(QPalette::ToolTipBase, t.panel);
    palette.setColor(QPalette::Highlight, t.selection);
    palette.setColor(QPalette::PlaceholderText, t.quietText);
    palette.setColor(QPalette::Link, t.accent);
    palette.setColor(QPalette::Mid, t.border);
    return palette;
}

QString styleSheetOf(const Theme& t) {
    QString sheet = R"(
        QMainWindow::separator { background: @border; width: 1px; height: 1px; }
        QSplitter::handle { background: @border; }
        QAbstractItemView, QTextBrowser { border: none; }
        QComboBox QAbstractItemView, QMenu { border: 1px solid @border; background: @panel; }
        QMenu::item:selected, QMenuBar::item:selected { background: @selection; color: @text; }
        QMenu::separator { height: 1px; background: @border; margin: 4px 0; }
        QMenuBar { background: @gutter; border-bottom: 1px solid @border; }
        QMenuBar::item { padding: 5px 8px; background: transparent; }
        QStatusBar { border-top: 1px solid @border; }
        QStatusBar::item { border: none; }
        QToolTip { color: @text; background: @panel; border: 1px solid @border; padding: 3px; }
        QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 2px; }
        QToolButton:hover, QToolButton:pressed { background: @raised; }
        QToolButton:checked { background: @selection; }
        QToolButton:focus, QLineEdit:focus { border-color: @accent; }
        QToolButton::menu-indicator { image: none; }
        QLineEdit { border: 1px solid @border; border-radius: 4px; padding: 1px 3px; background: @panel; }
        QPlainTextEdit#queryEditor { border: 1px solid transparent; background: @panel; }
        QPlainTextEdit#queryEditor:focus { border-color: @accent; }
        QHeaderView::section { background: @panel; color: @quiet; border: none; border-bottom: 1px solid @border;
                               border-right: 1px solid @grid; padding: 3px 6px; }
        QHeaderView { background: @panel; }
        QTabBar::tab { background: @gutter; color: @quiet; padding: 3px 12px; border-top: 2px solid transparent; }
        QTabBar::tab:selected { background: @panel; color: @text; border-top-color: @accent; }
        QScrollBar { background: @panel; border: none; }
        QScrollBar:vertical { width: 11px; }
        QScrollBar:horizontal { height: 11px; }
        QScrollBar::handle { background: @silhouette; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::handle:disabled { background: @panel; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QProgressBar { border: none; border-radius: 3px; background: @raised; max-height: 6px; }
        QProgressBar::chunk { border-radius: 3px; background: @accent; }
        QCheckBox::indicator:unchecked { width: 12px; height: 12px; border: 1px solid @quiet; border-radius: 2px; background: @panel; }
        QLabel[quiet="true"] { color: @quiet; }
        QLabel[failed="true"] { color: @error; }
        QPushButton[primary="true"] { background: @accent; color: @panel; border: 2px solid @accent; border-radius: 5px; padding: 5px 16px; }
        QPushButton[primary="false"] { background: @panel; border: 2px solid @border; border-radius: 5px; padding: 5px 16px; }
        QPushButton[primary="true"]:focus, QPushButton[primary="false"]:focus { border-color: @text; }
        #viewHeader { background: @gutter; border-bottom: 1px solid @border; }
        #viewName { font-weight: bold; }
        #hoverCard { background: @panel; border: 1px solid @silhouette; border-radius: 3px; padding: 2px 4px; }
        #pickerBox { background: @gutter; border: 1px solid @quiet; border-radius: 6px; }
        #footer { background: @panel; border-top: 1px solid @border; }
        #page { background: @panel; }
        #showAllTracks { background: @selection; color: @text; border: none; padding: 2px; }
        #answer { font-weight: bold; padding: 2px 0 4px 1px; }
        #note { background: @warningPanel; padding: 3px 6px; }
        #dropArea { background: @panel; border: 2px dashed @silhouette; border-radius: 10px; }
        #stageRow { background: @panel; border: 1px solid @border; border-radius: 6px; }
        #codeBox { background: @gutter; border-radius: 4px; }
        #dropArea[hot="true"] { border-color: @accent; background: @selection; }
        #recent { background: transparent; }
        #banner { background: @warningPanel; border-bottom: 1px solid @border; }
    )";
    const std::pair<const char*, QColor> colours[] = {{"@panel", t.panel},
                                                      {"@gutter", t.gutter},
                                                      {"@raised", t.raised},
                                                      {"@grid", t.grid},
                                                      {"@border", t.border},
                                                      {"@text", t.text},
                                                      {"@quiet", t.quietText},
                                                      {"@accent", t.accent},
                                                      {"@selection", t.selection},
                                                      {"@silhouette", t.silhouette},
                                                      {"@warningPanel", t.warningPanel},
                                                      {"@error", t.error}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

std::uint8_t Theme::shadeOf(std::string_view name) {
    std::uint32_t hash = 2166136261U; // FNV-1a, because std::hash differs between platforms
    for (const char character : name.substr(0, 400))
        hash = (hash ^ static_cast<unsigned char>(character)) * 16777619U;
    return static_cast<std::uint8_t>((hash >> 8) % shades);
}

QColor Theme::variant(const QColor& whole, std::size_t index) const {
    constexpr int hueSteps[] = {0, 32, -15, 4, 55, -45, 18, -12};
    constexpr int lightSteps[] = {-8, 22, -22, 44, -6, 30, -38, 56};
    const std::size_t at = index % std::size(hueSteps);
    const bool grey = whole.hslSaturation() < 60; // its parts need more hue than it has
    return QColor::fromHsl(
        (whole.hslHue() + hueSteps[at] * (grey ? 4 : 1) + 360) % 360,
        at == 0 ? whole.hslSaturation()
        : grey  ? 55
                : whole.hslSaturation() * 3 / 4,
        std::clamp(whole.lightness() + lightSteps[at] * (mode == ThemeMode::Dark ? -2 : 3) / (grey ? 6 : 3),
                   0, 255));
}

QColor Theme::flowColour(std::string_view kind) const {
    const int hue = kind == "fwdbwd"                                              ? 150
                    : kind == "async_task_queue"                                  ? 285
                    : kind == "HostToDevice"                                      ? 20
                    : kind.empty() || kind.starts_with("async") || kind == "ac2g" ? 228
                                                                                  : shadeOf(kind) * 30;
    return QColor::fromHsl(hue, 190, mode == ThemeMode::Dark ? 180 : 95);
}

const Theme& theme() {
    return currentTheme();
}

ThemeMode systemThemeMode() {
    static const bool dark = QApplication::palette().window().color().lightness() < 110;
    return dark ? ThemeMode::Dark : ThemeMode::Light;
}

void prepareTheme(ThemeMode mode) {
    currentTheme() = makeTheme(mode);
    if (static bool styled = false; !std::exchange(styled, true)) {
        QApplication::setStyle(new FlatFusion);
        // Outside China, the system would fall back on a Japanese or a serif font for Chinese.
        QFont font = QApplication::font();
        font.setFamilies({QFontInfo(font).family(), "Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC",
                          "Source Han Sans SC", "WenQuanYi Micro Hei"});
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(QApplication::palette());
}

void applyTheme(ThemeMode mode) {
    prepareTheme(mode);
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QRgb mix(QRgb from, QRgb to, double share) {
    const auto part = [share](int a, int b) { return a + static_cast<int>((b - a) * share); };
    return qRgb(part(qRed(from), qRed(to)), part(qGreen(from), qGreen(to)), part(qBlue(from), qBlue(to)));
}

} // namespace widgets

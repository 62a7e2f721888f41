#include "views/widgets/theme.h"

#include <QApplication>
#include <QPalette>

namespace lw::views {
namespace {

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto between = [share](float first, float second) { return first + (second - first) * float(share); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& button, const QColor& text,
                   const QColor& accent) {
    QPalette palette(button, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.7));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blend(accent, text, 0.3));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    static const bool systemIsDark = isDark();
    const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    QApplication::setPalette(dark ? paletteOf(0x24282d, 0x1a1d21, 0x31363c, 0xe3e6ea, 0x3d7fc4)
                                  : paletteOf(0xf3f4f6, 0xffffff, 0xffffff, 0x1d2329, 0x2a6bb3));
}

QColor accentColor() {
    return QApplication::palette().color(QPalette::Active, QPalette::Highlight);
}

bool isDark() {
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor markColor(Mark mark) {
    // Bluish green, vermilion and amber stay apart under the common kinds of colour blindness.
    switch (mark) {
    case Mark::Accepted:
        return isDark() ? 0x3cc9a0 : 0x007a60;
    case Mark::Rejected:
        return isDark() ? 0xff8a5c : 0xb84700;
    case Mark::Suspect:
        return isDark() ? 0xf0c24b : 0x8f6200;
    default:
        return mutedColor();
    }
}

QColor scoreColor(double score) {
    constexpr std::array<QRgb, 6> paleToDeep{0xf4f9f6, 0xb0dfcf, 0x5bb8b8, 0x3585ac, 0x34508f, 0x1c1c3c};
    const double share = std::clamp(score, 0.0, 1.0);
    const double place = (isDark() ? 1 - share : share) * (paleToDeep.size() - 1);
    const auto below = std::min(std::size_t(place), paleToDeep.size() - 2);
    return blend(paleToDeep.at(below), paleToDeep.at(below + 1), place - double(below));
}

QColor mutedColor() {
    return tint(QApplication::palette().color(QPalette::Text), 0.7);
}

QColor lineColor() {
    return tint(QApplication::palette().color(QPalette::Text), 0.2);
}

QColor tint(const QColor& color, double strength) {
    return blend(QApplication::palette().color(QPalette::Base), color, strength);
}

} // namespace lw::views

#include "views/widgets/theme.h"

#include "core/base/tr.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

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
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.55));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blend(accent, text, 0.3));
    return palette;
}

class WorkbenchStyle : public QProxyStyle {
public:
    WorkbenchStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        // Keeps a right-aligned number clear of the text in the next column.
        const bool cellMargin = metric == PM_FocusFrameHMargin || metric == PM_HeaderMargin;
        return cellMargin ? spacing::small : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outline is darker than the window, which hides an empty box in a dark one.
        if (element == PE_IndicatorCheckBox && isDark()) {
            painter->save();
            painter->setPen(tint(option->palette.color(QPalette::Text), 0.5));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_AllowWheelScrolling;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyStyle() {
    QApplication::setStyle(new WorkbenchStyle);
}

void applyTheme(Theme theme) {
    static const QPalette system = QApplication::palette();
    switch (theme) {
    case Theme::System:
        QApplication::setPalette(system);
        break;
    case Theme::Light:
        QApplication::setPalette(paletteOf(0xf3f4f6, 0xffffff, 0xf7f8f9, 0x1d2329, 0x2f6fb0));
        break;
    case Theme::Dark:
        QApplication::setPalette(paletteOf(0x2a2e33, 0x1d2024, 0x363b41, 0xe3e6ea, 0x3572b0));
        break;
    }
}

bool isDark() {
    const QPalette palette = QApplication::palette();
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

Mark markOf(Standing standing) {
    return std::array{Mark::Open, Mark::Accepted, Mark::Rejected, Mark::Suspect}.at(std::size_t(standing));
}

QString markLabel(Mark mark) {
    switch (mark) {
    case Mark::Open:
        return Tr::tr("Undecided");
    case Mark::Accepted:
        return Tr::tr("Accepted");
    case Mark::Rejected:
        return Tr::tr("Rejected");
    case Mark::Suspect:
        return Tr::tr("Needs another look");
    case Mark::Settled:
        return Tr::tr("Settled by others");
    default:
        return {};
    }
}

QColor markColor(Mark mark) {
    // Bluish green, vermilion and amber stay apart under the common kinds of colour blindness.
    switch (mark) {
    case Mark::Accepted:
        return isDark() ? 0x3cc9a0 : 0x00866a;
    case Mark::Rejected:
        return isDark() ? 0xff8a5c : 0xc94f00;
    case Mark::Suspect:
        return isDark() ? 0xf0c24b : 0xa87400;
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
    return tint(QApplication::palette().color(QPalette::Text), 0.68);
}

QColor lineColor() {
    return tint(QApplication::palette().color(QPalette::Text), 0.2);
}

QColor tint(const QColor& color, double strength) {
    return blend(QApplication::palette().color(QPalette::Base), color, strength);
}

} // namespace lw::views

#include "views/widgets/flat_style.h"

#include "views/widgets/theme.h"

#include <QApplication>
#include <QFrame>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace lw::views {
namespace {

void drawRounded(QPainter& painter, const QRect& rect, const QPen& outline, const QBrush& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), spacing::small, spacing::small);
    painter.restore();
}

QColor translucent(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

bool isIn(const QStyleOption& option, QStyle::State state) {
    return option.state.testFlag(QStyle::State_Enabled) && option.state.testAnyFlags(state);
}

/// Returns what is laid over a control that is chosen, pressed or pointed at.
QColor shadeOf(const QStyleOption& option) {
    if (isIn(option, QStyle::State_On | QStyle::State_Sunken)) {
        return translucent(accentColor(), isDark() ? 0.35F : 0.16F);
    }
    return translucent(option.palette.color(QPalette::Text), isIn(option, QStyle::State_MouseOver) ? 0.07F : 0);
}

QColor outlineOf(const QStyleOption& option) {
    if (isIn(option, QStyle::State_HasFocus)) {
        return accentColor();
    }
    return tint(QApplication::palette().color(QPalette::Text),
                option.state.testFlag(QStyle::State_Enabled) ? 0.3 : 0.16);
}

void drawButton(const QStyleOption& option, QPainter& painter) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault =
        button && isIn(option, QStyle::State_Enabled) && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool isBare = option.state.testFlag(QStyle::State_AutoRaise);
    if (!isBare) {
        drawRounded(painter, option.rect, isDefault ? accentColor() : outlineOf(option),
                    isDefault ? tint(accentColor(), 0.16) : option.palette.color(QPalette::Button));
    }
    drawRounded(painter, option.rect, Qt::NoPen, shadeOf(option));
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        // These keep a right-aligned number clear of the text in the next column.
        case PM_FocusFrameHMargin:
        case PM_HeaderMargin:
            return spacing::small;
        case PM_ScrollBarExtent:
            return spacing::medium + spacing::small;
        case PM_TabBarTabVSpace:
            return spacing::large;
        case PM_TabBarTabShiftVertical:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_AllowWheelScrolling) {
            return 0;
        }
        return hint == SH_Menu_Scrollable ? 1 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        switch (element) {
        case PE_PanelButtonCommand:
        case PE_PanelButtonTool:
            return drawButton(*option, *painter);
        case PE_FrameLineEdit:
            return drawRounded(*painter, option->rect, outlineOf(*option), Qt::NoBrush);
        case PE_Frame:
        case PE_FrameTabWidget:
            painter->setPen(lineColor());
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            return;
        case PE_FrameTabBarBase:
            return painter->fillRect(QRect(option->rect.bottomLeft(), option->rect.bottomRight()), lineColor());
        case PE_FrameStatusBarItem:
            return;
        case PE_IndicatorCheckBox:
            // Fusion's own outline is darker than the window, which hides an empty box in a dark one.
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            painter->save();
            painter->setPen(tint(option->palette.color(QPalette::Text), 0.5));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
            painter->restore();
            return;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect& rect = option->rect;
        switch (element) {
        case CE_TabBarTabShape:
            if (option->state.testFlag(State_Selected)) {
                painter->fillRect(rect.adjusted(spacing::small, rect.height() - 3, -spacing::small, 0), accentColor());
            } else {
                drawRounded(*painter, rect.adjusted(2, 2, -2, -3), Qt::NoPen, shadeOf(*option));
            }
            return;
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(rect, option->palette.base());
            painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), lineColor());
            painter->fillRect(QRect(rect.right(), rect.top() + spacing::small, 1, rect.height() - spacing::medium),
                              lineColor());
            return;
        case CE_Splitter:
            return drawRounded(*painter, rect.adjusted(2, 2, -2, -2), Qt::NoPen, shadeOf(*option));
        case CE_ToolBar:
            return;
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
        if (!bar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const auto* area = widget && widget->parentWidget()
                               ? qobject_cast<const QFrame*>(widget->parentWidget()->parentWidget())
                               : nullptr;
        painter->fillRect(bar->rect,
                          area && area->frameShape() == QFrame::NoFrame ? bar->palette.window() : bar->palette.base());
        if (bar->maximum > bar->minimum) {
            const QRect thumb = subControlRect(control, bar, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
            drawRounded(*painter, thumb, Qt::NoPen,
                        translucent(bar->palette.color(QPalette::Text), isIn(*bar, State_MouseOver) ? 0.55F : 0.3F));
        }
    }
};

} // namespace

void applyStyle() {
    QApplication::setStyle(new FlatStyle);
}

} // namespace lw::views

#include "views/widgets/parts.h"

#include "views/widgets/icons.h"

#include <QDateTime>
#include <QDialog>
#include <QEvent>
#include <QPushButton>

namespace lw::views {
namespace {

template <typename Layout>
Layout* layoutOf(std::initializer_list<QWidget*> widgets) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing::small);
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget);
        } else {
            layout->addStretch();
        }
    }
    return layout;
}

constexpr auto markProperty = "mark";

void colorByMark(QLabel& label) {
    const auto mark = Mark(label.property(markProperty).toInt());
    QPalette palette;
    if (mark != Mark::None) {
        palette.setColor(QPalette::WindowText, markColor(mark));
    }
    label.setPalette(palette);
}

/// Takes its mark's colour from the new theme when that changes.
class MarkedLabel : public QLabel {
protected:
    void changeEvent(QEvent* event) override {
        QLabel::changeEvent(event);
        if (const QVariant mark = property(markProperty);
            event->type() == QEvent::PaletteChange && mark.isValid() && Mark(mark.toInt()) != Mark::None &&
            palette().color(QPalette::WindowText) != markColor(Mark(mark.toInt()))) {
            colorByMark(*this);
        }
    }
};

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new MarkedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // A long word is clipped rather than allowed to widen the window.
    label->setMinimumWidth(1);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

void setLine(QLabel* label, const QString& text, Mark color) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
    label->setProperty(markProperty, int(color));
    colorByMark(*label);
}

QWidget* sectionOf(const QString& title, QWidget* content) {
    return widgetOf(columnOf({headingLabel(title), content}));
}

QVBoxLayout* sectionsOf(std::initializer_list<QWidget*> sections) {
    QVBoxLayout* column = columnOf(sections);
    column->addStretch();
    column->setSpacing(spacing::large);
    column->setContentsMargins(0, spacing::small, spacing::small, 0);
    return column;
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* headlineLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.3);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QToolButton* textButton(const QString& iconName, const QString& name) {
    QToolButton* button = iconButton(iconName, name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QMenu* passingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void addEntriesFor(QMenu& menu, const QList<QAbstractButton*>& buttons) {
    for (QAbstractButton* button : buttons) {
        if (button->isVisible() && button->isEnabled()) {
            menu.addAction(button->icon(), button->text(), button, &QAbstractButton::click);
        }
    }
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    return layoutOf<QHBoxLayout>(widgets);
}

QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets) {
    return layoutOf<QVBoxLayout>(widgets);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QLayout* padded(QLayout* layout) {
    layout->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    return layout;
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& verb) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->button(QDialogButtonBox::Ok);
    confirm->setObjectName("confirm");
    confirm->setText(verb.isEmpty() ? confirm->text() : verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString asToolTip(const QString& text) {
    constexpr qsizetype longest = 600;
    return text.isEmpty() ? text : "<p>" + text.left(longest).toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString asMenuText(QString text) {
    return text.replace(u'&', "&&");
}

QString countText(qint64 count) {
    return QLocale().toString(count);
}

QString scoreText(double score) {
    return QLocale().toString(score, 'f', 2);
}

QString timeText(qint64 millisecondsSince1970) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(millisecondsSince1970), QLocale::ShortFormat);
}

} // namespace lw::views

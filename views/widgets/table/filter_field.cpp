#include "views/widgets/table/filter_field.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/lists/filter.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QAbstractItemView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStringListModel>

namespace lw::views {

FilterField::FilterField() : m_completer(new QCompleter(this)) {
    setPlaceholderText(Tr::tr("Filter"));
    setToolTip(Tr::tr("All the words must occur. Put \"a phrase\" in quotes, and write -word to leave rows out.\n"
                      "Name a field as in status:open, score>0.5 or created>=2020-06. Join alternatives with OR.\n"
                      "Ctrl+Space lists the fields."));
    setClearButtonEnabled(true);
    addAction(icon("search"), LeadingPosition);
    QAction* more = addAction(icon("bookmark"), TrailingPosition);
    more->setText(Tr::tr("Saved filters and fields"));
    more->setObjectName("savedFilters");
    connect(more, &QAction::triggered, this, &FilterField::showMenu);

    m_completer->setWidget(this);
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setMaxVisibleItems(12);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FilterField::complete);
    connect(this, &QLineEdit::textEdited, this, [this] { offerFields(false); });
}

QString FilterField::filter() const {
    const QString typed = text().trimmed();
    return typed.startsWith(u'@') && m_saved ? m_saved->value(typed.sliced(1), typed).toString() : typed;
}

void FilterField::addTerm(const QString& term) {
    const QString present = filter();
    setText(((present.contains(u" OR ") ? u'(' + present + u')' : present) + u' ' + term).trimmed());
}

std::optional<QString> FilterField::typedName() const {
    static const QRegularExpression name(R"((?:^|[\s(])-?([\w.]*)$)", QRegularExpression::UseUnicodePropertiesOption);
    const QString before = text().left(cursorPosition());
    const QRegularExpressionMatch match = name.match(before);
    return match.hasMatch() && before.count(u'"') % 2 == 0 ? std::optional(match.captured(1)) : std::nullopt;
}

void FilterField::offerFields(bool evenIfNothingIsTyped) {
    const std::optional<QString> typed = typedName();
    if (!typed || (typed->isEmpty() && !evenIfNothingIsTyped)) {
        m_completer->popup()->hide();
        return;
    }
    static_cast<QStringListModel*>(m_completer->model())->setStringList(mapped(m_columns, &Column::nameInFilter));
    m_completer->setCompletionPrefix(*typed);
    m_completer->complete();
}

void FilterField::complete(const QString& field) {
    const auto typed = int(typedName().value_or(QString()).size());
    setSelection(cursorPosition() - typed, typed);
    insert(lists::quotedForFilter(field) + u':');
}

bool FilterField::focusNextPrevChild(bool next) {
    return !m_completer->popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void FilterField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    QAbstractItemView* offered = m_completer->popup();
    if (offered->isVisible() && (key == Qt::Key_Tab || (isEnter && offered->currentIndex().isValid()))) {
        offered->hide();
        complete(offered->model()->index(std::max(offered->currentIndex().row(), 0), 0).data().toString());
    } else if (offered->isVisible() && key == Qt::Key_Escape) {
        offered->hide();
    } else if (isEnter || key == Qt::Key_Down || key == Qt::Key_Escape) {
        offered->hide();
        if (key == Qt::Key_Escape) {
            clear();
        }
        emit left();
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offerFields(true);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FilterField::showMenu() {
    constexpr qsizetype mostFields = 300;
    QMenu* menu = passingMenu(this);
    if (m_saved) {
        auto* deletions = new QMenu(Tr::tr("Delete a Saved Filter"), menu);
        for (const auto& [name, filter] : std::as_const(*m_saved).asKeyValueRange()) {
            if (lists::suits(filter.toString(), m_columns)) {
                menu->addAction(asMenuText(name), this, [this, saved = filter.toString()] { setText(saved); });
            }
            deletions->addAction(asMenuText(name), this, [this, key = name] { emit savingWanted(key, {}); });
        }
        menu->addSeparator();
        menu->addAction(Tr::tr("Save This Filter…"), this, &FilterField::askForName)
            ->setEnabled(!text().trimmed().isEmpty() && lists::suits(text(), m_columns));
        menu->addMenu(deletions)->setEnabled(!m_saved->isEmpty());
    }
    QMenu* fields = menu->addMenu(Tr::tr("Insert a Field"));
    for (const Column& column : m_columns.mid(0, mostFields)) {
        fields->addAction(asMenuText(column.title), this, [this, key = column.nameInFilter()] {
            addTerm(lists::quotedForFilter(key) + u':');
            setFocus();
        });
    }
    menu->popup(mapToGlobal(rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
}

void FilterField::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Save Filter"));
    dialog->setLabelText(Tr::tr("Save the filter in this project under the name:"));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QString name = dialog->textValue().simplified();
        emit savingWanted(name.isEmpty() ? text().simplified() : name, filter());
    });
    dialog->open();
}

} // namespace lw::views

#include "core/base/mapped.h"
#include "core/base/shortened.h"
#include "core/base/tr.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/column_layout.h"
#include "views/widgets/table/filter_field.h"
#include "views/widgets/table/result_table.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace lw::views {
namespace {

constexpr qsizetype mostColumnsInMenu = 300;

/// A filter's term for one value of a row, and how a menu says it.
struct Likewise {
    QString term;
    QString words;
};

QList<Likewise> termsFor(const Rows& rows, qsizetype row, int place, const Column& column) {
    constexpr qsizetype longestValue = 200;
    constexpr qsizetype longestShown = 40;
    constexpr qsizetype mostValues = 4;
    QStringList values;
    bool isText = false;
    rows.reader(place)(row, [&](const lists::Value& value) {
        isText = !std::holds_alternative<double>(value) && !std::holds_alternative<lists::Moment>(value);
        const auto* score = column.kind == Column::Kind::Score ? std::get_if<double>(&value) : nullptr;
        values << (score ? QString::number(*score, 'f', 2) : lists::textOf(value).trimmed());
    });
    values.removeDuplicates();
    values.removeIf([](const QString& value) { return value.size() > longestValue || value.contains(u'\n'); });
    return mapped(values.mid(0, mostValues), [&](const QString& value) {
        // The key finds the same rows in every language.
        const auto choice = std::ranges::find(column.choices, value, &Parameter::Choice::label);
        const QString shown = shortened(value, longestShown);
        return Likewise{lists::quotedForFilter(column.nameInFilter()) + u'=' +
                            lists::quotedForFilter(choice == column.choices.end() ? value : choice->key,
                                                   isText && value.contains(u'.')),
                        asMenuText(Tr::tr("%1 = %2").arg(column.title, shown.simplified()))};
    });
}

void popUpUnder(QMenu& menu, const QWidget& button) {
    menu.popup(button.mapToGlobal(button.rect().bottomRight() - QPoint(menu.sizeHint().width(), 0)));
}

} // namespace

void ResultTable::showMenu(const QPoint& screenPosition, int section) {
    QMenu* menu = passingMenu(this);
    emit menuWanted(menu);
    if (const std::optional<qsizetype> row = currentRow()) {
        const bool isHeading = m_model->headingAt(*currentLine()).has_value();
        const int column = isHeading ? arranged()->groupColumn : shownColumns().value(section, -1);
        menu->addSeparator();
        // A group of scores or times has a range of values, of which its first row shows only one.
        addFilterEntries(*menu, isHeading && arranged()->isCoarse ? -1 : column);
        menu->addSeparator();
        if (column >= 0 && !isHeading) {
            menu->addAction(Tr::tr("Copy This Cell"), this, [text = rows()->cell(*row, column).toString()] {
                QApplication::clipboard()->setText(text);
            });
        }
        menu->addAction(Tr::plural("Copy {This Row|These %Ln Rows}", selectedCount()), this,
                        &ResultTable::copySelection);
    }
    if (rows()) {
        menu->addSeparator();
        addGroupEntries(*menu->addMenu(Tr::tr("Group By")));
        addColumnEntries(*menu->addMenu(Tr::tr("Columns")));
    }
    menu->popup(screenPosition);
}

/// Offers to filter by the clicked column's values, and in a submenu by the row's other values.
void ResultTable::addFilterEntries(QMenu& menu, int clicked) {
    constexpr qsizetype mostColumns = 60;
    const auto offer = [this](QMenu& in, const QString& text, const QString& term) {
        in.addAction(text, this, [this, term] { m_filter->addTerm(term); });
    };
    const QList<Column>& columns = m_model->columns();
    const qsizetype row = *currentRow();
    for (const auto& [term, words] :
         clicked < 0 ? QList<Likewise>() : termsFor(*rows(), row, clicked, columns[clicked])) {
        offer(menu, Tr::tr("Show Only Rows with %1").arg(words), term);
        offer(menu, Tr::tr("Hide Rows with %1").arg(words), u'-' + term);
    }
    QMenu* others = menu.addMenu(Tr::tr("Show Only Rows with the Same"));
    for (int column = 0; column < std::min(columns.size(), mostColumns); ++column) {
        for (const auto& [term, words] : termsFor(*rows(), row, column, columns[column])) {
            offer(*others, words, term);
        }
    }
}

void ResultTable::addGroupEntries(QMenu& menu) {
    if (m_model->isGrouped()) {
        menu.addAction(Tr::tr("Open All Groups"), this, [this] { setAllOpen(true); });
        menu.addAction(Tr::tr("Close All Groups"), this, [this] { setAllOpen(false); });
        menu.addSeparator();
    }
    auto* choices = new QActionGroup(&menu);
    for (int place = -1; place < std::min(m_model->columns().size(), mostColumnsInMenu); ++place) {
        const Column column = m_model->columns().value(place, {.title = Tr::tr("No Groups")});
        QAction* action = choices->addAction(menu.addAction(asMenuText(column.title), this, [this, key = column.key] {
            groupBy(key);
            m_view->setFocus();
        }));
        action->setCheckable(true);
        action->setChecked(place == arranged()->groupColumn);
    }
}

void ResultTable::addColumnEntries(QMenu& menu) {
    const auto addSwitch = [&](const QString& text, bool isOn, const std::function<void(bool)>& set) {
        QAction* action = menu.addAction(text, this, [this, set, isOn] {
            set(!isOn);
            if (!m_arranging.isRunning()) {
                present({.rows = rows(), .arranged = arranged(), .error = m_filterError});
            }
        });
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    const QList<Column> columns = m_model->columns();
    addSwitch(Tr::tr("Wrap Long Texts"), ColumnLayout::wraps(columns),
              [columns](bool on) { ColumnLayout::setWraps(columns, on); });
    menu.addSeparator();
    for (int place = 0; place < std::min(columns.size(), mostColumnsInMenu); ++place) {
        addSwitch(asMenuText(columns[place].title), shownColumns().contains(place),
                  [columns, place](bool on) { ColumnLayout::setShown(columns, place, on); });
    }
}

void ResultTable::showGroupMenu() {
    QMenu* menu = passingMenu(this);
    addGroupEntries(*menu);
    popUpUnder(*menu, *m_groupButton);
}

void ResultTable::showColumnMenu() {
    QMenu* menu = passingMenu(this);
    addColumnEntries(*menu);
    popUpUnder(*menu, *m_columnButton);
}

void ResultTable::showHeaderMenu(const QPoint& position) {
    QMenu* menu = passingMenu(this);
    if (const int section = m_view->horizontalHeader()->logicalIndexAt(position); section >= 0) {
        const Column column = m_model->columnAt(section);
        menu->addAction(Tr::tr("Sort Ascending"), this, [this, column] { sortBy(column.key, Qt::AscendingOrder); });
        menu->addAction(Tr::tr("Sort Descending"), this, [this, column] { sortBy(column.key, Qt::DescendingOrder); });
        menu->addAction(asMenuText(Tr::tr("Group by %1").arg(column.title)), this,
                        [this, column] { groupBy(column.key); });
        menu->addSeparator();
    }
    addColumnEntries(*menu);
    menu->popup(m_view->horizontalHeader()->mapToGlobal(position));
}

} // namespace lw::views

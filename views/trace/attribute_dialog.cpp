#include "views/trace/attribute_dialog.h"

#include "core/base/tr.h"
#include "core/base/typed_number.h"
#include "core/engines/graphs/methods/methods.h"
#include "views/widgets/parts.h"

#include <QHeaderView>
#include <QPushButton>

namespace lw::views {
namespace {

enum RuleColumn : quint8 {
    NameColumn,
    KindColumn,
    MapColumn,
    WeightColumn,
    ToleranceColumn,
    SimilarColumn,
    RuleColumnCount
};

QString ruleName(graphs::Kind kind, const QString& name) {
    return keyOf(kind) + u':' + name;
}

} // namespace

AttributeDialog::AttributeDialog(const graphs::BySide<graphs::SharedGraph>& graphs, const QVariantMap& settings,
                                 QWidget* parent)
    : QDialog(parent), m_table(new QTableWidget(0, RuleColumnCount)), m_banner(new Banner) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Attributes"));
    m_table->setAccessibleName(Tr::tr("Rules on attributes"));
    m_table->setHorizontalHeaderLabels({Tr::tr("Compare"), Tr::tr("Attribute of"), Tr::tr("Renamed to"),
                                        Tr::tr("Weight"), Tr::tr("Tolerance"), Tr::tr("Similar spellings")});
    m_table->verticalHeader()->hide();
    m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    for (const graphs::Kind kind : graphs::kinds) {
        for (const graphs::Side side : graphs::sides) {
            for (const graphs::Attribute& attribute : graphs[side]->attributes[kind]) {
                if (side == graphs::Side::Original || !graphs.original->attribute(kind, attribute.name)) {
                    addRow({kind, attribute.name, !attribute.isIncidental}, settings);
                }
            }
        }
    }
    m_table->resizeColumnsToContents();
    m_table->horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    auto* buttons = dialogButtons(*this);
    QVBoxLayout* column = columnOf(
        {m_banner, m_table,
         mutedLabel(Tr::tr(
             "A node or edge counts as matched only if all ticked attributes are equal; otherwise it is modified. "
             "Numbers may differ by their tolerance. A weight above 1 makes an attribute count more in finding pairs. "
             "If the new version calls an attribute differently, enter that name under \"Renamed to\".")),
         buttons});
    column->setSpacing(spacing::medium);
    setLayout(padded(column));
    resize((QSize(44, 32) * fontMetrics().height()).boundedTo(parent->window()->size() * 0.95));
}

void AttributeDialog::addRow(const Row& row, const QVariantMap& settings) {
    const QString name = ruleName(row.kind, row.name);
    const auto listed = [&](const QString& key) { return settings.value(key).toStringList().contains(name); };
    const auto valueIn = [&](const QString& key) {
        for (const QString& rule : settings.value(key).toStringList()) {
            if (rule.section(u'=', 0, -2) == name) {
                return rule.section(u'=', -1);
            }
        }
        return QString();
    };
    const auto numberIn = [&](const QString& key) {
        const QString stored = valueIn(key);
        return stored.isEmpty() ? stored : asTypedNumber(stored.toDouble());
    };
    const int place = m_table->rowCount();
    m_table->insertRow(place);
    m_rows.push_back(row);
    int column = 0;
    for (const QString& text : {row.name, row.kind == graphs::Kind::Node ? Tr::tr("nodes") : Tr::tr("edges"),
                                valueIn(keys::map), numberIn(keys::weight), numberIn(keys::tolerance), QString()}) {
        auto* cell = new QTableWidgetItem(text);
        cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column >= MapColumn && column <= ToleranceColumn));
        m_table->setItem(place, column++, cell);
    }
    const bool isCompared = row.isComparedByDefault ? !listed(keys::ignore) : listed(keys::compare);
    m_table->item(place, NameColumn)->setCheckState(isCompared ? Qt::Checked : Qt::Unchecked);
    m_table->item(place, SimilarColumn)->setCheckState(listed(keys::similar) ? Qt::Checked : Qt::Unchecked);
}

QVariantMap AttributeDialog::rules() const {
    QMap<QString, QStringList> lists;
    for (int place = 0; place < m_table->rowCount(); ++place) {
        const Row& row = m_rows[std::size_t(place)];
        const QString name = ruleName(row.kind, row.name);
        const bool isCompared = m_table->item(place, NameColumn)->checkState() == Qt::Checked;
        if (isCompared != row.isComparedByDefault) {
            lists[isCompared ? keys::compare : keys::ignore] << name;
        }
        if (m_table->item(place, SimilarColumn)->checkState() == Qt::Checked) {
            lists[keys::similar] << name;
        }
        for (const auto& [column, key] :
             {std::pair(MapColumn, keys::map), {WeightColumn, keys::weight}, {ToleranceColumn, keys::tolerance}}) {
            const QString text = m_table->item(place, column)->text().trimmed();
            if (!text.isEmpty() && isCompared) {
                lists[key] << name + u'=' +
                                  (column == MapColumn ? text : QString::number(readTypedNumber(text), 'g', 15));
            }
        }
    }
    QVariantMap all;
    for (const Parameter& parameter : graphs::attributeParameters()) {
        all.insert(parameter.key, lists.contains(parameter.key) ? QVariant(lists[parameter.key]) : QVariant());
    }
    return all;
}

void AttributeDialog::accept() {
    // Takes in what is still being typed.
    m_table->setCurrentItem(nullptr);
    if (const Outcome outcome = attempt([&] { graphs::comparisonSettingsOf(rules()); }); outcome.error) {
        m_banner->showMessage(Banner::Kind::Failure, outcome.error->message());
        return;
    }
    QDialog::accept();
}

} // namespace lw::views

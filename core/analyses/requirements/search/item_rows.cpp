#include "core/analyses/requirements/search/item_rows.h"

#include "core/base/tr.h"
#include "core/io/tables/dates.h"

namespace lw::analyses {
namespace {

enum ItemColumn : quint8 { ItemId, ItemName, ItemText, ItemCreated, ItemComponent, ItemSource, FirstFurtherColumn };

void visitText(const QString& text, const Rows::Visit& visit) {
    if (!text.isEmpty()) {
        visit(&text);
    }
}

/// Finding the columns that are empty takes a walk through all the items.
QList<lists::Column> columnsOfItems(const requirements::ItemSet& items, bool hidesEmpty) {
    using enum lists::Column::Kind;
    const auto lacks = [&](const auto& has) { return hidesEmpty && std::ranges::none_of(items.all(), has); };
    QList<lists::Column> all{
        {"id", Tr::tr("Id")},
        {"name", Tr::tr("Name"), Long, {}, lacks([](const auto& item) { return !item.name.isEmpty(); })},
        {"text", Tr::tr("Text"), Long},
        {"created", Tr::tr("Created"), Time, Tr::tr("When the item was created, in UTC."),
         lacks([](const auto& item) { return item.createdAt.has_value(); })},
        {"component", Tr::tr("Component"), Short, {}, lacks([](const auto& item) {
             return !item.components.isEmpty();
         })},
        {.key = "source", .title = Tr::tr("Source"), .isOptional = lacks([&](const auto& item) {
                                                         return item.key.source != items.all().front().key.source;
                                                     })}};
    lists::appendFields(all, mapped(items.fieldNames(), [](const QString& name) { return lists::Column{name, name}; }),
                        "item");
    return all;
}

} // namespace

QList<lists::Column> ItemRows::columns() const {
    return columnsOfItems(*m_items, true);
}

void ItemRows::appendAsFields(QList<lists::Column>& others) const {
    QList<lists::Column> fields = columnsOfItems(*m_items, false);
    for (lists::Column& field : fields) {
        field.isOptional = true;
        // Such a cell may hold the times of several items, and so is a text.
        field.kind = field.kind == lists::Column::Kind::Time ? lists::Column::Kind::Short : field.kind;
    }
    lists::appendFields(others, fields, "item");
}

QVariant ItemRows::cell(qsizetype row, int column) const {
    if (column == ItemId) {
        return m_items->label(requirements::ItemIndex(row));
    }
    if (column == ItemCreated) {
        return at(row).createdAt ? io::dateTimeOf(*at(row).createdAt) : QVariant();
    }
    QStringList texts;
    visitValues(row, column, [&](const lists::Value& value) { texts << lists::textOf(value); });
    return texts.join("; ");
}

void ItemRows::visitValues(qsizetype row, int column, const Visit& visit) const {
    const requirements::Item& item = at(row);
    switch (column) {
    case ItemId:
        if (const QString& label = m_items->label(requirements::ItemIndex(row)); !label.endsWith(item.key.id)) {
            visitText(label, visit);
        }
        return visitText(item.key.id, visit);
    case ItemName:
        return visitText(item.name, visit);
    case ItemText:
        return visitText(item.text, visit);
    case ItemCreated:
        return item.createdAt ? visit(lists::Moment{*item.createdAt}) : void();
    case ItemComponent:
        std::ranges::for_each(item.components, [&](const QString& component) { visitText(component, visit); });
        return;
    case ItemSource:
        return visitText(item.key.source, visit);
    default:
        const QString& name = m_items->fieldNames().at(column - FirstFurtherColumn);
        for (const requirements::Field& field : item.fields) {
            if (field.name.size() == name.size() && field.name.compare(name, Qt::CaseInsensitive) == 0) {
                visitText(field.value, visit);
            }
        }
    }
}

Rows::Reader ItemRows::reader(int column) const {
    return [this, column](qsizetype row, const Visit& visit) { visitValues(row, column, visit); };
}

Rows::Reader ItemRows::wordReader() const {
    return [this](qsizetype row, const Visit& visit) {
        for (const int column : {ItemId, ItemName, ItemComponent, ItemText}) {
            visitValues(row, column, visit);
        }
        for (const requirements::Field& field : at(row).fields) {
            visitText(field.value, visit);
        }
    };
}

lists::CommonOpenings openingsOfTitles(const requirements::ItemSet& items) {
    QStringList sample;
    for (std::size_t at = 0; at < items.size(); at += items.size() / lists::CommonOpenings::sampleSize + 1) {
        sample << items.all()[at].title();
    }
    return lists::CommonOpenings(sample);
}

} // namespace lw::analyses

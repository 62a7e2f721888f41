#include "core/engines/requirements/ranking/scope.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"

namespace lw::requirements {
namespace {

/// The first few different values of a field, for a message.
QStringList sampleOfValues(const ItemSet& items, const QString& field) {
    constexpr qsizetype most = 12;
    constexpr qsizetype longest = 60;
    QStringList sample;
    for (const Item& item : items.all()) {
        for (const QString& value : item.valuesOf(field)) {
            const QString shown = value.left(longest).simplified();
            if (shown.isEmpty() || sample.contains(shown)) {
                continue;
            }
            if (sample.size() == most) {
                return sample << QStringLiteral("…");
            }
            sample << shown;
        }
    }
    return sample;
}

bool holds(const Item& item, const QString& field, const QString& value) {
    return std::ranges::any_of(item.valuesOf(field), [&](const QString& held) {
        return QStringView(held).trimmed().compare(value, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

Scope Scope::everything(const ItemSet& items) {
    Scope scope{.candidates = std::vector<bool>(items.size(), true)};
    scope.queries.reserve(items.size());
    std::ranges::copy(items.indices(), std::back_inserter(scope.queries));
    return scope;
}

std::vector<ItemIndex> Scope::candidateItems() const {
    std::vector<ItemIndex> items;
    for (std::size_t item = 0; item < candidates.size(); ++item) {
        if (candidates[item]) {
            items.push_back(ItemIndex(item));
        }
    }
    return items;
}

Scope Scope::reversed() const {
    Scope scope{.queries = candidateItems(), .candidates = std::vector<bool>(candidates.size())};
    for (const ItemIndex query : queries) {
        scope.candidates[position(query)] = true;
    }
    return scope;
}

bool meets(const Item& item, const QString& condition) {
    return condition.contains(u'=') &&
           holds(item, condition.section(u'=', 0, 0).trimmed(), condition.section(u'=', 1).trimmed());
}

std::vector<ItemIndex> itemsWhere(const ItemSet& items, const QString& condition) {
    const QStringList fields = QStringList{"id", "source", "component"} + items.fieldNames();
    const QString field = condition.section(u'=', 0, 0).trimmed();
    const QString value = condition.section(u'=', 1).trimmed();
    const bool isComparison = !field.isEmpty() && QStringView(u"!<>").contains(field.back());
    if (!condition.contains(u'=') || field.isEmpty() ||
        (isComparison && !fields.contains(field, Qt::CaseInsensitive))) {
        throw Error(
            Tr::tr("\"%1\" is not of the form FIELD=VALUE. The fields are: %2.").arg(condition, fields.join(", ")));
    }
    if (!fields.contains(field, Qt::CaseInsensitive)) {
        throw Error(Tr::tr("There is no field \"%1\". The fields are: %2.").arg(field, fields.join(", ")));
    }
    auto picked = filtered<std::vector<ItemIndex>>(items.indices(),
                                                   [&](ItemIndex index) { return holds(items[index], field, value); });
    if (picked.empty()) {
        const QStringList sample = sampleOfValues(items, field);
        throw Error(
            sample.isEmpty()
                ? Tr::tr("No item has a value in the field %1.").arg(field)
                : Tr::tr("No item has \"%1\" as its %2. The values are: %3.").arg(value, field, sample.join(", ")));
    }
    return picked;
}

} // namespace lw::requirements

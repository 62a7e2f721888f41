#include "views/requirements/item_filter.h"

#include "core/base/tr.h"

namespace lw::views {

bool namesField(const FilterTerm& term, const QString& key, const QString& title) {
    return QStringList{key, title}.contains(term.field, Qt::CaseInsensitive);
}

std::vector<bool> itemsMeeting(const requirements::ItemSet& items, const FilterTerm& term, const Progress& progress) {
    const QStringList fields = QStringList{"id", "source", "component"} + items.fieldNames();
    QString field = term.field;
    for (const auto& [key, title] : {std::pair("source", Tr::tr("Source")), {"component", Tr::tr("Component")}}) {
        if (!fields.contains(field, Qt::CaseInsensitive) && namesField(term, key, title)) {
            field = key;
        }
    }
    const bool inField = fields.contains(field, Qt::CaseInsensitive);
    const bool inName = namesField(term, "name", Tr::tr("Name"));
    const bool inText = namesField(term, "text", Tr::tr("Text"));
    const QStringMatcher matcher(inField || inName || inText ? term.word : term.whole, Qt::CaseInsensitive);
    const auto occursIn = [&](const QString& text) { return matcher.indexIn(text) >= 0; };

    std::vector<bool> meets;
    for (const requirements::Item& item : items.all()) {
        progress.checkpoint();
        if (inField) {
            meets.push_back(std::ranges::any_of(item.valuesOf(field), occursIn));
        } else if (inName || inText) {
            meets.push_back(occursIn(inName ? item.name : item.text));
        } else {
            meets.push_back(occursIn(item.key.id) || occursIn(item.name) || occursIn(item.text) ||
                            std::ranges::any_of(item.components, occursIn) ||
                            std::ranges::any_of(item.fields, occursIn, &requirements::Field::value));
        }
    }
    return meets;
}

} // namespace lw::views

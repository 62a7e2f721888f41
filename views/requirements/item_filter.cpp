#include "views/requirements/item_filter.h"

namespace lw::views {

std::vector<bool> itemsMeeting(const requirements::ItemSet& items, const FilterTerm& term, const Progress& progress) {
    const QStringList fields = QStringList{"id", "source", "component"} + items.fieldNames();
    const bool inField = fields.contains(term.field, Qt::CaseInsensitive);
    const bool inName = term.field.compare(u"name", Qt::CaseInsensitive) == 0;
    const bool inText = term.field.compare(u"text", Qt::CaseInsensitive) == 0;
    const QStringMatcher matcher(inField || inName || inText ? term.word : term.whole, Qt::CaseInsensitive);
    const auto occursIn = [&](const QString& text) { return matcher.indexIn(text) >= 0; };

    std::vector<bool> meets;
    for (const requirements::Item& item : items.all()) {
        progress.checkpoint();
        if (inField) {
            meets.push_back(std::ranges::any_of(item.valuesOf(term.field), occursIn));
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

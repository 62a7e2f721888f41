#include "core/engines/rf2/diff.h"

#include <algorithm>
#include <numeric>

namespace lw::rf2 {

qint64 Totals::realChanges() const {
    return std::accumulate(byChange.begin() + std::size_t(Change::New), byChange.end(), qint64(0));
}

qint64 Totals::previousActive() const {
    return of(Change::Unchanged) + of(Change::Renumbered) + of(Change::Inactivated) + of(Change::Regrouped) +
           of(Change::Module);
}

Date Diff::laterDate() const {
    return isComparison ? std::max(static_cast<const Release&>(current()).date, terminology().laterDate) : Date::None;
}

const ConceptDiff* Diff::find(Sctid source) const {
    const auto found = std::ranges::lower_bound(concepts, source, {}, &ConceptDiff::source);
    return found != concepts.end() && found->source == source ? &*found : nullptr;
}

Row Diff::outcomeOf(const Link& link) const {
    Row row = rowOf(link);
    if (isComparison) {
        row.active = row.active && link.current != noRow;
        return row;
    }
    if (!isRealChange(link.change)) {
        return previous()[link.previous];
    }
    row.group = link.group;
    row.active = row.active && link.change != Change::Inactivated;
    if (link.previous != noRow) {
        row.id = previous()[link.previous].id;
    } else if (link.step != Step::SameId) {
        row.id = Sctid::None;
    }
    if (settings.extensionModule != Sctid::None) {
        row.module = settings.extensionModule;
    } else if (row.module == Sctid::None) {
        row.module = link.previous != noRow ? previous()[link.previous].module : settings.defaultModule;
    }
    return row;
}

QString Diff::spell(Sctid destination) const {
    const QString text = current().table.values.spell(destination);
    return text.isEmpty() ? previous().table.values.spell(destination) : text;
}

QString Diff::nameOf(Sctid id) const {
    const QString term = terminology().termOf(id);
    return term.isEmpty() ? spell(id) : QStringLiteral("%1 |%2|").arg(toText(id), term);
}

} // namespace lw::rf2

#include "core/engines/rf2/diff.h"

#include <algorithm>
#include <numeric>

namespace lw::rf2 {
namespace {

Sctid moduleOfConcept(const Diff& diff, Sctid id) {
    const ConceptState* state = diff.terminology().find(id);
    return state ? state->module : Sctid::None;
}

Sctid moduleOfNewRow(const Diff& diff, Sctid source) {
    const Sctid own = moduleOfConcept(diff, source);
    return diff.settings.defaultModule == known::coreModule && own != Sctid::None ? own : diff.settings.defaultModule;
}

/// Takes the first of these that is the extension's: the module that the classifier names, that of the published row,
/// and that of the source concept. A row of a base concept goes into the main module, unless it names a concept that
/// only another module may refer to.
Sctid moduleInExtension(const Diff& diff, const Link& link) {
    const Extension& extension = diff.extension();
    const Row& row = diff.rowOf(link);
    const Sctid published = link.previous != noRow ? diff.previous()[link.previous].module : Sctid::None;
    const Sctid ofSource = moduleOfConcept(diff, row.source);
    for (const Sctid module : {row.isUntouched ? published : row.module, published, ofSource}) {
        if (extension.owns(module)) {
            return module;
        }
    }
    if (ofSource == Sctid::None && namespaceOf(row.source) != Namespace::International) {
        for (const RowIndex at : diff.previous().active.rowsOf(row.source)) {
            if (extension.owns(diff.previous()[at].module)) {
                return diff.previous()[at].module;
            }
        }
    }
    const auto& dependencies = diff.terminology().dependencies;
    const auto reached = dependencies.find(extension.mainModule);
    for (const Sctid id : {row.member.destination, row.member.type}) {
        const Sctid module = moduleOfConcept(diff, id);
        if (extension.owns(module) && reached != dependencies.end() && !reached->second.contains(module)) {
            return module;
        }
    }
    return extension.mainModule != Sctid::None ? extension.mainModule : known::coreModule;
}

} // namespace

qint64 Totals::realChanges() const {
    return std::accumulate(byChange.begin() + std::size_t(Change::New), byChange.end(), qint64(0));
}

qint64 Totals::previousActive() const {
    return of(Change::Unchanged) + of(Change::Renumbered) + of(Change::Inactivated) + of(Change::Regrouped) +
           of(Change::Module);
}

Date Diff::laterDate() const {
    return isComparison ? std::max(static_cast<const Release&>(current()).ownDate, terminology().laterDate)
                        : Date::None;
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
    if (extension().exists) {
        row.module = moduleInExtension(*this, link);
    } else if (row.module == Sctid::None) {
        row.module = link.previous != noRow ? previous()[link.previous].module : moduleOfNewRow(*this, row.source);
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

#include "views/rf2/concept_rows.h"

#include "views/rf2/concept_sheet.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

enum class ConceptColumn : quint8 { Verdict, Id, Term, Changes };

bool meetsFacets(const rf2::Diff& diff, const rf2::ConceptDiff& part, const Facets& facets) {
    if (!facets.change && !facets.step && !facets.module) {
        return true;
    }
    return std::ranges::any_of(diff.linksOf(part), [&](const rf2::Link& link) {
        return (facets.change ? link.change == *facets.change : isRealChange(link.change)) &&
               (!facets.step || link.step == *facets.step) &&
               (!facets.module || diff.outcomeOf(link).module == *facets.module);
    });
}

bool isListed(const analyses::ReleaseRun& run, const rf2::ConceptDiff& part, Stage stage,
              std::optional<ReleaseList> list, const Facets& facets) {
    if (list) {
        return list == ReleaseList::All || run.review.pins.contains(part.source);
    }
    return part.reallyChanges() ? isAt(stage, run.standingOf(part.source))
                                : stage == Stage::All && facets.change == rf2::Change::Renumbered;
}

bool namesId(const rf2::Diff& diff, rf2::Sctid source, rf2::Sctid id) {
    const rf2::ConceptDiff* part = diff.find(source);
    return part && std::ranges::any_of(diff.linksOf(*part), [&](const rf2::Link& link) {
               const rf2::Row& row = diff.rowOf(link);
               return row.member.destination == id || row.member.type == id || (diff.isComparison && row.id == id);
           });
}

} // namespace

Mark markOfConcept(const analyses::ReleaseRun& run, rf2::Sctid source) {
    const rf2::ConceptDiff* part = run.diff->find(source);
    return part && part->reallyChanges() ? markOf(run.standingOf(source)) : Mark::None;
}

QString changesText(const rf2::Diff& diff, rf2::Sctid source) {
    const rf2::ConceptDiff* part = diff.find(source);
    if (!part || !part->reallyChanges()) {
        return part && part->has(rf2::Change::Renumbered) ? Tr::tr("only renumbered") : Tr::tr("unchanged");
    }
    QStringList counts;
    for (auto kind = std::size_t(rf2::Change::New); kind < rf2::changeCount; ++kind) {
        if (const auto change = rf2::Change(kind); part->has(change)) {
            counts << Tr::tr("%1 %2").arg(
                countText(std::ranges::count(diff.linksOf(*part), change, &rf2::Link::change)), changeTag(change));
        }
    }
    return counts.join(", ");
}

QString shortName(const rf2::Diff& diff, rf2::Sctid id) {
    QString term = diff.terminology().termOf(id);
    if (term.isEmpty()) {
        return id == rf2::known::isA ? Tr::tr("Is a") : diff.spell(id);
    }
    return term;
}

ConceptRows::Sources ConceptRows::select(const analyses::ReleaseRun& run, Stage stage, std::optional<ReleaseList> list,
                                         const Facets& facets, const Progress& progress) {
    std::vector<rf2::Sctid> sources;
    for (const rf2::ConceptDiff& part : run.diff->concepts) {
        progress.checkpoint();
        if (isListed(run, part, stage, list, facets) && meetsFacets(*run.diff, part, facets)) {
            sources.push_back(part.source);
        }
    }
    return std::make_shared<const std::vector<rf2::Sctid>>(std::move(sources));
}

QList<Column> ConceptRows::columns() const {
    return {{Tr::tr("Verdict"), Column::Kind::Mark},
            {Tr::tr("Concept"), Column::Kind::Short},
            {Tr::tr("Term"), Column::Kind::Long, Tr::tr("From the description files, if the inputs have any.")},
            {Tr::tr("Changes"), Column::Kind::Long}};
}

QVariant ConceptRows::cell(qsizetype row, int column) const {
    switch (ConceptColumn(column)) {
    case ConceptColumn::Verdict:
        return markLabel(mark(row));
    case ConceptColumn::Id:
        return toText(at(row));
    case ConceptColumn::Term:
        return m_run->diff->terminology().termOf(at(row));
    case ConceptColumn::Changes:
        return changesText(*m_run->diff, at(row));
    }
    return {};
}

Mark ConceptRows::mark(qsizetype row) const {
    return markOfConcept(*m_run, at(row));
}

Remark ConceptRows::remark(qsizetype row) const {
    return {.note = m_run->review.of(at(row)).note};
}

Rows::Test ConceptRows::testFor(const FilterTerm& term, const Progress& progress) const {
    if (!term.field.isEmpty()) {
        return Rows::testFor(term, progress);
    }
    const rf2::Diff& diff = *m_run->diff;
    const rf2::Sctid id = rf2::parseSctid(term.word);
    const rf2::RowIndex published = diff.previous().find(id);
    const rf2::Sctid owner = published == rf2::noRow ? rf2::Sctid::None : diff.previous()[published].source;
    return [this, &diff, id, owner, word = term.word](qsizetype row) {
        const auto has = [&](ConceptColumn column) {
            return cell(row, int(column)).toString().contains(word, Qt::CaseInsensitive);
        };
        return has(ConceptColumn::Id) || has(ConceptColumn::Term) ||
               m_run->review.of(at(row)).note.contains(word, Qt::CaseInsensitive) || at(row) == owner ||
               (id != rf2::Sctid::None && namesId(diff, at(row), id));
    };
}

} // namespace lw::views

#include "core/analyses/rf2/concept_rows.h"

#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"

namespace lw::analyses {
namespace {

enum class ConceptColumn : quint8 {
    Verdict,
    Id,
    Term,
    Changes,
    Lost,
    Gained,
    Descendants,
    Note,
    OfConcept,
    Change,
    Step,
    Module,
    Type,
    Destination
};

template <typename Kind>
QList<Parameter::Choice> choicesOf(std::size_t count) {
    QList<Parameter::Choice> choices;
    for (std::size_t at = 0; at < count; ++at) {
        choices.append({wordingOf(Kind(at)).key, wordingOf(Kind(at)).label});
    }
    return choices;
}

void visitRelationship(const rf2::Diff& diff, const rf2::Link& link, ConceptColumn column, const Rows::Visit& visit) {
    if (column == ConceptColumn::Change || column == ConceptColumn::Step) {
        visit(QStringView((column == ConceptColumn::Change ? wordingOf(link.change) : wordingOf(link.step)).label));
        return;
    }
    const rf2::Row row = diff.outcomeOf(link);
    const rf2::Sctid id = std::array{row.module, row.member.type, row.member.destination}.at(
        std::size_t(column) - std::size_t(ConceptColumn::Module));
    visit(QStringView(diff.spell(id)));
    if (const QString term = diff.terminology().termOf(id); !term.isEmpty()) {
        visit(QStringView(term));
    }
}

bool namesId(const rf2::Diff& diff, rf2::Sctid source, rf2::Sctid id) {
    const rf2::ConceptDiff* part = diff.find(source);
    return part && std::ranges::any_of(diff.linksOf(*part), [&](const rf2::Link& link) {
               const rf2::Row& row = diff.rowOf(link);
               return row.member.destination == id || row.member.type == id || (diff.isComparison && row.id == id);
           });
}

/// Returns what happens to the concept as a whole, and then to its relationships.
QString allChangesText(const rf2::Diff& diff, rf2::Sctid source) {
    const QString whole = conceptChangesText(diff, source);
    if (whole.isEmpty()) {
        return changesText(diff, source);
    }
    return diff.find(source)->rowsChange() ? whole + "; " + changesText(diff, source) : whole;
}

quint32 countIn(const rf2::Impact& impact, ConceptColumn column) {
    return std::array{impact.lost, impact.gained, impact.descendants}.at(std::size_t(column) -
                                                                         std::size_t(ConceptColumn::Lost));
}

} // namespace

QString changeTag(rf2::Change change) {
    return std::array{Tr::tr("unchanged"),      Tr::tr("renumbered"),  Tr::tr("new"),
                      Tr::tr("inactivated"),    Tr::tr("reactivated"), Tr::tr("regrouped"),
                      Tr::tr("module changed"), Tr::tr("additional"),  Tr::tr("id replaced"),
                      Tr::tr("id missing")}
        .at(std::size_t(change));
}

Mark markOfConcept(const ReleaseRun& run, rf2::Sctid source) {
    const rf2::ConceptDiff* part = run.diff->find(source);
    return part && part->reallyChanges() ? markOf(run.standingOf(source)) : Mark::None;
}

QString changesText(const rf2::Diff& diff, rf2::Sctid source) {
    const rf2::ConceptDiff* part = diff.find(source);
    if (!part || !part->rowsChange()) {
        return part && part->has(rf2::Change::Renumbered) ? Tr::tr("only renumbered") : Tr::tr("unchanged");
    }
    QStringList counts;
    for (auto kind = std::size_t(rf2::Change::New); kind < rf2::changeCount; ++kind) {
        if (const auto change = rf2::Change(kind); part->has(change)) {
            counts << Tr::tr("%1 %2").arg(
                QLocale().toString(std::ranges::count(diff.linksOf(*part), change, &rf2::Link::change)),
                changeTag(change));
        }
    }
    return counts.join(", ");
}

QString conceptChangesText(const rf2::Diff& diff, rf2::Sctid source) {
    const rf2::ConceptDiff* part = diff.find(source);
    const auto labelOf = [](rf2::ConceptChange change) { return wordingOf(change).label; };
    return part ? mapped(part->conceptChanges.list(), labelOf).join("; ") : QString();
}

QString shortName(const rf2::Diff& diff, rf2::Sctid id) {
    QString term = diff.terminology().termOf(id);
    if (term.isEmpty()) {
        return id == rf2::known::isA ? Tr::tr("Is a") : diff.spell(id);
    }
    return term;
}

QList<lists::Column> ConceptRows::columns() const {
    using enum lists::Column::Kind;
    const bool isStill = m_run->diff->hierarchy->losing + m_run->diff->hierarchy->gaining == 0;
    QList<lists::Column> all{
        lists::verdictColumn(),
        {"concept", Tr::tr("Concept")},
        {"term", Tr::tr("Term"), Long, Tr::tr("The concept's name in the description files."),
         m_run->diff->terminology().terms.empty()},
        {"changes", Tr::tr("Changes"), Long,
         Tr::tr("What happens to the concept as a whole, and how many of its relationships change in which way.")},
        {"ancestors_lost", Tr::tr("Ancestors lost"), Count,
         Tr::tr("How many of the concept's ancestors in the previous release are no longer its ancestors."), isStill},
        {"ancestors_gained", Tr::tr("Gained"), Count,
         Tr::tr("How many ancestors the concept has now that it did not have in the previous release."), isStill},
        {"descendants_affected", Tr::tr("Descendants"), Count,
         Tr::tr("If the concept moves in the hierarchy: how many of its descendants lose or gain ancestors."), isStill},
        lists::noteColumn(),
        {"concept_change",
         Tr::tr("Change to the concept"),
         Long,
         {},
         true,
         choicesOf<rf2::ConceptChange>(rf2::conceptChangeCount)},
        {"change", Tr::tr("Kind of change"), Short, {}, true, choicesOf<rf2::Change>(rf2::changeCount)},
        {"step", Tr::tr("How it was matched"), Long, {}, true, choicesOf<rf2::Step>(rf2::stepCount)},
        {"module", Tr::tr("Module"), Long, Tr::tr("The modules of the changed relationships."), true},
        {"type", Tr::tr("Type"), Long, Tr::tr("The types of the changed relationships."), true},
        {"destination", Tr::tr("Destination"), Long, Tr::tr("The destinations of the changed relationships."), true}};
    for (lists::Column& column : std::span(all).subspan(std::size_t(ConceptColumn::Change))) {
        column.isOfParts = true;
    }
    return all;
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
        return allChangesText(*m_run->diff, at(row));
    case ConceptColumn::Lost:
    case ConceptColumn::Gained:
    case ConceptColumn::Descendants:
        return qint64(countIn(m_run->diff->hierarchy->impactOn(at(row)), ConceptColumn(column)));
    case ConceptColumn::Note:
        return remark(row).note;
    default:
        return joinedValues(row, column);
    }
}

Mark ConceptRows::mark(qsizetype row) const {
    return markOfConcept(*m_run, at(row));
}

Remark ConceptRows::remark(qsizetype row) const {
    return {.note = m_run->review.of(at(row)).note};
}

Rows::Reader ConceptRows::reader(int column) const {
    if (ConceptColumn(column) < ConceptColumn::OfConcept) {
        return Rows::reader(column);
    }
    if (ConceptColumn(column) == ConceptColumn::OfConcept) {
        return [this](qsizetype row, const Visit& visit) {
            const rf2::ConceptDiff* part = m_run->diff->find(at(row));
            for (const rf2::ConceptChange change : (part ? part->conceptChanges : rf2::ConceptChanges()).list()) {
                visit(&wordingOf(change).label);
            }
        };
    }
    return [this, column](qsizetype row, const Visit& visit) {
        const rf2::Diff& diff = *m_run->diff;
        const rf2::ConceptDiff* part = diff.find(at(row));
        for (const rf2::Link& link : part ? diff.linksOf(*part) : std::span<const rf2::Link>()) {
            if (isRealChange(link.change) || (link.change == rf2::Change::Renumbered && !part->rowsChange())) {
                visitRelationship(diff, link, ConceptColumn(column), visit);
            }
        }
    };
}

Rows::Reader ConceptRows::wordReader() const {
    return [this](qsizetype row, const Visit& visit) {
        for (const ConceptColumn column :
             {ConceptColumn::Id, ConceptColumn::Term, ConceptColumn::Changes, ConceptColumn::Note}) {
            visit(QStringView(cell(row, int(column)).toString()));
        }
    };
}

Rows::Test ConceptRows::alsoFinds(const QString& word) const {
    const rf2::Diff& diff = *m_run->diff;
    const rf2::Sctid id = rf2::parseSctid(word);
    if (id == rf2::Sctid::None) {
        return {};
    }
    const rf2::RowIndex published = diff.previous().find(id);
    const rf2::Sctid owner = published == rf2::noRow ? rf2::Sctid::None : diff.previous()[published].source;
    return [this, &diff, id, owner](qsizetype row) { return at(row) == owner || namesId(diff, at(row), id); };
}

Rows::Test ConceptRows::below(const QString& id, bool includesItself) const {
    return
        [this, isBelow = conceptsBelow(*m_run->diff, id, includesItself)](qsizetype row) { return isBelow(at(row)); };
}

std::function<bool(rf2::Sctid)> conceptsBelow(const rf2::Diff& diff, const QString& id, bool includesItself) {
    const rf2::HierarchyDiff& hierarchy = *diff.hierarchy;
    const rf2::Sctid top = rf2::parseSctid(id);
    const rf2::Node node = hierarchy.find(top);
    if (node == rf2::noNode && !diff.find(top) && !diff.terminology().find(top)) {
        throw Error(Tr::tr("Neither release has a concept with the id %1.").arg(id));
    }
    auto inside = node == rf2::noNode ? std::vector<bool>(hierarchy.ids.size()) : hierarchy.pair.descendantsOf(node);
    return [&hierarchy, top, includesItself, inside = std::move(inside)](rf2::Sctid source) {
        const rf2::Node place = hierarchy.find(source);
        return source == top ? includesItself : place != rf2::noNode && inside[place];
    };
}

std::function<bool(const rf2::ConceptDiff&)> conceptsWhere(const Where& where, const ReleaseRun& run,
                                                           const Progress& progress) {
    if (where.isEmpty()) {
        return {};
    }
    const auto sources = std::make_shared<std::vector<rf2::Sctid>>();
    for (const rf2::ConceptDiff& part : run.diff->concepts) {
        if (part.isAffected() || (run.diff->isComparison && part.has(rf2::Change::Renumbered))) {
            sources->push_back(part.source);
        }
    }
    const ConceptRows rows(std::make_shared<const ReleaseRun>(run), sources);
    auto passing =
        mapped<std::vector<rf2::Sctid>>(where.select(rows, progress), [&](quint32 row) { return rows.at(row); });
    return [passing = std::move(passing)](const rf2::ConceptDiff& part) {
        return std::ranges::binary_search(passing, part.source);
    };
}

QString ConceptRows::noteOnParts() const {
    return Tr::tr(
        "A concept passes a term if any of its changed relationships does, so two terms may be met by different ones.");
}

} // namespace lw::analyses

#include "core/analyses/bridges/own_tables.h"
#include "core/analyses/rf2/release_run.h"

namespace lw::analyses {
namespace {

/// In the new release; empty if its concept file was not given, or lacks the concept.
QString activityOf(const rf2::Terminology& terminology, rf2::Sctid id) {
    const rf2::ConceptState* state = terminology.hasNewConcepts ? terminology.find(id) : nullptr;
    return state ? yesOrNo(state->active) : QString();
}

/// Retiring a concept breaks the rows that point to it, though they do not change.
bool pointsToInactive(const rf2::Diff& diff, const rf2::ConceptDiff& part) {
    const rf2::Terminology& terminology = diff.terminology();
    return terminology.hasNewConcepts && std::ranges::any_of(diff.linksOf(part), [&](const rf2::Link& link) {
               const rf2::Row& row = diff.rowOf(link);
               const rf2::ConceptState* destination = terminology.find(row.member.destination);
               return row.active && destination && !destination->active;
           });
}

void addConceptRow(OwnTables& tables, const ReleaseRun& run, const rf2::ConceptDiff& part) {
    const rf2::Terminology& terminology = run.diff->terminology();
    const rf2::ConceptReview said = run.review.of(part.source);
    tables.add("concepts", {toText(part.source), {scopeOf(*run.diff), toText(part.source)}},
               {{"id", toText(part.source)},
                {"title", terminology.termOf(part.source)},
                {"active", activityOf(terminology, part.source)},
                {"changed", yesOrNo(part.reallyChanges())},
                {"previous_release", toText(run.diff->previous().date)}},
               {{"verdict", wordOf(said.verdict)},
                {"look_again", yesOrNo(run.standingOf(part.source) == Standing::Suspect)},
                {"note", said.note}});
}

void addRelationshipRow(OwnTables& tables, const rf2::Diff& diff, const rf2::Link& link) {
    const rf2::Row row = diff.outcomeOf(link);
    const rf2::Row* before = link.previous != rf2::noRow ? &diff.previous()[link.previous] : nullptr;
    const auto termOf = [&](rf2::Sctid id) {
        const QString term = diff.terminology().termOf(id);
        return term.isEmpty() ? diff.spell(id) : term;
    };
    const QStringList parts{toText(row.source), toText(row.member.type), diff.spell(row.member.destination),
                            QString::number(row.group)};
    const QString name = row.id == rf2::Sctid::None ? parts.join(u'/') : toText(row.id);
    tables.add("relationships", {name, {scopeOf(diff), name}},
               {{"id", toText(row.id)},
                {"title",
                 QStringList{termOf(row.source), termOf(row.member.type), termOf(row.member.destination)}.join(" → ")},
                {"source", parts[0]},
                {"type", parts[1]},
                {"destination", parts[2]},
                {"group", parts[3]},
                {"active", yesOrNo(row.active)},
                {"was_active", yesOrNo(before && before->active)},
                {"previous_group", before ? QString::number(before->group) : QString()},
                {"change", wordingOf(link.change).key},
                {"module", toText(row.module)},
                {"characteristic", toText(row.characteristic)},
                {"destination_active", activityOf(diff.terminology(), row.member.destination)},
                {"previous_release", toText(diff.previous().date)}},
               {{"step", wordingOf(link.step).key}});
}

} // namespace

LoadedData releaseRecords(const ReleaseRun& run, bool allConcepts, const Progress& progress) {
    const rf2::Diff& diff = *run.diff;
    const auto parts = filtered<std::vector<rf2::ConceptDiff>>(diff.concepts, [&](const rf2::ConceptDiff& part) {
        return allConcepts || part.reallyChanges() || pointsToInactive(diff, part);
    });
    OwnTables tables(RecordSource::Release, progress);
    for (const rf2::ConceptDiff& part : parts) {
        addConceptRow(tables, run, part);
    }
    for (const rf2::ConceptDiff& part : parts) {
        for (const rf2::Link& link : diff.linksOf(part)) {
            addRelationshipRow(tables, diff, link);
        }
    }
    if (parts.size() < diff.concepts.size()) {
        tables.note(Tr::tr("Only %1 of %2 concepts are checked, with all their rows: those that change or point to an "
                           "inactive concept.")
                        .arg(QString::number(parts.size()), QString::number(diff.concepts.size())));
    }
    if (!diff.terminology().hasNewConcepts) {
        tables.note(Tr::tr("Without the new release's concept file, it is not known which concepts are active."));
    }
    return tables.finish([scope = scopeOf(diff)](const rules::Record& record) {
        return ReleaseSubject{.scope = scope,
                              .source = rf2::parseSctid(fieldOf(record, record.group == "concepts" ? "id" : "source"))}
            .stored();
    });
}

} // namespace lw::analyses

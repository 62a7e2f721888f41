#include "core/analyses/rf2/concept_rows.h"
#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/upgrade.h"

namespace lw::analyses {
namespace {

QString headlineOf(const ReleaseRun& run) {
    const rf2::Totals& totals = run.diff->totals;
    const auto concepts = std::ssize(run.diff->concepts);
    if (totals.changedConcepts == 0) {
        return Tr::plural("No relationship of the %Ln {concept|concepts} changes.", concepts);
    }
    if (totals.realChanges() == 0) {
        return Tr::plural("%Ln of %L1 concepts {changes|change}, but no relationship does.", totals.changedConcepts)
            .arg(concepts);
    }
    const qint64 added = totals.of(rf2::Change::New);
    const qint64 inactivated = totals.of(rf2::Change::Inactivated);
    QStringList parts{Tr::plural("%Ln new {relationship|relationships}", added),
                      Tr::plural("%Ln inactivated", inactivated)};
    if (const qint64 others = totals.realChanges() - added - inactivated; others > 0) {
        parts << Tr::plural("%Ln otherwise changed", others);
    }
    return Tr::plural("%Ln of %L1 concepts {changes|change}, with %2.", totals.changedConcepts)
        .arg(concepts)
        .arg(joinedAsList(parts));
}

/// Says what the release does to the concepts and their hierarchy, and what could not be told about that.
void addImpact(const rf2::Diff& diff, Answer& answer) {
    const rf2::HierarchyDiff& hierarchy = *diff.hierarchy;
    if (const QStringList sentences = impactSentences(diff); !sentences.isEmpty()) {
        answer.limits << sentences.join(u' ');
    }
    if (const qint64 moved = diff.totals.of(rf2::ConceptChange::TopLevel); moved > 0) {
        answer.warnings << Tr::plural("%Ln {concept changes its|concepts change their} top-level hierarchy.", moved);
    }
    if (hierarchy.lacksBase) {
        answer.limits << Tr::tr("Ancestors were not compared, because the base edition is missing.");
    }
    if (hierarchy.tangled > 0) {
        answer.limits << Tr::plural(
            "%Ln {concept lies|concepts lie} on or below an is-a cycle, so {its|their} ancestors were not compared.",
            hierarchy.tangled);
    }
    if (hierarchy.root == rf2::noNode && hierarchy.losing + hierarchy.gaining > 0) {
        answer.limits << Tr::tr("No is-a leads to the root concept %1, so top-level hierarchies were not checked.")
                             .arg(toText(rf2::known::root));
    }
    if (diff.extension().isUpgrade()) {
        answer.limits << Tr::tr("What the base itself has moved is not counted. To see that too, run linkwright-cli "
                                "compare on the previous and the written release, with --base for each base.");
    }
    const rf2::Terminology& terminology = diff.terminology();
    if (!terminology.comparesStatus) {
        answer.limits << Tr::tr(
            "New, retired and redefined concepts are only found if both releases have a concept file.");
    }
    if (!terminology.comparesNames && !terminology.terms.empty()) {
        answer.limits << Tr::tr("Renamed concepts are only found if both releases have a description file.");
    }
}

/// Until there is a classifier's output, the only news is what a newer base means.
Answer answerBeforeClassifying(const ReleaseRun& run) {
    const rf2::Extension& extension = run.diff->extension();
    Answer answer{.headline = Tr::tr("Add a classifier's output to reconcile it with the previous release."),
                  .limits = rf2::extensionLines(*run.diff) + run.notableNotes};
    if (const auto rows = std::ssize(upgradeOf(*run.diff)); rows > 0 || extension.isUpgrade()) {
        answer.limits << answer.headline;
        answer.headline =
            Tr::plural("The base of %1 affects %Ln {relationship|relationships} of the extension.", rows)
                .arg(toText(extension.baseDate == rf2::Date::None ? run.diff->previous().date : extension.baseDate));
    }
    if (extension.exists && run.diff->terminology().concepts.empty()) {
        answer.warnings << Tr::tr("There is no concept file, so rows on retired concepts cannot be found.");
    }
    return answer;
}

} // namespace

Answer ReleaseRun::answer() const {
    if (!request.compares && !isWritable()) {
        return answerBeforeClassifying(*this);
    }
    if (request.paths.current.paths.isEmpty() && paths.previous.asOf == rf2::Date::None) {
        return {.headline = Tr::tr("Nothing was compared yet. Add a classifier's output or a later release.")};
    }
    Answer answer{.headline = headlineOf(*this)};
    addImpact(*diff, answer);
    if (request.compares) {
        answer.limits << Tr::tr("The release of %1 is compared with that of %2.")
                             .arg(toText(diff->earlierDate()), toText(laterDate));
        if (openErrors > 0) {
            answer.warnings << Tr::plural("The later release has %Ln {error|errors}.", openErrors);
        }
    } else if (openErrors > 0) {
        answer.warnings << Tr::plural(
            "%Ln {error blocks|errors block} writing the release until {it is|they are} corrected or waived.",
            openErrors);
    }
    if (const qint64 warnings = std::ranges::count(*findings, false, &rf2::Finding::isError); warnings > 0) {
        answer.limits << Tr::plural("The validation has %Ln {warning|warnings}.", warnings);
    }
    if (!request.compares && !diff->terminology().hasNewConcepts) {
        answer.limits
            << (diff->terminology().concepts.empty()
                    ? Tr::tr("There is no concept file, so it was not checked that the concepts exist and are active.")
                    : Tr::tr(
                          "The new release's concept file is missing, so it was not checked that the concepts exist, "
                          "and an inactive one may be only a warning."));
    }
    if (request.terms == rf2::Terms::Read && diff->terminology().terms.empty()) {
        answer.limits << adviceFor(Tr::tr("There is no description file, so concepts have only their ids. To see their "
                                          "terms, add one under Inputs."),
                                   Tr::tr("There is no description file, so concepts have only their ids."));
    }
    answer.limits << rf2::extensionLines(*diff) << notableNotes;
    return answer;
}

} // namespace lw::analyses

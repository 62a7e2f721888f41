#include "core/analyses/rf2/concept_rows.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

QString headlineOf(const ReleaseRun& run) {
    const rf2::Totals& totals = run.diff->totals;
    const auto concepts = std::ssize(run.diff->concepts);
    if (totals.changedConcepts == 0) {
        return Tr::plural("No relationship of the %Ln {concept|concepts} changes.", concepts);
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

} // namespace

Answer ReleaseRun::answer() const {
    if (request.paths.current.paths.isEmpty() && paths.previous.asOf == rf2::Date::None) {
        return {.headline = Tr::tr("Nothing was compared yet. Add a classifier's output or a later release.")};
    }
    Answer answer{.headline = headlineOf(*this)};
    if (request.compares) {
        answer.limits << Tr::tr("The release of %1 is compared with that of %2.")
                             .arg(toText(diff->previous().date), toText(laterDate));
    } else if (openErrors > 0) {
        answer.warnings << Tr::plural(
            "%Ln {error blocks|errors block} writing the release until {it is|they are} corrected or waived.",
            openErrors);
    }
    const qint64 warnings = std::ranges::count(*findings, false, &rf2::Finding::isError);
    if (const qint64 others = request.compares ? std::ssize(*findings) : warnings; others > 0) {
        answer.limits << (request.compares ? Tr::plural("The validation has %Ln {finding|findings}.", others)
                                           : Tr::plural("The validation has %Ln {warning|warnings}.", others));
    }
    if (!request.compares && !diff->terminology().hasNewConcepts) {
        answer.limits
            << (diff->terminology().concepts.empty()
                    ? Tr::tr("There is no concept file, so it was not checked that the concepts exist and are active.")
                    : Tr::tr("The new release's concept file is missing, so an unknown or inactive concept is only a "
                             "warning."));
    }
    if (request.terms == rf2::Terms::Read && diff->terminology().terms.empty()) {
        answer.limits << adviceFor(Tr::tr("There is no description file, so concepts have only their ids. To see their "
                                          "terms, add one under Inputs."),
                                   Tr::tr("There is no description file, so concepts have only their ids."));
    }
    answer.limits << notableNotes;
    return answer;
}

} // namespace lw::analyses

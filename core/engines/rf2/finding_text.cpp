#include "core/base/tr.h"
#include "core/engines/rf2/pin.h"
#include "core/engines/rf2/validation.h"

namespace lw::rf2 {
namespace {

const Row* rowConcerned(const Diff& diff, const Finding& finding) {
    if (finding.current != noRow) {
        return &diff.current()[finding.current];
    }
    return finding.previous != noRow ? &diff.previous()[finding.previous] : nullptr;
}

} // namespace

QString describe(const Diff& diff, const Finding& finding) {
    const QString source = diff.nameOf(finding.source);
    const QString about = diff.nameOf(finding.about);
    const Row* row = rowConcerned(diff, finding);
    const QString destination = row ? diff.nameOf(row->member.destination) : QString();
    const QString lost = QString::number(diff.totals.of(Change::Inactivated));
    const QString active = QString::number(diff.totals.previousActive());
    switch (finding.check) {
    case Check::ChangesAsComplete:
        return Tr::tr("The classifier's output looks like changes only, but was read as complete, which would "
                      "inactivate %1 of %2 active rows. Choose the changes-only form (--changes-only).")
            .arg(lost, active);
    case Check::CompleteAsChanges:
        return Tr::tr("The classifier's output restates most of the release, but was read as changes only. Choose the "
                      "complete form (leave out --changes-only).");
    case Check::PartialPrevious:
        return Tr::tr("The previous release looks like a Delta or another part of one, so published rows would get new "
                      "ids. Give its Snapshot or Full file.");
    case Check::MissingPreviousFile:
        return Tr::tr("The previous release lacks its concrete values file or its relationship file, so all such rows "
                      "would get new ids. Give both files.");
    case Check::MissingCurrentFile:
        return Tr::tr("The classifier's output lacks its concrete values file or its relationship file, so all such "
                      "rows would be inactivated. Give both files.");
    case Check::EarlierCurrent:
        return Tr::tr("No current row is as late as %1, the date of the previous release, so changes may appear "
                      "reversed. Check the order of the inputs, or set Previous as of.")
            .arg(toText(diff.previous().date));
    case Check::MassInactivation:
        return Tr::
            tr("%1 of %2 active rows would be inactivated. Check that the classifier's output is complete, or "
               "confirm it by accepting this finding under Findings (on the command line, --allow-mass-inactivation).")
                .arg(lost, active);
    case Check::RejectedChange:
        return Tr::tr("The change to %1 was rejected. Have it corrected and classified again, or approve it.")
            .arg(source);
    case Check::LapsedPin:
        return Tr::tr("An override on %1 names a group or row that is no longer there to pair.").arg(source);
    case Check::TripleTwice:
        return Tr::tr("%1 has the relationship to %2 twice in one group.").arg(source, destination);
    case Check::GroupedIsA:
        return Tr::tr("The is-a from %1 to %2 is not in group 0.").arg(source, destination);
    case Check::NoParent:
        return diff.terminology().hasNewConcepts
                   ? Tr::tr("%1 has no active is-a.").arg(source)
                   : Tr::tr("%1 has no active is-a. If it is retired, give the new release's concept file.")
                         .arg(source);
    case Check::UnknownConcept:
        return Tr::tr("An active row of %1 names %2, which is in no concept file.").arg(source, about);
    case Check::InactiveConcept:
        return Tr::tr("An active row of %1 names the inactive concept %2.").arg(source, about);
    case Check::ModuleDependency:
        return Tr::tr("A row of %1 names %2, on whose module its own does not depend.").arg(source, about);
    case Check::RepeatedId:
        return Tr::tr("Id %1 is in one file more than once. Its latest row counts.").arg(about);
    case Check::ChangedTriple:
        return Tr::tr("Id %1 was published with different triples.").arg(about);
    case Check::CheckDigit:
        return Tr::tr("The published id %1 has a wrong check digit.").arg(about);
    case Check::NeedlessVersion:
        return Tr::tr("A version of id %1 differs from the one before only in its date.").arg(about);
    case Check::InconsistentPackage:
        return Tr::tr("The latest row of id %1 is not in both the Full and the Snapshot file.").arg(about);
    }
    return {};
}

Location locationOf(const Diff& diff, const Finding& finding) {
    if (finding.current != noRow && diff.current()[finding.current].line != 0) {
        return diff.current().table.locationOf(diff.current()[finding.current]);
    }
    return finding.previous != noRow ? diff.previous().table.locationOf(diff.previous()[finding.previous]) : Location();
}

QString keyOf(const Diff& diff, const Finding& finding) {
    QStringList parts{nameOf(finding.check).key, toText(finding.source), toText(finding.about)};
    if (const Row* row = rowConcerned(diff, finding)) {
        parts << toText(row->member.type) << diff.spell(row->member.destination);
    } else if (finding.check == Check::RejectedChange) {
        parts << QString::number(contentDigest(diff, finding.source));
    } else if (finding.source == Sctid::None) {
        // Confirming one mass inactivation must not confirm the next.
        parts << QString::number(diff.totals.of(Change::Inactivated)) << QString::number(diff.totals.previousActive());
    }
    return parts.join(u'/');
}

} // namespace lw::rf2

#include "core/base/tr.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/history_check.h"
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
    if (!finding.text.isEmpty()) {
        return finding.text;
    }
    const QString source = diff.nameOf(finding.source);
    const QString about = diff.nameOf(finding.about);
    const Row* row = rowConcerned(diff, finding);
    const QString destination = row ? diff.nameOf(row->member.destination) : QString();
    const QString lost = QString::number(diff.totals.of(Change::Inactivated));
    const QString active = QString::number(diff.totals.previousActive());
    switch (finding.check) {
    case Check::ChangesAsComplete:
        return Tr::
            tr("The classifier's output seems to list only changes, but it was read as complete. That would inactivate "
               "%1 of %2 active rows. Turn on \"Changes-only output\" (on the command line, --changes-only).")
                .arg(lost, active);
    case Check::CompleteAsChanges:
        return Tr::tr("The classifier's output repeats most of the previous release, but it was read as a list of "
                      "changes. Turn off \"Changes-only output\" (on the command line, leave out --changes-only).");
    case Check::PartialPrevious:
        return Tr::tr("The previous release seems to be a Delta or otherwise incomplete, so relationships that are "
                      "already published would get new ids. Use its Snapshot or Full file.");
    case Check::MissingPreviousFile:
        return Tr::tr("The previous release is missing its relationship file or its concrete values file, so all rows "
                      "of that kind would get new ids. Add the missing file.");
    case Check::MissingCurrentFile:
        return Tr::tr("The classifier's output is missing its relationship file or its concrete values file, so all "
                      "rows of that kind would be inactivated. Add the missing file.");
    case Check::EarlierCurrent:
        return Tr::tr("Every row of the classifier's output or later release is dated before the previous release "
                      "(%1), so changes may appear reversed. Check whether the inputs are swapped, or set \"Previous "
                      "release as of\" (on the command line, --previous-as-of).")
            .arg(toText(diff.previous().date));
    case Check::MassInactivation:
        return Tr::tr(
                   "%1 of %2 active rows would be inactivated. Check that the classifier's output is complete. If this "
                   "is intended, accept this finding under Findings (on the command line, --allow-mass-inactivation).")
            .arg(lost, active);
    case Check::RejectedChange:
        return Tr::
            tr("The change to %1 was rejected. Have the concept corrected and classified again, or accept the change.")
                .arg(source);
    case Check::LapsedPin:
        return Tr::tr("A manual pairing or split on %1 was not applied, because its group or row has changed or no "
                      "longer exists.")
            .arg(source);
    case Check::TripleTwice:
        return Tr::tr("%1 has the relationship to %2 twice in one group.").arg(source, destination);
    case Check::GroupedIsA:
        return Tr::tr("The is-a relationship from %1 to %2 is inside a role group. It must be in group 0.")
            .arg(source, destination);
    case Check::NoParent:
        return diff.terminology().hasNewConcepts ? Tr::tr("%1 has no active is-a relationship.").arg(source)
                                                 : Tr::tr("%1 has no active is-a relationship. If the concept has been "
                                                          "inactivated, add the new release's concept file.")
                                                       .arg(source);
    case Check::IsACycle:
    case Check::TopLevelChange:
        return describeInHierarchy(diff, finding);
    case Check::UnknownConcept:
        return Tr::tr("An active relationship of %1 refers to %2, which is not in any concept file.")
            .arg(source, about);
    case Check::InactiveConcept:
        return Tr::tr("An active relationship of %1 refers to the inactive concept %2.").arg(source, about);
    case Check::ModuleDependency:
        return Tr::tr("A relationship of %1 is in a module that does not depend on the module of the concept %2. Add "
                      "that dependency to the module dependency file.")
            .arg(source, about);
    case Check::RepeatedId:
        return Tr::tr("Id %1 appears more than once in the same file. Its latest row is used.").arg(about);
    case Check::ChangedTriple:
        return Tr::tr("Id %1 was published for relationships that differ in source, type or destination.").arg(about);
    case Check::CheckDigit:
        return Tr::tr("The published id %1 has a wrong check digit.").arg(about);
    case Check::NeedlessVersion:
        return Tr::tr("Id %1 has a version that differs from the previous one only in its date.").arg(about);
    case Check::DeletedHistory:
    case Check::AlteredHistory:
    case Check::BackdatedRow:
        return describeRewrite(diff.previous(), diff.current(), finding);
    case Check::InconsistentPackage:
        return Tr::tr("The Full and Snapshot files disagree about the latest row of id %1.").arg(about);
    default:
        return nameOf(finding.check).label;
    }
}

Location locationOf(const Diff& diff, const Finding& finding) {
    if (!finding.file.isEmpty()) {
        return {finding.file, finding.line};
    }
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
    } else if (!finding.file.isEmpty()) {
        parts << finding.file.section(u'/', -1);
    } else if (finding.source == Sctid::None) {
        // Confirming one mass inactivation must not confirm the next.
        parts << QString::number(diff.totals.of(Change::Inactivated)) << QString::number(diff.totals.previousActive());
    }
    return parts.join(u'/');
}

} // namespace lw::rf2

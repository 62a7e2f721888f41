#include "core/engines/rf2/finding.h"

#include "core/base/tr.h"

namespace lw::rf2 {

const std::vector<CheckName>& checkNames() {
    static const std::vector<CheckName> names{
        {Check::ChangesAsComplete, "changes-as-complete", Tr::tr("Changes read as complete")},
        {Check::CompleteAsChanges, "complete-as-changes", Tr::tr("Complete output read as changes")},
        {Check::PartialPrevious, "partial-previous", Tr::tr("Previous release is only a part")},
        {Check::MissingPreviousFile, "missing-previous-file", Tr::tr("Previous release lacks a file")},
        {Check::MissingCurrentFile, "missing-current-file", Tr::tr("Classifier output lacks a file")},
        {Check::MassInactivation, "mass-inactivation", Tr::tr("Mass inactivation")},
        {Check::EarlierCurrent, "earlier-current", Tr::tr("Current side is the earlier")},
        {Check::RejectedChange, "rejected-change", Tr::tr("Rejected change")},
        {Check::LapsedPin, "lapsed-pin", Tr::tr("Override no longer applies")},
        {Check::TripleTwice, "triple-twice", Tr::tr("Triple twice in a group")},
        {Check::GroupedIsA, "grouped-is-a", Tr::tr("Is-a in a group")},
        {Check::NoParent, "no-parent", Tr::tr("No is-a")},
        {Check::UnknownConcept, "unknown-concept", Tr::tr("Unknown concept")},
        {Check::InactiveConcept, "inactive-concept", Tr::tr("Inactive concept")},
        {Check::ModuleDependency, "module-dependency", Tr::tr("Missing module dependency")},
        {Check::RepeatedId, "repeated-id", Tr::tr("Id twice in a file")},
        {Check::ChangedTriple, "changed-triple", Tr::tr("Id with two triples")},
        {Check::CheckDigit, "check-digit", Tr::tr("Wrong check digit")},
        {Check::NeedlessVersion, "needless-version", Tr::tr("Version without a change")},
        {Check::InconsistentPackage, "inconsistent-package", Tr::tr("Full, Snapshot and Delta disagree")},
    };
    return names;
}

} // namespace lw::rf2

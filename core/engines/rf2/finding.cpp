#include "core/engines/rf2/finding.h"

#include "core/base/tr.h"

namespace lw::rf2 {

const std::vector<CheckName>& checkNames() {
    static const std::vector<CheckName> names{
        {Check::ChangesAsComplete, "changes-as-complete", Tr::tr("Output seems to be changes only")},
        {Check::CompleteAsChanges, "complete-as-changes", Tr::tr("Output seems to be complete")},
        {Check::PartialPrevious, "partial-previous", Tr::tr("Previous release is incomplete")},
        {Check::MissingPreviousFile, "missing-previous-file", Tr::tr("File missing from previous release")},
        {Check::MissingCurrentFile, "missing-current-file", Tr::tr("File missing from classifier output")},
        {Check::MassInactivation, "mass-inactivation", Tr::tr("Unusually many inactivations")},
        {Check::EarlierCurrent, "earlier-current", Tr::tr("Inputs may be swapped")},
        {Check::EquivalentConcepts, "equivalent-concepts", Tr::tr("Equivalent concepts")},
        {Check::InternationalModule, "international-module", Tr::tr("Extension writes in a module of its base")},
        {Check::WrongNamespace, "wrong-namespace", Tr::tr("Namespace is not the extension's")},
        {Check::BaseVersion, "base-version", Tr::tr("Wrong or missing base edition")},
        {Check::OvertakenOverride, "overtaken-override", Tr::tr("Row overtaken by the base")},
        {Check::RejectedChange, "rejected-change", Tr::tr("Rejected change")},
        {Check::LapsedPin, "lapsed-pin", Tr::tr("Override no longer applies")},
        {Check::TripleTwice, "triple-twice", Tr::tr("Duplicate relationship in a group")},
        {Check::GroupedIsA, "grouped-is-a", Tr::tr("Is-a inside a role group")},
        {Check::NoParent, "no-parent", Tr::tr("Concept has no parent")},
        {Check::IsACycle, "is-a-cycle", Tr::tr("Is-a cycle")},
        {Check::TopLevelChange, "top-level-change", Tr::tr("Top-level hierarchy changed")},
        {Check::UnknownConcept, "unknown-concept", Tr::tr("Reference to unknown concept")},
        {Check::InactiveConcept, "inactive-concept", Tr::tr("Reference to inactive concept")},
        {Check::ModuleDependency, "module-dependency", Tr::tr("Missing module dependency")},
        {Check::WrongDate, "wrong-date", Tr::tr("File or row of another date")},
        {Check::UndatedRow, "undated-row", Tr::tr("Row without a date")},
        {Check::MalformedRow, "malformed-row", Tr::tr("Row that is not valid RF2")},
        {Check::AlreadyPublished, "already-published", Tr::tr("Published package would be replaced")},
        {Check::MissingFile, "missing-file", Tr::tr("File missing from the package")},
        {Check::MissingConcept, "missing-concept", Tr::tr("Concept missing from the package")},
        {Check::MissingHistory, "missing-history", Tr::tr("Published rows missing from the package")},
        {Check::ForeignModule, "foreign-module", Tr::tr("Row in another's module")},
        {Check::WrongDelta, "wrong-delta", Tr::tr("Delta is not the difference")},
        {Check::RepeatedId, "repeated-id", Tr::tr("Duplicate id in a file")},
        {Check::ChangedTriple, "changed-triple", Tr::tr("Id used for different relationships")},
        {Check::CheckDigit, "check-digit", Tr::tr("Wrong check digit")},
        {Check::NeedlessVersion, "needless-version", Tr::tr("New version with no change")},
        {Check::DeletedHistory, "deleted-history", Tr::tr("Published row deleted")},
        {Check::AlteredHistory, "altered-history", Tr::tr("Published row altered")},
        {Check::BackdatedRow, "backdated-row", Tr::tr("Backdated row")},
        {Check::InconsistentPackage, "inconsistent-package", Tr::tr("Full, Snapshot and Delta disagree")},
    };
    return names;
}

} // namespace lw::rf2

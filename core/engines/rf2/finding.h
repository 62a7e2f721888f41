#pragma once

#include "core/engines/rf2/row.h"

#include <vector>

namespace lw::rf2 {

enum class Check : quint8 {
    // Of the run as a whole.
    ChangesAsComplete,
    CompleteAsChanges,
    PartialPrevious,
    MissingPreviousFile,
    MissingCurrentFile,
    MassInactivation,
    EarlierCurrent,
    EquivalentConcepts,
    // Of an extension and its base.
    InternationalModule,
    WrongNamespace,
    BaseVersion,
    OvertakenOverride,
    // Of the analyst's decisions.
    RejectedChange,
    LapsedPin,
    // Of a concept's definition.
    TripleTwice,
    GroupedIsA,
    NoParent,
    IsACycle,
    TopLevelChange,
    UnknownConcept,
    InactiveConcept,
    ModuleDependency,
    // Of the package that is being written.
    WrongDate,
    UndatedRow,
    MalformedRow,
    AlreadyPublished,
    MissingFile,
    MissingConcept,
    MissingHistory,
    ForeignModule,
    WrongDelta,
    // Of published files.
    RepeatedId,
    ChangedTriple,
    CheckDigit,
    NeedlessVersion,
    DeletedHistory,
    AlteredHistory,
    BackdatedRow,
    InconsistentPackage,
};

struct CheckName {
    Check check;
    /// As --waive and the reports spell it.
    QString key;
    QString label;
};

/// In the order of the enum.
const std::vector<CheckName>& checkNames();
inline const CheckName& nameOf(Check check) {
    return checkNames()[std::size_t(check)];
}

/// One failure of a check, and the way to its rows.
struct Finding {
    Check check = Check::RepeatedId;
    /// An error is what this run would introduce, and blocks writing. All else is a warning.
    bool isError = false;
    /// None if the whole run is meant.
    Sctid source = Sctid::None;
    RowIndex previous = noRow;
    RowIndex current = noRow;
    /// The other concept or id that it concerns, if any.
    Sctid about = Sctid::None;
    /// A finding that the rows of the diff cannot explain brings its own words, and its own file and line.
    QString text;
    QString file;
    qint64 line = 0;

    bool operator==(const Finding&) const = default;
};

} // namespace lw::rf2

#pragma once

#include "core/engines/rf2/release.h"

namespace lw::rf2 {

enum class OutputForm : quint8 { Complete, ChangesOnly };

/// A row of the classifier's file of equivalent concepts.
struct Equivalence {
    Sctid id = Sctid::None;
    /// This is another concept of the same set, if there is one.
    Sctid other = Sctid::None;
    Location location;
};

/// What the next release should hold: the classifier's active inferred rows in the complete form, and the rows of the
/// additional files.
struct Classification : RowSet {
    OutputForm form = OutputForm::Complete;
    /// The files bear the marks of the form that they were not read as.
    bool suggestsOtherForm = false;
    /// Whether one side has no file for concrete values, or none for other rows, though the other side has such rows.
    bool lacksFile = false;
    bool previousLacksFile = false;
    /// Every row of the classifier's has a date, and it is before that of the previous release.
    bool predatesPrevious = false;
    /// Rows of the classifier's files that play no part, as they are not inferred.
    qint64 ignoredRows = 0;
    std::vector<Equivalence> equivalences;
};

/// Applies changes-only output to the previous active rows, and takes the additional-type rows of `additional`.
/// Throws Error at a row that names an id which the previous release lacks or has for another triple.
Classification classify(RowTable output, OutputForm form, const Release& additional, const Release& previous,
                        const Progress& progress);

/// Throws Error if the id of the table's row is published with another triple or characteristic type.
void requireSameTriple(const RowTable& table, const Row& row, const Row& published);

} // namespace lw::rf2

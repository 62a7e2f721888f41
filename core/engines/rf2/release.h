#pragma once

#include "core/engines/rf2/finding.h"
#include "core/engines/rf2/provenance.h"
#include "core/engines/rf2/row_set.h"

namespace lw::rf2 {

/// Published rows as they stood on a date. The concept indexes hold the Snapshot.
struct Release : RowSet {
    /// The latest version of each id, in the order of the ids' texts.
    std::vector<RowIndex> snapshot;
    /// Every version, in the same order and then by date. Only if `hasFull`.
    std::vector<RowIndex> full;
    bool hasFull = false;
    /// The latest date of any version that counts.
    Date date = Date::None;
    /// This is the same without the files of the base, so it stays when the base is exchanged.
    Date ownDate = Date::None;
    /// Every date in the files, ascending, those after the chosen one too.
    std::vector<Date> dates;
    /// What is wrong with the files themselves, in the order of the ids. The rows are the findings' `previous`.
    std::vector<Finding> defects;
    Provenance provenance;

    /// The id's row in the Snapshot, or noRow.
    RowIndex find(Sctid id) const;
};

/// Lets the later date win for each id, leaving out versions after `asOf` unless that is None.
/// Throws Error if an id has two different rows of one date.
Release resolveRelease(RowTable table, Date asOf, const Progress& progress);
/// Does the same, but leaves the concept indexes empty.
Release resolveVersions(RowTable table, Date asOf, const Progress& progress);

} // namespace lw::rf2

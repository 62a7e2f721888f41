#pragma once

#include "core/analyses/requirements/import/import_plan.h"

/// These functions find the ids that change for certain, because the same cells are now read otherwise.
namespace lw::analyses {

/// Returns the source that has the file's items under the bare values of their ids' cells: 7 for REQ-007.
std::optional<QString> sourceByUnformattedIds(const ItemStore& store, const requirements::Contents& contents);
/// Returns the moves from such values to the ids that the sheet shows.
std::vector<IdChange> movesToFormattedIds(const ItemStore& store, const Import& import);

/// Finds a source whose ids came from another column than the file's do, as when Jira's number was taken before and its
/// key is now. Its items still have the new id among their fields, so no move is a guess. Returns an empty renumbering
/// if there is no such source.
Renumbering renumberingByIdColumn(const ItemStore& store, const Import& import);

/// Whether the stored item has the other's name as its text or in a field, because its columns were mapped otherwise.
bool holdsNameElsewhere(const requirements::Item& stored, const requirements::Item& item);

/// Some tools make up new identifiers for each ReqIF export. If most moves keep their ForeignIDs, this marks those as
/// unseen, and adds moves for the items that are left over and share a ForeignID, unless one of their ids is `decided`.
void followForeignIds(Renumbering& renumbering, std::span<const requirements::Item> stored,
                      std::span<const requirements::Item> listed, const QSet<QString>& decided);

} // namespace lw::analyses

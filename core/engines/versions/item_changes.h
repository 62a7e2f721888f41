#pragma once

#include "core/base/text_difference.h"
#include "core/engines/graphs/explanation.h"
#include "core/engines/versions/revision.h"
#include "core/io/writers/table_writer.h"

/// The links of a revision's nodes, said in the words of requirements.
namespace lw::versions {

/// Edited is a change in any part but the id, name and text.
enum class ItemChange : quint8 { Unchanged, Reworded, Renumbered, Edited, Removed, Added };
constexpr std::size_t itemChangeCount = 6;

/// Reworded, Renumbered and Edited can go together.
QList<ItemChange> changesOf(const graphs::Comparison& comparison, const graphs::Link& node);
QString changeLabel(ItemChange change);
/// "Reworded, renumbered".
QString changeLabel(const QList<ItemChange>& changes);
/// How many items had each change, in a sentence.
QString changesInWords(const graphs::Comparison& comparison, const graphs::Links& links);

/// Of the two items' names, or texts. An absent item has none.
TextDifference differenceIn(const graphs::Comparison& comparison, const QString& part, const graphs::Link& node);
/// Why the link is as it is, in a sentence or three.
QString itemEvidence(const Revision& revision, const graphs::Comparison& comparison, const graphs::Explainer& explainer,
                     const graphs::Link& node);

/// The table of links with two more columns: change, and the difference of reworded items. It reads from the other
/// arguments, which must outlive it. The explainer is the table's, and may be null.
io::TableView withChanges(io::TableView linkTable, const Revision& revision, const graphs::Comparison& comparison,
                          const graphs::Links& links, const graphs::Explainer* explainer);

} // namespace lw::versions

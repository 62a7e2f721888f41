#include "core/analyses/trace/link_tables.h"

#include "core/analyses/trace/link_rows.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/versions/item_changes.h"

namespace lw::analyses {
namespace {

/// The links of the nodes come before those of the edges.
std::pair<graphs::Kind, const graphs::Link&> linkInRow(const graphs::Links& links, std::size_t row) {
    if (row < links.nodes.size()) {
        return {graphs::Kind::Node, links.nodes[row]};
    }
    return {graphs::Kind::Edge, links.edges[row - links.nodes.size()]};
}

io::TableView withGraphChanges(io::TableView table, const graphs::Changes& changes, bool withDetails) {
    enum Added : quint8 { OfChange, Amount, MovedFrom };
    const auto first = int(table.columns.size());
    table.columns << "change" << (withDetails ? QStringList{"change_amount", "moved_from", "moved_to"} : QStringList());
    table.cell = [&changes, first, cell = std::move(table.cell)](qsizetype row, int column) -> QVariant {
        if (column < first) {
            return cell(row, column);
        }
        const auto [kind, link] = linkInRow(changes.links(), std::size_t(row));
        if (column - first == OfChange) {
            return keyOf(changes.of(kind, link));
        }
        if (column - first == Amount) {
            return changes.amountOf(kind, link);
        }
        const auto move = kind == graphs::Kind::Node && link.isPair() ? changes.naming().moveOf(link) : std::nullopt;
        return move ? graphs::toQString(column - first == MovedFrom ? move->original : move->perturbed) : QString();
    };
    return table;
}

lists::RowOrder rowsWhere(const Where& where, const Labelling& labelling, const Progress& progress) {
    const auto items = std::make_shared<std::vector<TracedItem>>();
    for (const graphs::Kind kind : graphs::kinds) {
        std::ranges::transform(labelling.links()[kind], std::back_inserter(*items),
                               [kind](const graphs::Link& link) { return TracedItem::of(kind, link); });
    }
    // The rows do not outlive this call, so they need not own the labelling.
    return where.select(LinkRows(items, SharedLabelling(SharedLabelling(), &labelling)), progress);
}

} // namespace

io::TableView linksWhere(const Where& where, const Labelling& labelling, bool withEvidence, const Progress& progress) {
    const graphs::Explainer* explainer = withEvidence ? &labelling.explainer() : nullptr;
    io::TableView table = graphs::linkTable(labelling.comparison(), labelling.links(), explainer, progress);
    table = labelling.revision() ? versions::withChanges(std::move(table), *labelling.revision(),
                                                         labelling.comparison(), labelling.links(), explainer)
                                 : withGraphChanges(std::move(table), labelling.changes(), withEvidence);
    return where.isEmpty() ? table : lists::withOnly(table, rowsWhere(where, labelling, progress));
}

bool hasChangesWhere(const Where& where, const Labelling& labelling, const Progress& progress) {
    const lists::RowOrder rows = rowsWhere(where, labelling, progress);
    if (rows.empty() && !where.absentValues().isEmpty()) {
        throw Error(Tr::tr("Nothing was checked. %1 Correct the filter.").arg(where.absentValues().join(u' ')));
    }
    return labelling.comparison().hasOneSidedAttributes() || std::ranges::any_of(rows, [&](quint32 row) {
               const auto [kind, link] = linkInRow(labelling.links(), row);
               return hasChanged(labelling, kind, link);
           });
}

} // namespace lw::analyses

#pragma once

#include "core/engines/requirements/formats/document_entries.h"

namespace lw::requirements {

/// Reads the rows of one table in a document.
class DocumentTable {
public:
    DocumentTable() = default;
    DocumentTable(const markup::Block& firstRow, const IdFinder& ids);

    bool hasHeader() const { return !m_header.isEmpty(); }
    /// Returns the row's id, if it has one, with its name, text and fields.
    DocumentEntry entryOf(const markup::Block& row, const IdFinder& ids) const;

private:
    qsizetype textCellOf(const QStringList& cells) const;

    QStringList m_header;
    qsizetype m_id = -1;
    qsizetype m_name = -1;
    qsizetype m_text = -1;
    bool m_namesRequirements = false;
};

/// Some tables describe one item, with a label and a value in each row. Returns the id if the row is like "ID | REQ-1".
std::optional<IdFinder::Found> idOfCard(const markup::Block& row, const IdFinder& ids);
/// Adds another row of such a table to its item.
void addToCard(DocumentEntry& entry, const markup::Block& row);

} // namespace lw::requirements

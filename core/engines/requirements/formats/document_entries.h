#pragma once

#include "core/engines/requirements/formats/document_ids.h"
#include "core/engines/requirements/item.h"

namespace lw::requirements {

/// An entry is a part of a document that becomes an item, or that is left out.
struct DocumentEntry {
    /// This is the block with which it starts.
    const markup::Block* start = nullptr;
    QString id;
    QString name;
    QStringList lines;
    QString section;
    QList<Field> fields;
    io::TextEffects effects;
    /// This tells the tables of a document apart.
    int table = 0;

    QString wording() const { return (name + u'\n' + lines.join(u'\n')).trimmed(); }
};

/// Splits the paragraphs in which further lines begin with ids, and makes headings of the lines that serve as such.
std::vector<markup::Block> preparedBlocks(std::vector<markup::Block> blocks, const IdFinder& ids);

/// Returns an entry for each id with all that belongs to it, and one without an id for each other paragraph or row.
std::vector<DocumentEntry> entriesOf(const std::vector<markup::Block>& blocks, const IdFinder& ids);

} // namespace lw::requirements

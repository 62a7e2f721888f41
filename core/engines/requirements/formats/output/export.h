#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/formats/link_record.h"
#include "core/engines/requirements/item_set.h"

namespace lw::requirements {

/// Results to be written. Links name their ends by ItemSet::label(); a decision's may be absent from the items.
struct Export {
    enum class Subject : quint8 { Pairs, Decisions, Clusters };

    Subject subject = Subject::Pairs;
    SharedItems items;
    /// Made on demand and by several threads, as there may be millions. For Clusters, the accepted links among the
    /// clusters' members.
    qsizetype linkCount = 0;
    std::function<LinkRecord(qsizetype)> link;
    /// For Clusters: the item to keep of each.
    std::vector<ItemIndex> kept;
    /// For Clusters: the members of each, in the order to write them.
    std::vector<std::vector<ItemIndex>> clusters;
    /// For Pairs: whether they are a project's, so that a table says which of them are suspect.
    bool marksSuspects = false;
};

/// A row of the table of formats.
struct ExportFormat {
    QString label;
    QString suffix;
    QList<Export::Subject> subjects;
    std::function<void(const QString& path, const Export&, const Progress&)> write;
};

const std::vector<ExportFormat>& exportFormats();

/// Writes the format that the path's ending names (CSV for "-" and for an ending that no format has), whole or not
/// at all. Throws Error.
void writeExport(const QString& path, const Export& results, const Progress& progress);

/// Writes the items as a CSV, TSV or xlsx table: id, name, text, created_at, component, then their fields, with a
/// column repeated where one has several values. Throws Error.
void writeItems(const QString& path, const ItemSet& items, const Progress& progress);

} // namespace lw::requirements

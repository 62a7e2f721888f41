#pragma once

#include "core/analyses/requirements/import_plan.h"
#include "core/analyses/requirements/link_decision.h"

namespace lw::analyses {

/// The rows that an import adds or changes, and the items as they will be afterwards.
class ItemImport {
public:
    /// Counts into the summary. The state must outlive it.
    ItemImport(const ProjectState& state, const Import& import, ImportSummary& summary, const Progress& progress);

    const std::vector<StoredItem>& rows() const { return m_rows; }
    /// Those of the project before the import.
    QStringList sources() const { return m_store.sources(); }
    /// Null if there will be no such item.
    const requirements::Item* itemAt(const requirements::ItemKey& key) const;
    QString fingerprint(const Ends& ends) const { return fingerprintOf(ends, itemAt(ends.from), itemAt(ends.to)); }

private:
    bool belongsElsewhere(const requirements::Item& item) const;
    void plan(requirements::Item item, const StoredItem* old, ImportSummary& summary);

    const ItemStore& m_store;
    std::vector<StoredItem> m_rows;
    QHash<requirements::ItemKey, std::size_t> m_rowOf;
};

/// The decisions that an import's links come to, one for each pair. Counts into the summary.
std::vector<Decision> decisionsOfLinks(const History& history, const Import& import, const ItemImport& items,
                                       ImportSummary& summary, const Progress& progress);

} // namespace lw::analyses

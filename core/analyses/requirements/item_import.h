#pragma once

#include "core/analyses/requirements/import_plan.h"
#include "core/analyses/requirements/link_decision.h"

namespace lw::analyses {

/// Works out the rows that an import adds or changes, and the items as they will be afterwards.
class ItemImport {
public:
    /// Adds its counts to the summary. The state must outlive this object.
    ItemImport(const ProjectState& state, const Import& import, ImportSummary& summary, const Progress& progress);

    const std::vector<StoredItem>& rows() const { return m_rows; }
    /// Returns the project's sources before the import.
    QStringList sources() const { return m_store.sources(); }
    /// Returns the item as it will be after the import, or null if there will be no such item.
    const requirements::Item* itemAt(const requirements::ItemKey& key) const;
    QString fingerprint(const Ends& ends) const { return fingerprintOf(ends, itemAt(ends.from), itemAt(ends.to)); }

    /// Returns the decisions on items that only lose their markup, with the fingerprints of the plain texts, so that
    /// they do not become suspect.
    std::vector<Decision> carriedDecisions(const History& history) const;

private:
    QString carriedFingerprint(const Decision& decision) const;
    bool belongsElsewhere(const requirements::Item& item) const;
    void plan(requirements::Item item, const StoredItem* old, ImportSummary& summary);

    const ItemStore& m_store;
    std::vector<StoredItem> m_rows;
    QHash<requirements::ItemKey, std::size_t> m_rowOf;
    /// These items change their wording only by losing markup.
    QSet<requirements::ItemKey> m_madePlain;
};

/// Returns the decisions that an import's links amount to, one for each pair, and adds their counts to the summary.
std::vector<Decision> decisionsOfLinks(const History& history, const Import& import, const ItemImport& items,
                                       ImportSummary& summary, const Progress& progress);

} // namespace lw::analyses

#pragma once

#include "core/analyses/requirements/import/import_plan.h"
#include "core/analyses/requirements/review/link_decision.h"

namespace lw::analyses {

/// Works out the rows that an import adds or changes, and the items as they will be afterwards.
class ItemImport {
public:
    /// Adds its counts to the summary. The state must outlive this object.
    ItemImport(const ProjectState& state, const Import& import, ImportSummary& summary, const Progress& progress);

    const std::vector<StoredItem>& rows() const { return m_rows; }
    /// Returns the store as it is before the import.
    const ItemStore& before() const { return m_store; }
    /// Returns the id that the import's baseline will have.
    const QString& baseline() const { return m_baseline; }
    /// Returns whether the file says nothing about this item of its source, not even by lacking it.
    bool passesOver(const requirements::ItemKey& key) const { return m_passedOver.contains(key); }
    /// Returns whether an earlier file of the same export has already settled what was removed.
    bool isFurtherPart() const { return m_isFurtherPart; }
    /// If the file is the source's last one again, and is now said to be partial, this is the id of its baseline.
    /// What that import marked as removed comes back.
    const QString& retracted() const { return m_retracted; }
    /// Returns the project's sources before the import.
    QStringList sources() const { return m_store.sources(); }
    /// Returns the item as it will be after the import, or null if there will be no such item.
    const requirements::Item* itemAt(const requirements::ItemKey& key) const;
    /// Returns the fingerprint of a verdict on the link after the import.
    QString fingerprint(const Link& link, Verdict verdict) const;

    /// Returns the decisions on items that only lose their markup, with the fingerprints of the plain texts, so that
    /// they do not become suspect.
    std::vector<Decision> carriedDecisions(const History& history) const;
    /// Returns how many decisions the import makes suspect, given the baselines that there will be.
    qsizetype countNewSuspects(const ProjectState& state, const store::SharedBaselines& baselines) const;

private:
    QString carriedFingerprint(const Decision& decision) const;
    std::optional<requirements::ItemKey> keyElsewhere(const requirements::Item& item) const;
    void put(StoredItem row);
    void markRemoved(const StoredItem& old, ImportSummary& summary);
    void planAbsences(const Import& import, QSet<requirements::ItemKey> listed, ImportSummary& summary);
    void planPlaces(const Import& import, bool isComplete);
    void plan(requirements::Item item, const StoredItem* old, ImportSummary& summary);

    const ItemStore& m_store;
    QString m_baseline;
    QString m_retracted;
    bool m_isFurtherPart = false;
    QSet<requirements::ItemKey> m_passedOver;
    std::vector<StoredItem> m_rows;
    QHash<requirements::ItemKey, std::size_t> m_rowOf;
    /// These items change their wording only by losing markup.
    QSet<requirements::ItemKey> m_madePlain;
};

/// Holds what an import's links amount to.
struct LinkImport {
    /// There is one decision for each pair that changes.
    std::vector<Decision> decisions;
    /// These are all the links that the file lists as accepted.
    std::vector<Link> listed;
    /// These are the links of the other files of the same export.
    std::vector<Link> inOtherParts;
};

/// Works that out, and adds the counts to the summary.
LinkImport decisionsOfLinks(const History& history, const Import& import, const ItemImport& items,
                            ImportSummary& summary, const Progress& progress);

} // namespace lw::analyses

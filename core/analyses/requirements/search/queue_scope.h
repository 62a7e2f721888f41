#pragma once

#include "core/base/parameter.h"
#include "core/engines/requirements/pair.h"
#include "core/engines/requirements/ranking/scope.h"

namespace lw::analyses {

/// Returns the setting "leave-out", which is a filter on the list of items.
Parameter leaveOutParameter();

/// Says which items are compared with which, and so in which order a pair is shown.
class QueueScope {
public:
    /// Throws Error if the settings select no item.
    QueueScope(requirements::SharedItems items, const QVariantMap& settings);

    const requirements::SharedItems& items() const { return m_items; }
    const requirements::Scope& scope() const { return m_scope; }
    /// Returns a sentence on how many items the setting "leave-out" removes, and any on what it could not compare.
    const QStringList& leftOut() const { return m_leftOut; }
    /// Returns a sentence if the scope has no pair to compare, and else an empty string.
    QString whyNothingIsCompared() const;
    bool inScope(requirements::ItemIndex query, requirements::ItemIndex candidate) const;
    /// Returns whether either end is a query and the other its candidate.
    bool has(const requirements::Pair& pair) const {
        return inScope(pair.from, pair.to) || inScope(pair.to, pair.from);
    }
    /// Returns whether one end is a query and the other its candidate, but not the other way round.
    bool isOneWay(const requirements::Pair& pair) const {
        return inScope(pair.from, pair.to) != inScope(pair.to, pair.from);
    }
    /// Returns whether the queue would list the pair the other way round.
    bool runsBackwards(const requirements::Pair& pair) const;
    /// Returns the pair as the queue lists it: from query to candidate or, if either item could be both, from the later
    /// item to the earlier.
    requirements::Pair oriented(const requirements::Pair& pair) const;

private:
    void leaveOut(const QString& filter);

    requirements::SharedItems m_items;
    requirements::Scope m_scope;
    std::vector<bool> m_isQuery;
    /// This holds each item's place in the order of age.
    std::vector<quint32> m_ages;
    bool m_wantsNewItems = false;
    QStringList m_leftOut;
};

} // namespace lw::analyses

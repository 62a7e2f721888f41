#pragma once

#include "core/base/grouped.h"
#include "core/engines/requirements/ranking/census.h"
#include "core/engines/requirements/ranking/ranking.h"

namespace lw::requirements {

/// What turns a text score into a ranking score: how far apart in time two items are, and whether they share a
/// component. It only ever lowers a score, and leaves that of nearly identical texts alone.
class Context {
public:
    /// The extent is that of the items, or of the set that they are part of.
    Context(const ItemSet& items, const Extent& extent, bool useTime, bool useComponents);

    /// `first` may be typedText, which has no context.
    Score score(ItemIndex first, ItemIndex second, double text) const;
    /// The ranking score within a few percent, and much sooner.
    float estimate(ItemIndex first, ItemIndex second, float text) const;
    double daysApart(ItemIndex first, ItemIndex second) const;
    /// Returns whether the set has components and the two items share none.
    bool isApart(ItemIndex first, ItemIndex second) const;
    /// Returns whether the dates come with a time of day.
    bool knowsHours() const { return m_knowsHours; }

    /// Days since the oldest item. An undated item lies far from all others, dated or not, as query and as candidate.
    double queryDay(ItemIndex item) const { return std::abs(candidateDay(item)); }
    double candidateDay(ItemIndex item) const { return m_facts[position(item)].day; }
    /// From the oldest item to the newest. No two items count as further apart, and an undated one always as so far.
    double spanInDays() const { return m_span; }

    void prefetch(ItemIndex item) const { __builtin_prefetch(&m_facts[position(item)]); }

private:
    struct Facts {
        double day = 0;
        /// A bit for each component's number modulo 64, which settles most pairs without a look at their lists.
        quint64 componentBits = 0;
    };

    void readDates(const ItemSet& items, const Extent& extent);
    void readComponents(const ItemSet& items);
    double timeFactor(ItemIndex first, ItemIndex second) const;
    double componentFactor(ItemIndex first, ItemIndex second) const;

    std::vector<Facts> m_facts;
    double m_span = 0;
    bool m_knowsHours = false;
    /// Each item's components, numbered and sorted. No groups at all if components play no part.
    Grouped<quint32> m_components;
    bool m_bitsAreExact = true;
};

} // namespace lw::requirements

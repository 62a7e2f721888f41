#pragma once

#include "core/lists/filter_syntax.h"
#include "core/lists/spelled_values.h"

#include <QHash>
#include <QStringMatcher>

namespace lw::lists {

/// Tests values against one term of a filter. It remembers what it has seen, so each thread needs its own copy.
class TermMatcher {
public:
    /// What a comparison with < or > has met.
    struct Tally {
        qint64 compared = 0;
        /// These values were neither numbers nor dates.
        qint64 incomparable = 0;
        /// These dates can be read in several orders of day and month.
        qint64 ambiguous = 0;
    };

    /// The column is null for a word that may occur anywhere. Throws Error if the term asks for an order that its value
    /// does not have.
    TermMatcher(const Term& term, const Column* column);

    bool matches(const Value& value);
    /// Narrows the orders in which dates that are texts are read.
    void setDateOrders(DateOrders orders) { m_dateOrders = orders; }
    const Tally& tally() const { return m_tally; }

private:
    /// Returns how the value lies to the term's, if both are numbers or both are times.
    std::optional<std::partial_ordering> orderOf(const Value& value);
    bool matchesAsText(const Value& value);
    bool matchesText(QStringView text) const;

    Relation m_relation;
    /// Whether a text that spells a number or a date is compared as one.
    bool m_readsTexts;
    bool m_isScore;
    QString m_text;
    /// The translated words for which the term's value is the key.
    QStringList m_translations;
    QStringMatcher m_matcher;
    /// The text in lower case, if it is all ASCII and so can be sought in UTF-8 without decoding.
    std::optional<std::string> m_ascii;
    std::optional<Number> m_number;
    std::optional<Period> m_period;
    DateOrders m_dateOrders = everyDateOrder;
    QHash<const QString*, bool> m_searched;
    Tally m_tally;
};

} // namespace lw::lists

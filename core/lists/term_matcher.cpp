#include "core/lists/term_matcher.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/base/typed_number.h"

#include <cmath>

namespace lw::lists {
namespace {

bool isOrdering(Relation relation) {
    return relation != Relation::Contains && relation != Relation::Equal;
}

bool fulfils(std::partial_ordering order, Relation relation) {
    switch (relation) {
    case Relation::Less:
        return std::is_lt(order);
    case Relation::LessOrEqual:
        return std::is_lteq(order);
    case Relation::Greater:
        return std::is_gt(order);
    case Relation::GreaterOrEqual:
        return std::is_gteq(order);
    default:
        return std::is_eq(order);
    }
}

bool isSameLetter(char letter, char lowerCase) {
    return (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) == lowerCase;
}

} // namespace

TermMatcher::TermMatcher(const Term& term, const Column* column)
    : m_relation(term.relation), m_readsTexts(column && (!term.isQuoted || isOrdering(term.relation))),
      m_isScore(column && column->kind == Column::Kind::Score), m_text(term.value),
      m_matcher(m_text, Qt::CaseInsensitive), m_number(numberIn(QStringView(m_text))), m_period(periodIn(m_text)) {
    if (std::ranges::all_of(m_text, [](QChar letter) { return letter.unicode() < 0x80; })) {
        m_ascii = m_text.toLower().toStdString();
    }
    for (const Parameter::Choice& choice : column ? column->choices : QList<Parameter::Choice>()) {
        if (choice.key.compare(m_text, Qt::CaseInsensitive) == 0) {
            m_translations << choice.label;
            // One word may be part of another, as "moved" is of "removed".
            m_relation = m_relation == Relation::Contains ? Relation::Equal : m_relation;
        }
    }
    // Without a field, 2024 is a number, and would otherwise find every row of that year.
    if (!column && m_number) {
        m_period.reset();
    }
    if (!isOrdering(m_relation) || (m_period && !m_number)) {
        return;
    }
    if (!m_number && !numberIn(QStringView(QString(m_text).replace(u',', u'.')))) {
        throw Error(Tr::tr("%1 needs a number, or a date such as 2024, 2024-03 or 2024-03-25.").arg(term.typed));
    }
    // This refuses a number whose sign the user may mean as parting thousands.
    const double typed = readTypedNumber(m_text);
    m_number = m_number.value_or(Number{typed});
}

bool TermMatcher::matches(const Value& value) {
    const bool isText = !std::holds_alternative<double>(value) && !std::holds_alternative<Moment>(value);
    if ((m_number || m_period) && (m_readsTexts || !isText)) {
        if (const auto order = orderOf(value)) {
            ++m_tally.compared;
            return fulfils(*order, m_relation);
        }
    }
    if (isOrdering(m_relation)) {
        ++m_tally.incomparable;
        return false;
    }
    return isText && matchesAsText(value);
}

std::optional<std::partial_ordering> TermMatcher::orderOf(const Value& value) {
    if (const auto* moment = std::get_if<Moment>(&value)) {
        return m_period ? std::optional(m_period->placeOf(*moment)) : std::nullopt;
    }
    if (std::optional<Number> number = numberIn(value)) {
        // A score equals what the list shows of it, which is two decimals.
        const bool isAsShown = m_isScore && m_number && !isOrdering(m_relation);
        if (isAsShown && std::round(100 * number->value) / 100 == m_number->value) {
            return std::partial_ordering::equivalent;
        }
        return m_number ? std::optional(number->compare(*m_number)) : std::nullopt;
    }
    if (!m_period) {
        return std::nullopt;
    }
    const DateReading date = dateIn(textOf(value), m_dateOrders);
    m_tally.ambiguous += !date.moment && date.possible != 0 ? 1 : 0;
    return date.moment ? std::optional(m_period->placeOf(*date.moment)) : std::nullopt;
}

bool TermMatcher::matchesAsText(const Value& value) {
    constexpr qsizetype longestSearchedAgain = 48;
    if (const auto* view = std::get_if<QStringView>(&value)) {
        return matchesText(*view);
    }
    if (const auto* utf8 = std::get_if<std::string_view>(&value)) {
        if (!m_ascii || !m_translations.isEmpty()) {
            return matchesText(textOf(value));
        }
        return m_relation == Relation::Equal
                   ? std::ranges::equal(*utf8, *m_ascii, isSameLetter)
                   : m_ascii->empty() || !std::ranges::search(*utf8, *m_ascii, isSameLetter).empty();
    }
    const QString* lasting = std::get<const QString*>(value);
    if (lasting->size() <= longestSearchedAgain) {
        return matchesText(*lasting);
    }
    const auto known = m_searched.constFind(lasting);
    return known != m_searched.cend() ? *known : *m_searched.insert(lasting, matchesText(*lasting));
}

bool TermMatcher::matchesText(QStringView text) const {
    if (m_translations.contains(text)) {
        return true;
    }
    return m_relation == Relation::Equal ? text.trimmed().compare(m_text, Qt::CaseInsensitive) == 0
                                         : m_matcher.indexIn(text) >= 0;
}

} // namespace lw::lists

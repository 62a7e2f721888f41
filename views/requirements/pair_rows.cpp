#include "views/requirements/pair_rows.h"

#include "core/base/mapped.h"
#include "views/requirements/item_filter.h"

#include <cmath>

namespace lw::views {
namespace {

enum class PairColumn : quint8 { Verdict, Score, Text, Link, FirstId, FirstTitle, SecondId, SecondTitle, Note };

std::span<const PairColumn> columnsOf(PairRows::Shape shape) {
    using enum PairColumn;
    static constexpr std::array queue{Verdict, Score, Text, FirstId, FirstTitle, SecondId, SecondTitle};
    static constexpr std::array decisions{Verdict, Score, Link, FirstId, FirstTitle, SecondId, SecondTitle, Note};
    static constexpr std::array clusterLinks{Verdict, Score, FirstId, SecondId, SecondTitle};
    static constexpr std::array textMatches{Score, SecondId, SecondTitle};
    switch (shape) {
    case PairRows::Shape::Decisions:
        return decisions;
    case PairRows::Shape::ClusterLinks:
        return clusterLinks;
    case PairRows::Shape::TextMatches:
        return textMatches;
    default:
        return queue;
    }
}

Column describeColumn(PairColumn column, PairRows::Shape shape) {
    const bool queue = shape == PairRows::Shape::Queue || shape == PairRows::Shape::Decisions;
    switch (column) {
    case PairColumn::Verdict:
        return {Tr::tr("Verdict"), Column::Kind::Mark};
    case PairColumn::Score:
        return {Tr::tr("Score"), Column::Kind::Score,
                Tr::tr("The ranking score: the text score, weighed by closeness in time and a shared component.")};
    case PairColumn::Text:
        return {Tr::tr("Text"), Column::Kind::Score, Tr::tr("The text score: how alike the wording is, from 0 to 1.")};
    case PairColumn::Link:
        return {Tr::tr("Link")};
    case PairColumn::Note:
        return {Tr::tr("Note")};
    case PairColumn::FirstId:
        return {queue ? Tr::tr("First") : Tr::tr("Member")};
    case PairColumn::FirstTitle:
        return {Tr::tr("First title"), Column::Kind::Long};
    case PairColumn::SecondId:
        return {queue ? Tr::tr("Second") : Tr::tr("Item")};
    default:
        return {queue ? Tr::tr("Second title") : Tr::tr("Title"), Column::Kind::Long};
    }
}

quint64 pairIdentity(quint64 first, quint64 second) {
    return qHashMulti(0, std::min(first, second), std::max(first, second));
}

/// As it reads from the link's second item to its first.
QString labelBackwards(const requirements::LinkType& type) {
    const QHash<QString, QString> passives{{"duplicates", Tr::tr("duplicated by")},
                                           {"refines", Tr::tr("refined by")},
                                           {"requires", Tr::tr("required by")}};
    return passives.value(type.name(), Tr::tr("%1 (reversed)").arg(type.label()));
}

QVariant scoreCell(double score) {
    return std::isnan(score) ? QVariant() : score;
}

} // namespace

analyses::Ends PairRows::endsAt(qsizetype row) const {
    if (m_listing->shape == Shape::TextMatches) {
        return {.to = (*m_listing->items)[at(row).to].key};
    }
    return analyses::endsOf(*m_listing->items, at(row));
}

const analyses::LinkDecision* PairRows::decisionAt(qsizetype row) const {
    return m_listing->shape == Shape::TextMatches ? nullptr : m_review->on(*m_listing->items, at(row));
}

QString PairRows::linksAt(qsizetype row) const {
    const analyses::LinkDecision* decision = decisionAt(row);
    QStringList types;
    for (const analyses::Link& link : decision ? decision->standingLinks() : QList<analyses::Link>()) {
        const bool isBackwards = link.type.hasDirection() && link.ends != endsAt(row);
        types << (isBackwards ? labelBackwards(link.type) : link.type.label());
    }
    types.removeDuplicates();
    return types.join(", ");
}

QList<Column> PairRows::columns() const {
    return mapped(columnsOf(m_listing->shape),
                  [&](PairColumn column) { return describeColumn(column, m_listing->shape); });
}

QVariant PairRows::cell(qsizetype row, int column) const {
    const requirements::ItemSet& items = *m_listing->items;
    const requirements::Pair& pair = at(row);
    switch (columnsOf(m_listing->shape)[column]) {
    case PairColumn::Verdict: {
        const QString types = mark(row) == Mark::Accepted ? linksAt(row) : QString();
        return types.isEmpty() ? markLabel(mark(row)) : Tr::tr("%1: %2").arg(markLabel(mark(row)), types);
    }
    case PairColumn::Score:
        return scoreCell(pair.score.ranking);
    case PairColumn::Text:
        return scoreCell(pair.score.text);
    case PairColumn::Link:
        return linksAt(row);
    case PairColumn::Note:
        return decisionAt(row) ? decisionAt(row)->entry->judgement.note : QString();
    case PairColumn::FirstId:
        return items.label(pair.from);
    case PairColumn::FirstTitle:
        return items[pair.from].title();
    case PairColumn::SecondId:
        return items.label(pair.to);
    default:
        return items[pair.to].title();
    }
}

quint64 PairRows::identity(qsizetype row) const {
    const quint64 second = m_listing->items->identity(at(row).to);
    return m_listing->shape == Shape::TextMatches ? second
                                                  : pairIdentity(m_listing->items->identity(at(row).from), second);
}

Mark PairRows::mark(qsizetype row) const {
    if (m_listing->shape == Shape::TextMatches) {
        return Mark::None;
    }
    if (!m_listing->sought) {
        return markOf(decisionAt(row));
    }
    const std::optional<Standing> standing = m_review->standingIn(*m_listing->items, at(row), *m_listing->sought);
    return standing ? markOf(*standing) : Mark::Settled;
}

Remark PairRows::remark(qsizetype row) const {
    const analyses::LinkDecision* decision = decisionAt(row);
    const bool hasLinkColumn = m_listing->shape == Shape::Decisions;
    return {.tag = hasLinkColumn || mark(row) != Mark::Accepted ? QString() : linksAt(row),
            .note = decision ? decision->entry->judgement.note : QString()};
}

Rows::Test PairRows::testFor(const FilterTerm& term, const Progress& progress) const {
    const bool inLink = namesField(term, "link", Tr::tr("Link"));
    const bool inNote = namesField(term, "note", Tr::tr("Note"));
    return [this, term, inLink, inNote, meets = itemsMeeting(*m_listing->items, term, progress)](qsizetype row) {
        if (meets[position(at(row).to)] || (m_listing->shape != Shape::TextMatches && meets[position(at(row).from)])) {
            return true;
        }
        const analyses::LinkDecision* decision = decisionAt(row);
        return decision && (inLink ? linkTypesText(decision) + u' ' + linksAt(row) : decision->entry->judgement.note)
                               .contains(inLink || inNote ? term.word : term.whole, Qt::CaseInsensitive);
    };
}

quint64 identityOf(const analyses::Ends& ends) {
    return pairIdentity(qHash(ends.from), qHash(ends.to));
}

Mark markOf(const analyses::LinkDecision* decision) {
    return markOf(analyses::standingOfPair(decision));
}

QString linkTypesText(const analyses::LinkDecision* decision) {
    QStringList types;
    if (decision) {
        for (const analyses::Link& link : decision->standingLinks()) {
            types << link.type.label();
        }
    }
    types.removeDuplicates();
    return types.join(", ");
}

} // namespace lw::views

#include "core/analyses/requirements/coverage/pair_rows.h"

#include "core/analyses/requirements/review/copy_decisions.h"
#include "core/base/mapped.h"

#include <cmath>

namespace lw::analyses {
namespace {

enum class PairColumn : quint8 { Verdict, Score, Text, Link, FirstId, FirstTitle, SecondId, SecondTitle, Copies, Note };
constexpr int ownPairColumns = int(PairColumn::Note) + 1;

quint64 pairIdentity(quint64 first, quint64 second) {
    return qHashMulti(0, std::min(first, second), std::max(first, second));
}

/// As it reads from the link's second item to its first.
QString labelBackwards(const requirements::LinkType& type) {
    const QHash<QString, QString> passives{
        {"duplicates", Tr::tr("duplicated by")}, {"refines", Tr::tr("refined by")},
        {"satisfies", Tr::tr("satisfied by")},   {"verifies", Tr::tr("verified by")},
        {"blocks", Tr::tr("blocked by")},        {"requires", Tr::tr("required by")}};
    return passives.value(type.name(), Tr::tr("the second %1 the first").arg(type.label()));
}

QVariant scoreCell(double score) {
    return std::isnan(score) ? QVariant() : score;
}

} // namespace

Ends PairRows::endsAt(qsizetype row) const {
    if (m_listing->shape == Shape::TextMatches) {
        return {.to = (*m_listing->items)[at(row).to].key};
    }
    return endsOf(*m_listing->items, at(row));
}

const LinkDecision* PairRows::decisionAt(qsizetype row) const {
    return m_listing->shape == Shape::TextMatches ? nullptr : m_review->on(*m_listing->items, at(row));
}

QString PairRows::linksAt(qsizetype row) const {
    const LinkDecision* decision = decisionAt(row);
    QStringList types;
    for (const Link& link : decision ? decision->standingLinks() : QList<Link>()) {
        const bool isBackwards = link.type.hasDirection() && link.ends != endsAt(row);
        types << (isBackwards ? labelBackwards(link.type) : link.type.label());
    }
    types.removeDuplicates();
    return types.join(", ");
}

QList<lists::Column> PairRows::columns() const {
    using enum lists::Column::Kind;
    const Shape shape = m_listing->shape;
    const bool isPair = shape == Shape::Queue || shape == Shape::Decisions;
    QList<lists::Column> all{
        lists::verdictColumn(),
        {"score", Tr::tr("Score"), Score,
         Tr::tr("How likely the two belong together, judged by their wording, their context and your decisions.")},
        {"text_score", Tr::tr("Wording"), Score, Tr::tr("How alike the wording is, from 0 to 1."), true},
        {"link", Tr::tr("Link"), Short, Tr::tr("How the first item is linked to the second."),
         shape != Shape::Decisions},
        {"first", isPair ? Tr::tr("First") : Tr::tr("Member"), Short, {}, shape == Shape::TextMatches},
        {.key = "first_title",
         .title = Tr::tr("First title"),
         .kind = Long,
         .isOptional = !isPair,
         .counterpart = "second_title"},
        {"second", isPair ? Tr::tr("Second") : Tr::tr("Item")},
        {.key = "second_title",
         .title = isPair ? Tr::tr("Second title") : Tr::tr("Title"),
         .kind = Long,
         .counterpart = isPair ? "first_title" : ""},
        {"copies", Tr::tr("Copies"), Count, Tr::tr("How many nearly identical items the row stands for."), true},
        lists::noteColumn()};
    all.first().isOptional = shape == Shape::TextMatches;
    for (const requirements::LinkType& type : m_review->linkTypes()) {
        all[int(PairColumn::Link)].choices.append({type.name(), type.label()});
    }
    m_items.appendAsFields(all);
    return all;
}

QVariant PairRows::cell(qsizetype row, int column) const {
    const requirements::ItemSet& items = *m_listing->items;
    const requirements::Pair& pair = at(row);
    if (column >= ownPairColumns) {
        return joinedValues(row, column);
    }
    switch (PairColumn(column)) {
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
        return m_listing->shape == Shape::TextMatches ? QString() : items.label(pair.from);
    case PairColumn::FirstTitle:
        return m_listing->shape == Shape::TextMatches ? QString() : items[pair.from].title();
    case PairColumn::Copies:
        return groupSizeAt(row) > 0 ? groupSizeAt(row) : QVariant();
    case PairColumn::SecondId:
        return groupSizeAt(row) > 0 ? Tr::tr("%1 +%L2").arg(items.label(pair.to)).arg(groupSizeAt(row) - 2)
                                    : items.label(pair.to);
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
    if (m_listing->recurring.contains(pairKey(at(row).from, at(row).to))) {
        return Mark::Rejected;
    }
    if (!m_listing->sought || m_listing->unasked.contains(identity(row))) {
        return markOfPair(decisionAt(row));
    }
    const std::optional<Standing> standing = m_review->standingIn(*m_listing->items, at(row), *m_listing->sought);
    if (standing) {
        return markOf(*standing);
    }
    const auto live = groupSizeAt(row) > 0 ? pairIn(*m_review->items(), endsAt(row)) : std::nullopt;
    return live && m_review->clusters().clusterOf(live->from) == m_review->clusters().clusterOf(live->to)
               ? Mark::Accepted
               : Mark::Settled;
}

Remark PairRows::remark(qsizetype row) const {
    const LinkDecision* decision = decisionAt(row);
    const QString note = decision ? decision->entry->judgement.note : QString();
    if ((decision && marksRecurringWork(*decision)) ||
        m_listing->recurring.contains(pairKey(at(row).from, at(row).to))) {
        return {.tag = Tr::tr("recurring"), .note = note};
    }
    const bool hasLinkColumn = m_listing->shape == Shape::Decisions;
    return {.tag = hasLinkColumn || mark(row) != Mark::Accepted ? QString() : linksAt(row), .note = note};
}

Rows::Reader PairRows::ofBothItems(Reader read) const {
    return [this, read = std::move(read)](qsizetype row, const Visit& visit) {
        if (m_listing->shape != Shape::TextMatches) {
            read(qsizetype(at(row).from), visit);
        }
        read(qsizetype(at(row).to), visit);
    };
}

Rows::Reader PairRows::reader(int column) const {
    if (column != int(PairColumn::Link)) {
        return column < ownPairColumns ? Rows::reader(column) : ofBothItems(m_items.reader(column - ownPairColumns));
    }
    // A link is found by its type, whichever way it runs.
    return [this](qsizetype row, const Visit& visit) {
        const LinkDecision* decision = decisionAt(row);
        for (const Link& link : decision ? decision->standingLinks() : QList<Link>()) {
            visit(QStringView(link.type.label()));
        }
    };
}

Rows::Reader PairRows::wordReader() const {
    return [items = ofBothItems(m_items.wordReader()), note = reader(int(PairColumn::Note))](qsizetype row,
                                                                                             const Visit& visit) {
        items(row, visit);
        note(row, visit);
    };
}

std::vector<requirements::Pair> pairsWhere(const Where& where, PairRows::Listing listing, const SharedReview& review,
                                           const Progress& progress) {
    if (where.isEmpty()) {
        return std::move(listing.pairs);
    }
    const PairRows rows(std::make_shared<const PairRows::Listing>(std::move(listing)), review);
    return mapped<std::vector<requirements::Pair>>(where.select(rows, progress),
                                                   [&](quint32 row) { return rows.at(row); });
}

quint64 identityOf(const Ends& ends) {
    return pairIdentity(qHash(ends.from), qHash(ends.to));
}

Mark markOfPair(const LinkDecision* decision) {
    return markOf(standingOfPair(decision));
}

QString linkTypesText(const LinkDecision* decision) {
    QStringList types;
    if (decision) {
        for (const Link& link : decision->standingLinks()) {
            types << link.type.label();
        }
    }
    types.removeDuplicates();
    return types.join(", ");
}

QString PairRows::noteOnParts() const {
    return Tr::tr("A pair passes a term if either of its items does, so two terms may be met by different items.");
}

} // namespace lw::analyses

#include "core/analyses/requirements/import/item_import.h"
#include "core/analyses/requirements/review/doubts.h"

namespace lw::analyses {
namespace {

/// Finds the items that a file's links mean.
class EndFinder {
public:
    EndFinder(const Import& import, const ItemImport& items)
        : m_import(import), m_items(items), m_sources(items.sources()) {
        if (import.contents.items.empty()) {
            m_foreignIds = mapped<QSet<QString>>(items.before().live()->all(), [](const requirements::Item& item) {
                return item.field(requirements::ownFields::foreignId);
            });
            m_foreignIds.remove({});
            countSources();
        }
    }

    /// An end that names no item is expected in the file's source; for a mere list of links, where its like are.
    Ends endsOf(const requirements::LinkRecord& record) {
        const auto from = find(record.from);
        const auto to = find(record.to);
        m_foundAny |= from || to;
        return {.from = from ? *from : expected(record.from, Side::From, to),
                .to = to ? *to : expected(record.to, Side::To, from)};
    }

    bool foundAny() const { return m_foundAny; }

private:
    enum class Side : quint8 { From, To };

    /// Returns what an end may share with others, the most telling first: its id's start, such as "SW-", and its side.
    static QStringList traitsOf(const QString& end, Side side) {
        const QString start =
            end.first(std::ranges::find_if(end, [](QChar sign) { return sign.isDigit(); }) - end.begin());
        const QString column = QString::number(int(side));
        return start.isEmpty() ? QStringList{column} : QStringList{column + start, u' ' + start, column};
    }

    void countSources() {
        for (const requirements::LinkRecord& record : m_import.contents.links) {
            for (const auto& [end, side] : {std::pair(record.from, Side::From), {record.to, Side::To}}) {
                if (const auto key = find(end)) {
                    std::ranges::for_each(traitsOf(end, side),
                                          [&](const QString& trait) { ++m_sourcesByTrait[trait][key->source]; });
                }
            }
        }
    }

    requirements::ItemKey expected(const QString& end, Side side,
                                   const std::optional<requirements::ItemKey>& other) const {
        if (!m_import.contents.items.empty() || m_sources.contains(m_import.source) || m_sources.isEmpty()) {
            return {m_import.source, end};
        }
        for (const QString& trait : traitsOf(end, side)) {
            if (const QMap<QString, qsizetype> counts = m_sourcesByTrait.value(trait); !counts.isEmpty()) {
                return {std::max_element(counts.cbegin(), counts.cend()).key(), end};
            }
        }
        return {other ? other->source : m_sources.first(), end};
    }

    /// Returns the item that people know by this id. Throws Error if that could be one of several.
    std::optional<requirements::ItemKey> findByForeignId(const QString& end) const {
        const requirements::ItemSet& live = *m_items.before().live();
        if (const auto index = live.findLabel(end)) {
            return live[*index].key;
        }
        if (m_foreignIds.contains(end)) {
            throw Error({m_import.fileName},
                        Tr::tr("a link refers to %1, which several items have as their ReqIF.ForeignID. Write its "
                               "source and a colon before it, or use the item's IDENTIFIER.")
                            .arg(end));
        }
        return std::nullopt;
    }

    /// An end is an id of the import's source, "source:id", an id that just one other source has, or a label.
    std::optional<requirements::ItemKey> find(const QString& end) const {
        if (requirements::ItemKey own{.source = m_import.source, .id = end}; m_items.itemAt(own)) {
            return own;
        }
        QList<requirements::ItemKey> matches;
        for (const QString& source : m_sources) {
            if (requirements::ItemKey key{.source = source, .id = end.mid(source.size() + 1)};
                end.startsWith(source + u':') && m_items.itemAt(key)) {
                return key;
            }
            if (const requirements::ItemKey key{.source = source, .id = end}; m_items.itemAt(key)) {
                matches << key;
            }
        }
        if (matches.size() > 1) {
            throw Error({m_import.fileName}, Tr::tr("a link refers to the id %1, which both the sources %2 and %3 "
                                                    "have. Choose the source that it belongs to, or write it as %2:%1.")
                                                 .arg(end, matches[0].source, matches[1].source));
        }
        return matches.isEmpty() ? findByForeignId(end) : std::optional(matches.first());
    }

    const Import& m_import;
    const ItemImport& m_items;
    QStringList m_sources;
    QSet<QString> m_foreignIds;
    QHash<QString, QMap<QString, qsizetype>> m_sourcesByTrait;
    bool m_foundAny = false;
};

enum class Fate : quint8 { New, Known, Overruled, Ignored };

/// Trackers list a duplicate link from both its ends.
bool isAmong(const Link& link, const QList<Link>& links) {
    return std::ranges::any_of(links, [&](const Link& known) {
        return known == link ||
               (known.type.isKindOf(link.type) && (link.type.mergesClusters() || !link.type.hasDirection()));
    });
}

/// For a pair on which the analyst has given or cleared a verdict, or a file has given the opposite one.
Fate addBeside(LinkDetail& detail, const Link& link, Verdict verdict) {
    const bool sameKind =
        std::ranges::any_of(detail.links, [&](const Link& judged) { return judged.type.isKindOf(link.type); });
    if (sameKind || link.type.mergesClusters() || detail.links.isEmpty()) {
        return Fate::Overruled;
    }
    if (verdict == Verdict::Rejected) {
        return Fate::Ignored;
    }
    detail.others << link;
    return Fate::New;
}

/// A file's verdict takes the place of another file's on the same kind of link, and what else that one said stands
/// beside.
void replaceVerdict(LinkDetail& detail, Verdict before, const Link& link) {
    if (before == Verdict::Accepted) {
        std::ranges::copy_if(detail.links, std::back_inserter(detail.others),
                             [&](const Link& other) { return !other.type.isKindOf(link.type); });
    }
    detail.links.clear();
}

Fate addLink(Judgement& judgement, const Subject& subject, const Link& link, const requirements::LinkRecord& record,
             const Import& import, const ItemImport& items) {
    LinkDetail detail = linkDetailOf(subject, judgement);
    if ((judgement.verdict == record.verdict && isAmong(link, detail.links)) ||
        (record.verdict == Verdict::Accepted && isAmong(link, detail.others))) {
        return Fate::Known;
    }
    // A verdict, or the clearing of one, has a fingerprint; a mere note or an undone import has none.
    const bool analysts = !detail.imported && !judgement.fingerprint.isEmpty();
    // Of opposite verdicts on two kinds of link, the one on duplicates is the pair's.
    const bool onMerging = !detail.links.isEmpty() && std::ranges::any_of(detail.links, [](const Link& judged) {
        return judged.type.mergesClusters();
    });
    const bool yields = judgement.verdict != record.verdict && onMerging && !link.type.mergesClusters();
    Fate fate = Fate::New;
    if (analysts || yields) {
        fate = addBeside(detail, link, record.verdict);
    } else {
        if (judgement.verdict != record.verdict) {
            replaceVerdict(detail, judgement.verdict, link);
            detail.score = record.score;
            detail.textScore = record.textScore;
            judgement.verdict = record.verdict;
            judgement.fingerprint =
                record.needsAnotherLook ? doubtfulFingerprint() : items.fingerprint(link, record.verdict);
            detail.baseline = import.contents.items.empty() ? baselineInForce(items.before().baselines(), link.ends)
                                                            : items.baseline();
        }
        detail.links << link;
        detail.others.removeAll(link);
        detail.imported = true;
    }
    judgement.detail = toDetail(detail);
    return fate;
}

} // namespace

LinkImport decisionsOfLinks(const History& history, const Import& import, const ItemImport& items,
                            ImportSummary& summary, const Progress& progress) {
    LinkImport result;
    std::vector<Decision>& decisions = result.decisions;
    QHash<Subject, std::size_t> places;
    EndFinder finder(import, items);
    progress.begin(Tr::tr("Comparing links"), std::ssize(import.contents.links));
    for (const requirements::LinkRecord& record : import.contents.links) {
        progress.advance();
        const Link link{.ends = finder.endsOf(record), .type = record.type};
        if ((record.verdict == Verdict::Undecided && record.note.isEmpty()) || link.ends.from == link.ends.to) {
            ++summary.ignoredLinks;
            continue;
        }
        if (record.verdict == Verdict::Accepted) {
            result.listed.push_back(link);
        }
        const Subject subject = subjectOf(link.ends);
        const std::size_t place = places.value(subject, decisions.size());
        Judgement judgement = place < decisions.size() ? decisions[place].judgement : history.judgementOn(subject);
        const Fate fateOfNote = judgement.note.isEmpty() ? Fate::New : Fate::Known;
        const Fate fate = record.verdict == Verdict::Undecided
                              ? fateOfNote
                              : addLink(judgement, subject, link, record, import, items);
        ++*std::array{&summary.newLinks, &summary.knownLinks, &summary.overruledLinks, &summary.ignoredLinks}.at(
            std::size_t(fate));
        if (fate != Fate::New) {
            continue;
        }
        summary.danglingLinks += items.itemAt(link.ends.from) && items.itemAt(link.ends.to) ? 0 : 1;
        judgement.note = judgement.note.isEmpty() ? record.note : judgement.note;
        judgement.importedFrom = import.fileName;
        if (place == decisions.size()) {
            places.insert(subject, place);
            decisions.push_back({.subject = subject, .author = record.author, .time = record.decidedAt.value_or(0)});
        }
        decisions[place].judgement = std::move(judgement);
    }
    if (import.contents.items.empty() && !import.contents.links.empty() && !finder.foundAny()) {
        throw Error({import.fileName},
                    Tr::tr("none of the ids in its links, such as %1, belongs to an item of the project. Import the "
                           "items first, or choose the columns that contain their ids. %2")
                        .arg(import.contents.links.front().from,
                             adviceFor(Tr::tr("If it is a graph, import it in Graph Trace."),
                                       Tr::tr("If it is a graph, import it with --for trace."))));
    }
    for (const requirements::LinkRecord& record : import.otherParts.links) {
        result.inOtherParts.push_back({.ends = finder.endsOf(record), .type = record.type});
    }
    return result;
}

} // namespace lw::analyses

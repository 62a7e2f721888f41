#include "core/engines/rf2/ids/issue_ids.h"

#include "core/base/tr.h"
#include "core/engines/rf2/ids/id_service.h"

#include <QHash>
#include <QSet>

#include <unordered_set>

namespace lw::rf2 {
namespace {

/// The source that is recorded for a beta release's id when no service vouches for it.
constexpr QLatin1String betaSource("beta");

/// Stands in the ledger for the triple when a request is closed because its answer cannot be used.
constexpr QLatin1String spentMark("spent");

/// A row that waits for its id, and what the ledger will say of it.
struct Waiting {
    Row* row = nullptr;
    IssuedId entry;
};

class Issuing {
public:
    Issuing(std::vector<Row>& rows, const ConcreteValues& values, const IdSupply& supply, const Progress& progress)
        : m_supply(supply), m_progress(progress), m_source(supply.source.name()), m_entries(supply.ledger.entries()) {
        std::erase_if(m_entries, [&](const IssuedId& entry) { return entry.space != supply.space; });
        for (const IssuedId& entry : m_entries) {
            if (entry.id != Sctid::None && (!supply.source.isService() || isOurs(entry))) {
                m_triplesOf[entry.id].insert(entry.triple);
            }
        }
        std::vector<Row*> lacking;
        for (Row& row : rows) {
            if (row.id == Sctid::None) {
                lacking.push_back(&row);
            } else {
                m_used.insert(row.id);
            }
        }
        std::ranges::sort(lacking, {}, [&](const Row* row) {
            const Sctid destination = row->member.destination;
            const std::string_view value = isConcrete(destination) ? values[destination] : std::string_view();
            return std::tuple(row->source, row->group, row->member.type, value, destination, row->modifier);
        });
        for (Row* row : lacking) {
            progress.checkpoint();
            m_waiting.push_back({row, {.source = m_source, .space = supply.space, .triple = tripleText(*row, values)}});
        }
    }

    qint64 adoptFromBeta() {
        IdOrigins origins(m_supply.source);
        if (m_supply.source.isService()) {
            origins.add(m_entries);
            origins.add(m_supply.betaEntries);
        }
        for (const bool inSameGroup : {true, false}) {
            for (const Waiting& each : m_waiting) {
                if (const Row* offer = each.row->id == Sctid::None ? betaRowFor(*each.row, inSameGroup) : nullptr) {
                    adopt(*offer, each, origins);
                }
            }
        }
        recordAdopted();
        return dropServed();
    }

    /// A triple with more ids than rows gets the latest, so that adopted ids outrank those drawn before.
    qint64 recall() {
        QHash<QString, QList<Sctid>> byTriple;
        std::unordered_set<Sctid> seen;
        for (const IssuedId& entry : m_entries) {
            if (entry.id != Sctid::None && isOurs(entry) && !isInUse(entry.id) &&
                !isHeldForAnother(entry.id, entry.triple) && seen.insert(entry.id).second) {
                byTriple[entry.triple] << entry.id;
            }
        }
        QHash<QString, qsizetype> rowsLeft;
        for (const Waiting& each : m_waiting) {
            ++rowsLeft[each.entry.triple];
        }
        for (const Waiting& each : m_waiting) {
            const qsizetype wanted = rowsLeft[each.entry.triple]--;
            if (const auto found = byTriple.find(each.entry.triple); found != byTriple.end() && !found->isEmpty()) {
                each.row->id = found->takeAt(std::max<qsizetype>(0, found->size() - wanted));
            }
        }
        return dropServed();
    }

    /// A request that was never answered is made again.
    void resumeRequests() {
        QSet<QUuid> answered;
        for (const IssuedId& entry : m_entries) {
            if (entry.id != Sctid::None || entry.triple == spentMark) {
                answered.insert(entry.request);
            }
        }
        QHash<QString, QList<QUuid>> byTriple;
        for (const IssuedId& entry : m_entries) {
            if (entry.id == Sctid::None && isOurs(entry) && !answered.contains(entry.request)) {
                byTriple[entry.triple] << entry.request;
            }
        }
        for (Waiting& each : m_waiting) {
            if (const auto found = byTriple.find(each.entry.triple); found != byTriple.end() && !found->isEmpty()) {
                each.entry.request = found->takeFirst();
            }
        }
    }

    qint64 countServedByOthers() const {
        QSet<QString> triples;
        for (const IssuedId& entry : m_entries) {
            if (entry.id != Sctid::None && !isOurs(entry) && !isInUse(entry.id)) {
                triples.insert(entry.triple);
            }
        }
        return std::ranges::count_if(m_waiting,
                                     [&](const Waiting& each) { return triples.contains(each.entry.triple); });
    }

    qint64 draw() {
        m_progress.begin(Tr::tr("Assigning new ids"), std::ssize(m_waiting));
        const std::size_t batch = m_supply.source.isService() ? IdService::batchSize : m_waiting.size();
        for (std::size_t first = 0; first < m_waiting.size(); first += batch) {
            drawFor(std::span(m_waiting).subspan(first, std::min(batch, m_waiting.size() - first)));
        }
        return dropServed();
    }

private:
    bool isOurs(const IssuedId& entry) const {
        return m_supply.source.owns(entry) || (entry.source == betaSource && !m_supply.source.isService());
    }
    bool isInUse(Sctid id) const {
        return m_used.contains(id) || m_supply.previous.find(id) != noRow || m_supply.beta.find(id) != noRow;
    }
    bool isTaken(Sctid id) const { return m_triplesOf.contains(id) || isInUse(id); }
    bool isHeldForAnother(Sctid id, const QString& triple) const {
        const auto held = m_triplesOf.find(id);
        return held != m_triplesOf.end() && (held->second.size() > 1 || !held->second.contains(triple));
    }
    qint64 dropServed() {
        return qint64(std::erase_if(m_waiting, [](const Waiting& each) { return each.row->id != Sctid::None; }));
    }

    const Row* betaRowFor(const Row& row, bool inSameGroup) const {
        for (const RowIndex at : m_supply.beta.active.rowsOf(row.source)) {
            const Row& offer = m_supply.beta[at];
            if (offer.isInferred() && offer.member == row.member && (!inSameGroup || offer.group == row.group) &&
                !m_used.contains(offer.id) && m_supply.previous.find(offer.id) == noRow) {
                return &offer;
            }
        }
        return nullptr;
    }

    void adopt(const Row& offer, const Waiting& waiting, const IdOrigins& origins) {
        QString fault = faultAsNewId(offer.id, m_supply.space);
        if (fault.isEmpty()) {
            fault = origins.faultOf(offer, m_supply.beta.table.values);
        }
        if (fault.isEmpty() && isHeldForAnother(offer.id, waiting.entry.triple)) {
            fault = Tr::tr("the ledger of issued ids lists it for another relationship");
        }
        if (!fault.isEmpty()) {
            throw Error(m_supply.beta.table.locationOf(offer),
                        Tr::tr("%1 cannot be used as a new id: %2.").arg(toText(offer.id), fault));
        }
        waiting.row->id = offer.id;
        m_used.insert(offer.id);
    }

    void recordAdopted() {
        std::unordered_set<Sctid> known;
        for (const IssuedId& entry : m_entries) {
            if (isOurs(entry)) {
                known.insert(entry.id);
            }
        }
        std::vector<IssuedId> entries;
        for (const Waiting& each : m_waiting) {
            if (each.row->id != Sctid::None && !known.contains(each.row->id)) {
                entries.push_back({.source = m_supply.source.isService() ? m_source : QString(betaSource),
                                   .space = m_supply.space,
                                   .triple = each.entry.triple,
                                   .id = each.row->id});
            }
        }
        if (!entries.empty()) {
            m_supply.ledger.record(entries);
        }
    }

    QString faultOfAnswer(Sctid id) const {
        if (id == Sctid::None) {
            return Tr::tr("The answer to a request did not contain exactly one valid id.");
        }
        const QString fault = isTaken(id) ? Tr::tr("it is already in use") : faultAsNewId(id, m_supply.space);
        return fault.isEmpty() ? QString() : Tr::tr("%1 cannot be used as a new id: %2.").arg(toText(id), fault);
    }

    void drawFor(std::span<Waiting> batch) {
        std::vector<IssuedId> entries;
        std::vector<QUuid> requests;
        for (Waiting& each : batch) {
            if (m_supply.source.isService() && each.entry.request.isNull()) {
                each.entry.request = QUuid::createUuid();
                entries.push_back(each.entry);
            }
            requests.push_back(each.entry.request);
        }
        if (!entries.empty()) {
            m_supply.ledger.record(std::exchange(entries, {}));
        }
        const std::vector<Sctid> ids =
            m_supply.source.draw(requests, [&](Sctid id) { return isTaken(id); }, m_progress);
        QString refusal;
        for (std::size_t at = 0; at < batch.size(); ++at) {
            entries.push_back(batch[at].entry);
            if (const QString fault = faultOfAnswer(ids[at]); fault.isEmpty()) {
                m_used.insert(ids[at]);
                batch[at].row->id = ids[at];
                entries.back().id = ids[at];
            } else {
                entries.back().triple = spentMark;
                refusal = fault;
            }
        }
        m_supply.ledger.record(entries);
        if (!refusal.isEmpty()) {
            throw Error(
                {m_source},
                Tr::tr("%1 Try again to request another id. The valid ids that were received are kept.").arg(refusal));
        }
        m_progress.advance(std::ssize(batch));
    }

    const IdSupply& m_supply;
    const Progress& m_progress;
    QString m_source;
    std::vector<IssuedId> m_entries;
    std::vector<Waiting> m_waiting;
    std::unordered_set<Sctid> m_used;
    /// What the ledger holds each id for. A service cannot know of other sources' ids, so for it only its own count.
    std::unordered_map<Sctid, QSet<QString>> m_triplesOf;
};

} // namespace

QString tripleText(const Row& row, const ConcreteValues& values) {
    return toText(row.source) + u' ' + toText(row.member.type) + u' ' + values.spell(row.member.destination);
}

void IdOrigins::add(std::span<const IssuedId> entries) {
    for (const IssuedId& entry : entries) {
        if (entry.id != Sctid::None) {
            m_entries.emplace(entry.id, entry);
        }
    }
}

QString IdOrigins::faultOf(const Row& row, const ConcreteValues& values) const {
    const QString triple = tripleText(row, values);
    QString fault =
        m_source.isService()
            ? adviceFor(
                  Tr::tr("no ledger of issued ids shows that the service issued it; keep the ledger next to the "
                         "release that it belongs to"),
                  Tr::tr("no ledger of issued ids shows that the service issued it; name its ledger with --ledger"))
            : QString();
    for (auto [each, end] = m_entries.equal_range(row.id); each != end; ++each) {
        const IssuedId& entry = each->second;
        if (!m_source.owns(entry)) {
            fault = Tr::tr("it was issued by another source, %1").arg(entry.source);
        } else if (entry.triple != triple) {
            fault = Tr::tr("it was issued for another relationship");
        } else {
            return {};
        }
    }
    return fault;
}

IdCounts issueIds(std::vector<Row>& rows, const ConcreteValues& values, const IdSupply& supply,
                  const Progress& progress) {
    Issuing issuing(rows, values, supply, progress);
    IdCounts counts;
    counts.adopted = issuing.adoptFromBeta();
    counts.remembered = issuing.recall();
    counts.replaced = issuing.countServedByOthers();
    issuing.resumeRequests();
    counts.drawn = issuing.draw();
    return counts;
}

} // namespace lw::rf2

#pragma once

#include "core/engines/rf2/ids/id_source.h"
#include "core/engines/rf2/release.h"

namespace lw::rf2 {

/// What new ids are drawn from and checked against.
struct IdSupply {
    IdSource& source;
    Ledger& ledger;
    Namespace space = Namespace::International;
    const Release& previous;
    /// A pre-release of the same release, whose new ids are kept. It may be empty.
    const Release& beta;
    /// The entries of the ledgers that it was written with.
    std::vector<IssuedId> betaEntries;
};

/// As IssuedId::triple has it.
QString tripleText(const Row& row, const ConcreteValues& values);

/// Tells, from ledgers, where the new ids came from that rows already have.
class IdOrigins {
public:
    explicit IdOrigins(const IdSource& source) : m_source(source) {}

    void add(std::span<const IssuedId> entries);
    /// Why the row's id may not pass for one of the source's; empty if it may. An id that no ledger knows may, unless
    /// the source is a service, which would issue it again.
    QString faultOf(const Row& row, const ConcreteValues& values) const;

private:
    const IdSource& m_source;
    std::unordered_multimap<Sctid, IssuedId> m_entries;
};

struct IdCounts {
    qint64 adopted = 0;
    qint64 remembered = 0;
    qint64 drawn = 0;
    /// Of those that were drawn, the ones whose triple had an unpublished id from another source.
    qint64 replaced = 0;
};

/// Gives each row without an id one that the beta release has for its triple, or else one that the same source issued
/// for that triple before and that is still unpublished, or else a new one. New ones go to the rows in the order of
/// source, group, type and destination. Throws Error; what was issued until then is in the ledger.
IdCounts issueIds(std::vector<Row>& rows, const ConcreteValues& values, const IdSupply& supply,
                  const Progress& progress);

} // namespace lw::rf2

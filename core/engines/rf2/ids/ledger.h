#pragma once

#include "core/engines/rf2/sctid.h"

#include <QUuid>

#include <span>
#include <vector>

namespace lw::rf2 {

/// An id that was drawn, or asked for, for a triple.
struct IssuedId {
    /// The IdSource's name.
    QString source;
    Namespace space = Namespace::International;
    /// Source, type and destination, with a space between them. "spent" closes a request whose answer was unusable.
    QString triple;
    /// What a service knows the request by; null for a local source.
    QUuid request;
    /// None until the service has answered. The answer is a later entry with the same request.
    Sctid id = Sctid::None;

    bool operator==(const IssuedId&) const = default;
};

/// The memory of every id that was issued. It only ever grows, and no undo touches it. Both functions throw Error.
class Ledger {
public:
    virtual ~Ledger() = default;
    /// Oldest first.
    virtual std::vector<IssuedId> entries() = 0;
    /// They are on the disk when it returns.
    virtual void record(std::span<const IssuedId> entries) = 0;
};

} // namespace lw::rf2

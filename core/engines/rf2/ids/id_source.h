#pragma once

#include "core/engines/rf2/ids/ledger.h"
#include "core/engines/rf2/ids/service_connection.h"

#include <QUuid>

#include <functional>
#include <memory>
#include <span>

namespace lw::rf2 {

using IsTaken = std::function<bool(Sctid)>;

/// Where the ids of new rows come from.
class IdSource {
public:
    virtual ~IdSource() = default;

    /// What the ledger knows it by.
    virtual QString name() const = 0;
    /// Whether the entry counts as this source's. The ids of different sources are never mixed.
    virtual bool owns(const IssuedId& entry) const { return entry.source == name(); }
    /// Whether asking has an effect elsewhere, so that requests must be on record before they are made.
    virtual bool isService() const { return false; }
    /// An id for each request. A local source looks only at their number, and passes over ids that are taken.
    /// None stands for an answer that is not one id. Throws Error.
    virtual std::vector<Sctid> draw(std::span<const QUuid> requests, const IsTaken& isTaken,
                                    const Progress& progress) = 0;
};

/// Whether the text names a service, and not a counter or a list.
bool namesService(const QString& text);

/// For "counter:FIRST_ITEM", "list:FILE" or the address of a Component Identifier Service. It checks what it can and
/// opens no connection. Throws Error.
std::unique_ptr<IdSource> makeIdSource(const QString& text, Namespace space, const Login& login,
                                       const Progress& progress);

} // namespace lw::rf2

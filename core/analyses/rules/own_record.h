#pragma once

#include "core/engines/rules/record.h"

namespace lw::analyses {

/// A row of the project's own data. Every record without a line is one.
struct OwnRecord : rules::Record {
    /// Names it for good within its table, however it is shown and whatever becomes of its values.
    QStringList key;
    /// Of what it is about, if that is more than its fields say.
    QString digest;
};

/// Null for a record from a file or a feed.
inline const OwnRecord* asOwn(const rules::Record& record) {
    return record.line == 0 ? static_cast<const OwnRecord*>(&record) : nullptr;
}

} // namespace lw::analyses

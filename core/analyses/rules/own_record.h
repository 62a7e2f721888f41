#pragma once

#include "core/engines/rules/record.h"

namespace lw::analyses {

/// This is a row of the project's own data. Every record without a line number is one.
struct OwnRecord : rules::Record {
    /// Identifies the row permanently within its table, however it is shown and whatever happens to its values.
    QStringList key;
    /// This is a hash of what the row is about, if that is more than its fields say.
    QString digest;
};

/// Returns the record as an OwnRecord, or null if it is from a file or a feed.
inline const OwnRecord* asOwn(const rules::Record& record) {
    return record.line == 0 ? static_cast<const OwnRecord*>(&record) : nullptr;
}

} // namespace lw::analyses

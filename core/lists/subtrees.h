#pragma once

#include "core/lists/rows.h"

namespace lw::lists {

/// A list derives from this too if its rows have places in a hierarchy. Its filter then takes `< ID` and `<< ID`.
class Subtrees {
public:
    virtual ~Subtrees() = default;

    /// Returns a test for the rows below the id, and if asked also for its own. Throws Error if the id is unknown.
    virtual Rows::Test below(const QString& id, bool includesItself) const = 0;
};

} // namespace lw::lists

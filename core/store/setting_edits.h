#pragma once

#include "core/store/edit.h"

namespace lw::store {

/// Changes some settings of a section as part of a step of undo. A null value sets it back to its default.
Edit changeSettings(const QString& section, const QVariantMap& changes);

} // namespace lw::store

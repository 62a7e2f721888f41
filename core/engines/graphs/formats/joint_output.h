#pragma once

#include "core/io/output_set.h"

namespace lw::graphs {

inline void writeJointly(const QStringList& /*paths*/, const QString& /*folder*/, const std::function<void()>& write) {
    io::OutputSet().write(write);
}

} // namespace lw::graphs

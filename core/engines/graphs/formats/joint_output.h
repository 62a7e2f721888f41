#pragma once

#include <QStringList>

#include <functional>

namespace lw::graphs {

/// As io::writeTogether(), but throws Error before calling the function if one of the files cannot be written. The
/// folder is made first unless its name is empty, and removed again if the function throws.
void writeJointly(const QStringList& paths, const QString& folder, const std::function<void()>& write);

} // namespace lw::graphs

#pragma once

#include <QStringList>

#include <functional>

namespace lw::graphs {

/// Has the function write files that belong together. Throws Error before calling it if one of them cannot be written.
/// If it throws, the files that did not exist before are removed again. The same goes for the folder, which is made
/// first unless its name is empty.
void writeJointly(const QStringList& paths, const QString& folder, const std::function<void()>& write);

} // namespace lw::graphs

#pragma once

#include <QCoreApplication>
#include <QDir>

namespace lw::cli {

/// The path of a program that only linkwright-cli starts. It is the same from bin/ in a build and once installed.
inline QString internalProgram(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../libexec/linkwright/" + name);
}

} // namespace lw::cli

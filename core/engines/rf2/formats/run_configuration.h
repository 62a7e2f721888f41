#pragma once

#include "core/base/progress.h"

#include <QStringList>

namespace lw::rf2 {

/// A RunConfiguration.xml of termMed's relationship-id-reconciliation. What it leaves out is empty, and its paths are
/// taken from its own folder.
struct RunConfiguration {
    QString path;
    QStringList current;
    QStringList previous;
    QString working;
    QString endPoint;
    QString user;
    QString password;
    QString date;
    QString space;
    QString partition;
    QString additional;
    QString snapshot;
    QString delta;

    /// Throws Error, which names the element, if this part of the configuration is empty.
    void require(QString RunConfiguration::* part) const;
    void require(QStringList RunConfiguration::* part) const;
};

/// Returns whether the file begins as a run configuration does. It is quick, and never throws.
bool isRunConfiguration(const QString& path);

/// Throws Error.
RunConfiguration readRunConfiguration(const QString& path, const Progress& progress);

} // namespace lw::rf2

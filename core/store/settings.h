#pragma once

#include <QMap>
#include <QVariantMap>

#include <vector>

namespace lw::store {

class Database;

/// By section, such as an analysis's name; within one, by Parameter::key.
using Settings = QMap<QString, QVariantMap>;

/// The values with the changes applied. A null value removes its key.
QVariantMap withChanges(QVariantMap values, const QVariantMap& changes);

Settings loadSettings(const Database& database);
void storeSettings(const Database& database, const QString& section, const QVariantMap& values);

/// What is kept of a run. Its results are not: they follow from the inputs, these settings and the decisions.
struct RunSummary {
    QString analysis;
    qint64 time = 0; ///< Milliseconds since 1970, UTC; 0 if it is not known.
    QVariantMap settings;
    /// Such as "items" and "pairs".
    QVariantMap counts;
};

/// Oldest first.
std::vector<RunSummary> loadRuns(const Database& database);
void storeRun(const Database& database, const RunSummary& run);

} // namespace lw::store

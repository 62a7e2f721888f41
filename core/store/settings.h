#pragma once

#include <QMap>
#include <QVariantMap>

#include <vector>

namespace lw::store {

class Database;

/// Maps a section, such as an analysis's name, to its values by Parameter::key.
using Settings = QMap<QString, QVariantMap>;

/// Returns the values with the changes applied. A null value removes its key.
QVariantMap withChanges(QVariantMap values, const QVariantMap& changes);

Settings loadSettings(const Database& database);
void storeSettings(const Database& database, const QString& section, const QVariantMap& values);

/// Holds what is stored of a run. Its results are not stored, because they follow from the inputs, these settings and
/// the decisions.
struct RunSummary {
    QString analysis;
    qint64 time = 0; ///< The time is in milliseconds since 1970, UTC, or 0 if it is not known.
    QVariantMap settings;
    /// The counts have keys such as "items" and "pairs".
    QVariantMap counts;
};

/// Returns the stored runs, oldest first.
std::vector<RunSummary> loadRuns(const Database& database);
void storeRun(const Database& database, const RunSummary& run);

} // namespace lw::store

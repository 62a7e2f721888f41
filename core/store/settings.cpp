#include "core/store/settings.h"

#include "core/store/database.h"

#include <QJsonObject>

namespace lw::store {

QVariantMap withChanges(QVariantMap values, const QVariantMap& changes) {
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (value.isNull()) {
            values.remove(key);
        } else {
            values.insert(key, value);
        }
    }
    return values;
}

Settings loadSettings(const Database& database) {
    Settings settings;
    Statement row = database.prepare("SELECT section, json FROM settings");
    row.run();
    while (row.next()) {
        settings.insert(row.text(0), row.json(1).toObject().toVariantMap());
    }
    return settings;
}

void storeSettings(const Database& database, const QString& section, const QVariantMap& values) {
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)",
                 {section, toJsonText(QJsonObject::fromVariantMap(values))});
}

std::vector<RunSummary> loadRuns(const Database& database) {
    std::vector<RunSummary> runs;
    Statement row = database.prepare("SELECT analysis, time, settings, counts FROM runs ORDER BY position");
    row.run();
    while (row.next()) {
        runs.push_back({.analysis = row.text(0),
                        .time = row.value(1).toLongLong(),
                        .settings = row.json(2).toObject().toVariantMap(),
                        .counts = row.json(3).toObject().toVariantMap()});
    }
    return runs;
}

void storeRun(const Database& database, const RunSummary& run) {
    database.run("INSERT INTO runs (analysis, time, settings, counts) VALUES (?, ?, ?, ?)",
                 {run.analysis, run.time, toJsonText(QJsonObject::fromVariantMap(run.settings)),
                  toJsonText(QJsonObject::fromVariantMap(run.counts))});
}

} // namespace lw::store

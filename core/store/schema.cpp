#include "core/store/schema.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QUuid>

#include <array>

namespace lw::store {
namespace {

constexpr int applicationId = 0x4c4e4b57; // "LNKW"

/// Entry n turns format n into n + 1. A released entry never changes. Up to format 2, the default method's threshold
/// applied to the likeness. It is converted so that the queue keeps about as many pairs, or rather more.
constexpr std::array migrations{
    R"(CREATE TABLE project (uuid TEXT NOT NULL);
       CREATE TABLE settings (section TEXT PRIMARY KEY, json TEXT NOT NULL);
       CREATE TABLE inputs (
           position INTEGER PRIMARY KEY, analysis TEXT NOT NULL, role TEXT NOT NULL,
           relative_path TEXT NOT NULL, absolute_path TEXT NOT NULL, checksum TEXT NOT NULL);
       CREATE TABLE runs (
           position INTEGER PRIMARY KEY, analysis TEXT NOT NULL, time INTEGER NOT NULL,
           settings TEXT NOT NULL, counts TEXT NOT NULL);
       CREATE TABLE decisions (
           position INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, supersedes TEXT,
           analysis TEXT NOT NULL, subject TEXT NOT NULL,
           verdict TEXT NOT NULL, detail TEXT NOT NULL, fingerprint TEXT NOT NULL, note TEXT NOT NULL,
           imported_from TEXT NOT NULL, cause TEXT NOT NULL, author TEXT NOT NULL, time INTEGER NOT NULL);
       CREATE TABLE items (
           position INTEGER PRIMARY KEY, source TEXT NOT NULL, id TEXT NOT NULL,
           name TEXT NOT NULL, text TEXT NOT NULL, created_at INTEGER, components TEXT NOT NULL, fields TEXT NOT NULL,
           deleted INTEGER NOT NULL, as_imported TEXT, UNIQUE (source, id)))",
    R"(CREATE TABLE issued_ids (
           position INTEGER PRIMARY KEY, source TEXT NOT NULL, namespace INTEGER NOT NULL, triple TEXT NOT NULL,
           request TEXT NOT NULL, id TEXT NOT NULL))",
    R"sql(CREATE TABLE baselines (
           position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, source TEXT NOT NULL,
           file TEXT NOT NULL, checksum TEXT NOT NULL, time INTEGER NOT NULL, author TEXT NOT NULL, batch TEXT NOT NULL,
           items INTEGER NOT NULL, links INTEGER NOT NULL, is_complete INTEGER NOT NULL, is_update INTEGER NOT NULL);
       CREATE TABLE listed_links (
           position INTEGER PRIMARY KEY, from_source TEXT NOT NULL, from_id TEXT NOT NULL, to_source TEXT NOT NULL,
           to_id TEXT NOT NULL, type TEXT NOT NULL, origin TEXT NOT NULL, turns TEXT NOT NULL);
       ALTER TABLE items ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE items ADD COLUMN added_by TEXT NOT NULL DEFAULT '';
       ALTER TABLE items ADD COLUMN earlier TEXT;
       UPDATE settings SET json = json_set(json, '$.threshold', round(
           CASE WHEN json_extract(json, '$.from') <> ''
                    AND substr(coalesce(json_extract(json, '$."accept-as"'), ''), 2) NOT IN ('similar', 'duplicates')
                THEN min(3 * json_extract(json, '$.threshold'), 0.75)
                ELSE json_extract(json, '$.threshold') * 2 / 3.0 END, 2))
       WHERE section = 'requirements' AND json_type(json, '$.threshold') IN ('real', 'integer')
           AND coalesce(json_extract(json, '$.method'), 'default') = 'default')sql",
};

} // namespace

int currentFormat() {
    return int(migrations.size());
}

int formatOf(const Database& database) {
    const int format = database.run("PRAGMA user_version").toInt();
    if (database.run("PRAGMA application_id").toInt() != applicationId || format < 1) {
        throw Error({database.path()}, Tr::tr("is not a Linkwright project."));
    }
    if (format > currentFormat()) {
        throw Error({database.path()},
                    Tr::tr("was saved by a newer Linkwright (in format %1; this version reads formats up to %2) and "
                           "has been left untouched. Update Linkwright to open it.")
                        .arg(format)
                        .arg(currentFormat()));
    }
    return format;
}

void migrate(const Database& database, int format) {
    database.transact([&] {
        for (int step = format; step < currentFormat(); ++step) {
            for (const QString& statement : QString::fromLatin1(migrations.at(step)).split(u';')) {
                database.run(statement);
            }
        }
        if (format == 0) {
            database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
            database.run("INSERT INTO project VALUES (?)", {QUuid::createUuid().toString(QUuid::WithoutBraces)});
        }
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(currentFormat()));
    });
}

} // namespace lw::store

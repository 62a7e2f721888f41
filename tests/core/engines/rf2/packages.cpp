#include "tests/core/engines/rf2/packages.h"

#include "core/base/mapped.h"
#include "core/engines/rf2/formats/package_files.h"
#include "core/io/zip/zip.h"

#include <QDir>

namespace lw::test {
namespace {

const QMap<QString, QString>& idsByName() {
    static const QMap<QString, QString> ids{{"-", ""},
                                            {"Root", "138875005"},
                                            {"IsA", "116680003"},
                                            {"CORE", "900000000000207008"},
                                            {"ADDITIONAL", "900000000000227009"},
                                            {"Bread", "880001008"},
                                            {"Bun", "880002001"},
                                            {"Pie", "880008002"},
                                            {"Roll", "880004000"},
                                            {"Tart", "880003006"},
                                            {"Flour", "880007007"},
                                            {"MadeOf", "880006003"},
                                            {"MAIN", "19999999103"},
                                            {"Pasty", "29999999105"},
                                            {"SECOND", "39999999107"},
                                            {"Scone", "49999999102"}};
    return ids;
}

using Spelling = std::function<QStringList(const QStringList& words)>;

QByteArray tableOfWords(const QString& columns, const QStringList& rows, const Spelling& spell) {
    QString text = QString("id effectiveTime active moduleId " + columns).replace(u' ', u'\t') + "\r\n";
    for (const QString& row : rows) {
        text += spell(mapped(row.split(u' '), idOf)).join(u'\t') + "\r\n";
    }
    return text.toUtf8();
}

QStringList latestOf(const QStringList& rows) {
    QMap<QString, QString> byId;
    for (const QString& row : rows) {
        byId.insert(row.section(u' ', 0, 0), row);
    }
    return byId.values();
}

QMap<QString, QByteArray> filesOfPackage(const Package& package) {
    QMap<QString, QByteArray> files;
    const auto add = [&](const QString& pattern, const QStringList& rows, const auto& contentOfRows) {
        for (const QString& type : rows.isEmpty() ? QStringList() : QStringList{"Full", "Snapshot"}) {
            files.insert(QStringLiteral("%1/%2_%3_%4.txt").arg(type, pattern.arg(type), package.edition, package.date),
                         contentOfRows(type == u"Full" ? rows : latestOf(rows)));
        }
    };
    const auto table = [](const QString& columns, const Spelling& spell) {
        return [columns, spell](const QStringList& rows) { return tableOfWords(columns, rows, spell); };
    };
    add("sct2_Relationship_%1", package.relationships, relationshipFileOf);
    add("sct2_Concept_%1", package.concepts, table("definitionStatusId", [](const QStringList& words) {
            return words + QStringList{"900000000000074008"};
        }));
    add("sct2_Description_%1-en", package.concepts,
        table("conceptId languageCode typeId term caseSignificanceId", [](const QStringList& words) {
            return QStringList{words[0],
                               words[1],
                               "1",
                               words[3],
                               words[0],
                               "en",
                               "900000000000003001",
                               idsByName().key(words[0]),
                               "900000000000448009"};
        }));
    add("der2_ssRefset_ModuleDependency%1", package.dependencies,
        table("refsetId referencedComponentId sourceEffectiveTime targetEffectiveTime", [](const QStringList& words) {
            return words.first(4) + QStringList{"900000000000534007", words[4], words[1], words[5]};
        }));
    add("der2_cRefset_Association%1", package.replacements,
        table("refsetId referencedComponentId targetComponentId", [](const QStringList& words) {
            return words.first(4) + QStringList{"900000000000526001", words[4], words[5]};
        }));
    return files;
}

} // namespace

QString idOf(const QString& name) {
    return idsByName().value(name, name);
}

QString Package::zip(const Scratch& folder, const QString& name) const {
    const QMap<QString, QByteArray> files = filesOfPackage(*this);
    std::vector<io::NewZipMember> members;
    for (const QString& path : files.keys()) {
        members.push_back({path, [&files, path](QIODevice& output) { output.write(files[path]); }});
    }
    io::writeZip(folder.path(name), members, QDateTime::currentDateTime());
    return folder.path(name);
}

QString Package::unpacked(const Scratch& folder, const QString& name) const {
    QDir(folder.path(name)).removeRecursively();
    const QMap<QString, QByteArray> files = filesOfPackage(*this);
    for (const auto& [path, content] : files.asKeyValueRange()) {
        QDir().mkpath(folder.path(name + u'/' + path.section(u'/', 0, 0)));
        folder.write(name + u'/' + path, content);
    }
    return folder.path(name);
}

Package oldBase() {
    Package base{
        .edition = "INT",
        .date = "20240101",
        .relationships = {"880001020 20240101 1 CORE Bread Root 0 IsA", "880002029 20240101 1 CORE Bun Bread 0 IsA",
                          "880003023 20240101 1 CORE Tart Bread 0 IsA", "880004028 20240101 1 CORE Roll Bread 0 IsA",
                          "880006026 20240101 1 CORE MadeOf Root 0 IsA", "880007024 20240101 1 CORE Flour Root 0 IsA",
                          "880008025 20240101 1 CORE Pie Bread 0 IsA", "880009022 20240101 1 CORE IsA Root 0 IsA",
                          "880010028 20240101 1 CORE CORE Root 0 IsA", "880011029 20240101 1 CORE Bun Flour 0 MadeOf"}};
    for (const char* name : {"Root", "IsA", "CORE", "Bread", "Bun", "Pie", "Roll", "Tart", "Flour", "MadeOf"}) {
        base.concepts << name + QStringLiteral(" 20240101 1 CORE");
    }
    return base;
}

Package newBase() {
    Package base = oldBase();
    base.date = "20240701";
    base.relationships << "880008025 20240701 0 CORE Pie Bread 0 IsA" << "880011029 20240701 1 CORE Bun Flour 1 MadeOf"
                       << "999999990026 20240701 1 CORE Roll Bun 0 IsA";
    base.concepts << "Pie 20240701 0 CORE";
    base.replacements << "a1 20240701 1 CORE Pie Tart";
    return base;
}

Package extension() {
    return {
        .edition = "XX9999999",
        .date = "20240301",
        .relationships = {"19999999126 20240301 1 MAIN MAIN Root 0 IsA", "29999999122 20240301 1 MAIN Pasty Pie 0 IsA",
                          "39999999124 20240301 1 SECOND SECOND Root 0 IsA",
                          "49999999125 20240301 1 SECOND Scone Bread 0 IsA",
                          "59999999127 20240301 1 MAIN Roll Bun 0 IsA", "880011029 20240301 0 MAIN Bun Flour 0 MadeOf"},
        .concepts = {"MAIN 20240301 1 MAIN", "Pasty 20240301 1 MAIN", "SECOND 20240301 1 SECOND",
                     "Scone 20240301 1 SECOND"},
        .dependencies = {"d1 20240301 1 MAIN CORE 20240101", "d2 20240301 1 SECOND CORE 20240101",
                         "d3 20240301 1 SECOND MAIN 20240301"}};
}

Package nextOfExtension(const QString& date, const QString& baseDate, Package next) {
    next.date = date;
    next.relationships.clear();
    next.dependencies << QStringLiteral("d1 %1 1 MAIN CORE %2").arg(date, baseDate)
                      << QStringLiteral("d2 %1 1 SECOND CORE %2").arg(date, baseDate)
                      << QStringLiteral("d3 %1 1 SECOND MAIN %1").arg(date);
    return next;
}

QByteArray relationshipFileOf(const QStringList& rows) {
    return tableOfWords("sourceId destinationId relationshipGroup typeId characteristicTypeId modifierId", rows,
                        [](const QStringList& words) {
                            return words.first(8) +
                                   QStringList{words.value(8, "900000000000011006"), "900000000000451002"};
                        });
}

QStringList rowsIn(const QString& package, const QString& type) {
    rf2::Notes notes;
    QStringList rows;
    for (const rf2::PackageFile& file : rf2::listFiles({package}, rf2::FileKind::Other, notes)) {
        if (!file.path.contains("sct2_Relationship_" + type)) {
            continue;
        }
        file.read([&](QIODevice& input) {
            for (const QString& line : QString::fromUtf8(input.readAll()).split("\r\n", Qt::SkipEmptyParts).mid(1)) {
                rows << mapped(line.split(u'\t').first(8), [](const QString& id) {
                            return idsByName().key(id, id);
                        }).join(u' ');
            }
        });
    }
    return rows;
}

} // namespace lw::test

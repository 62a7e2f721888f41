#include "tests/core/engines/rf2/bakery.h"

#include "tests/core/engines/rf2/definitions.h"

#include <QDir>

namespace lw::test {
namespace {

constexpr rf2::Date dateOfEdits{20240701};

} // namespace

Bakery::Bakery() {
    concepts["Root"] = {rf2::known::root, "Root"};
    concepts["Is a"] = {rf2::known::isA, "Is a"};
    for (const QString pair :
         {"Is a<Root", "Food<Root", "Tool<Root", "Bread<Food", "Bun<Bread", "Roll<Bun", "Pie<Food"}) {
        edit(pair.section(u'<', 0, 0)).date = rf2::Date{20240101};
        addParent(pair.section(u'<', 0, 0), pair.section(u'<', 1)).date = rf2::Date{20240101};
    }
}

Bakery::Concept& Bakery::edit(const QString& name) {
    if (!concepts.contains(name)) {
        concepts.insert(name, {rf2::withCheckDigit(quint64(880000 + concepts.size()) * 100), name});
    }
    concepts[name].date = dateOfEdits;
    return concepts[name];
}

rf2::Row& Bakery::isA(const QString& child, const QString& parent) {
    return *std::ranges::find_if(rows, [&](const rf2::Row& row) {
        return row.source == concepts[child].id && row.member.destination == concepts[parent].id;
    });
}

rf2::Row& Bakery::addParent(const QString& child, const QString& parent) {
    rows.push_back(publishedRows("0:i", concepts[child].id, rows.size() + 1).front());
    rows.back().member.destination = concepts[parent].id;
    rows.back().date = dateOfEdits;
    return rows.back();
}

void Bakery::removeParent(const QString& child, const QString& parent) {
    isA(child, parent).active = false;
    isA(child, parent).date = dateOfEdits;
}

QString Bakery::write(const Scratch& folder, const QString& date) const {
    QString conceptFile = "id|effectiveTime|active|moduleId|definitionStatusId\r\n";
    QString descriptionFile =
        "id|effectiveTime|active|moduleId|conceptId|languageCode|typeId|term|caseSignificanceId\r\n";
    for (const Concept& each : concepts) {
        conceptFile += QStringLiteral("%1|%2|%3|900000000000207008|%4\r\n")
                           .arg(toText(each.id), toText(each.date), each.active ? "1" : "0",
                                each.defined ? "900000000000073002" : "900000000000074008");
        descriptionFile +=
            QStringLiteral("%1|%2|1|900000000000207008|%3|en|900000000000003001|%4|900000000000448009\r\n")
                .arg(toText(rf2::withCheckDigit(quint64(each.id) / 10 + 1)), toText(each.date), toText(each.id),
                     each.name);
    }
    QDir().mkpath(folder.path(date));
    const QString name = date + "/sct2_%1_INT_" + date + ".txt";
    folder.write(name.arg("Concept_Snapshot"), conceptFile.replace(u'|', u'\t').toUtf8());
    folder.write(name.arg("Description_Snapshot-en"), descriptionFile.replace(u'|', u'\t').toUtf8());
    folder.write(name.arg("Relationship_Snapshot"), fileOf(rows));
    return folder.path(date);
}

} // namespace lw::test

#include "core/project/requirements/withheld_words.h"

#include "core/base/passwords.h"
#include "core/project/constraints/own_finding.h"

#include <QCryptographicHash>

namespace lw::project {
namespace {

constexpr QStringView withheldMark = u"\uFFFCwithheld ";

bool isWithheld(const QString& part) {
    return part.startsWith(withheldMark);
}

/// A password does not count, since each copy may have lost it.
QString digestInPlaceOf(const QString& part) {
    if (part.isEmpty() || isWithheld(part)) {
        return part;
    }
    const QByteArray digest = QCryptographicHash::hash(withoutPasswords(part).toUtf8(), QCryptographicHash::Sha256);
    return withheldMark.toString() + QString::fromLatin1(digest.toHex());
}

/// Calls the function with each part of the item that holds words, and with what the other item has in its place.
template <typename Visit>
void forEachWordedPart(requirements::Item& item, const requirements::Item& other, const Visit& visit) {
    visit(item.name, QStringList{other.name});
    visit(item.text, QStringList{other.text});
    for (QString& component : item.components) {
        visit(component, other.components);
    }
    QHash<QString, QStringList> values;
    for (const requirements::Field& field : other.fields) {
        values[field.name] << field.value;
    }
    for (requirements::Field& field : item.fields) {
        visit(field.value, values.value(field.name));
    }
}

} // namespace

StoredItem withoutDiscardedWords(StoredItem row) {
    if (row.deleted) {
        return {.position = row.position, .item = {.key = row.item.key}, .deleted = true, .withheld = true};
    }
    if (row.asImported) {
        forEachWordedPart(*row.asImported, row.item, [](QString& part, const QStringList& kept) {
            part = kept.contains(part) ? part : digestInPlaceOf(part);
        });
    }
    return row;
}

requirements::Item withWordsFrom(const requirements::Item& known, requirements::Item item) {
    forEachWordedPart(item, known, [](QString& part, const QStringList& candidates) {
        const auto words = isWithheld(part) ? std::ranges::find(candidates, part, digestInPlaceOf) : candidates.end();
        part = words == candidates.end() ? part : *words;
    });
    return item;
}

requirements::Item lastImported(const StoredItem& row) {
    if (!row.asImported) {
        return row.item;
    }
    requirements::Item item = *row.asImported;
    forEachWordedPart(item, row.item, [](QString& part, const QStringList& edited) {
        part = isWithheld(part) ? edited.value(0) : part;
    });
    return item;
}

QJsonObject withoutDiscardedTitles(QJsonObject detail, const ItemStore& items) {
    const OwnFinding finding = OwnFinding::keptIn(detail);
    const auto presentTitle = [&](const QStringList& key) {
        const StoredItem* row = items.find({key.value(0), key.value(1)});
        return row && !row->deleted ? row->item.title() : QString();
    };
    if (!finding.parts.isEmpty() && detail.value("records") != finding.label(presentTitle)) {
        detail.insert("records", finding.label());
    }
    return detail;
}

} // namespace lw::project

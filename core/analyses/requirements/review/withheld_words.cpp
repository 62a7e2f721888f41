#include "core/analyses/requirements/review/withheld_words.h"

#include "core/base/passwords.h"

#include <QCryptographicHash>

namespace lw::analyses {
namespace {

constexpr QStringView withheldMark = u"\uFFFCwithheld ";

QString markedDigestOf(const QString& text) {
    return withheldMark.toString() +
           QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex());
}

/// A password does not count, since each copy may have lost it.
QString digestInPlaceOf(const QString& part) {
    return part.isEmpty() || isWithheld(part) ? part : markedDigestOf(withoutPasswords(part));
}

/// The digests by which a part is known. A pack of release 0.1.0 masked fewer passwords, and has the plain one for
/// those.
QStringList digestsOf(const QString& part) {
    return mayHoldAddress(part) ? QStringList{digestInPlaceOf(part), markedDigestOf(part)}
                                : QStringList{digestInPlaceOf(part)};
}

QString wholeWordingOf(const requirements::Item& item) {
    return item.name + QChar(u'\0') + item.text;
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
        if (field != requirements::Field{requirements::ownFields::removed, requirements::ownFields::yes}) {
            visit(field.value, values.value(field.name));
        }
    }
}

} // namespace

bool isWithheld(const QString& part) {
    return part.startsWith(withheldMark);
}

Edit redactItems() {
    return {[](Draft& draft) {
        std::vector<StoredItem> rows = draft.state.items->rows();
        for (StoredItem& row : rows) {
            row = withoutDiscardedWords(std::move(row));
            row.item = maskedItem(row.item);
            if (row.asImported) {
                row.asImported = maskedItem(*row.asImported);
            }
            for (store::EarlierVersion& version : row.earlier) {
                version.item = maskedItem(version.item);
            }
        }
        const store::SharedBaselines before = draft.state.items->sharedBaselines();
        std::vector<store::Baseline> baselines = before->all();
        for (store::Baseline& baseline : baselines) {
            baseline.name = withoutPasswords(baseline.name);
        }
        return store::inSequence({storeItems(std::move(rows)),
                                  storeBaselines(std::make_shared<const store::Baselines>(baselines, before->links()))})
            .apply(draft);
    }};
}

StoredItem withoutDiscardedWords(StoredItem row) {
    if (row.deleted && !row.withheld) {
        const requirements::ItemKey& key = row.item.key;
        const requirements::Item wording{.key = key, .text = digestInPlaceOf(wholeWordingOf(lastImported(row)))};
        return {.position = row.position,
                .item = {.key = key},
                .deleted = true,
                .asImported = wording,
                .withheld = true,
                .place = row.place,
                .addedBy = row.addedBy};
    }
    const auto withhold = [](QString& part, const QStringList& kept) {
        part = kept.contains(part) ? part : digestInPlaceOf(part);
    };
    if (row.asImported) {
        forEachWordedPart(*row.asImported, row.item, withhold);
    }
    for (store::EarlierVersion& version : row.earlier) {
        forEachWordedPart(version.item, row.item, withhold);
    }
    return row;
}

requirements::Item withWordsFrom(const requirements::Item& known, requirements::Item item) {
    forEachWordedPart(item, known, [](QString& part, const QStringList& candidates) {
        const auto isIt = [&](const QString& candidate) { return digestsOf(candidate).contains(part); };
        const auto words = isWithheld(part) ? std::ranges::find_if(candidates, isIt) : candidates.end();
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

requirements::Item FileWordings::lastImportedOf(const StoredItem& row) {
    requirements::Item item = lastImported(row);
    if (!row.asImported) {
        return item;
    }
    if (const requirements::Item* found = itemWith(row.asImported->name)) {
        item.name = found->name;
    }
    if (const requirements::Item* found = itemWith(row.asImported->text)) {
        item.name = row.withheld ? found->name : item.name;
        item.text = found->text;
    }
    return item;
}

const requirements::Item* FileWordings::itemWith(const QString& digest) {
    if (!isWithheld(digest)) {
        return nullptr;
    }
    if (m_byDigest.isEmpty()) {
        for (const requirements::Item& item : m_items) {
            for (const QString& part : {item.name, item.text, wholeWordingOf(item)}) {
                std::ranges::for_each(digestsOf(part), [&](const QString& each) { m_byDigest.insert(each, &item); });
            }
        }
    }
    return m_byDigest.value(digest);
}

requirements::Item maskedItem(requirements::Item item) {
    item.name = withoutPasswords(item.name);
    item.text = withoutPasswords(item.text);
    std::ranges::transform(item.components, item.components.begin(), withoutPasswords);
    for (requirements::Field& field : item.fields) {
        field.value = withoutPasswords(field.value);
    }
    return item;
}

} // namespace lw::analyses

#include "core/engines/requirements/formats/item_rows.h"

#include "core/base/setting_keys.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/document_ids.h"
#include "core/engines/requirements/formats/item_markup.h"
#include "core/engines/requirements/formats/link_rows.h"
#include "core/engines/requirements/formats/mapping.h"
#include "core/io/tables/dates.h"
#include "core/io/tables/spreadsheet_traces.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace lw::requirements {
namespace {

/// Only spaces go: the compatible methods tell a letter at a line break from one at the end of the text.
QString proseOf(const QString& cell) {
    QStringView text = cell;
    while (text.startsWith(u' ')) {
        text = text.sliced(1);
    }
    while (text.endsWith(u' ')) {
        text.chop(1);
    }
    return (text.size() == cell.size() ? cell : text.toString()).normalized(QString::NormalizationForm_C);
}

void addProse(QString& prose, const QString& cell) {
    if (prose.isEmpty()) {
        prose = proseOf(cell);
    } else {
        prose += u'\n' + proseOf(cell);
    }
}

void addComponents(QStringList& components, const QString& cell) {
    for (const QString& part : cell.split(u';')) {
        if (const QString component = valueOf(part); !component.isEmpty()) {
            components << component;
        }
    }
}

Item itemOf(const io::Row& row, const Records& records, const Mapping& mapping) {
    const int name = mapping.columnIn(row, Role::Name);
    const int text = mapping.columnIn(row, Role::Text);
    const int component = mapping.columnIn(row, Role::Component);
    // These roles take one value; any more in their columns are kept as fields.
    const QString* id = &row.first(mapping[Role::Id]);
    const QString* created = &row.first(mapping[Role::Created]);

    Item item{.key = {.id = valueOf(records.table.shown(row, mapping[Role::Id]))}};
    for (const io::Cell& cell : row.cells) {
        if (cell.column == name) {
            addProse(item.name, cell.text);
        }
        if (cell.column == text) {
            addProse(item.text, cell.text);
        }
        if (cell.column == component && records.componentsAreSplit) {
            item.components << cell.text;
        } else if (cell.column == component) {
            addComponents(item.components, cell.text);
        }
        const bool hasRole = cell.column == name || cell.column == text || cell.column == component ||
                             &cell.text == id || &cell.text == created;
        if (!hasRole) {
            item.fields.append({records.table.columns()[cell.column], valueOf(cell.text)});
        }
    }
    if (item.components.size() > 1 && !records.componentsAreSplit) {
        item.components.removeDuplicates();
    }
    return item;
}

bool isBlank(const Item& item) {
    return item.name.isEmpty() && item.text.isEmpty();
}

/// The last row may sum up the others, or be a mere line of signs.
bool isFooter(const Item& item, const io::Row& row) {
    const QString& label = row.cells.front().text;
    const QString prose = item.name + item.text;
    const bool isLabel = io::isTotalLabel(label) || (bareWord(label).isEmpty() && row.cells.size() == 1);
    return isLabel && (prose.isEmpty() || (item.key.id.isEmpty() && prose == label));
}

std::vector<ItemRow> readItemRows(const Records& records, const Mapping& mapping, const QVariantMap& settings,
                                  QStringList& notes, const Progress& progress) {
    const std::vector<io::Row>& rows = records.table.rows();
    const auto times = io::readDates(records.table, mapping[Role::Created], settings);
    std::vector<ItemRow> items;
    items.reserve(rows.size());
    io::Tally skipped;
    io::Tally blank;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.advance();
        Item item = itemOf(rows[at], records, mapping);
        io::refuseSpoiltId(item.key.id, records.table.locationOf(rows[at]));
        item.createdAt = times[at];
        if (at + 1 == rows.size() && isFooter(item, rows[at])) {
            notes << Tr::tr("Skipped line %1, which is a footer and not an item.").arg(rows[at].line);
        } else if (isBlank(item) && item.key.id.isEmpty()) {
            skipped.add(rows[at].line);
        } else {
            if (isBlank(item)) {
                blank.add(rows[at].line);
            }
            items.push_back({std::move(item), &rows[at]});
        }
    }
    skipped.report(Tr::plural("Skipped %Ln {row|rows} with no id, name or text", skipped.count()), notes);
    blank.report(Tr::plural("%Ln {item has|items have} no name or text", blank.count()), notes);
    return items;
}

QString digestOf(const QStringList& parts) {
    const QByteArray digest = QCryptographicHash::hash(parts.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256);
    return "item-" + QString::fromLatin1(digest.left(6).toHex());
}

/// Of what tells apart rows that share their name and text.
QString digestOfTheRest(const Item& item) {
    QStringList rest = item.components;
    rest << item.key.id << QString::number(item.createdAt.value_or(0));
    for (const Field& field : item.fields) {
        rest << field.name.toCaseFolded() + u'=' + field.value;
    }
    rest.sort();
    return digestOf(rest);
}

/// An id is made from the name and text, so that it does not depend on the row's place. Of rows that share both, the
/// oldest keeps that id; the others are told apart by their other values, and those that are the same in all by a
/// count.
void deriveMissingIds(std::vector<ItemRow>& items, QStringList& notes) {
    QHash<QString, QList<Item*>> twins;
    io::Tally tally;
    for (auto& [item, row] : items) {
        if (item.key.id.isEmpty()) {
            item.key.id = digestOf({item.name, item.text});
            twins[item.key.id] << &item;
            tally.add(row->line);
        }
    }
    for (const QList<Item*>& group : std::as_const(twins)) {
        const Item* oldest = std::ranges::min(
            group, {}, [](const Item* item) { return std::pair(item->createdAt, digestOfTheRest(*item)); });
        QHash<QString, int> copies;
        for (Item* item : group) {
            if (item != oldest) {
                const QString id = digestOfTheRest(*item);
                const int copy = ++copies[id];
                item->key.id = copy == 1 ? id : id + u'-' + QString::number(copy);
            }
        }
    }
    tally.report(
        Tr::plural(
            "%Ln {row has|rows have} no id and got one made from the text, so editing the text will change the id",
            tally.count()),
        notes);
}

/// The links name items by the guessed id column, and must follow when the user chooses another.
void rekeyLinks(std::vector<LinkRecord>& links, const std::vector<ItemRow>& items, int linkedColumn) {
    QHash<QString, QString> ids;
    for (const auto& [item, row] : items) {
        ids.insert(valueOf(row->first(linkedColumn)), item.key.id);
    }
    for (LinkRecord& link : links) {
        link.from = ids.value(link.from, link.from);
        link.to = ids.value(link.to, link.to);
    }
}

/// Records what a sheet's formats did to the ids and wordings, which an update of a project must know.
void noteCellFormats(const std::vector<ItemRow>& items, const io::Table& table, const Mapping& mapping,
                     Contents& contents) {
    for (const auto& [item, row] : items) {
        for (const io::FormattedCell& cell :
             std::ranges::equal_range(table.formatted, row->line, {}, &io::FormattedCell::line)) {
            const bool isWording = cell.column == mapping[Role::Name] || cell.column == mapping[Role::Text];
            if (cell.column == mapping[Role::Id] && !cell.stored.isEmpty()) {
                contents.unformattedIds.insert(item.key.id, valueOf(cell.stored));
            } else if (isWording && isBlank(item)) {
                contents.struckOut.insert(item.key.id);
            }
        }
    }
}

/// Records the items' places, and marks the headings of a table from DOORS, which have a heading and no text.
void noteOutline(std::vector<ItemRow>& items, const Records& records, const Mapping& mapping, Contents& contents) {
    const bool namesAreHeadings = bareWord(records.table.columns().value(mapping[Role::Name])) == u"objectheading" &&
                                  mapping[Role::Text] != io::noColumn && !records.listsAllLinks;
    qint64 headings = 0;
    for (auto& [item, row] : items) {
        if (const auto place = records.places.constFind(row - records.table.rows().data());
            place != records.places.cend()) {
            contents.places.insert(item.key.id, *place);
        }
        if (namesAreHeadings && item.text.isEmpty() && !item.name.isEmpty() && !statesRequirement(item.name) &&
            !contents.struckOut.contains(item.key.id) && !item.isHeading()) {
            item.fields.append({ownFields::heading, ownFields::yes});
        }
        headings += item.isHeading() ? 1 : 0;
    }
    if (headings > 0) {
        contents.notes << Tr::plural(
            "Found %Ln {heading or free text|headings or free texts}, which {is|are} neither ranked nor counted.",
            headings);
    }
}

std::vector<Item> distinctItems(std::vector<ItemRow> items, const io::Table& table, QStringList& notes) {
    struct FirstUse {
        std::size_t index = 0;
        qint64 line = 0;
    };
    std::vector<Item> distinct;
    distinct.reserve(items.size());
    QHash<QString, FirstUse> firstUses;
    firstUses.reserve(qsizetype(items.size()));
    io::Tally repeats;
    for (auto& [item, row] : items) {
        const auto first = firstUses.constFind(item.key.id);
        if (first == firstUses.cend()) {
            firstUses.insert(item.key.id, {.index = distinct.size(), .line = row->line});
            distinct.push_back(std::move(item));
        } else if (distinct[first->index] == item) {
            repeats.add(row->line);
        } else {
            throw Error(table.locationOf(*row),
                        Tr::tr("the id \"%1\" is already used by a different item on line %2. Give each item its own "
                               "id, or choose another id column (or none).")
                            .arg(io::excerpt(item.key.id), QString::number(first->line)));
        }
    }
    repeats.report(
        Tr::plural("Skipped %Ln {row that repeats|rows that repeat} an earlier item exactly", repeats.count()), notes);
    return distinct;
}

DeclaredParts declaredPartsOf(const Records& records, const Mapping& mapping, const QVariantMap& settings) {
    const QStringList& columns = records.table.columns();
    std::vector<bool> isFilled(columns.size());
    for (const io::Row& row : records.table.rows()) {
        for (const io::Cell& cell : row.cells) {
            isFilled[cell.column] = true;
        }
    }
    QSet<QString> empty(records.declaredColumns.begin(), records.declaredColumns.end());
    for (qsizetype at = 0; at < columns.size(); ++at) {
        if (isFilled[at]) {
            empty.remove(columns[at]);
        }
    }
    const auto has = [&](Role role, const QString& key) {
        return mapping[role] == io::noColumn
                   ? settings.value(key).toString().isEmpty() && !columnsNamedFor(role, empty.values()).empty()
                   : empty.contains(columns[mapping[role]]);
    };
    return {.name = has(Role::Name, keys::name),
            .text = has(Role::Text, keys::text),
            .created = has(Role::Created, keys::created),
            .components = has(Role::Component, keys::component),
            .fields = empty};
}

} // namespace

bool isDerivedId(const QString& id) {
    static const QRegularExpression derived(R"(\Aitem-[0-9a-f]{12}(-\d+)?\z)");
    return id.contains(derived);
}

Contents itemsOf(const Records& records, const QVariantMap& settings, const QString& source, const Progress& progress) {
    const io::Table& table = records.table;
    checkChoices(table, Holds::Items, settings);
    const Mapping mapping(table, Holds::Items, settings, records.preset);
    if (mapping[Role::Name] == io::noColumn && mapping[Role::Text] == io::noColumn && !table.rows().empty()) {
        throw Error(
            {table.file()},
            adviceFor(Tr::tr("has no column that looks like names or texts. Under \"Text column\", choose one of: %1."),
                      Tr::tr("has no column that looks like names or texts. Choose the text column from: %1."))
                .arg(table.columns().join(", ")));
    }
    Contents contents = ownLinksOf(records, settings, progress);
    contents.notes += mapping.notes();
    contents.declared = declaredPartsOf(records, mapping, settings);
    contents.idColumn = table.columns().value(mapping[Role::Id]);

    progress.begin(Tr::tr("Reading items"), qint64(table.rows().size()));
    std::vector<ItemRow> items = readItemRows(records, mapping, settings, contents.notes, progress);
    deriveMissingIds(items, contents.notes);
    // Derived ids come from the text as the file has it, so that they do not depend on how markup is read.
    removeMarkup(items, records, contents, progress);
    if (!contents.links.empty()) {
        rekeyLinks(contents.links, items, Mapping(table, Holds::Items, {}, records.preset)[Role::Id]);
    }
    noteCellFormats(items, table, mapping, contents);
    noteOutline(items, records, mapping, contents);
    contents.items = distinctItems(std::move(items), table, contents.notes);
    for (Item& item : contents.items) {
        item.key.source = source;
    }
    return contents;
}

} // namespace lw::requirements

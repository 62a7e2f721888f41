#include "core/base/tr.h"
#include "core/engines/requirements/formats/document_entries.h"
#include "core/engines/requirements/formats/readers.h"

#include <span>

namespace lw::requirements {
namespace {

using Entries = std::vector<DocumentEntry>;

bool entryStatesRequirement(const DocumentEntry& entry) {
    return statesRequirement(entry.start->kind == markup::Block::Kind::Row ? entry.wording() : entry.start->text);
}

/// Summaries and traceability tables name ids again. Of the entries with one id, the item is the first that states a
/// requirement, or else the longest. Another one is kept under a numbered id only if it seems to be a different item.
void settleRepeatedIds(Entries& entries, QStringList& notes) {
    struct Owner {
        const DocumentEntry* entry = nullptr;
        std::pair<bool, qsizetype> rank{false, -1};
        QString wording;
        int uses = 1;
    };
    QHash<QString, Owner> owners;
    for (const DocumentEntry& entry : entries) {
        const QString wording = entry.wording();
        const bool states = statesRequirement(wording);
        Owner& owner = owners[entry.id];
        const bool isPeer = owner.entry && owner.entry->start->kind == entry.start->kind &&
                            owner.entry->table == entry.table && states == owner.rank.first;
        if (const std::pair rank{states, states ? 0 : wording.size()}; rank > owner.rank && !isPeer) {
            owner = {.entry = &entry, .rank = rank, .wording = wording};
        }
    }
    io::Tally renamed;
    io::Tally mentions;
    for (DocumentEntry& entry : entries) {
        Owner& owner = owners[entry.id];
        if (entry.id.isEmpty() || owner.entry == &entry) {
            continue;
        }
        const QString wording = entry.wording();
        const bool isPeer = owner.entry->start->kind == entry.start->kind &&
                            (owner.entry->table == entry.table || entry.id.front().isDigit());
        if (!wording.isEmpty() && wording != owner.wording &&
            (statesRequirement(wording) || (isPeer && !wording.front().isLower()))) {
            entry.id += QStringLiteral(" (%1)").arg(++owner.uses);
            renamed.add(entry.start->line);
        } else {
            mentions.add(std::exchange(entry.start, nullptr)->line);
        }
    }
    std::erase_if(entries, [](const DocumentEntry& entry) { return !entry.start; });
    renamed.report(Tr::plural("%Ln {item has the id of another item|items have the ids of other items} and got a "
                              "number added, as in \"R1 (2)\"",
                              renamed.count()),
                   notes);
    mentions.report(Tr::plural("Left out %Ln further {mention|mentions} of an item's id", mentions.count()), notes);
}

/// Lists the entries, those that state a requirement before the others, and quotes the first few in notes.
void reportLeftOut(std::vector<const DocumentEntry*> entries, Records& records) {
    QStringList& notes = records.table.notes;
    constexpr std::size_t mostQuoted = 5;
    if (entries.empty()) {
        return;
    }
    const qint64 stating =
        std::ranges::stable_partition(entries, [](const auto* entry) { return entryStatesRequirement(*entry); })
            .begin() -
        entries.begin();
    notes << Tr::plural("Left out %Ln {paragraph or row that belongs|paragraphs or rows that belong} to no item.",
                        std::ssize(entries));
    if (stating > 0) {
        notes.back() +=
            u' ' + Tr::plural("%Ln of these {says|say} \"shall\" or \"must\", but {has|have} no id.", stating);
    }
    for (const DocumentEntry* entry : entries) {
        records.leftOut.push_back({.line = entry->start->line, .section = entry->section, .text = entry->start->text});
    }
    for (const DocumentEntry* entry : std::span(entries).first(std::min(entries.size(), mostQuoted))) {
        notes << Tr::tr("Left out line %1: \"%2\"")
                     .arg(QString::number(entry->start->line), io::excerpt(entry->start->text));
    }
}

void addDocumentItem(const DocumentEntry& entry, Records& records) {
    // An id that is made from the text must not change when the paragraphs are renumbered.
    static const QRegularExpression typedNumber(
        R"(\A(?:\d+(?:\.\d+)*[.)]\s+|\d+(?:\.\d+)+\s+(?=\p{Lu}\p{Ll}{2}|An? \p{Ll}|I[ft] )|[•·▪]\s*))");
    io::Table& table = records.table;
    io::Row row{.line = entry.start->line};
    row.add(table.column("id"), entry.id);
    row.add(table.column("name"), entry.name.simplified());
    QString text = entry.lines.join(u'\n').trimmed();
    row.add(table.column("text"), entry.id.isEmpty() ? text.remove(typedNumber) : text);
    row.add(table.column(ownFields::section), entry.section);
    for (const Field& field : entry.fields) {
        row.add(table.column(field.name), field.value);
    }
    records.append(std::move(row), entry.effects);
}

Records recordsOfDocument(const QString& formatName, markup::Blocks document, const QString& path,
                          const QVariantMap& options) {
    Records records{.formatName = formatName, .table = io::Table(path), .syntax = markup::Syntax::Plain};
    records.preset = {{Role::Id, {"id"}}, {Role::Name, {"name"}}, {Role::Text, {"text"}}, {Role::Created, {}}};
    const IdFinder ids(document.blocks, options);
    const std::vector<markup::Block> blocks = preparedBlocks(std::move(document.blocks), ids);
    Entries entries = entriesOf(blocks, ids);
    settleRepeatedIds(entries, document.notes);

    const auto hasId = [](const DocumentEntry& entry) { return !entry.id.isEmpty(); };
    const auto lacksOnlyId = [&](const DocumentEntry& entry) {
        return !hasId(entry) && entry.start->kind != markup::Block::Kind::Code && entryStatesRequirement(entry);
    };
    const qint64 withIds = std::ranges::count_if(entries, hasId);
    const qint64 withoutIds = std::ranges::count_if(entries, lacksOnlyId);
    // A few codes, such as those of use cases, do not make a document one whose requirements have ids.
    const bool idsAreForOthers = withoutIds > withIds && std::ranges::none_of(entries, [&](const DocumentEntry& entry) {
                                     return hasId(entry) && statesRequirement(entry.wording());
                                 });
    const bool takesSentences = ids.isUsersPattern() ? idPatternOption().valueIn(options) == "none" : idsAreForOthers;
    std::vector<const DocumentEntry*> leftOut;
    for (const DocumentEntry& entry : entries) {
        if (hasId(entry) || (takesSentences && lacksOnlyId(entry))) {
            addDocumentItem(entry, records);
        } else if (entry.start->kind != markup::Block::Kind::Heading) {
            leftOut.push_back(&entry);
        }
    }
    if (records.table.rows().empty()) {
        const QString cause =
            ids.isUsersPattern() && !takesSentences
                ? Tr::tr("has no paragraph, heading or table row that begins with an id of this pattern.")
                : Tr::tr(
                      "has no paragraph that begins with an id such as REQ-12, and none with \"shall\" or \"must\".");
        throw Error(
            {path},
            cause + u' ' +
                adviceFor(Tr::tr("Under \"Id pattern\", say how its items begin, such as \\d+(\\.\\d+)* for numbers."),
                          Tr::tr("Say how its items begin, such as --id-pattern '\\d+(\\.\\d+)*' for numbers.")));
    }
    QStringList& notes = records.table.notes;
    if (withIds > 0) {
        notes << Tr::plural("Read %Ln {item that begins|items that begin} with an id, such as %1.", withIds)
                     .arg(std::ranges::find_if(entries, hasId)->id);
    }
    if (takesSentences) {
        notes << Tr::plural("Read %Ln {paragraph|paragraphs} with \"shall\" or \"must\" as {an item|items}.",
                            withoutIds);
    }
    reportLeftOut(std::move(leftOut), records);
    document.struck.report(Tr::plural("Left out %Ln {paragraph that is|paragraphs that are} struck out or deleted",
                                      document.struck.count()),
                           notes);
    notes << document.notes;
    return records;
}

} // namespace

Records readWordDocument(const QString& path, const QVariantMap& options, const Progress& progress) {
    return recordsOfDocument("Word", markup::readWord(path, progress), path, options);
}

Records readMarkdownDocument(const QString& path, const QVariantMap& options, const Progress& progress) {
    return recordsOfDocument("Markdown", markup::readMarkdown(path, options, progress), path, options);
}

} // namespace lw::requirements

#include "core/engines/requirements/formats/document_entries.h"

#include "core/engines/requirements/formats/document_rows.h"

#include <map>

namespace lw::requirements {
namespace {

using markup::Block;
using BlockKind = Block::Kind;

/// Headings that have no style rank below those that have.
constexpr int informalRank = 10;

bool looksLikeTitle(const QString& text) {
    constexpr qsizetype longest = 80;
    return !text.isEmpty() && text.size() <= longest && !text.contains(u'\n') &&
           !QStringView(u".,;!?。").contains(text.back()) && !statesRequirement(text);
}

void addSplitAtIds(const Block& block, const IdFinder& ids, std::vector<Block>& blocks) {
    static const QRegularExpression lineStart(R"((?<=[\n\x{2028}]))");
    const QStringList lines = block.text.split(lineStart);
    const bool isSoft = block.text.contains(markup::softBreak);
    Block part = block;
    part.text.clear();
    for (qsizetype at = 0; at < lines.size(); ++at) {
        // A sentence that is wrapped may go on with a reference to another item.
        const auto found = at > 0 ? ids.atStartOf(lines[at].trimmed()) : std::nullopt;
        const bool isWrapped = found && part.text.endsWith(markup::softBreak) &&
                               (found->rest.isEmpty() ||
                                (!found->rest.front().isUpper() && !lines[at].contains(QString(found->id + u':')) &&
                                 !statesRequirement(found->rest)));
        if (found && !isWrapped) {
            blocks.push_back(part);
            part.text.clear();
            part.label.clear();
            part.line = block.line + (isSoft ? at : 0);
            part.kind = block.kind == BlockKind::Heading ? BlockKind::Paragraph : block.kind;
        }
        part.text += lines[at];
    }
    blocks.push_back(std::move(part));
}

/// Walks through a document, and gives each block to the entry that it belongs to.
class EntryCollector {
public:
    explicit EntryCollector(const IdFinder& ids) : m_ids(ids) {}

    void add(const Block& block, const Block* next) {
        // What follows a withdrawn id is no part of the item above.
        if (std::ranges::any_of(block.struckBefore,
                                [&](const QString& text) { return m_ids.atStartOf(text).has_value(); })) {
            close();
        }
        if (block.kind == BlockKind::Row) {
            addRow(block, next);
            return;
        }
        if (block.kind == BlockKind::Heading) {
            m_headings.erase(m_headings.lower_bound(block.level), m_headings.end());
            updateSection();
        }
        if (const auto found = block.kind == BlockKind::Code ? std::nullopt : m_ids.atStartOf(block)) {
            open({.start = &block,
                  .id = found->id,
                  .lines = found->rest.isEmpty() ? QStringList() : QStringList{found->rest},
                  .effects = block.effects});
            m_hasHeadline = !found->rest.isEmpty();
        } else if (continues(block, next)) {
            append(block);
        } else {
            open({.start = &block, .lines = {block.text}, .effects = block.effects});
        }
        if (block.kind == BlockKind::Heading) {
            constexpr qsizetype longest = 200;
            m_headings[block.level] = block.labelled().simplified().left(longest);
            updateSection();
        }
    }

    std::vector<DocumentEntry> take() {
        close();
        return std::move(m_entries);
    }

private:
    const DocumentEntry* current() const { return m_isOpen ? &m_entries.back() : nullptr; }

    void updateSection() {
        m_section = mapped(m_headings, [](const auto& heading) { return heading.second; }).join(sectionSeparator);
    }

    void open(DocumentEntry entry) {
        close();
        entry.section = m_section;
        entry.table = entry.start->kind == BlockKind::Row ? m_tableCount : 0;
        m_entries.push_back(std::move(entry));
        m_isOpen = true;
    }

    /// What follows an id on its line is the item's name if it is a heading, or a title above more text.
    void close() {
        if (std::exchange(m_hasHeadline, false)) {
            DocumentEntry& entry = m_entries.back();
            const QString& first = entry.lines.front();
            const QString title = first.section(u'\n', 0, 0).trimmed();
            const QString rest = first.section(u'\n', 1);
            const bool hasMore = entry.lines.size() > 1 || !rest.isEmpty();
            if (entry.start->kind == BlockKind::Heading ? !statesRequirement(title)
                                                        : hasMore && looksLikeTitle(title) && !title.endsWith(u':')) {
                entry.name = title;
                entry.lines.front() = rest;
            }
        }
        m_isOpen = false;
        m_isCard = false;
    }

    void append(const Block& block) {
        const bool isBullet = block.kind == BlockKind::ListItem && block.label.isEmpty();
        m_entries.back().lines << (isBullet ? QString("- " + block.text) : block.labelled());
        m_entries.back().effects.add(block.effects);
    }

    bool continues(const Block& block, const Block* next) const {
        const DocumentEntry* entry = current();
        if (!entry || entry->start->kind == BlockKind::Row) {
            return false;
        }
        const Block& start = *entry->start;
        if (block.kind == BlockKind::Heading) {
            return !entry->id.isEmpty() && start.kind == BlockKind::Heading && block.level > start.level;
        }
        const bool isBelow = block.kind != BlockKind::Row &&
                             (block.level > start.level || block.kind == BlockKind::Code ||
                              (start.level > 0 && block.level == start.level && block.kind == BlockKind::Paragraph));
        if (entry->id.isEmpty()) {
            // A requirement without an id takes only the list that spells it out.
            const bool headsRequirements =
                next && next->kind == BlockKind::ListItem && next->level > block.level && statesRequirement(next->text);
            return isBelow && start.kind != BlockKind::Heading &&
                   (start.kind == BlockKind::ListItem || start.text.endsWith(u':')) && statesRequirement(start.text) &&
                   !statesRequirement(block.text) && !headsRequirements;
        }
        // A line that introduces the next item is no part of this one.
        const bool leadsIn =
            block.kind == BlockKind::Paragraph && !entry->lines.isEmpty() && next && m_ids.atStartOf(*next) &&
            (block.text.endsWith(u':') || (looksLikeTitle(block.text) && !block.text.contains(u':') &&
                                           !entry->lines.back().endsWith(u':') && start.kind != BlockKind::Heading));
        const bool isNumberedById = !start.label.isEmpty() && !m_ids.atStartOf(start.text);
        return !leadsIn && (start.kind != BlockKind::ListItem || isBelow || entry->lines.isEmpty() ||
                            (isNumberedById && !m_ids.isUsersPattern()));
    }

    void addRow(const Block& row, const Block* next) {
        if (row.level == 1) {
            m_table = DocumentTable(row, m_ids);
            ++m_tableCount;
            m_isCard = false;
        }
        if (const auto card = idOfCard(row, m_ids)) {
            open({.start = &row, .id = card->id, .name = card->rest, .effects = row.effects});
            m_isCard = true;
            return;
        }
        const bool isHeader = row.level == 1 && m_table.hasHeader();
        DocumentEntry entry = isHeader ? DocumentEntry{.start = &row} : m_table.entryOf(row, m_ids);
        const bool headsItems =
            isHeader && next && next->kind == BlockKind::Row && !m_table.entryOf(*next, m_ids).id.isEmpty();
        if (m_isCard) {
            addToCard(m_entries.back(), row);
            m_entries.back().effects.add(row.effects);
        } else if (entry.id.isEmpty() && !headsItems && continues(row, nullptr)) {
            append(row);
        } else if (!isHeader) {
            open(std::move(entry));
        }
    }

    const IdFinder& m_ids;
    std::vector<DocumentEntry> m_entries;
    std::map<int, QString> m_headings;
    QString m_section;
    DocumentTable m_table;
    int m_tableCount = 0;
    bool m_isOpen = false;
    bool m_isCard = false;
    /// This is true if the open entry's first line is what followed its id.
    bool m_hasHeadline = false;
};

} // namespace

std::vector<Block> preparedBlocks(std::vector<Block> blocks, const IdFinder& ids) {
    std::vector<Block> prepared;
    for (Block& block : blocks) {
        if (block.kind == BlockKind::Row || block.kind == BlockKind::Code) {
            prepared.push_back(std::move(block));
        } else {
            addSplitAtIds(block, ids, prepared);
        }
    }
    for (Block& block : prepared) {
        block.text = block.text.replace(markup::softBreak, u' ').trimmed();
        if (block.isBold && block.kind == BlockKind::Paragraph && looksLikeTitle(block.text) &&
            !block.text.contains(u':') && !ids.atStartOf(block)) {
            block.kind = BlockKind::Heading;
            block.level = informalRank;
        }
    }
    return prepared;
}

std::vector<DocumentEntry> entriesOf(const std::vector<Block>& blocks, const IdFinder& ids) {
    EntryCollector collector(ids);
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        collector.add(blocks[at], at + 1 < blocks.size() ? &blocks[at + 1] : nullptr);
    }
    return collector.take();
}

} // namespace lw::requirements

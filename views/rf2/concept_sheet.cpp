#include "views/rf2/concept_sheet.h"

#include "core/analyses/rf2/concept_rows.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/matching/compare.h"
#include "views/rf2/concept_paths.h"

#include <QRegularExpression>

namespace lw::views {
namespace {

using SheetEntry = ConceptSheet::Entry;
using SheetSide = ConceptSheet::Side;

QString reasonOf(const rf2::Diff& diff, const rf2::Link& link, rf2::Meaning meaning, bool isParted) {
    const rf2::Row row = diff.outcomeOf(link);
    const rf2::Row* old = link.previous == rf2::noRow ? nullptr : &diff.previous()[link.previous];
    QStringList sentences{row.id == rf2::Sctid::None ? Tr::tr("It gets a new id when the release is written.")
                                                     : Tr::tr("Its id is %1.").arg(toText(row.id))};
    if (isRealChange(link.change) && link.step != rf2::Step::Unmatched) {
        sentences << wordingOf(link.change).explanation;
    }
    if (isParted) {
        sentences << Tr::tr("You split it from the row on the other side.");
    } else if (link.step != rf2::Step::SameId) {
        sentences << wordingOf(link.step).explanation;
    }
    if (old && old->id != row.id) {
        sentences << Tr::tr("It replaces id %1.").arg(toText(old->id));
    }
    if (old && old->module != row.module) {
        sentences << Tr::tr("It moves from the module %2 to %1.")
                         .arg(analyses::shortName(diff, row.module), analyses::shortName(diff, old->module));
    }
    if (!row.active && (!old || old->active) && meaning == rf2::Meaning::Same &&
        link.change != rf2::Change::Additional) {
        sentences << (old ? Tr::tr("A relationship with the same type and destination stays active under another id.")
                          : Tr::tr("It was added and inactivated between the two releases."));
    }
    return sentences.join(u' ');
}

/// Returns whether the link ends an is-a to a concept that is still an ancestor.
bool endsRedundantParent(const rf2::Diff& diff, const rf2::Link& link, rf2::Meaning meaning) {
    const rf2::Row& row = diff.rowOf(link);
    const rf2::HierarchyDiff& hierarchy = *diff.hierarchy;
    if (!link.isA || meaning != rf2::Meaning::Gone || !hierarchy.impactOn(row.source).hasRedundantParent) {
        return false;
    }
    rf2::AncestorWalk walk(hierarchy.pair);
    walk.from(hierarchy.find(row.source));
    const rf2::Node parent = hierarchy.find(row.member.destination);
    return parent != rf2::noNode && walk.isAbove(parent);
}

class SheetMaker {
public:
    SheetMaker(const rf2::Diff& diff, rf2::Sctid source, std::span<const rf2::Pin> pins)
        : m_diff(diff), m_source(source), m_pins(pins), m_previousKeys(groupKeys(diff.previous(), source)),
          m_currentKeys(groupKeys(diff.current(), source)) {}

    void addLinks() {
        const rf2::ConceptDiff* part = m_diff.find(m_source);
        if (!part) {
            return;
        }
        const std::vector<rf2::Meaning> meanings = meaningsOf(m_diff, *part);
        for (std::size_t at = 0; at < part->linkCount; ++at) {
            addLink(m_diff.linksOf(*part)[at], meanings[at]);
        }
    }

    /// Rows that have no link: additional ones that are carried along, and inactive ones that could be paired.
    void addBystanders(bool showsInactive) {
        const rf2::Release& previous = m_diff.previous();
        for (const rf2::ConceptIndex* index : {&previous.active, &previous.inactive}) {
            for (const rf2::RowIndex at : index->rowsOf(m_source)) {
                const rf2::Row& row = previous[at];
                if (m_partnerOf.contains(at) || !(row.active || (row.isInferred() && m_wanted.contains(row.member)))) {
                    continue;
                }
                m_longInactive += row.active ? 0 : 1;
                if (!row.active && !showsInactive) {
                    continue;
                }
                const QString fate =
                    row.active ? Tr::tr("It is not an inferred relationship, so it stays in the release unchanged.")
                               : Tr::tr("It has been inactive since %1, and was in group %2.")
                                     .arg(toText(row.date))
                                     .arg(row.group);
                add(SheetSide::Previous, at, row.group, Tr::tr("Its id is %1. %2").arg(toText(row.id), fate)).tag =
                    row.active ? Tr::tr("not inferred") : toText(row.date);
            }
        }
    }

    ConceptSheet finish(bool showsInactive) {
        addHeadings();
        std::ranges::stable_sort(m_entries, {}, [](const SheetEntry& each) {
            return std::tuple(each.band, each.side, !each.isHeading, isRealChange(each.change),
                              each.member.type != rf2::known::isA, each.member);
        });
        ConceptSheet sheet{.source = m_source, .entries = std::move(m_entries)};
        joinRows(sheet.entries);
        joinHeadings(sheet, m_pins);
        if (m_longInactive > 0) {
            sheet.entries.push_back(
                {.band = ConceptSheet::inactiveBand,
                 .isFold = true,
                 .text = showsInactive ? Tr::plural("Hide %Ln long-inactive {row|rows}", m_longInactive)
                                       : Tr::plural("Show %Ln long-inactive {row|rows}", m_longInactive),
                 .explanation = Tr::tr("These rows were inactive already, and have the type and destination of a new "
                                       "row. Pair one with that row to use its id again.")});
        }
        addPaths(sheet, m_diff);
        return sheet;
    }

private:
    SheetEntry& add(SheetSide side, rf2::RowIndex at, rf2::GroupNumber group, const QString& reason) {
        const bool isPrevious = side == SheetSide::Previous;
        const rf2::Row& row = isPrevious ? m_diff.previous()[at] : m_diff.current()[at];
        const auto& keys = isPrevious ? m_previousKeys : m_currentKeys;
        const auto key = row.active && row.isInferred() ? keys.find(row.group) : keys.end();
        m_entries.push_back({.side = side,
                             .band = row.active ? group : ConceptSheet::inactiveBand,
                             .caption = analyses::shortName(m_diff, row.member.type),
                             .text = analyses::shortName(m_diff, row.member.destination),
                             .module = moduleCaption(m_diff, row.module),
                             .explanation = m_diff.nameOf(row.member.type) + " → " +
                                            m_diff.nameOf(row.member.destination) + u'\n' + reason,
                             .row = at,
                             .member = row.member,
                             .id = row.id,
                             .groupKey = key == keys.end() ? rf2::GroupKey::Ungrouped : key->second,
                             .mayBePinned = row.isInferred() && !m_diff.isComparison});
        return m_entries.back();
    }

    bool isParted(const rf2::Link& link) const {
        const rf2::Row& row = m_diff.rowOf(link);
        return link.step == rf2::Step::Unmatched && row.isInferred() &&
               std::ranges::any_of(m_pins, [&](const rf2::Pin& pin) {
                   const rf2::RowIndex old =
                       pin.isOfRows() && !pin.together ? m_diff.previous().find(pin.previousId) : rf2::noRow;
                   if (old == rf2::noRow || link.current == rf2::noRow) {
                       return old != rf2::noRow && old == link.previous;
                   }
                   return m_diff.previous()[old].hasTripleOf(row) && m_currentKeys.at(row.group) == pin.currentGroup;
               });
    }

    void addLink(const rf2::Link& link, rf2::Meaning meaning) {
        QString reason = reasonOf(m_diff, link, meaning, isParted(link));
        QString tag = isRealChange(link.change) ? analyses::changeTag(link.change) : QString();
        if (endsRedundantParent(m_diff, link, meaning)) {
            reason += u' ' + Tr::tr("This parent is still an ancestor, through another one.");
            tag = Tr::tr("now redundant");
        }
        const bool endsInactive = link.change == rf2::Change::Inactivated && link.previous != rf2::noRow;
        const bool showsCurrent = link.current != rf2::noRow && !endsInactive;
        if (link.previous != rf2::noRow) {
            SheetEntry& entry = add(SheetSide::Previous, link.previous, m_diff.previous()[link.previous].group, reason);
            entry.change = link.change;
            entry.tag = showsCurrent ? QString() : tag;
            m_partnerOf[link.previous] = showsCurrent ? link.current : rf2::noRow;
        }
        if (showsCurrent) {
            SheetEntry& entry = add(SheetSide::Current, link.current, link.group, reason);
            entry.change = link.change;
            entry.module = moduleCaption(m_diff, m_diff.outcomeOf(link).module);
            entry.tag = link.step == rf2::Step::Pinned ? Tr::tr("paired by you") : tag;
            if (!m_diff.isComparison) {
                m_wanted.insert(entry.member);
            }
        }
    }

    void addHeadings() {
        std::map<std::pair<SheetSide, rf2::GroupNumber>, SheetEntry> headings;
        for (const SheetEntry& entry : m_entries) {
            SheetEntry& heading = headings[{entry.side, entry.band}];
            if (heading.groupKey != rf2::GroupKey::Ungrouped) {
                continue;
            }
            heading = {.side = entry.side,
                       .band = entry.band,
                       .isHeading = true,
                       .groupKey = entry.groupKey,
                       .mayBePinned = entry.mayBePinned && entry.groupKey != rf2::GroupKey::Ungrouped};
            if (entry.band == ConceptSheet::inactiveBand) {
                heading.text = Tr::tr("Inactive");
            } else {
                heading.text = entry.band == 0 ? Tr::tr("Ungrouped") : Tr::tr("Group %1").arg(entry.band);
            }
            heading.explanation = heading.text + u'.';
            if (heading.mayBePinned && entry.side == SheetSide::Current) {
                heading.explanation +=
                    u' ' + Tr::tr("The classifier numbered it %1.").arg(m_diff.current()[entry.row].group);
            }
        }
        for (const auto& [place, heading] : headings) {
            m_entries.push_back(heading);
        }
    }

    void joinRows(std::vector<SheetEntry>& entries) const {
        std::map<rf2::RowIndex, std::size_t> placeOfCurrent;
        for (std::size_t at = 0; at < entries.size(); ++at) {
            if (entries[at].side == SheetSide::Current && !entries[at].isHeading) {
                placeOfCurrent[entries[at].row] = at;
            }
        }
        for (std::size_t at = 0; at < entries.size(); ++at) {
            const auto current =
                entries[at].side == SheetSide::Previous ? m_partnerOf.find(entries[at].row) : m_partnerOf.end();
            if (current != m_partnerOf.end() && current->second != rf2::noRow) {
                entries[at].partner = placeOfCurrent.at(current->second);
                entries[*entries[at].partner].partner = at;
            }
        }
    }

    /// Two groups of one number are a pair if a row stays in them or a pin says so; else the number was merely free.
    static void joinHeadings(ConceptSheet& sheet, std::span<const rf2::Pin> pins) {
        std::vector<SheetEntry>& entries = sheet.entries;
        std::optional<std::size_t> previous;
        bool keepsRow = false;
        for (std::size_t at = 0; at < entries.size(); ++at) {
            SheetEntry& entry = entries[at];
            if (!entry.isHeading) {
                keepsRow = keepsRow || (entry.partner && entries[*entry.partner].band == entry.band);
            } else if (entry.side == SheetSide::Previous) {
                previous = at;
                keepsRow = false;
            } else if (previous && entries[*previous].band == entry.band) {
                const auto pin = sheet.pinOn(*previous, at);
                const bool pinned = pin && std::ranges::count(pins, *pin) > 0;
                entry.tag = pinned ? Tr::tr("paired by you") : QString();
                if (pinned || keepsRow) {
                    entry.partner = previous;
                    entries[*previous].partner = at;
                }
            }
        }
    }

    const rf2::Diff& m_diff;
    rf2::Sctid m_source;
    std::span<const rf2::Pin> m_pins;
    std::map<rf2::GroupNumber, rf2::GroupKey> m_previousKeys;
    std::map<rf2::GroupNumber, rf2::GroupKey> m_currentKeys;
    std::vector<SheetEntry> m_entries;
    /// For each previous row that has a link, the current row that is shown with it.
    std::map<rf2::RowIndex, rf2::RowIndex> m_partnerOf;
    std::set<rf2::Member> m_wanted;
    qint64 m_longInactive = 0;
};

} // namespace

QString moduleCaption(const rf2::Diff& diff, rf2::Sctid module) {
    static const QRegularExpression semanticTag(R"( \([^()]*\)$)");
    return analyses::shortName(diff, module).remove(semanticTag);
}

std::optional<rf2::Pin> ConceptSheet::pinOn(std::size_t previous, std::size_t current) const {
    const Entry& old = entries[previous];
    const Entry& wanted = entries[current];
    if (!old.mayBePinned || !wanted.mayBePinned || old.isHeading != wanted.isHeading || old.member != wanted.member) {
        return std::nullopt;
    }
    return rf2::Pin{.source = source,
                    .currentGroup = wanted.groupKey,
                    .previousGroup = old.isHeading ? old.groupKey : rf2::GroupKey::Ungrouped,
                    .previousId = old.id};
}

ConceptSheet sheetOf(const rf2::Diff& diff, rf2::Sctid source, std::span<const rf2::Pin> pins, bool showsInactive) {
    SheetMaker maker(diff, source, pins);
    maker.addLinks();
    maker.addBystanders(showsInactive);
    return maker.finish(showsInactive);
}

} // namespace lw::views

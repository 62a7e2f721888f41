#include "core/engines/graphs/changes/folding.h"

#include "core/base/mapped.h"

#include <QHash>

#include <ranges>

namespace lw::graphs {
namespace {

using Tie = FoldedGraph::Tie;

/// Adds up ties that have the same ends and change, and drops those within a group.
class TieTally {
public:
    explicit TieTally(bool directed) : m_directed(directed) {}

    void add(Tie tie) {
        if (tie.from == tie.to) {
            return;
        }
        if (!m_directed && tie.change != Change::Moved && tie.to < tie.from) {
            std::swap(tie.from, tie.to);
        }
        const Index number = m_numbers.add(quint64(tie.from) << 33U | quint64(tie.to) << 3U | quint64(tie.change));
        if (number == m_ties.size()) {
            m_ties.push_back(tie);
        } else {
            m_ties[number].count += tie.count;
        }
    }
    const std::vector<Tie>& ties() const { return m_ties; }

private:
    bool m_directed;
    Numbering m_numbers;
    std::vector<Tie> m_ties;
};

class Folder {
public:
    Folder(const Changes& changes, std::vector<Index> subjects, const FoldSettings& settings)
        : m_changes(changes), m_links(changes.links()), m_settings(settings), m_merged(changes),
          m_subjects(std::move(subjects)), m_isSubject(m_links.nodes.size()) {
        std::vector<Index> amounts(m_links.nodes.size());
        for (const Index row : m_subjects) {
            m_isSubject[row] = true;
            amounts[row] = changes.amountOf(Kind::Node, m_links.nodes[row]);
        }
        std::ranges::stable_sort(m_subjects, std::greater(), [&](Index row) { return amounts[row]; });
    }

    FoldedGraph fold(const Progress& progress) {
        chooseLevel();
        progress.checkpoint();
        const std::vector<Tie> ties = tiesOfGroups();
        progress.checkpoint();
        const std::vector<Index> unitOfGroup = chooseUnits(ties);
        fillUnits(unitOfGroup);
        chooseTies(ties, unitOfGroup);
        return std::move(m_folded);
    }

private:
    bool areSingle() const { return m_folded.level == FoldedGraph::Level::Nodes; }

    /// Returns the group that a subject has left, or none.
    Index originOf(Index row) const {
        const Index former = m_grouping.formerGroupOfRow.empty() ? none : m_grouping.formerGroupOfRow[row];
        return former == m_grouping.groupOfRow[row] ? none : former;
    }

    bool groupsByValue() {
        using enum FoldSettings::By;
        const std::size_t fewest = m_settings.isOpened      ? m_settings.mostNodes
                                   : m_settings.by == Value ? 0
                                                            : m_settings.mostNodes / 3;
        if (m_settings.by == Neighbourhood || (m_settings.attribute.isEmpty() && !m_changes.naming().hasModules()) ||
            m_subjects.size() <= fewest) {
            return false;
        }
        m_grouping = groupByValue(m_changes, m_settings.attribute);
        return std::ranges::any_of(m_subjects, [&](Index row) {
            return m_grouping.groupOfRow[row] != m_grouping.groupOfRow[m_subjects.front()] ||
                   (!m_settings.isOpened && originOf(row) != none);
        });
    }

    void chooseLevel() {
        if (groupsByValue()) {
            m_folded.level = FoldedGraph::Level::Values;
        } else if (m_subjects.size() > m_settings.mostNodes) {
            m_folded.level = FoldedGraph::Level::Neighbourhoods;
            const std::size_t inEach =
                std::max(m_settings.mostNodes / 2, m_subjects.size() / m_settings.mostGroups + 1);
            m_grouping = groupByNeighbourhood(m_changes, m_merged, m_subjects, inEach);
        } else {
            m_grouping = {.groupOfRow = std::vector<Index>(m_links.nodes.size())};
            std::iota(m_grouping.groupOfRow.begin(), m_grouping.groupOfRow.end(), 0);
        }
    }

    void leaveOut(const Tie& tie) { m_folded.undrawnChanges += tie.change == Change::Unchanged ? 0 : tie.count; }

    std::vector<Tie> tiesOfGroups() {
        TieTally tally(m_changes.comparison().directed());
        for (const Index row : m_subjects) {
            if (originOf(row) != none) {
                tally.add({originOf(row), m_grouping.groupOfRow[row], Change::Moved, 1});
            }
        }
        for (std::size_t edge = 0; edge < m_merged.edges.size(); ++edge) {
            const auto [source, target] = m_merged.edges[edge];
            if (!m_isSubject[source] && !m_isSubject[target]) {
                continue;
            }
            const Tie tie{m_grouping.groupOfRow[source], m_grouping.groupOfRow[target],
                          m_changes.of(Kind::Edge, m_links.edges[edge]).first(), 1};
            if (tie.from == none || tie.to == none) {
                leaveOut(tie);
            } else {
                tally.add(tie);
            }
        }
        return tally.ties();
    }

    /// Returns each group's unit, or none. Subjects come first, then the ends of changed edges, then other neighbours.
    std::vector<Index> chooseUnits(const std::vector<Tie>& ties) {
        struct Claim {
            qint64 subjects = 0;
            qint64 changedEdges = 0;
            qint64 edges = 0;
        };
        std::vector<Claim> claims(areSingle() ? m_links.nodes.size() : m_grouping.groups.size());
        std::ranges::for_each(m_subjects, [&](Index row) { ++claims[m_grouping.groupOfRow[row]].subjects; });
        for (const Tie& tie : ties) {
            claims[tie.from].subjects += tie.change == Change::Moved ? tie.count : 0;
            for (const Index end : {tie.from, tie.to}) {
                (tie.change == Change::Unchanged ? claims[end].edges : claims[end].changedEdges) += tie.count;
            }
        }
        const auto strengthOf = [&](Index group) {
            return std::tuple(claims[group].subjects, claims[group].changedEdges, claims[group].edges);
        };
        auto order = filtered<std::vector<Index>>(std::views::iota(Index(0), Index(claims.size())), [&](Index group) {
            return claims[group].subjects + claims[group].changedEdges + claims[group].edges > 0;
        });
        std::ranges::stable_sort(order, std::greater(), strengthOf);

        const std::size_t room = areSingle() ? m_settings.mostNodes : m_settings.mostGroups;
        const bool overflows = order.size() > room && claims[order[room]].subjects > 0;
        std::vector<Index> unitOfGroup(claims.size(), none);
        for (const Index group : order) {
            const std::size_t count = m_folded.units.size();
            // Context leaves some room, so that the changes stand out.
            const bool isWanted =
                claims[group].subjects > 0 || count < (claims[group].changedEdges > 0 ? room : 3 * room / 4);
            if (isWanted && count < room) {
                m_folded.units.push_back(overflows && count + 1 == room ? FoldedGraph::Unit() : unitFor(group));
            }
            if (isWanted) {
                unitOfGroup[group] = Index(m_folded.units.size() - 1);
                m_folded.units.back().foldedGroups += overflows && m_folded.units.size() == room ? 1 : 0;
            }
        }
        return unitOfGroup;
    }

    FoldedGraph::Unit unitFor(Index group) const {
        FoldedGraph::Unit unit;
        if (!areSingle()) {
            static_cast<Grouping::Group&>(unit) = m_grouping.groups[group];
            return unit;
        }
        const Link& link = m_links.nodes[group];
        unit.row = group;
        unit.name = latestName(m_changes, link);
        if (m_changes.of(Kind::Node, link).has(Change::Renamed)) {
            unit.formerName = m_changes.naming().shortName(Side::Original, link.original);
        }
        return unit;
    }

    void fillUnits(const std::vector<Index>& unitOfGroup) {
        m_folded.unitOfRow = mapped<std::vector<Index>>(
            m_grouping.groupOfRow, [&](Index group) { return group == none ? none : unitOfGroup[group]; });
        for (const Index row : m_subjects) {
            FoldedGraph::Unit& unit = m_folded.units[m_folded.unitOfRow[row]];
            unit.subjects.push_back(row);
            ++unit.counts.at(std::size_t(m_changes.of(Kind::Node, m_links.nodes[row]).first()));
            if (originOf(row) != none) {
                ++m_folded.units[unitOfGroup[originOf(row)]].departures;
            }
        }
        // Nodes with the same last name are told apart by the part before it.
        QHash<QString, int> bearers;
        std::ranges::for_each(m_folded.units, [&](const FoldedGraph::Unit& unit) { ++bearers[unit.name]; });
        for (FoldedGraph::Unit& unit : m_folded.units) {
            if (areSingle() && bearers.value(unit.name) > 1) {
                unit.name = latestName(m_changes, m_links.nodes[unit.row], 2);
            }
        }
    }

    void chooseTies(const std::vector<Tie>& ofGroups, const std::vector<Index>& unitOfGroup) {
        TieTally tally(m_changes.comparison().directed());
        for (const Tie& tie : ofGroups) {
            if (unitOfGroup[tie.from] == none || unitOfGroup[tie.to] == none) {
                leaveOut(tie);
            } else {
                tally.add({unitOfGroup[tie.from], unitOfGroup[tie.to], tie.change, tie.count});
            }
        }
        std::vector<Tie>& ties = m_folded.ties = tally.ties();
        std::ranges::stable_sort(ties, std::greater(), [](const Tie& tie) {
            return std::tuple(tie.change == Change::Moved, tie.change != Change::Unchanged, tie.count);
        });
        // More than this is a tangle.
        const std::size_t most = std::min(ties.size(), m_folded.units.size() * (areSingle() ? 6 : 3) / 2 + 4);
        std::ranges::for_each(ties | std::views::drop(most), [&](const Tie& tie) { leaveOut(tie); });
        ties.resize(most);
    }

    const Changes& m_changes;
    const Links& m_links;
    const FoldSettings& m_settings;
    MergedTopology m_merged;
    /// The largest changes come first.
    std::vector<Index> m_subjects;
    std::vector<bool> m_isSubject;
    /// Single nodes are groups of one, without names.
    Grouping m_grouping;
    FoldedGraph m_folded;
};

} // namespace

FoldedGraph foldChanges(const Changes& changes, std::vector<Index> subjects, const FoldSettings& settings,
                        const Progress& progress) {
    return Folder(changes, std::move(subjects), settings).fold(progress);
}

} // namespace lw::graphs

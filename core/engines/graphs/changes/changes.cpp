#include "core/engines/graphs/changes/changes.h"

#include "core/base/mapped.h"

#include <map>

namespace lw::graphs {

QList<Change> ChangeSet::all() const {
    return filtered<QList<Change>>(allChanges, [this](Change change) { return has(change); });
}

QString keyOf(Change change) {
    static const QStringList keys{"unchanged", "moved", "renamed", "rewired", "edited", "removed", "added"};
    return keys[qsizetype(change)];
}

QString keyOf(ChangeSet changes) {
    QString keys;
    for (const Change change : allChanges) {
        if (changes.has(change)) {
            keys = keys.isEmpty() ? keyOf(change) : keys + u' ' + keyOf(change);
        }
    }
    return keys;
}

Changes::Changes(const Comparison& comparison, const Links& links, Naming::Rule rule)
    : m_comparison(comparison), m_links(links), m_naming(comparison, links, rule),
      m_roles(mapped<std::vector<Naming::Role>>(comparison.fields(Kind::Node),
                                                [this](const Field& field) { return m_naming.roleOf(field); })),
      m_ofPairs(comparison.nodeCount(Side::Original)) {
    countChangedEdges();
    for (const Link& link : links.nodes) {
        if (link.isPair()) {
            m_ofPairs[link.original] = ownChangesOf(link);
            if (m_changedEdges.original[link.original] + m_changedEdges.perturbed[link.perturbed] > 0) {
                m_ofPairs[link.original].add(Change::Rewired);
            }
        }
    }
}

void Changes::countChangedEdges() {
    for (const Side side : sides) {
        m_changedEdges[side].resize(m_comparison.nodeCount(side));
    }
    for (const Link& link : m_links.edges) {
        if (link.label != Label::Matched) {
            const Side side = link.original == none ? Side::Perturbed : Side::Original;
            const auto [source, target] = m_comparison.graph(side).edges[link.item(side)];
            ++m_changedEdges[side][source];
            if (!m_comparison.directed() && target != source) {
                ++m_changedEdges[side][target];
            }
        }
    }
}

bool Changes::isEdit(const Field& field, const Link& pair, ChangeSet changes) const {
    const Naming::Role role = m_roles[std::size_t(&field - m_comparison.fields(Kind::Node).data())];
    const bool isExplained =
        role != Naming::Role::Content &&
        (changes.has(Change::Moved) || (changes.has(Change::Renamed) && role != Naming::Role::Position));
    return !isExplained && !m_comparison.agree(field, pair.original, pair.perturbed);
}

ChangeSet Changes::ownChangesOf(const Link& pair) const {
    ChangeSet changes;
    if (m_naming.isRenamed(pair)) {
        changes.add(Change::Renamed);
    }
    if (m_naming.hasModules() && m_naming.moveOf(pair)) {
        changes.add(Change::Moved);
    }
    if (pair.label == Label::Modified && std::ranges::any_of(m_comparison.fields(Kind::Node), [&](const Field& field) {
            return isEdit(field, pair, changes);
        })) {
        changes.add(Change::Edited);
    }
    return changes;
}

ChangeSet Changes::of(Kind kind, const Link& link) const {
    if (kind == Kind::Node && link.isPair()) {
        return holds(link) ? m_ofPairs[link.original] : ownChangesOf(link);
    }
    constexpr std::array byLabel{Change::Unchanged, Change::Edited, Change::Removed, Change::Added};
    return ChangeSet(byLabel.at(std::size_t(link.label)));
}

std::vector<const Field*> Changes::editsOf(Kind kind, const Link& link) const {
    std::vector<const Field*> edits;
    if (const ChangeSet changes = of(kind, link); changes.has(Change::Edited)) {
        for (const Field& field : m_comparison.fields(kind)) {
            if (kind == Kind::Node ? isEdit(field, link, changes)
                                   : !m_comparison.agree(field, link.original, link.perturbed)) {
                edits.push_back(&field);
            }
        }
    }
    return edits;
}

Index Changes::amountOf(Kind kind, const Link& link) const {
    if (!link.isPair()) {
        const Side side = link.original == none ? Side::Perturbed : Side::Original;
        return 1 + (kind == Kind::Node ? m_comparison.topology(side).degree(link.item(side)) : 0);
    }
    const ChangeSet changes = of(kind, link);
    const Index edges = changes.has(Change::Rewired)
                            ? m_changedEdges.original[link.original] + m_changedEdges.perturbed[link.perturbed]
                            : 0;
    return Index(changes.has(Change::Renamed)) + Index(changes.has(Change::Moved)) + edges +
           Index(editsOf(kind, link).size());
}

ChangeSummary Changes::summary() const {
    ChangeSummary summary;
    std::map<std::pair<std::string_view, std::string_view>, qint64> moves;
    for (const Kind kind : kinds) {
        std::map<const Field*, qint64> edits;
        for (const Link& link : m_links[kind]) {
            const ChangeSet changes = of(kind, link);
            for (const Change change : allChanges) {
                summary.counts[kind].at(std::size_t(change)) += changes.has(change) ? 1 : 0;
            }
            if (const auto move = changes.has(Change::Moved) ? m_naming.moveOf(link) : std::nullopt) {
                ++moves[{move->original, move->perturbed}];
            }
            std::ranges::for_each(editsOf(kind, link), [&](const Field* field) { ++edits[field]; });
        }
        for (const auto& [field, count] : edits) {
            summary.edits[kind].push_back({field->name, count});
        }
        std::ranges::stable_sort(summary.edits[kind], std::greater(), &ChangeSummary::Edit::count);
    }
    for (const auto& [places, count] : moves) {
        summary.moves.push_back({toQString(places.first), toQString(places.second), count});
    }
    std::ranges::stable_sort(summary.moves, std::greater(), &ChangeSummary::Move::count);
    return summary;
}

} // namespace lw::graphs

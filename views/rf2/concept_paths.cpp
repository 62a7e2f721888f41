#include "views/rf2/concept_paths.h"

#include "core/analyses/rf2/concept_rows.h"
#include "core/engines/rf2/hierarchy_diff.h"

namespace lw::views {
namespace {

/// One release's view of a concept's ancestors.
class AncestorColumn {
public:
    AncestorColumn(const rf2::Diff& diff, const rf2::AncestorWalk& walk, rf2::Node node, ConceptSheet::Side side)
        : m_diff(diff), m_hierarchy(*diff.hierarchy), m_side(side) {
        if (m_hierarchy.impacts[node].ancestorsChange()) {
            m_differing = isPrevious() ? walk.lost() : walk.gained();
        }
        const rf2::Neighbours& parents = (isPrevious() ? m_hierarchy.pair.before : m_hierarchy.pair.after).parents;
        for (rf2::Node at = node; !parents[at].empty();) {
            at = std::ranges::max(parents[at], {}, [this](rf2::Node parent) { return interestOf(parent); });
            m_isCutShort = m_path.size() == mostLines || std::ranges::count(m_path, at) > 0;
            if (m_isCutShort) {
                break;
            }
            m_path.push_back(at);
        }
    }

    void addPath(ConceptSheet& sheet) const {
        if (m_path.empty()) {
            return;
        }
        addText(sheet, ConceptSheet::pathBand, Tr::tr("Path from the root")).isHeading = true;
        if (m_isCutShort) {
            addText(sheet, ConceptSheet::pathBand, QStringLiteral("…"));
        }
        for (const rf2::Node node : std::views::reverse(m_path)) {
            addAncestor(sheet, ConceptSheet::pathBand, node);
        }
    }

    void addOthers(ConceptSheet& sheet) const {
        constexpr rf2::GroupNumber band = ConceptSheet::ancestorBand;
        const auto others = filtered<std::vector<rf2::Node>>(
            m_differing, [this](rf2::Node node) { return std::ranges::count(m_path, node) == 0; });
        if (others.empty()) {
            return;
        }
        addText(sheet, band, isPrevious() ? Tr::tr("Other ancestors lost") : Tr::tr("Other ancestors gained"))
            .isHeading = true;
        for (const rf2::Node node : others | std::views::take(mostLines)) {
            addAncestor(sheet, band, node);
        }
        if (others.size() > mostLines) {
            addText(sheet, band, Tr::tr("%L1 more").arg(others.size() - mostLines));
        }
    }

private:
    static constexpr std::size_t mostLines = 50;

    bool isPrevious() const { return m_side == ConceptSheet::Side::Previous; }
    bool differs(rf2::Node node) const { return std::ranges::binary_search(m_differing, node); }
    std::pair<bool, bool> interestOf(rf2::Node node) const {
        const rf2::Impact& impact = m_hierarchy.impacts[node];
        return {differs(node), (isPrevious() ? impact.lost : impact.gained) > 0};
    }

    ConceptSheet::Entry& addText(ConceptSheet& sheet, rf2::GroupNumber band, const QString& text) const {
        sheet.entries.push_back({.side = m_side, .band = band, .text = text});
        return sheet.entries.back();
    }

    void addAncestor(ConceptSheet& sheet, rf2::GroupNumber band, rf2::Node node) const {
        const rf2::Sctid id = m_hierarchy.ids[node];
        ConceptSheet::Entry& entry = addText(sheet, band, analyses::shortName(m_diff, id));
        entry.ancestor = id;
        QStringList lines{m_diff.nameOf(id)};
        if (differs(node)) {
            entry.change = isPrevious() ? rf2::Change::Inactivated : rf2::Change::New;
            entry.tag = isPrevious() ? Tr::tr("lost") : Tr::tr("gained");
            lines << (isPrevious() ? Tr::tr("It is no longer an ancestor of this concept.")
                                   : Tr::tr("It was not an ancestor of this concept in the previous release."));
        } else if (m_hierarchy.pair.parentsChange(node)) {
            entry.tag = Tr::tr("moved");
            lines << Tr::tr("The parents of this ancestor change.");
        }
        entry.explanation = lines.join(u'\n');
    }

    const rf2::Diff& m_diff;
    const rf2::HierarchyDiff& m_hierarchy;
    ConceptSheet::Side m_side;
    /// These are the ancestors that only this side has, in ascending order.
    std::vector<rf2::Node> m_differing;
    /// The path begins with a parent.
    std::vector<rf2::Node> m_path;
    bool m_isCutShort = false;
};

QString sentenceOn(const rf2::Diff& diff, rf2::Sctid source, rf2::ConceptChange change) {
    if (change == rf2::ConceptChange::Renamed) {
        const rf2::Renaming names = diff.terminology().renamingOf(source);
        return Tr::tr("It was renamed from \"%1\" to \"%2\".").arg(names.before, names.after);
    }
    if (change == rf2::ConceptChange::Redefined) {
        return diff.terminology().find(source)->defined ? Tr::tr("It was primitive and is now defined.")
                                                        : Tr::tr("It was defined and is now primitive.");
    }
    if (change == rf2::ConceptChange::Inherited && !diff.find(source)->reallyChanges()) {
        return Tr::tr("It changes only through an ancestor, and needs no verdict of its own.");
    }
    return wordingOf(change).explanation;
}

} // namespace

void addPaths(ConceptSheet& sheet, const rf2::Diff& diff) {
    const rf2::Node node = diff.hierarchy->find(sheet.source);
    if (node == rf2::noNode) {
        return;
    }
    rf2::AncestorWalk walk(diff.hierarchy->pair);
    walk.from(node);
    const AncestorColumn previous(diff, walk, node, ConceptSheet::Side::Previous);
    const AncestorColumn current(diff, walk, node, ConceptSheet::Side::Current);
    previous.addPath(sheet);
    current.addPath(sheet);
    previous.addOthers(sheet);
    current.addOthers(sheet);
}

QStringList conceptSentences(const rf2::Diff& diff, rf2::Sctid source) {
    const rf2::ConceptDiff* part = diff.find(source);
    if (!part) {
        return {};
    }
    QStringList sentences = mapped(part->conceptChanges.list(),
                                   [&](rf2::ConceptChange change) { return sentenceOn(diff, source, change); });
    const rf2::Impact impact = diff.hierarchy->impactOn(source);
    if (impact.ancestorsChange()) {
        sentences << Tr::tr("Ancestors: %L1 lost, %L2 gained.").arg(impact.lost).arg(impact.gained);
    }
    if (impact.descendants > 0) {
        sentences << Tr::plural("%Ln {descendant is|descendants are} affected.", impact.descendants);
    }
    return sentences;
}

} // namespace lw::views

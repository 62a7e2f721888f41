#include "core/engines/rf2/formats/reports.h"

#include "core/base/mapped.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/matching/compare.h"
#include "core/engines/rf2/statistics.h"
#include "core/engines/rf2/validation.h"

#include <charconv>

namespace lw::rf2 {
namespace {

struct ReportedChange {
    const ConceptDiff* part = nullptr;
    /// It is null in the row of a concept none of whose relationships is reported.
    const Link* link = nullptr;
    Meaning meaning = Meaning::Same;
    Sctid id = Sctid::None;
    bool needsAnotherLook = false;
};

/// Makes a row's cells once, however many of them are asked for. Each copy of the table has its own copy of `cellsOf`.
io::TableView tableOf(QStringList columns, std::size_t rowCount, std::function<QVariantList(std::size_t)> cellsOf) {
    return {.columns = std::move(columns),
            .rowCount = qsizetype(rowCount),
            .cell = [last = qsizetype(-1), cells = QVariantList(), cellsOf = std::move(cellsOf)](qsizetype row,
                                                                                                 int column) mutable {
                if (last != row) {
                    cells = cellsOf(std::size_t(row));
                    last = row;
                }
                return cells.at(column);
            }};
}

/// Makes the cells that say what happens to a concept as a whole. It serves one thread.
class ConceptCells {
public:
    explicit ConceptCells(const Diff& diff)
        : m_diff(diff), m_hierarchy(*diff.hierarchy), m_walk(diff.hierarchy->pair) {}

    /// Returns the cells from concept_change to the last one of the change report.
    QVariantList ofChange(const ReportedChange& change) {
        const Impact impact = m_hierarchy.impactOn(change.part->source);
        return QVariantList{changeKeys(*change.part), qint64(impact.lost), qint64(impact.gained),
                            qint64(impact.descendants), fateOfParent(change)} +
               topLevels(impact) + QVariantList{m_diff.terminology().renamingOf(change.part->source).before};
    }

    QVariantList ofHierarchy(const ConceptDiff& part) {
        const Node node = m_hierarchy.find(part.source);
        const Impact& impact = m_hierarchy.impacts[node];
        walkFrom(impact.origin);
        std::vector<Node> lostParents;
        std::vector<Node> redundantParents;
        for (const Node parent : m_hierarchy.pair.before.parents[node]) {
            if (!std::ranges::binary_search(m_hierarchy.pair.after.parents[node], parent)) {
                (m_walk.isAbove(parent) ? redundantParents : lostParents).push_back(parent);
            }
        }
        QVariantList cells{toText(part.source),    idsOf(m_walk.lost()),
                           idsOf(m_walk.gained()), m_diff.terminology().termOf(part.source),
                           changeKeys(part),       qint64(impact.descendants),
                           idsOf(lostParents),     idsOf(redundantParents)};
        return cells << topLevels(impact);
    }

private:
    static QString changeKeys(const ConceptDiff& part) {
        return mapped(part.conceptChanges.list(), [](ConceptChange change) { return wordingOf(change).key; })
            .join(u';');
    }

    void walkFrom(Node node) {
        if (std::exchange(m_walked, node) != node) {
            m_walk.from(node);
        }
    }

    /// There may be millions of ids in all, so none gets a string of its own.
    QString idsOf(const std::vector<Node>& nodes) {
        constexpr std::size_t longest = 20;
        m_text.resize(std::max(m_text.size(), nodes.size() * (longest + 1)));
        char* end = m_text.data();
        for (const Node node : nodes) {
            end = std::to_chars(end, end + longest, quint64(m_hierarchy.ids[node])).ptr;
            *end++ = ';';
        }
        return nodes.empty() ? QString() : QString::fromLatin1(m_text.data(), end - m_text.data() - 1);
    }

    QString fateOfParent(const ReportedChange& change) {
        const Node node = m_hierarchy.find(change.part->source);
        if (!change.link || !change.link->isA || change.meaning != Meaning::Gone || node == noNode ||
            m_hierarchy.pair.isTangled(node)) {
            return {};
        }
        walkFrom(node);
        const Node parent = m_hierarchy.find(m_diff.rowOf(*change.link).member.destination);
        return parent != noNode && m_walk.isAbove(parent) ? "redundant" : "lost";
    }

    /// Returns the new and the previous top-level hierarchies, if they differ.
    QVariantList topLevels(const Impact& impact) {
        if (!impact.changesTopLevel) {
            return {QVariant(), QVariant()};
        }
        walkFrom(impact.origin);
        const auto named = [&](const Hierarchy& side, std::span<const Node> ancestors) {
            const auto nameOf = [&](Node node) { return m_diff.nameOf(m_hierarchy.ids[node]); };
            return mapped(topLevelsAmong(side, m_hierarchy.root, impact.origin, ancestors), nameOf).join(u';');
        };
        return {named(m_hierarchy.pair.after, m_walk.after()), named(m_hierarchy.pair.before, m_walk.before())};
    }

    const Diff& m_diff;
    const HierarchyDiff& m_hierarchy;
    AncestorWalk m_walk;
    Node m_walked = noNode;
    std::string m_text;
};

/// Returns the cells from change to triple.
QVariantList relationshipCells(const Diff& diff, const ReportedChange& change) {
    const Terminology& terms = diff.terminology();
    if (!change.link) {
        constexpr qsizetype count = 16;
        QVariantList cells{QString(change.part->reallyChanges() ? "concept" : "ancestors"), toText(change.part->source),
                           terms.termOf(change.part->source)};
        cells.resize(count);
        return cells;
    }
    const Link& link = *change.link;
    const Row row = diff.outcomeOf(link);
    const Row old = link.previous != noRow ? diff.previous()[link.previous] : Row();
    return {wordingOf(link.change).key,
            toText(row.source),
            terms.termOf(row.source),
            toText(row.member.type),
            terms.termOf(row.member.type),
            diff.spell(row.member.destination),
            terms.termOf(row.member.destination),
            toText(change.id != Sctid::None ? change.id : row.id),
            toText(old.id),
            row.active ? 1 : 0,
            qint64(row.group),
            link.previous != noRow ? QVariant(qint64(old.group)) : QVariant(),
            toText(row.module),
            toText(old.module),
            wordingOf(link.step).key,
            QStringList{"same", "added", "gone"}.at(qsizetype(change.meaning))};
}

QVariantList verdictCells(const Review& review, const ReportedChange& change) {
    const ConceptReview said = review.of(change.part->source);
    return {change.needsAnotherLook ? QString("look-again")
                                    : QStringList{QString(), "approved", "rejected"}.at(qsizetype(said.verdict)),
            said.note};
}

/// `delta` begins with the concept's own rows, or is empty.
void addRowsOfConcept(const Diff& diff, ReportedChange change, std::span<const Row> delta,
                      std::vector<ReportedChange>& changes) {
    const ConceptDiff& part = *change.part;
    const bool showsRenumbering = diff.isComparison && part.has(Change::Renumbered);
    if (!part.rowsChange() && part.isAffected()) {
        changes.push_back(change);
    }
    if (!part.rowsChange() && !showsRenumbering) {
        return;
    }
    const std::vector<Meaning> meanings = meaningsOf(diff, part);
    std::size_t deltaRow = 0;
    for (std::size_t at = 0; at < part.linkCount; ++at) {
        change.link = &diff.linksOf(part)[at];
        const bool real = isRealChange(change.link->change);
        change.meaning = meanings[at];
        change.id = real && !delta.empty() ? delta[deltaRow++].id : Sctid::None;
        if (real || (showsRenumbering && change.link->change == Change::Renumbered)) {
            changes.push_back(change);
        }
    }
}

} // namespace

io::TableView changeReport(const Diff& diff, const Review& review, const std::vector<Row>& delta,
                           const std::function<bool(const ConceptDiff&)>& includes) {
    const auto changes = std::make_shared<std::vector<ReportedChange>>();
    std::span<const Row> rest = delta;
    for (const ConceptDiff& part : diff.concepts) {
        if ((part.isAffected() || part.has(Change::Renumbered)) && (!includes || includes(part))) {
            const bool isStale = review.needsAnotherLook(diff, part.source);
            addRowsOfConcept(diff, {.part = &part, .needsAnotherLook = isStale}, rest, *changes);
        }
        if (!rest.empty()) {
            rest = rest.subspan(std::size_t(std::ranges::count_if(diff.linksOf(part), isRealChange, &Link::change)));
        }
    }
    const QString columns =
        "change source_id source_term type_id type_term destination_id destination_term id previous_id active group "
        "previous_group module_id previous_module_id matched_by triple verdict note concept_change ancestors_lost "
        "ancestors_gained descendants_affected parent top_level previous_top_level previous_term";
    return tableOf(columns.split(u' '), changes->size(),
                   [&diff, &review, changes, cells = ConceptCells(diff)](std::size_t row) mutable {
                       const ReportedChange& change = (*changes)[row];
                       return relationshipCells(diff, change) + verdictCells(review, change) + cells.ofChange(change);
                   });
}

io::TableView hierarchyReport(const Diff& diff, const std::function<bool(const ConceptDiff&)>& includes) {
    if (diff.hierarchy->lacksBase) {
        throw Error(Tr::tr("An extension's ancestors cannot be compared without its base edition. Add the base."));
    }
    const auto parts = std::make_shared<std::vector<const ConceptDiff*>>();
    for (const ConceptDiff& part : diff.concepts) {
        if (part.isAffected() && diff.hierarchy->impactOn(part.source).ancestorsChange() &&
            (!includes || includes(part))) {
            parts->push_back(&part);
        }
    }
    io::TableView table =
        tableOf({"concept", "ancestors_lost", "ancestors_gained", "term", "concept_change", "descendants_affected",
                 "parents_lost", "parents_redundant", "top_level", "previous_top_level"},
                parts->size(), [parts, cells = ConceptCells(diff)](std::size_t row) mutable {
                    return cells.ofHierarchy(*(*parts)[row]);
                });
    table.allowsThreads = true;
    return table;
}

io::TableView findingReport(const Diff& diff, const Review& review) {
    const auto findings = std::make_shared<std::vector<Finding>>(allFindings(diff, review));
    return tableOf({"severity", "check", "source_id", "source_term", "finding", "file", "line", "waiver"},
                   findings->size(), [&diff, &review, findings](std::size_t row) -> QVariantList {
                       const Finding& finding = (*findings)[row];
                       const Location location = locationOf(diff, finding);
                       return {QString(finding.isError ? "error" : "warning"),
                               nameOf(finding.check).key,
                               toText(finding.source),
                               diff.terminology().termOf(finding.source),
                               describe(diff, finding),
                               location.file,
                               location.line > 0 ? QVariant(location.line) : QVariant(),
                               review.waiverOf(diff, finding)};
                   });
}

io::TableView stepReport(const Diff& diff) {
    const std::vector<StepStatistics> steps = stepStatistics(diff);
    return tableOf({"step", "previous_offered", "current_offered", "matched", "matched_is_a", "previous_unmatched",
                    "current_unmatched", "current_unmatched_is_a", "milliseconds"},
                   steps.size(), [steps](std::size_t row) -> QVariantList {
                       const StepStatistics& each = steps[row];
                       return {each.step == Step::Unmatched ? QString("all") : wordingOf(each.step).key,
                               each.previousOffered,
                               each.currentOffered,
                               each.matched,
                               each.matchedIsA,
                               each.previousUnmatched,
                               each.currentUnmatched,
                               each.currentUnmatchedIsA,
                               qint64(each.time / std::chrono::milliseconds(1))};
                   });
}

} // namespace lw::rf2

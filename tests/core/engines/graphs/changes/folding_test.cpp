#include "core/base/mapped.h"
#include "core/engines/graphs/changes/folding.h"
#include "core/engines/graphs/layout.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

#include <ranges>

namespace lw::test {

class FoldingTest : public QObject {
    Q_OBJECT

    static std::vector<graphs::Index> changedRows(const graphs::Changes& changes) {
        const std::vector<graphs::Link>& nodes = changes.links().nodes;
        return filtered<std::vector<graphs::Index>>(std::views::iota(0U, graphs::Index(nodes.size())), [&](auto row) {
            return !changes.of(graphs::Kind::Node, nodes[row]).has(graphs::Change::Unchanged);
        });
    }

    /// Counts, one by one, the subjects' changed edges that do not lie within a unit.
    static qint64 changedEdgesBetweenUnits(const graphs::Changes& changes, const graphs::FoldedGraph& folded,
                                           const std::vector<graphs::Index>& subjects) {
        const graphs::MergedTopology merged(changes);
        qint64 count = 0;
        for (std::size_t edge = 0; edge < merged.edges.size(); ++edge) {
            const auto [source, target] = merged.edges[edge];
            const bool touches = std::ranges::count(subjects, source) + std::ranges::count(subjects, target) > 0;
            if (changes.links().edges[edge].label != graphs::Label::Matched && touches &&
                folded.unitOfRow[source] != folded.unitOfRow[target]) {
                ++count;
            }
        }
        return count;
    }

    /// Opens every group, and collects the single nodes at the end.
    static void openAll(const graphs::Changes& changes, const std::vector<graphs::Index>& subjects,
                        graphs::FoldSettings settings, std::vector<graphs::Index>& reached) {
        const graphs::FoldedGraph folded = foldChanges(changes, subjects, settings, Progress());
        const bool areNodes = folded.level == graphs::FoldedGraph::Level::Nodes;
        QVERIFY(folded.units.size() <= (areNodes ? settings.mostNodes : settings.mostGroups));
        if (folded.level != graphs::FoldedGraph::Level::Values) {
            qint64 accounted = folded.undrawnChanges;
            for (const graphs::FoldedGraph::Tie& tie : folded.ties) {
                accounted += tie.change == graphs::Change::Unchanged ? 0 : tie.count;
            }
            QCOMPARE(accounted, changedEdgesBetweenUnits(changes, folded, subjects));
        }
        const bool wasOpened = std::exchange(settings.isOpened, true);
        for (const graphs::FoldedGraph::Unit& unit : folded.units) {
            if (areNodes) {
                reached.insert(reached.end(), unit.subjects.begin(), unit.subjects.end());
            } else if (!unit.subjects.empty()) {
                QVERIFY(!wasOpened || unit.subjects.size() < subjects.size());
                openAll(changes, unit.subjects, settings, reached);
            }
        }
    }

private slots:
    void modulesShowTheirMovesAndOneThatWasRenamedStaysOne() {
        const auto pair = compared(graphOf("p.a p.b p.c old.d old.e u.f p.a>p.b p.c>u.f"),
                                   graphOf("q.a q.b p.c new.d new.e u.f q.a>q.b p.c>u.f new.d>u.f"));
        const graphs::Links links = linksOfMapping(*pair, std::array{0U, 1U, 2U, 3U, 4U, 5U});
        const graphs::Changes changes(*pair, links);
        const graphs::FoldedGraph folded = foldChanges(changes, changedRows(changes), {.mostNodes = 4}, Progress());
        const auto unitWords = [](const graphs::FoldedGraph::Unit& unit) {
            return QStringLiteral("%1/%2:%3").arg(unit.formerName, unit.name).arg(unit.subjects.size());
        };
        QStringList units = mapped(folded.units, unitWords);
        units.sort();
        QCOMPARE(units, (QStringList{"/p:0", "/q:2", "/u:0", "old/new:2"}));
        const auto tieWords = [&](const graphs::FoldedGraph::Tie& tie) {
            return QStringLiteral("%1>%2 %3 %4")
                .arg(folded.units[tie.from].name, folded.units[tie.to].name, keyOf(tie.change))
                .arg(tie.count);
        };
        QCOMPARE(mapped(folded.ties, tieWords), (QStringList{"p>q moved 2", "new>u added 1"}));
    }

    void openingGroupsReachesEachChangedNodeOnce() {
        for (quint64 seed = 1; seed <= 3; ++seed) {
            const Trial trial(randomGraph(300, graphs::Index(150 * seed), true, seed), 0.3, seed);
            const graphs::Links links = labelLinks(matched(trial.comparison), {}, {});
            const graphs::Changes changes(*trial.comparison, links);
            for (const QString attribute : {"", "kind", "mass"}) {
                std::vector<graphs::Index> reached;
                openAll(changes, changedRows(changes), {.attribute = attribute, .mostNodes = 8, .mostGroups = 5},
                        reached);
                std::ranges::sort(reached);
                QVERIFY(reached.size() > 50);
                QCOMPARE(reached, changedRows(changes));
            }
        }
    }

    void boxesThatWantOnePlaceDoNotOverlap() {
        std::vector<graphs::WantedBox> wanted(20, {{300, 100}, {80, 30}});
        wanted.back().isFixed = true;
        const std::vector<QRectF> boxes = graphs::placeApart(wanted, {600, 300}, Progress());
        QCOMPARE(boxes.back().center(), QPointF(300, 100));
        for (const QRectF& box : boxes) {
            QVERIFY(QRectF(-1, -1, 602, 302).contains(box));
            QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }), 1);
        }
    }
};

LW_REGISTER_TEST(FoldingTest)

} // namespace lw::test

#include "folding_test.moc"

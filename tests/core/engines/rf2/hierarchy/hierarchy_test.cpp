#include "core/engines/rf2/formats/reports.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "core/engines/rf2/matching/compare.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::rf2 {

class Rf2HierarchyTest : public QObject {
    Q_OBJECT

    using Ids = std::set<Sctid>;
    using Parents = std::map<Sctid, Ids>;

    /// The plain reference, in which a concept on a cycle is its own ancestor.
    static Parents closureOf(Parents ancestors) {
        for (Parents last; last != ancestors;) {
            last = ancestors;
            for (const auto& [child, own] : last) {
                for (const Sctid ancestor : own) {
                    if (const auto further = last.find(ancestor); further != last.end()) {
                        ancestors[child].insert(further->second.begin(), further->second.end());
                    }
                }
            }
        }
        return ancestors;
    }

    static Ids of(const Parents& all, Sctid id) { return all.contains(id) ? all.at(id) : Ids(); }
    static Ids without(Ids ids, const Ids& others) {
        std::erase_if(ids, [&](Sctid id) { return others.contains(id); });
        return ids;
    }
    static QString joined(const Ids& ids) {
        QStringList texts;
        std::ranges::transform(ids, std::back_inserter(texts), [](Sctid id) { return toText(id); });
        return texts.join(u';');
    }
    static Ids topLevelsOf(const Parents& parents, const Parents& ancestors, Sctid id) {
        Ids tops = of(ancestors, id);
        tops.insert(id);
        std::erase_if(tops, [&](Sctid each) { return !of(parents, each).contains(known::root); });
        return tops;
    }

    struct Pair {
        std::vector<Sctid> ids;
        Parents before;
        Parents after;
    };

    /// Parents come earlier in a shuffled order, except for a few if cycles are wanted.
    static Pair randomPair(quint32 seed, bool withCycles) {
        QRandomGenerator random(seed);
        Pair pair{.ids = {known::root}};
        for (quint64 number = 0; number < 24; ++number) {
            pair.ids.push_back(Sctid(138874990 + number * 2));
        }
        std::shuffle(pair.ids.begin() + 1, pair.ids.end(), random);
        const auto parentsFor = [&](quint32 place) {
            Ids parents;
            for (int count = std::array{0, 1, 1, 1, 1, 1, 1, 2, 2, 3}.at(random.bounded(10U)); count > 0; --count) {
                const bool any = withCycles && random.bounded(6) == 0;
                parents.insert(pair.ids[random.bounded(any ? quint32(pair.ids.size()) : place)]);
            }
            return parents;
        };
        for (quint32 place = 1; place < pair.ids.size(); ++place) {
            const Sctid id = pair.ids[place];
            pair.before[id] = parentsFor(place);
            pair.after[id] = random.bounded(10U) <= seed % 8 ? parentsFor(place) : pair.before[id];
        }
        return pair;
    }

    static std::vector<Row> rowsOf(const Parents& parents, std::size_t firstNumber) {
        std::vector<Row> rows;
        for (const auto& [child, own] : parents) {
            for (const Sctid parent : own) {
                rows.push_back(test::publishedRows("0:i", child, firstNumber + rows.size()).front());
                rows.back().member.destination = parent;
            }
        }
        return rows;
    }

    static Diff diffOf(const Pair& pair, bool compares) {
        const Progress progress(compares ? 1 : 3);
        return compares ? compare(test::releaseOf(rowsOf(pair.before, 1)), test::releaseOf(rowsOf(pair.after, 1000)),
                                  std::make_shared<Terminology>(), progress)
                        : reconcile(test::inputsOf(rowsOf(pair.before, 1), rowsOf(pair.after, 1)), {}, {}, progress);
    }

    static void checkConcept(const Pair& pair, const Parents& was, const Parents& now, const Ids& moved,
                             const Diff& diff, Sctid id) {
        const ConceptChanges changes = diff.find(id) ? diff.find(id)->conceptChanges : ConceptChanges();
        const Ids ended = without(of(pair.before, id), of(pair.after, id));
        QCOMPARE(changes.has(ConceptChange::LostParent), !without(ended, of(now, id)).empty());
        QCOMPARE(changes.has(ConceptChange::RedundantParent), without(ended, of(now, id)) != ended);
        QCOMPARE(changes.has(ConceptChange::Inherited),
                 moved.contains(id) && of(pair.before, id) == of(pair.after, id));
        const Ids left = topLevelsOf(pair.before, was, id);
        const Ids entered = topLevelsOf(pair.after, now, id);
        QCOMPARE(changes.has(ConceptChange::TopLevel),
                 moved.contains(id) && !left.empty() && !entered.empty() && left != entered);

        const HierarchyDiff& hierarchy = *diff.hierarchy;
        const Node node = hierarchy.find(id);
        if (node == noNode) {
            return;
        }
        const auto isBelow = [&](Sctid other) { return of(was, other).contains(id) || of(now, other).contains(id); };
        QCOMPARE(hierarchy.impacts[node].descendants, std::ranges::count_if(moved, isBelow));
        QCOMPARE(hierarchy.impacts[node].lost, moved.contains(id) ? without(was.at(id), now.at(id)).size() : 0);
        QCOMPARE(hierarchy.impacts[node].gained, moved.contains(id) ? without(now.at(id), was.at(id)).size() : 0);
        std::vector<bool> below;
        std::ranges::transform(hierarchy.ids, std::back_inserter(below), isBelow);
        QCOMPARE(hierarchy.pair.descendantsOf(node), below);
        QCOMPARE(countWithin(hierarchy.pair, std::vector(below.size(), true), Progress(1))[node],
                 std::ranges::count(below, true) + 1);
    }

    /// Each concept from 1 on is a child of the one before.
    static std::vector<IsA> chainOf(Node length) {
        std::vector<IsA> chain;
        for (Node node = 1; node < length; ++node) {
            chain.push_back({node, node - 1});
        }
        return chain;
    }

private slots:
    void equalsAPlainClosure() {
        for (quint32 seed = 1; seed <= 120; ++seed) {
            const Pair pair = randomPair(seed, false);
            const Parents was = closureOf(pair.before);
            const Parents now = closureOf(pair.after);
            Ids moved;
            QStringList expected;
            for (const auto& [id, old] : was) {
                if (!old.empty() && !now.at(id).empty() && old != now.at(id)) {
                    moved.insert(id);
                    expected << toText(id) << joined(without(old, now.at(id))) << joined(without(now.at(id), old));
                }
            }
            const Diff diff = diffOf(pair, seed % 3 == 0);
            const io::TableView report = hierarchyReport(diff);
            QStringList reported;
            for (int cell = 0; cell < 3 * report.rowCount; ++cell) {
                reported << report.cell(cell / 3, cell % 3).toString();
            }
            QCOMPARE(reported, expected);
            for (const Sctid id : pair.ids) {
                checkConcept(pair, was, now, moved, diff, id);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QStringLiteral("seed %1, %2").arg(seed).arg(toText(id))));
            }
        }
    }

    void findsOneCycleInEachKnot() {
        std::size_t knotsInAll = 0;
        for (quint32 seed = 1; seed <= 120; ++seed) {
            const Pair pair = randomPair(seed, true);
            const Parents now = closureOf(pair.after);
            const auto knotOf = [&](Sctid id) {
                Ids knot = of(now, id);
                std::erase_if(knot, [&](Sctid other) { return !of(now, other).contains(id); });
                return knot;
            };
            std::set<Ids> knots;
            std::ranges::transform(pair.ids, std::inserter(knots, knots.end()), knotOf);
            knots.erase(Ids());
            knotsInAll += knots.size();
            const Diff diff = diffOf(pair, seed % 3 == 0);
            const std::vector<Sctid>& ids = diff.hierarchy->ids;
            for (const Cycle& cycle : diff.hierarchy->cycles) {
                QCOMPARE(knots.erase(knotOf(ids[cycle.front()])), 1U);
                for (std::size_t at = 0; at < cycle.size(); ++at) {
                    QVERIFY(pair.after.at(ids[cycle[at]]).contains(ids[cycle[(at + 1) % cycle.size()]]));
                }
            }
            QVERIFY(knots.empty());
            QCOMPARE(std::size_t(std::ranges::count_if(diff.hierarchy->findings, &Finding::isError)),
                     diff.hierarchy->cycles.size());
        }
        QVERIFY(knotsInAll > 50);
    }

    void followsAVeryDeepChain() {
        constexpr Node length = 200'000;
        std::vector<IsA> moved = chainOf(length);
        moved.front().parent = length;
        const HierarchyPair pair{Hierarchy(length + 1, chainOf(length)), Hierarchy(length + 1, moved)};
        const std::vector<Impact> impacts = impactsIn(pair, noNode, Progress(2));
        QCOMPARE(impacts[1].descendants, length - 2);
        QCOMPARE(impacts[length - 1].lost, 1U);
        QCOMPARE(impacts[length - 1].gained, 1U);
        QCOMPARE(countWithin(pair, std::vector(length + 1, true), Progress(2))[0], length);
    }

    void findsAVeryLongCycle() {
        constexpr Node length = 200'000;
        std::vector<IsA> closed = chainOf(length);
        closed.insert(closed.begin(), {0, length - 1});
        const HierarchyPair pair{Hierarchy(length, chainOf(length)), Hierarchy(length, closed)};
        const std::vector<Cycle> cycles = cyclesIn(pair);
        QCOMPARE(cycles.size(), 1U);
        QCOMPARE(cycles.front().size(), length);
        QVERIFY(std::ranges::none_of(impactsIn(pair, noNode, Progress(2)), &Impact::ancestorsChange));
    }

    void anOverrideKeepsWhatIsKnownOfTheHierarchy() {
        const Inputs inputs = test::inputsOf("0:i j a", "0:i a");
        const Diff diff = reconcile(inputs, {}, {}, Progress(1));
        const Pins pins{{test::someConcept,
                         {{.source = test::someConcept, .previousId = test::publishedId(1), .together = false}}}};
        const Diff again = reconcileAgain(inputs, diff, {}, pins, Progress(1));
        QCOMPARE(again.hierarchy, diff.hierarchy);
        QCOMPARE(again.totals.of(ConceptChange::LostParent), 1);
        QCOMPARE(again.concepts, reconcile(inputs, {}, pins, Progress(1)).concepts);
    }
};

LW_REGISTER_TEST(Rf2HierarchyTest)

} // namespace lw::rf2

#include "hierarchy_test.moc"

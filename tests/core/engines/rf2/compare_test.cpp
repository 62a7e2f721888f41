#include "core/engines/rf2/matching/compare.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::rf2 {

class Rf2CompareTest : public QObject {
    Q_OBJECT

    static Diff run(const QString& earlier, const QString& later) {
        return compare(test::releaseOf(test::publishedRows(earlier)), test::releaseOf(test::publishedRows(later)),
                       std::make_shared<Terminology>(), Progress(1));
    }

private slots:
    void namesEachChangeOfAnId() {
        QCOMPARE(test::changesOf(run("0:i a b- c x- d", "0:i a- b c' x- ;1:d e")),
                 "inactivated:a module:c new:e reactivated:b regrouped:d");
        QCOMPARE(test::changesOf(run("0:i a", "0:i")), "removed:a");
    }

    void tellsRenumberingFromRegrouping() {
        const Diff diff = run("1:a b ;2:c", "2:a b ;1:c");
        QCOMPARE(test::changesOf(diff), "");
        QCOMPARE(diff.totals.of(Change::Renumbered), 3);
    }

    void joinsATripleThatGoesOnUnderAnotherId() { QCOMPARE(test::changesOf(run("0:i", "0:i- i")), "reissued:i"); }

    void countsATripleAsGoneOnlyWhenNoActiveIdIsLeft() {
        const Diff diff = run("0:a a b", "0:a a- b- c");
        QCOMPARE(meaningsOf(diff, diff.concepts.front()),
                 (std::vector{Meaning::Same, Meaning::Same, Meaning::Gone, Meaning::Added}));
    }

    void findsAnIdThatChangedItsTriple() {
        const Diff diff = run("0:i a", "0:i b");
        QCOMPARE(diff.findings.size(), 1U);
        QCOMPARE(diff.findings.front().check, Check::ChangedTriple);
    }
};

LW_REGISTER_TEST(Rf2CompareTest)

} // namespace lw::rf2

#include "compare_test.moc"

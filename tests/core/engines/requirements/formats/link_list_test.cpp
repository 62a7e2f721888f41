#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class LinkListTest : public QObject {
    Q_OBJECT

    static QStringList links(const QByteArray& csv, const QVariantMap& mapping = {}) {
        return linkLines(imported("t.csv", csv, mapping));
    }

private slots:
    void theLatestEntryOnAPairCounts() {
        const auto contents =
            imported("t.csv", "from,to,type,status,decided_at\n"
                              "A,B,similar,accepted,2020-01-01\nB,A,duplicates,deleted,2023-01-01\n"
                              "A,D,similar,rejected,2023-01-01\nA,D,similar,accepted,2020-01-01\n"
                              "A,D,requires,accepted,2019-01-01\nC,D,similar,,\nD,C,similar,accepted,\n");
        QStringList kept;
        for (const requirements::LinkRecord& link : contents.links) {
            kept << link.from + link.to + (link.verdict == Verdict::Accepted ? " is " : " is not ") + link.type.name();
        }
        QCOMPARE(kept, QStringList({"AD is not similar", "AD is requires", "DC is similar"}));
        QVERIFY(hasNote(contents, "Skipped 3 links overruled by another entry for the same pair (first on line"));
    }

    void recognisesAListOfLinks() {
        QCOMPARE(links("from_id,to_id\nA,B\n"), QStringList{"A similar B"});
        QCOMPARE(links("Target;Link type;Source\nB;Requires.;A\nC;Is part of;A\n"),
                 QStringList({"A requires B", "A Is part of C"}));
        QCOMPARE(links("Issue id,Duplicate id\n1,\"2, 3\"\n"), QStringList({"1 duplicates 2", "1 duplicates 3"}));
    }

    void undoesWhatSpreadsheetsAndPandasAdd() {
        QCOMPARE(links("Issue id,Duplicate id\n12,15.0\n13,\n"), QStringList{"12 duplicates 15"});
        QVERIFY(imported("t.csv", "from,to\n12,15.0\n").notes.join(u' ').contains("\".0\" was removed"));
        QCOMPARE(links("from,to\n1.1,2.0\n"), QStringList{"1.1 similar 2.0"});
        QCOMPARE(links("from,to,score\nA,B,0.5\nTotal,1,0.5\n"), QStringList{"A similar B"});
    }

    void takesItemsWithASourceAndTargetForItems() {
        QCOMPARE(imported("t.csv", "id,text,Source,Target\n1,Go,Law,v2\n").items.size(), 1U);
    }

    void readsAnyTwoColumnsWhenTold() {
        QCOMPARE(links("R-1,R-2\nR-3,R-4\n", {{"holds", "links"}}),
                 QStringList({"R-1 similar R-2", "R-3 similar R-4"}));
        QCOMPARE(links("High,Low\nA,B\n", {{"holds", "links"}, {"from", "Low"}}), QStringList{"B similar A"});
    }

    void givesTheChosenTypeToLinksThatNameNone() {
        QCOMPARE(links("from,to,type\nA,B,\nA,C,similar\n", {{"link-type", "refines"}}),
                 QStringList({"A refines B", "A similar C"}));
    }

    void readsVerdictsScoresAndNotes() {
        const auto contents =
            imported("t.csv", "from;to;status;score;note\nA;B;Accepted;0,5;why\nA;C;no;25%;\nA;D;;n/a;\n");
        QCOMPARE(linkLines(contents), QStringList({"A similar B", "A similar C!", "A similar D?"}));
        QCOMPARE(contents.links[0].score, 0.5);
        QCOMPARE(contents.links[0].note, "why");
        QCOMPARE(contents.links[1].score, 0.25);
        QVERIFY(!contents.links[2].score);
    }

    void notesEachRowThatIsNoLink() {
        const auto contents = imported("t.csv", "from,to,status\nA,,yes\nA,A,yes\nA,B,deleted\nA,C,yes\n");
        QCOMPARE(linkLines(contents), QStringList{"A similar C"});
        QCOMPARE(contents.notes.size(), 3);
    }

    void refusesAVerdictOrScoreThatItDoesNotKnow() {
        QVERIFY(importError("t.csv", "from,to,status\nA,B,maybe\n").contains(":2: \"maybe\" in the column \"status\""));
        QVERIFY(importError("t.csv", "from,to,status\nA,B,-1\n").contains("is not a verdict"));
        QVERIFY(importError("t.csv", "from,to,score\nA,B,inf\n").contains("is not a score"));
    }
};

LW_REGISTER_TEST(LinkListTest)

} // namespace lw::test

#include "link_list_test.moc"

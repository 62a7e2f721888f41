#include "core/lists/alike_texts.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class AlikeTextsTest : public QObject {
    Q_OBJECT

private slots:
    void anOpeningThatManyShareIsFound() {
        const QString opening = "The system shall provide the ability to ";
        const lists::CommonOpenings openings(
            {opening + "print.", opening + "fax.", opening + "sign.", opening + "send.", "The system shall log."});
        QCOMPARE(openings.lengthIn(opening + "renew a prescription."), opening.size());
        QCOMPARE(openings.lengthIn("The system shall log."), QString("The system shall ").size());
        QCOMPARE(openings.lengthIn("The doctor signs."), 0);
    }

    void aSubjectThatAFewShareIsKept() {
        QStringList titles;
        for (int at = 0; at < 100; ++at) {
            titles << QStringLiteral("part%1 search index fails on day %2").arg(at % 10).arg(at);
        }
        QCOMPARE(lists::CommonOpenings(titles).lengthIn(titles.first()), 0);
    }

    void copiesOfOneTextAreNoOpening() {
        const QString chore = "Pull request testing for this sprint";
        QCOMPARE(lists::CommonOpenings(QStringList(50, chore)).lengthIn(chore), 0);
    }

    void twoTextsShareUpToTheWordBeforeTheirDifference() {
        const QString text = "A rider must be at least 18 years old.";
        QCOMPARE(text.sliced(lists::sharedOpening(text, "A rider must be at least 16 years old.")),
                 "least 18 years old.");
        QCOMPARE(lists::sharedOpening(text, text), 0);
        QCOMPARE(lists::sharedOpening({}, text), 0);
        QCOMPARE(lists::sharedOpening(text, {}), 0);
    }
};

LW_REGISTER_TEST(AlikeTextsTest)

} // namespace lw::test

#include "alike_texts_test.moc"

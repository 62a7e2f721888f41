#include "core/base/text_difference.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {

class TextDifferenceTest : public QObject {
    Q_OBJECT

    static QStringList wordsWithout(const TextDifference& difference, std::initializer_list<TextPiece::Fate> fates) {
        QStringList words;
        for (const TextPiece& piece : difference) {
            words << (std::ranges::count(fates, piece.fate) > 0 ? QStringList()
                                                                : piece.text.split(u' ', Qt::SkipEmptyParts));
        }
        return words;
    }

    static qsizetype plainCommonLength(const QStringList& one, const QStringList& other) {
        std::vector<qsizetype> row(other.size() + 1);
        for (const QString& word : one) {
            const std::vector<qsizetype> above = row;
            for (qsizetype at = 0; at < other.size(); ++at) {
                row[at + 1] = word == other[at] ? above[at] + 1 : std::max(row[at], above[at + 1]);
            }
        }
        return row.back();
    }

private slots:
    void marksWhatWentAndCame() {
        const auto marked = [](const QString& before, const QString& after) {
            return markedUp(differenceOf(before, after));
        };
        QCOMPARE(marked("Pay within 5 days.", "Pay within 30 days."), "Pay within [-5-] {+30+} days.");
        QCOMPARE(marked("It shall stop now.", "It shall\nnot  stop."), "It shall {+not+} stop [-now-].");
        QCOMPARE(marked({}, "%1 new"), "{+%1 new+}");
        QCOMPARE(marked({}, {}), "");
        const QString filler = QStringLiteral("same ").repeated(30);
        QCOMPARE(marked(filler + "old", filler + "new"), "… " + filler.left(40) + "[-old-]{+new+}");
    }

    void keepsAsManyWordsAsCanBeKept() {
        using Fate = TextPiece::Fate;
        QRandomGenerator random(1);
        for (int trial = 0; trial < 300; ++trial) {
            std::array<QStringList, 2> words;
            for (QStringList& each : words) {
                for (int left = random.bounded(14); left > 0; --left) {
                    each << QString::number(random.bounded(4));
                }
            }
            const TextDifference difference = differenceOf(words[0].join(u' '), words[1].join(u' '));
            QCOMPARE(wordsWithout(difference, {Fate::Added}), words[0]);
            QCOMPARE(wordsWithout(difference, {Fate::Removed}), words[1]);
            QCOMPARE(wordsWithout(difference, {Fate::Added, Fate::Removed}).size(),
                     plainCommonLength(words[0], words[1]));
        }
    }

    void givesUpOnTextsWithNothingInCommon() {
        const auto text = [](const char* word) { return "start " + QString(word).repeated(2000) + "end"; };
        const TextDifference difference = differenceOf(text("a "), text("b "));
        QCOMPARE(difference.size(), 4);
        QCOMPARE(difference[2].text, QStringLiteral("b ").repeated(2000));
    }
};

LW_REGISTER_TEST(TextDifferenceTest)

} // namespace lw::test

#include "text_difference_test.moc"

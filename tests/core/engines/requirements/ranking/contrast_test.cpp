#include "core/engines/requirements/ranking/contrast.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

using requirements::Contrast;

class ContrastTest : public QObject {
    Q_OBJECT

private slots:
    void flagsWhatOnlyOneTextHas_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("flagged");
        QTest::newRow("both kinds") << "respond in 5 s over IPv4" << "not respond in 500 s over IPv6"
                                    << "<5 s <4 >not >500 s >6";
        QTest::newRow("the same") << "No more than 10." << "10, no more" << "";
        QTest::newRow("decimals and versions") << "2.5 in 1.2.3" << "2.50 in 1.2.3" << "<2.5 >2.50";
        QTest::newRow("signs") << "-5 to 40, UTF-8" << "5 to 40, UTF 8" << "<-5 >5";
        QTest::newRow("forms of not") << "It can’t and doesn't" << "It cannot" << "";
        QTest::newRow("both negate") << "It doesn't stop" << "It never stops" << "";
        QTest::newRow("bounds") << "< 10 bar, ≤3" << "> 10 bar, <= 3" << "<< 10 bar >> 10 bar";
        QTest::newRow("units") << "5 s and 2 MB" << "5 ms and 2mb" << "<5 s >5 ms";
        QTest::newRow("markup is no bound") << "<p>5 steps" << "5 steps" << "";
        QTest::newRow("Chinese") << "系统不应记录" << "系统应记录" << "<不";
        QTest::newRow("parts of words") << "note the knot" << "nominal" << "";
        QTest::newRow("other digits") << "５ or ٣" << "5 or 3" << "";
        QTest::newRow("other languages") << "darf nicht, не" << "darf" << "<nicht <не";
    }

    void flagsWhatOnlyOneTextHas() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, flagged);
        QStringList words;
        for (const Contrast& contrast : requirements::contrasts({.text = first}, {.text = second})) {
            QCOMPARE((contrast.inFirst ? first : second).mid(contrast.span.start, contrast.span.length), contrast.word);
            words << (contrast.inFirst ? u'<' : u'>') + contrast.word;
        }
        QCOMPARE(words.join(u' '), flagged);
    }

    void readsNamesAndTextsAsOne() {
        const auto found = requirements::contrasts({.name = "Never 3", .text = "4"}, {.text = "3"});
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].kind, Contrast::Kind::Negation);
        QCOMPARE(found[0].span.part, requirements::TextSpan::Part::Name);
        QCOMPARE(found[1].kind, Contrast::Kind::Number);
    }
};

LW_REGISTER_TEST(ContrastTest)

} // namespace lw::test

#include "contrast_test.moc"

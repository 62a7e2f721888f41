#include "core/engines/requirements/text/pipeline.h"
#include "core/engines/requirements/text/porter.h"
#include "core/engines/requirements/text/stemmer.h"
#include "core/engines/requirements/text/string_table.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

using requirements::makePipeline;
using requirements::Term;

class PipelineTest : public QObject {
    Q_OBJECT

    static QString termsOf(const QString& pipeline, const QString& text, const QString& language = "english") {
        QStringList terms;
        for (const Term& term : makePipeline(pipeline, {{"language", language}})->terms({}, text, Progress())) {
            terms << term.text;
        }
        return terms.join(u' ');
    }

    static QStringList spelledOut(const QString& pipeline, const QString& name, const QString& text) {
        QStringList stretches;
        for (const Term& term : makePipeline(pipeline)->terms(name, text, Progress())) {
            const QString& field = term.span.part == requirements::TextSpan::Part::Name ? name : text;
            stretches << field.mid(term.span.start, term.span.length);
        }
        return stretches;
    }

private slots:
    void findsDefaultTerms_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("terms");
        const auto row = [](const char* name, const char* language, const QString& text, const QString& terms) {
            QTest::newRow(name) << language << text << terms;
        };
        row("stems and stop words", "english", "The windows are closing", "window close");
        row("single signs", "english", "x = 5 or 50", "50");
        row("identifiers", "none", "getHTTPResponse2 URLs snake_case",
            "gethttpresponse2 get http response urls snake case");
        row("stop words are English only", "german", "was Häuser", "was haus");
        row("no stemming", "none", "the Windows", "the windows");
        row("case folding", "none", "STRASSE Straße ΟΔΟΣ οδος", "strasse strasse οδοσ οδοσ");
        row("composition", "none", "cafe\u0301 caf\u00e9", "caf\u00e9 caf\u00e9");
        row("compatibility forms", "none", "ﬁle ＵＳＢ ｶﾞｽ", "file usb ガス");
        row("soft hyphen", "none", "data\u00adbase", "database");
        row("combining marks", "none", "हिन्दी भाषा", "हिन्दी भाषा");
        row("Russian", "russian", "Входы пользователя", "вход пользовател");
        row("Chinese", "english", "用户登录，水", "用户 户登 登录 水");
        row("Japanese with Latin", "english", "USBサーバー", "usb サー ーバ バー");
        row("Korean", "none", "로그인 오류", "로그 그인 오류");
        row("Thai", "none", "ที่นี่มี", "ที่นี่ นี่มี");
        row("beyond 16 bits", "none", "𠀀𠀁𠀂 😀", "𠀀𠀁 𠀁𠀂");
        row("lone surrogate", "none", "ab" + QString(QChar(0xD800)) + "cd", "ab cd");
        row("endless word", "none", QString(300, u'x'), QString(255, u'x') + u' ' + QString(45, u'x'));
        row("nothing", "english", " … ", "");
    }

    void findsDefaultTerms() {
        QFETCH(QString, language);
        QFETCH(QString, text);
        QFETCH(QString, terms);
        QCOMPARE(termsOf("default", text, language), terms);
    }

    void stemsInEveryLanguageOnOffer() {
        for (const Parameter::Choice& language : requirements::languageParameter().choices) {
            QCOMPARE(termsOf("default", "42", language.key), "42");
        }
    }

    void findsOpenReqTerms_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("terms");
        QTest::newRow("digits vanish") << "Not over IPv6 in 500 ms" << "over ipv ms";
        QTest::newRow("braces") << "{noformat}log{x {y} {open\nend}" << "code log code open end";
        QTest::newRow("single letters") << "C or D++ e\tf" << "d e f";
        QTest::newRow("joined stop stems") << "press one key" << "press press_on on on_kei kei";
        QTest::newRow("beyond ASCII") << "İzmir’e 水の😀 Qt® ภาษาไทย" << "izmir’ 水 の 😀 qt ® ภาษาไทย";
        QTest::newRow("endless word") << QString(256, u'x') << QString(255, u'x') + " x";
    }

    void findsOpenReqTerms() {
        QFETCH(QString, text);
        QFETCH(QString, terms);
        QCOMPARE(termsOf("openreq", text), terms);
    }

    void stemsAsPortersOwnPrograms() {
        QStringList stems;
        for (const QString word :
             {"ms", "visibly", "apologies", "trekking", "caresses", "filing", "adoption", "controlling"}) {
            stems << requirements::porterStem(word);
        }
        QCOMPARE(stems.join(u' '), "ms visibl apolog trek caress file adopt control");
    }

    void tellsWhereEachTermIs() {
        QCOMPARE(spelledOut("default", "The tableView", "登录失败 Größen"),
                 QStringList({"tableView", "table", "View", "登录", "录失", "失败", "Größen"}));
        QCOMPARE(spelledOut("openreq", "Press", "one {big} key"),
                 QStringList({"Press", "one", "one", "one {big}", "{big}", "key"}));
    }

    void refusesAnUnknownPipeline() {
        QCOMPARE(errorOf([] { makePipeline("other"); }), "There is no text pipeline \"other\".");
    }

    void numbersStringsInOrderOfFirstSight() {
        requirements::StringTable table;
        const auto spelling = [](quint32 number) { return QString(number % 13, u'x') + QString::number(number); };
        for (quint32 count = 0; count < 6000; ++count) {
            QCOMPARE(table.intern(spelling(count % 3000)), count % 3000);
        }
        QCOMPARE(table[1234].toString(), spelling(1234));
        QCOMPARE(table.find(spelling(7)), 7U);
        QVERIFY(!table.find(u""));
    }
};

LW_REGISTER_TEST(PipelineTest)

} // namespace lw::test

#include "pipeline_test.moc"

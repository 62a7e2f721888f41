#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ItemMarkupTest : public QObject {
    Q_OBJECT

    static QByteArray tableOf(QByteArray text, const QByteArray& more = {}) {
        return "ID,Title,Description\n1,Lamp,\"" + text.replace('"', "\"\"") + "\"\n" + more;
    }
    static QString textOf(const QByteArray& text) { return imported("t.csv", tableOf(text)).items.at(0).text; }

private slots:
    void htmlBecomesPlainText() {
        QCOMPARE(textOf("<div><span style=\"font-family:&quot;Segoe UI&quot;\">It stays on.&nbsp;</span><br></div>"),
                 "It stays on.");
        QCOMPARE(textOf("<p>a &lt; b<p>List<String></p><pre>x  = 1;\n y</pre>"), "a < b\nList<String>\nx  = 1;\n y");
        QCOMPARE(textOf("The <b>lamp</b> of Set<T><br>is on"), "The lamp of Set<T>\nis on");
        QCOMPARE(textOf("<!-- Describe it -->\nUse `<b>x</b>` here"), "Use `<b>x</b>` here");
        QCOMPARE(imported("t.csv", tableOf("<p>x</p>", "2,Fan,R&amp;D\n")).items.at(1).text, "R&D");
        QCOMPARE(textOf("<p>It holds when x<y and does not fail.</p>"), "It holds when x<y and does not fail.");
        QCOMPARE(textOf("<p>If a<b then stop, and if c>d go on.</p>"), "If a<b then stop, and if c>d go on.");
    }

    void struckTextGoesAndPowersStay() {
        const auto contents = imported(
            "t.csv",
            tableOf("<p>shall <s>not</s> do 10<sup>-</sup><sup>6</sup> 2<sup>n+1</sup> on the 1<sup>st</sup></p>"));
        QCOMPARE(contents.items.at(0).text, "shall do 10^-6 2^(n+1) on the 1st");
        QVERIFY(hasNote(contents, "struck or deleted text from 1 item"));
        QVERIFY(hasNote(contents, "10^5, in 1 item"));
    }

    void wikiMarkupBecomesPlainText() {
        QCOMPARE(
            textOf("h2. Steps\n* Open *the* {color:red}door{color} of [the oven|http://example.org] !a.png|thumbnail!"),
            "Steps\n- Open the door of the oven (http://example.org) a.png");
        QCOMPARE(textOf("It shall -not- run {{*p* -x-}} 10^5^ times\n{code:java}\nint *a* = -b-;\n{code}"),
                 "It shall run *p* -x- 10^5 times\nint *a* = -b-;");
        QCOMPARE(textOf("h1. In -5 s- 8 s it -will not- stops. -So it is 5 times.-"), "In 8 s it stops.");
        QCOMPARE(textOf("||a||b||\n|1|2|"), "a\tb\n1\t2");
    }

    void jiraExportsAreWikiMarkupThroughout() {
        const auto contents =
            imported("t.csv", "Summary,Issue key,Issue id,Description\n*x*,A-1,1,It is _very_ *hot*\n");
        QCOMPARE(contents.items.at(0).name, "*x*");
        QCOMPARE(contents.items.at(0).text, "It is very hot");
    }

    void plainTextIsNotDamaged() {
        for (const QByteArray text :
             {"List<String> and Map<A, B>", "a < b and c > d, a<b", "from -1 to -5", "ls -l -a *.txt or *.md",
              "at Foo.<init>(Foo.java:3)\n\tat __main__ a_b_c", "2 * 3 * 4 {x} ${code} {\"a\": {\"b\": 1}}",
              "The <br> tag and the <div> element", "-5 V for pre- and post-heating", "x[i] = a[0|1] & b; i++ + j++",
              "It shows &amp; instead of &", "<config><b>1</b></config>", "Supply of -12 V on the V- pin",
              "Netzspannung und -frequenz sowie Ein- und Ausgang", "Run with -Xmx and check pre- conditions",
              "It is -rw-rw-rw- here", "Breaks are written as <br> in the output",
              "Add <s> before it and </s> after it"}) {
            QCOMPARE(textOf(text), QString::fromUtf8(text));
            QCOMPARE(textOf("h1. " + text), QString::fromUtf8(text));
        }
    }

    void aDerivedIdComesFromTheTextAsWritten() {
        const auto idOf = [](const QByteArray& text) {
            return imported("t.csv", "Title,Text\nLamp," + text).items.at(0).key.id;
        };
        QVERIFY(idOf("<p>It is on</p>") != idOf("It is on"));
    }

    void openReqKeepsItsText() {
        QCOMPARE(
            imported("t.json",
                     "{\"requirements\":[{\"id\":\"1\",\"name\":\"a\",\"text\":\"<p>b</p>\"}],\"dependencies\":[]}")
                .items.at(0)
                .text,
            "<p>b</p>");
    }

    void deepHtmlIsRefused() {
        QVERIFY(importError("t.csv", tableOf(QByteArray("<div>").repeated(300) + "</div>"))
                    .contains("t.csv:2: has HTML that is nested"));
    }
};

LW_REGISTER_TEST(ItemMarkupTest)

} // namespace lw::test

#include "item_markup_test.moc"

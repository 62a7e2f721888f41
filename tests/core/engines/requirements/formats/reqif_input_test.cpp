#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/core/io/archives.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ReqIfInputTest : public QObject {
    Q_OBJECT

    static QByteArray document(const QByteArray& content) {
        return "<REQ-IF xmlns='http://www.omg.org/spec/ReqIF/20110401/reqif.xsd' "
               "xmlns:x='http://www.w3.org/1999/xhtml'>"
               "<CORE-CONTENT><REQ-IF-CONTENT>" +
               content + "</REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>";
    }

    static QByteArray object(const QByteArray& id, const QByteArray& values, const QByteArray& more = {}) {
        return "<SPEC-OBJECT IDENTIFIER='" + id + "'><VALUES>" + values + "</VALUES>" + more + "</SPEC-OBJECT>";
    }

    static QByteArray xhtml(const QByteArray& attribute, const QByteArray& markup) {
        return "<ATTRIBUTE-VALUE-XHTML><DEFINITION><REF>" + attribute + "</REF></DEFINITION><THE-VALUE>" + markup +
               "</THE-VALUE><THE-ORIGINAL-VALUE>old</THE-ORIGINAL-VALUE></ATTRIBUTE-VALUE-XHTML>";
    }

    static QByteArray relation(const QByteArray& from, const QByteArray& to, const QByteArray& more = {}) {
        return "<SPEC-RELATION><TARGET><REF>" + to + "</REF></TARGET><SOURCE><REF>" + from + "</REF></SOURCE>" + more +
               "</SPEC-RELATION>";
    }

private slots:
    void readsXhtmlAsPlainText() {
        const QByteArray markup =
            "<x:div>\n A <x:b>bo</x:b>ld &amp;\n so<x:br/>on<x:ul><x:li>one</x:li> <x:li>two</x:li>"
            "</x:ul><x:table><x:tr><x:td>a</x:td><x:td>b</x:td></x:tr></x:table><x:pre>c  d</x:pre></x:div>";
        QCOMPARE(imported("t.reqif", document(object("A", xhtml("ReqIF.Text", markup)))).items[0].text,
                 "A bold & so\non\none\ntwo\na\tb\nc  d");
    }

    void dropsStruckTextAndKeepsPowers() {
        const auto contents =
            imported("t.reqif",
                     document(object("A", xhtml("ReqIF.Text", "It shall <x:del>not</x:del> stop in <x:span "
                                                              "style='text-decoration: line-through'>5</x:span>8 s")) +
                              object("B", xhtml("ReqIF.Text", "10<x:sup>-6</x:sup> &lt;b>x&lt;/b>")) +
                              object("C", xhtml("ReqIF.Text", "<x:del>All</x:del>"))));
        QCOMPARE(itemLines(contents), QStringList({"A||It shall stop in 8 s", "B||10^-6 <b>x</b>", "C"}));
        QVERIFY(hasNote(contents, "deleted text from 2 items"));
        QCOMPARE(contents.struckOut, QSet<QString>{"C"});
    }

    void aRelationWithoutEndsIsOnlySkipped() {
        const auto contents =
            imported("t.reqif", document(object("A", xhtml("ReqIF.Text", "Go")) + "<SPEC-RELATION/>"));
        QCOMPARE(contents.notes.size(), 1);
        QVERIFY(hasNote(contents, "Skipped 1 link"));
    }

    void namesAttributesEnumerationsAndRelations() {
        const QByteArray content = document(
            "<DATATYPES><D><ENUM-VALUE IDENTIFIER='e' LONG-NAME='High'/></D></DATATYPES><SPEC-TYPES>"
            "<SPEC-OBJECT-TYPE IDENTIFIER='o' LONG-NAME='Need'><ATTRIBUTE-DEFINITION-XHTML IDENTIFIER='t' "
            "LONG-NAME='ReqIF.Text'/><ATTRIBUTE-DEFINITION-ENUMERATION IDENTIFIER='r' LONG-NAME='Risk'><DEFAULT-VALUE>"
            "<ATTRIBUTE-VALUE-ENUMERATION><VALUES><REF>e</REF></VALUES></ATTRIBUTE-VALUE-ENUMERATION></DEFAULT-VALUE>"
            "</ATTRIBUTE-DEFINITION-ENUMERATION></SPEC-OBJECT-TYPE>"
            "<SPEC-RELATION-TYPE IDENTIFIER='l' LONG-NAME='Satisfies'/></SPEC-TYPES>" +
            object("A", xhtml("t", "Go") + xhtml("ReqIF.ForeignID", "7"), "<TYPE><REF>o</REF></TYPE>") +
            object("B", xhtml("ReqIF.ChapterName", "Scope") + xhtml("ReqIF.ForeignID", "8")) +
            object("C", xhtml("ReqIF.ForeignDeleted", "true")) + relation("A", "B", "<TYPE><REF>l</REF></TYPE>") +
            relation("B", "X") +
            "<SPECIFICATION LONG-NAME='System'><SPEC-OBJECT-REF>B</SPEC-OBJECT-REF></SPECIFICATION>");
        const auto contents = imported("t.reqif", content);
        QCOMPARE(itemLines(contents),
                 QStringList({"A||Go|||ReqIF.ForeignID=7|Risk=High|Object type=Need",
                              "B|Scope||||ReqIF.ForeignID=8|Specification=System|Is heading=yes"}));
        QCOMPARE(linkLines(contents), QStringList({"A Satisfies B", "B relates X"}));
        QVERIFY(hasNote(contents, "Skipped 1 requirement marked as deleted"));
        QCOMPARE(linkLines(imported("t.reqif", content, {{"id", "ReqIF.ForeignID"}})).front(), "7 Satisfies 8");
    }

    void freeTextIsNoRequirementWhereThoseHaveATypeOfTheirOwn() {
        const auto uncounted = [](const QByteArray& otherType) {
            const auto typed = [](const QByteArray& id, const QByteArray& text, const QByteArray& type) {
                return object(id, xhtml("ReqIF.Text", text), "<TYPE><REF>" + type + "</REF></TYPE>");
            };
            const QByteArray content =
                document("<SPEC-TYPES><SPEC-OBJECT-TYPE IDENTIFIER='t' LONG-NAME='TEXT'/><SPEC-OBJECT-TYPE "
                         "IDENTIFIER='r' LONG-NAME='" +
                         otherType + "'/></SPEC-TYPES>" + typed("A", "Read the licence first.", "t") +
                         typed("B", "The pump shall hum.", "t") + typed("C", "Quiet start", "r"));
            QString ids;
            for (const requirements::Item& item : imported("t.reqif", content).items) {
                ids += item.isHeading() ? item.key.id : QString();
            }
            return ids;
        };
        QCOMPARE(uncounted("REQUIREMENT"), "A");
        QCOMPARE(uncounted("Figure"), "");
    }

    void findsTheTextOfEachTypeOfObject() {
        const QByteArray content =
            document(object("A", xhtml("F-TXT", "Go") + xhtml("Remark", "A longer one"), "<TYPE><REF>F</REF></TYPE>") +
                     object("B", xhtml("Wording", "Stop at once") + xhtml("Owner", "QA"), "<TYPE><REF>P</REF></TYPE>"));
        for (const QVariantMap& mapping : {QVariantMap(), QVariantMap{{"text", "F-TXT"}}}) {
            const auto contents = imported("t.reqif", content, mapping);
            QCOMPARE(contents.items[0].text, "Go");
            QCOMPARE(contents.items[1].text, "Stop at once");
        }
        QCOMPARE(imported("t.reqif", content, {{"text", "Remark"}}).items[0].text, "A longer one");
    }

    void readsEveryDocumentOfAnArchive() {
        const QByteArray shared = object("A", xhtml("ReqIF.Text", "Go"));
        const auto contents = imported(
            "t.reqifz",
            zipOf({{"a.reqif", document(shared)},
                   {"in/b.REQIF", document(shared + object("B", xhtml("ReqIF.Text", "Stop")) + relation("B", "A"))},
                   {"__MACOSX/._a.reqif", "litter"},
                   {"in/picture.png", "PNG"}}));
        QCOMPARE(itemLines(contents), QStringList({"A||Go", "B||Stop"}));
        QCOMPARE(linkLines(contents), QStringList{"B relates A"});
    }

    void refusesWhatIsNotSoundReqIf() {
        QVERIFY(importError("t.xml", "<rss/>").contains("is XML, but not ReqIF"));
        QVERIFY(importError("t.reqif", "<REQ-IF>\n<SPEC-OBJECT>").contains("t.reqif:2: The XML is not well-formed"));
        QVERIFY(importError("t.reqif", "<!DOCTYPE a [<!ENTITY e 'x'>]><REQ-IF>&e;</REQ-IF>").contains("XML entities"));
        QVERIFY(importError("t.reqifz", zipOf({{"a.txt", "x"}})).contains("contains no .reqif file"));
    }
};

LW_REGISTER_TEST(ReqIfInputTest)

} // namespace lw::test

#include "reqif_input_test.moc"

#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class TrackerJsonTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    static requirements::Contents read(QByteArray json) { return imported("t.json", json.replace('\'', '"')); }
    static QString refusal(QByteArray json) { return importError("t.json", json.replace('\'', '"')); }

    static QByteArray issue(int number, const QByteArray& repository = "r") {
        const QByteArray digits = QByteArray::number(number);
        return "{'number': " + digits + ", 'title': 'Go', 'html_url': 'o/" + repository + "/issues/" + digits + "'}";
    }

    static QByteArray run(const QByteArray& text, const QByteArray& mark = {}) {
        return "{'type': 'text', 'text': '" + text + "', 'marks': [" + mark + "]}";
    }

    static QByteArray node(const QByteArray& type, const QByteArrayList& content) {
        return "{'version': 1, 'type': '" + type + "', 'content': [" + content.join(',') + "]}";
    }

private slots:
    void readsJiraIssuesWithTheirLinks() {
        const auto contents = read(
            "{'total': 2, 'issues': [{'id': '10001', 'key': 'OV-1', 'self': 'x', 'fields': {'summary': 'Go', "
            "'description': 'Now', 'created': '2025-03-01T09:26:00.000+0100', 'components': [{'name': 'A'}, {'name': "
            "'B'}], 'issuelinks': [{'inwardIssue': {'key': 'OV-2'}, 'type': {'name': 'Duplicate'}}]}},"
            "{'id': '10002', 'key': 'OV-2', 'fields': {'summary': 'Stop', 'status': {'description': 'It is open.'}, "
            "'issuelinks': [{'type': {'name': 'Duplicate'}, 'outwardIssue': {'key': 'OV-1'}}, {'type': {'name': "
            "'Blocks'}, 'outwardIssue': {'key': 'X-9'}}]}}]}");
        QVERIFY(itemLines(contents)[0].startsWith("OV-1|Go|Now|2025-03-01T08:26:00Z|A+B|"));
        QVERIFY(itemLines(contents)[1].startsWith("OV-2|Stop||"));
        QCOMPARE(linkLines(contents), QStringList({"OV-2 duplicates OV-1", "OV-2 Blocks X-9"}));
        QCOMPARE(contents.notes, QStringList());
    }

    void turnsAnAtlassianDocumentIntoPlainText() {
        const QByteArray raised = "{'type': 'subsup', 'attrs': {'type': 'sup'}}";
        const QByteArray document =
            node("doc", {node("paragraph", {run("It shall "), run("not", "{'type': 'strike'}"), run(" last 10"),
                                            run("-", raised), run("5", raised), run(" s."), "{'type': 'hardBreak'}",
                                            "{'type': 'mention', 'attrs': {'id': '7', 'text': '@Ada'}}"}),
                         node("bulletList", {node("listItem", {node("paragraph", {run("1"), run("st", raised)})})}),
                         node("codeBlock", {run("<b>a</b>\\n  {{b}}")})});
        const auto contents = read("{'key': 'OV-1', 'fields': {'summary': 'Go', 'description': " + document + "}}");
        QCOMPARE(contents.items[0].text, "It shall last 10^-5 s.\n@Ada\n1st\n<b>a</b>\n  {{b}}");
        QVERIFY(hasNote(contents, "struck or deleted text from 1 item"));
        QVERIFY(hasNote(contents, "10^5, in 1 item"));
    }

    void numbersIssuesAsTheirProjectDoes() {
        const QByteArray first = "{'id': 884, 'iid': 1, 'title': 'Go', 'references': {'full': 'a#1'}}";
        QCOMPARE(read("[" + first + "]").items[0].key.id, "1");
        QCOMPARE(read("[" + first + ", {'id': 885, 'iid': 1, 'title': 'Stop', 'references': {'full': 'b#1'}}]")
                     .items[1]
                     .key.id,
                 "b#1");
        QCOMPARE(read("[" + issue(1) + "," + issue(1, "s") + "]").items[1].key.id, "o/s/issues/1");
    }

    void readsWorkItemsWithTheirRelations() {
        const auto contents =
            read("{'count': 2, 'value': [{'id': 1, 'fields': {'System.Title': 'Go', 'System.Description': 'Now', "
                 "'System.CreatedDate': '2025-03-01T08:00:00Z', 'System.AreaPath': 'Oven'}, 'relations': [{'rel': "
                 "'System.LinkTypes.Hierarchy-Forward', 'url': 'a/workItems/2'}, {'rel': 'Hyperlink', 'url': "
                 "'b/workItems/8'}]}, {'id': 2, 'fields': {'System.Title': 'Stop', 'Microsoft.VSTS.TCM.ReproSteps': "
                 "'Pull'}, 'relations': [{'rel': 'System.LinkTypes.Hierarchy-Reverse', 'url': 'a/workItems/1'}, "
                 "{'rel': 'System.LinkTypes.Duplicate-Reverse', 'url': 'a/workItems/3'}]}]}");
        QVERIFY(itemLines(contents)[0].startsWith("1|Go|Now|2025-03-01T08:00:00Z|Oven|"));
        QVERIFY(itemLines(contents)[1].startsWith("2|Stop|Pull|"));
        QCOMPARE(linkLines(contents), QStringList({"2 refines 1", "2 duplicates 3"}));
    }

    void readsTheCurrentVersionOfSphinxNeeds() {
        const auto contents =
            read("{'current_version': '2', 'versions': {'2': {'needs': {"
                 "'A': {'id': 'A', 'title': 'Go', 'content': 'Now', 'links_back': ['B']},"
                 "'B': {'id': 'B', 'title': 'Stop', 'description': 'Then', 'links': ['A.p1'], 'tests': ['A[x]'], "
                 "'tags': ['A']}}}, '1': {'needs': {'Old': {'id': 'Old', 'title': 'Gone'}}}}}");
        QCOMPARE(itemLines(contents), QStringList({"A|Go|Now", "B|Stop|Then|||links=A.p1|tests=A[x]|tags=A"}));
        QCOMPARE(linkLines(contents), QStringList({"B relates A", "B tests A"}));
        QVERIFY(hasNote(contents, "skipped 1 other version"));
        QVERIFY(read("{'project': 'An oven', 'current_version': '', 'versions': {}}").items.empty());
        QVERIFY(refusal("{'versions': {'': {'needs': {\n'A': 1}}}}").contains(":2: the need \"A\""));
    }

    void joinsPagesHoweverTheyWereSaved() {
        const auto page = [](int number) { return "{'total_count': 2, 'items': [" + issue(number) + "]}"; };
        for (const QByteArray& json : QByteArrayList{"[" + page(1) + "," + page(2) + "]", page(1) + page(2)}) {
            const auto contents = read(json);
            QCOMPARE(contents.items.size(), 2U);
            QCOMPARE(contents.notes, QStringList());
        }
    }

    void saysThatAnExportIsIncomplete() {
        const QByteArray items = "'items': [" + issue(1) + "]}";
        QVERIFY(hasNote(read("{'total_count': 30, " + items), "holds 1 of the 30 records"));
        QVERIFY(hasNote(read("{'incomplete_results': true, " + items), "results are incomplete"));
        QVERIFY(hasNote(read("{'isLast': false, " + items), "more follow"));
        QVERIFY(!hasNote(read("{'nextPageToken': 'a', " + items + "{'isLast': true, " + items), "incomplete"));
    }

    void refusesAnExportWithAServersError() {
        for (const QByteArray error : {"{'message': 'Slow down', 'documentation_url': 'x', 'status': '403'}",
                                       "{'errorMessages': ['Slow down'], 'errors': {}}", "{'error': 'Slow down'}"}) {
            for (const QByteArray& json : QByteArrayList{issue(1) + "\n" + error, "[" + issue(1) + "]\n" + error,
                                                         "[[" + issue(1) + "],\n" + error + "]", "\n" + error}) {
                QVERIFY(refusal(json).contains(":2: the export is incomplete"));
                QVERIFY(refusal(json).contains("Slow down"));
            }
        }
        QCOMPARE(read("[{'message': 'The lamp stays on'}, {'message': 'The clock drifts'}]").items.size(), 2U);
    }
};

LW_REGISTER_TEST(TrackerJsonTest)

} // namespace lw::test

#include "tracker_json_test.moc"

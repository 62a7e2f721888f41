#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class JsonFormatsTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    static requirements::Contents read(QByteArray json, const QVariantMap& mapping = {}) {
        return imported("t.json", json.replace('\'', '"'), mapping);
    }

private slots:
    void readsOpenReq() {
        const QByteArray json =
            "{'projects': [{'id': 'P', 'specifiedRequirements': ['1']}], 'requirements': [\n"
            "{'id': '1', 'name': 'Go', 'text': null, 'created_at': '1706810400000', 'requirementParts': ["
            "{'name': 'Labels', 'text': '[\\'a\\',\\'b\\']'}, {'name': 'Components', 'text': "
            "'[\\'UI\\',\\'Core\\']'}]},\n"
            "{'id': 2, 'text': 'Stop', 'created_at': 0}, {'id': '3', 'text': 'Early', 'created_at': 45323},\n"
            "{'name': 'No id'},\n{'id': '4', 'name': 'Gone', 'status': 'deleted'}],\n"
            "'dependencies': [{'fromid': '1', 'toid': '2', 'dependency_type': 'DUPLICATES', 'status': 'rejected', "
            "'dependency_score': 0.5, 'created_at': 1000, 'modified_at': 2000}, {'fromid': '2', 'toid': '9'}]}";
        const auto contents = read(json);
        QCOMPARE(itemLines(contents), QStringList({"1|Go||2024-02-01T18:00:00Z|UI+Core|Labels=a|Labels=b|project=P",
                                                   "2||Stop", "3||Early|1970-01-01T00:00:45.323Z"}));
        QCOMPARE(linkLines(contents), QStringList({"1 duplicates 2!", "2 similar 9?"}));
        QCOMPARE(contents.links[0].score, 0.5);
        QCOMPARE(contents.links[0].decidedAt, 2000);
        QVERIFY(hasNote(contents, "Skipped 1 requirement without an id (line 4)"));
        QVERIFY(hasNote(contents, "Skipped 1 requirement marked as deleted (line 5)"));

        const auto linksAlone = read(json, {{"holds", "links"}});
        QVERIFY(linksAlone.items.empty());
        QVERIFY(linksAlone.links == contents.links);
    }

    void componentsJoinToOpenReqsString() {
        const QList<std::pair<QByteArray, QString>> cases{
            {"[\\'A\\', \\'B;C\\']", "A, B;C"}, {"[\\'A\\',\\'A\\']", "A,A"}, {"\\'A\\' ", "A "}, {"[]", "[]"}};
        for (const auto& [part, joined] : cases) {
            const auto contents = read("{'requirements': [{'id': '1', 'name': 'Go', 'requirementParts': [{'name': "
                                       "'Components', 'text': '" +
                                       part + "'}, {'name': 'Components', 'text': 'Z'}]}]}");
            QCOMPARE(contents.items[0].components.join(u','), joined);
        }
    }

    void readsGitHubIssuesHoweverTheyWereSaved() {
        const QByteArray issue = "{'id': 99, 'number': 7, 'title': 'Crash', 'body': null, 'created_at': "
                                 "'2024-02-01T18:00:00Z', 'labels': [{'name': 'bug'}, {'name': 'ui'}], "
                                 "'pull_request': {'html_url': null}}";
        const QByteArray pull = "{'number': 8, 'title': 'Fix', 'pull_request': {'url': 'x'}}";
        const QByteArray fromCli = "{'createdAt': '2024-02-01T18:00:00Z', 'labels': [{'name': 'bug'}, {'name': 'ui'}], "
                                   "'number': 7, 'title': 'Crash'}";
        for (const QByteArray& json : QByteArrayList{
                 "[" + issue + "," + pull + "]", "[" + pull + "][" + issue + "][]", "[[" + issue + "],[" + pull + "]]",
                 issue + "\n" + pull, "{'total_count': 2, 'items': [" + issue + "," + pull + "]}",
                 "[" + fromCli + ", {'number': 8, 'title': 'Fix', 'url': 'o/r/pull/8'}]"}) {
            const auto contents = read(json);
            QCOMPARE(itemLines(contents), QStringList{"7|Crash||2024-02-01T18:00:00Z||labels=bug|labels=ui"});
            QVERIFY(hasNote(contents, "Skipped 1 pull request ("));
        }
    }

    void readsAnyListOfObjects() {
        const QByteArray list = "[{'key': 'A', 'fields': {'summary': 'Go'}, 'owner': {'team': 'X'}}]";
        const QStringList expected{"A|Go||||owner.team=X"};
        QCOMPARE(itemLines(read(list)), expected);
        QCOMPARE(itemLines(read("{'name': 'Export', 'requirements': " + list + "}")), expected);
        QCOMPARE(itemLines(read("[{'number': 1, 'title': 'Go', 'description': 'Now'}]")), QStringList{"1|Go|Now"});
        QCOMPARE(linkLines(read("[{'from': 1, 'to': 2}]")), QStringList{"1 similar 2"});
    }

    void saysWhenThereIsNothing() {
        for (const QByteArray json : {"[]", "{}", "{'requirements': []}", "{'dependencies': []}"}) {
            QVERIFY(hasNote(read(json), "no items or links"));
        }
        QVERIFY(importError("t.json", "[1, 2]").contains("a record must be an object"));
        QVERIFY(importError("t.json", "7").contains("is not a JSON array or object"));
    }
};

LW_REGISTER_TEST(JsonFormatsTest)

} // namespace lw::test

#include "json_formats_test.moc"

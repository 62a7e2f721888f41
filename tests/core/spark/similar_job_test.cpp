#include "core/engines/requirements/methods/search_settings.h"
#include "core/spark/item_candidates.h"
#include "core/spark/item_records.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/core/spark/plain_job.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QTest>

namespace lw::test {

class SimilarJobTest : public QObject {
    Q_OBJECT

    using Pairs = std::vector<requirements::Pair>;
    static constexpr qsizetype blockSize = 35;

    Scratch m_folder;
    /// More than OpenReq's 100, in blocks of fewer. The first block has no dates or components, and the last repeats
    /// it.
    requirements::SharedItems m_items = [] {
        std::vector<requirements::Item> items = inventedItems(3 * blockSize, 1);
        items[1].text = QString::fromUtf8("𠀀𠀁𠀂 𐐀𐐁𐐂𐐃 \"größe\"\r\n\u2028 x") + QChar(0xD83D);
        for (std::size_t place = 0; place < blockSize; ++place) {
            items[place].createdAt.reset();
            items[place].components.clear();
            items.push_back(items[place]);
        }
        for (std::size_t place = 0; place < items.size(); ++place) {
            items[place].fields = {{"Level", place < 50 ? "high" : "low"}, {"Level", "any"}};
        }
        return setOf(items);
    }();

    QByteArrayList partsFor(const QVariantMap& settings) const {
        spark::writeItemRecords(m_folder.path("records"), m_items->all(), Progress());
        return plainJob(spark::similarJob(), contentOf(m_folder.path("records")), blockSize, settings);
    }

    static Pairs plainPairs(const requirements::SharedItems& items, const QVariantMap& settings) {
        return plainNeighbours(*rankingOf(items, settings), requirements::scopeOf(*items, settings),
                               requirements::searchOf(settings));
    }

    Pairs takenBack(const QVariantMap& ofJob, const requirements::SharedItems& items,
                    const requirements::Search& search, QStringList& notes) const {
        return spark::neighboursFromOutput(writeParts(m_folder.path("out"), partsFor(ofJob)), *rankingOf(items, ofJob),
                                           requirements::scopeOf(*items, ofJob), search, notes, Progress());
    }

private slots:
    void blocksGiveTheBitsAndTiesOfTheWholeSet_data() {
        QTest::addColumn<QVariantMap>("settings");
        for (const requirements::RankingMethod& method : requirements::rankingMethods()) {
            QTest::newRow(qPrintable(method.key)) << QVariantMap{{"method", method.key}, {"top", 3}};
        }
        QTest::newRow("earlier") << QVariantMap{{"earlier", true}, {"top", 1}};
        QTest::newRow("two sets") << QVariantMap{{"from", "level=HIGH"}, {"to", "level=low"}};
        QTest::newRow("all from a threshold") << QVariantMap{{"top", 0}, {"threshold", 0.1}, {"language", "none"}};
        QTest::newRow("no context") << QVariantMap{{"time", false}, {"component", false}};
        QTest::newRow("cut-off") << QVariantMap{{"method", "tf_idf"}, {"cut-off", 3}, {"use-component", true}};
    }

    void blocksGiveTheBitsAndTiesOfTheWholeSet() {
        QFETCH(QVariantMap, settings);
        Pairs found;
        for (const QJsonObject& line : listsIn(partsFor(settings).join())) {
            QCOMPARE(line["id"].toString(), m_items->label(at(line["position"].toInt())));
            for (const QJsonArray candidates = line["candidates"].toArray(); const auto& candidate : candidates) {
                const QJsonObject each = candidate.toObject();
                found.push_back({at(line["position"].toInt()),
                                 at(each["position"].toInt()),
                                 {each["score"].toDouble(), each["text_score"].toDouble()}});
            }
        }
        QVERIFY(found.size() > 50);
        QVERIFY(found == plainPairs(m_items, settings));

        QStringList notes;
        QVERIFY(takenBack(settings, m_items, requirements::searchOf(settings), notes) == found);
        QCOMPARE(notes, QStringList());
    }

    void neighboursComeFromTheOutputAndNotFromASearch() {
        const auto items = setOfTexts({"red bike lock", "red bike lock", "blue bike"});
        spark::writeItemRecords(m_folder.path("three"), items->all(), Progress());
        // The best neighbour of I0 is taken out.
        const QString path = m_folder.write("one", plainJob(spark::similarJob(), contentOf(m_folder.path("three")), 3)
                                                       .join()
                                                       .replace(R"([{"id":"I1")", R"([{"id":"gone")"));
        QStringList notes;
        const Pairs pairs = spark::neighboursFromOutput(
            path, *rankingOf(items), requirements::scopeOf(*items, {{"item", "I0"}}), {}, notes, Progress());
        QVERIFY(pairs == (Pairs{{at(0), at(2), rankingOf(items)->score(at(0), at(2))}}));
        QCOMPARE(notes, QStringList());
    }

    void candidatesThatRunOutAreMadeUpForHere() {
        requirements::Search search{.top = 2};
        search.skip = [](auto from, auto to) { return from == at(0) && to == at(3 * blockSize); };
        QStringList notes;
        const auto everything = requirements::Scope::everything(*m_items);
        QVERIFY(takenBack({{"top", 2}}, m_items, search, notes) ==
                rankingOf(m_items)->neighbours(everything, search, Progress()));
        QVERIFY2(notes.join(u' ').contains("too few candidates for 1 item,"), qPrintable(notes.join(u' ')));
        QVERIFY(takenBack({{"top", 2}}, m_items, {.top = 4}, notes) == plainPairs(m_items, {{"top", 4}}));
    }

    void anItemThatCameLaterGetsItsNeighboursAndASourceMayBeRenamed() {
        std::vector<requirements::Item> items = m_items->all();
        items.push_back({.key = {.id = "late"}, .name = items[40].name, .text = items[40].text});
        for (requirements::Item& item : items) {
            item.key.source = "renamed";
        }
        QStringList notes;
        const Pairs pairs = takenBack({{"top", 1}}, setOf(items), {.top = 1}, notes);
        QVERIFY(pairs.back().from == at(m_items->size()) && pairs.back().to == at(40));
        QVERIFY(pairs[40].from == at(40) && pairs[40].to == at(m_items->size()));
        QVERIFY(notes.last().startsWith("1 of the 141 items is new or has changed"));
        QVERIFY(errorOf([&] {
                    takenBack({}, setOf({{.key = {.id = "other"}}}), {}, notes);
                }).contains("contains none of the current items"));
    }

    void anEditedItemIsSearchedForAgainEvenIfItIsOnlyACandidate() {
        std::vector<requirements::Item> items = m_items->all();
        items[60].name = items[40].name;
        items[60].text = items[40].text;
        const QVariantMap settings{{"from", "level=high"}, {"to", "level=low"}, {"threshold", 0.9}};
        QStringList notes;
        const Pairs pairs = takenBack(settings, setOf(items), requirements::searchOf(settings), notes);
        QVERIFY(pairs == plainPairs(setOf(items), settings));
        QVERIFY(pairs.back().from == at(40) && pairs.back().to == at(60));
        QVERIFY(notes.last().startsWith("1 of the 140 items is new or has changed"));

        items = m_items->all();
        items.pop_back();
        takenBack({}, setOf(items), {}, notes = {});
        QVERIFY(notes.first().contains("a different set of items"));
    }

    void onlyAnotherMethodOrScopeConflicts() {
        const QVariantMap ofJob{{"top", 3}, {"earlier", true}};
        QCOMPARE(spark::conflictingOptions(ofJob, {{"earlier", true}, {"threshold", 0.5}}), QStringList());
        QCOMPARE(spark::conflictingOptions(ofJob, {{"method", "tf_idf"}}),
                 (QStringList{"--method \"default\"", "--earlier"}));
    }

    void aBadRecordIsNamedByItsLine_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a table") << QByteArray("id,text") << "this line is not a JSON object";
        QTest::newRow("not UTF-8") << QByteArray("{\"id\":\"\xE4\"}") << "this line is not a JSON object";
        QTest::newRow("no id") << QByteArray(R"({"text":"x"})") << "\"id\" is missing";
        QTest::newRow("no zone") << QByteArray(R"({"id":"x","created_at":"2020-01-01T10:00:00"})")
                                 << "\"created_at\" must";
        QTest::newRow("a bare component") << QByteArray(R"({"id":"x","components":"ui"})") << "\"components\" is";
        QTest::newRow("other names") << QByteArray(R"({"id":"x","body":"y"})") << "\"body\" is not a field";
    }

    void aBadRecordIsNamedByItsLine() {
        QFETCH(QByteArray, record);
        QFETCH(QString, cause);
        const QString error =
            errorOf([&] { plainJob(spark::similarJob(), "{\"id\":\"a\",\"name\":null}\n\n" + record + '\n', 2); });
        QVERIFY2(error.startsWith("records:3: " + cause), qPrintable(error));
    }

    void inputThatIsCutShortFails() {
        QBuffer input;
        input.setData("{\"first\":0,\"lines\":2}\n{\"id\":\"a\"}\n");
        input.open(QIODevice::ReadOnly);
        QBuffer output;
        QVERIFY(errorOf([&] {
                    spark::surveyBlock(spark::similarJob(), {}, input, output, Progress());
                }).contains("ended too early"));
    }
};

LW_REGISTER_TEST(SimilarJobTest)

} // namespace lw::test

#include "similar_job_test.moc"

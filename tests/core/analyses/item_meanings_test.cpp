#include "core/analyses/requirements/search/item_meanings.h"
#include "core/analyses/requirements/search/meaning_settings.h"
#include "core/analyses/requirements/search/similarity_run.h"
#include "core/analyses/requirements/search/vector_cache.h"
#include "core/base/error.h"
#include "tests/core/engines/requirements/meaning/mock_embeddings.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QTest>

namespace lw::test {

using requirements::ItemIndex;

struct MeaningBench {
    MeaningBench() { isolateEmbeddings(folder.path("cache")); }

    requirements::SharedMeanings meaningsOf(const QStringList& texts, const Progress& progress = Progress()) {
        std::vector<requirements::Item> items;
        for (const QString& text : texts) {
            items.push_back({.key = {.id = QString::number(items.size())}, .text = text});
        }
        notes.clear();
        return meaningsFor(std::make_shared<const requirements::ItemSet>(std::move(items)), request, notes, progress);
    }
    bool noted(const QString& words) const { return notes.size() == 1 && notes.first().contains(words); }

    Scratch folder;
    MockEmbeddings server;
    analyses::SimilarityRequest request{
        .settings = {{keys::embeddings, server.address()}, {keys::embeddingModel, "mini"}},
        .allowedServer = server.address()};
    QStringList notes;
};

QStringList numberedTexts(int count) {
    QStringList texts;
    while (texts.size() < count) {
        texts << QStringLiteral("pump %1").arg(texts.size());
    }
    return texts;
}

class ItemMeaningsTest : public QObject {
    Q_OBJECT

private slots:
    void eachTextIsSentOnce() {
        MeaningBench b;
        const auto first = b.meaningsOf({"pump stalls", "", "Pumpe stockt", "pump stalls", "fuse"});
        QVERIFY(first && b.notes.isEmpty());
        QCOMPARE(b.server.texts(), QStringList({"pump stalls", "Pumpe stockt", "fuse"}));
        QVERIFY(first->cosine(ItemIndex(2), ItemIndex(3)) > 0.999 && first->cosine(ItemIndex(0), ItemIndex(4)) < 0.9);
        QVERIFY(!first->has(ItemIndex(1)));

        const auto second = b.meaningsOf({"fuse", "valve", "pump stalls"});
        QCOMPARE(b.server.texts().mid(3), QStringList{"valve"});
        QVERIFY(std::ranges::equal(second->vectorOf(ItemIndex(2)), first->vectorOf(ItemIndex(0))));
        const QString path = analyses::VectorCache::pathFor("mini");
        QVERIFY(path.startsWith(b.folder.path("cache")) && !contentOf(path).contains("pump"));
        QVERIFY(!QFileInfo(QFileInfo(path).path()).permission(QFile::ReadOther));
    }

    void anotherModelHasOtherVectors() {
        MeaningBench b;
        QVERIFY(b.meaningsOf({"pump"}));
        b.request.settings[keys::embeddingModel] = "../Mini";
        QVERIFY(!b.meaningsOf({"pump"}) && b.noted("try pulling it first"));
        b.request.settings[keys::embeddingModel] = "mini";
        b.server.behave({.dimensions = 8});
        QVERIFY(!b.meaningsOf({"valve"}) && b.noted("runs another model"));
        QVERIFY(b.meaningsOf({"pump"}));
    }

    void withoutLeaveOnlyTheCacheIsUsed() {
        MeaningBench b;
        b.request.allowedServer = b.server.address() + "/v1";
        QVERIFY(!b.meaningsOf({"pump", "pump"}) && b.noted("2 items have no cached vector"));
        QVERIFY(b.server.heard().isEmpty() && b.folder.files().isEmpty());
        b.request.allowedServer = b.server.address();
        QVERIFY(b.meaningsOf({"pump"}));
        b.request.allowedServer.clear();
        QVERIFY(b.meaningsOf({"pump", "pump"}) && b.notes.isEmpty());
        QVERIFY(!b.meaningsOf({"pump", "valve"}) && b.noted("1 item has"));
        QCOMPARE(b.server.heard().size(), 1);
    }

    void itIsOffWithoutAnAddressAndForOpenReqsMethods() {
        MeaningBench b;
        b.request.settings[keys::method] = "tf_idf";
        QVERIFY(!b.meaningsOf({"pump"}) && b.notes.isEmpty());
        b.request = {.settings = {{keys::embeddingModel, "mini"}}};
        QVERIFY(!b.meaningsOf({"pump"}) && b.notes.isEmpty());
        QVERIFY(b.server.heard().isEmpty());
    }

    void whatCameBeforeAFailureOrCancelIsKept() {
        MeaningBench b;
        const QStringList texts = numberedTexts(100);
        const Progress progress;
        b.server.behave({.tamper = [progress](qsizetype request, MockEmbeddings::Reply& reply) {
            if (request == 1) {
                reply = {500, R"({"error":{"message":"runner stopped"}})"};
            } else if (request == 3) {
                progress.cancel();
            }
        }});
        QVERIFY(!b.meaningsOf(texts) && b.noted("words only") && b.noted("runner stopped"));
        QVERIFY(attempt([&] { b.meaningsOf(texts, progress); }).cancelled);
        QVERIFY(b.meaningsOf(texts));
        QCOMPARE(b.server.texts().mid(4 * 32), texts.mid(2 * 32));
    }

    void shortenedTextsAndBlankVectorsAreNoted() {
        MeaningBench b;
        b.server.behave({.mostWords = 20});
        const QStringList texts{"fuse", QString("pump ").repeated(30)};
        QVERIFY(b.meaningsOf(texts) && b.noted("1 text was too long"));
        b.request.allowedServer.clear();
        QVERIFY(b.meaningsOf(texts));
        b.request.allowedServer = b.server.address();
        QVERIFY(b.meaningsOf({"fuse", "?"}) && b.noted("1 item a vector of zeros"));
    }

    void aDamagedCacheIsWorkedAround() {
        MeaningBench b;
        QVERIFY(b.meaningsOf({"pump", "fuse"}));
        const QString path = analyses::VectorCache::pathFor("mini");
        store::Database(path).run("UPDATE vectors SET numbers = x'0102' WHERE rowid = 2");
        QVERIFY(b.meaningsOf({"pump", "fuse"}) && b.notes.isEmpty());
        QCOMPARE(b.server.texts().mid(2), QStringList{"fuse"});
        b.folder.write("cache/linkwright/embeddings/" + QFileInfo(path).fileName(), QByteArray(5000, 'x'));
        QVERIFY(b.meaningsOf({"pump", "fuse"}) && b.noted(path));
    }
};

LW_REGISTER_TEST(ItemMeaningsTest)

} // namespace lw::test

#include "item_meanings_test.moc"

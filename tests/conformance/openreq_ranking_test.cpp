#include "core/requirements/search_settings.h"
#include "core/requirements/text/pipeline.h"
#include "core/requirements/text/porter.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lw::test {

/// The compatible methods against recordings of OpenReq's own engine.
class OpenReqRankingTest : public QObject {
    Q_OBJECT

    static QJsonDocument recording(const QString& name) {
        return QJsonDocument::fromJson(contentOf(sharedPath("requirements/openreq-cases/" + name)));
    }

    static requirements::SharedItems itemsOf(const QJsonArray& records) {
        std::vector<requirements::Item> items;
        for (const QJsonValue record : records) {
            items.push_back({.key = {.id = record["id"].toString()},
                             .name = record["name"].toString(),
                             .text = record["text"].toString()});
        }
        return std::make_shared<requirements::ItemSet>(std::move(items));
    }

    static QVariantMap settingsOf(const QJsonObject& config, const QJsonValue& query) {
        QVariantMap settings{{"method", config["similarity_algorithm"].toString()},
                             {"compare", query["compare"].toBool()},
                             {"threshold", query["threshold"].toDouble()},
                             {"top", 0}};
        for (const QString& key : config.keys()) {
            settings[QString(key).replace(u'_', u'-')] = config[key].toVariant();
        }
        return settings;
    }

private slots:
    void findsTheRecordedTerms() {
        const QJsonArray cases = recording("extra/terms.json").array();
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue each : cases) {
            QStringList terms;
            for (const auto& term : requirements::makePipeline("openreq")->terms(each["name"].toString(),
                                                                                 each["text"].toString(), Progress())) {
                terms << term.text;
            }
            QCOMPARE(terms, each["terms"].toVariant().toStringList());
        }
    }

    void findsTheRecordedStems() {
        const QString table = QString::fromUtf8(contentOf(sharedPath("requirements/openreq-cases/extra/stems.csv")));
        const QStringList rows = table.split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            QCOMPARE(requirements::porterStem(row.section(u',', 0, 0)), row.section(u',', 1).trimmed());
        }
    }

    void findsTheRecordedPairs_data() {
        QTest::addColumn<QJsonObject>("config");
        QTest::addColumn<QJsonValue>("step");
        int rows = 0;
        const QJsonArray cases = recording("cases.json")["cases"].toArray();
        for (const QJsonValue each : cases) {
            if (each["group"].toString() == u"recorded") {
                QTest::newRow(qPrintable(each["name"].toString())) << each["config"].toObject() << each["steps"][0];
                ++rows;
            }
        }
        QCOMPARE(rows, 6);
    }

    void findsTheRecordedPairs() {
        QFETCH(const QJsonObject, config);
        QFETCH(const QJsonValue, step);
        const auto items = itemsOf(recording(step["body"]["file"].toString())["requirements"].toArray());
        const QVariantMap settings = settingsOf(config, step["query"]);
        const auto ranking = requirements::rankingMethod(settings).build(items, settings, Progress());
        QHash<QStringList, double> scores;
        for (const auto& pair : ranking->neighbours(requirements::Scope::everything(*items),
                                                    requirements::searchOf(settings), Progress())) {
            if (pair.from < pair.to) {
                scores[{items->label(pair.from), items->label(pair.to)}] = pair.score.ranking;
            }
        }

        const QJsonArray expected = recording(step["expect"]["file"].toString())["dependencies"].toArray();
        QVERIFY(!expected.isEmpty());
        QCOMPARE(scores.size(), expected.size());
        for (const QJsonValue pair : expected) {
            const QStringList ends{pair["fromid"].toString(), pair["toid"].toString()};
            QVERIFY2(std::abs(scores.value(ends, -1) - pair["dependency_score"].toDouble()) < 1e-9,
                     qPrintable(ends.join(u' ')));
        }
    }
};

LW_REGISTER_TEST(OpenReqRankingTest)

} // namespace lw::test

#include "openreq_ranking_test.moc"

#include "app/service/configuration.h"
#include "core/engines/requirements/methods/methods.h"
#include "core/store/item_store.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ConfigurationTest : public QObject {
    Q_OBJECT

    /// Of 120: two that are equal, 116 with a word of their own, one with a word three times, and one with no word.
    static QByteArray shortRequirements() {
        QStringList texts{"A unlock bike", "B unlock bike", "heavy invoice invoice invoice", "blank 12"};
        for (int at = 0; at < 116; ++at) {
            texts << QStringLiteral("R%1 zq%2%3x").arg(at).arg(QChar(u'a' + at / 26)).arg(QChar(u'a' + at % 26));
        }
        return batchOf(requirementsOf(texts));
    }

    static double scoreOf(const RunningService& service, const QString& first, const QString& second) {
        return service.call({"ReqReq", "organization=org&req1=" + first + "&req2=" + second})
            .json["dependency_score"]
            .toDouble(-1);
    }

private slots:
    void withoutAConfigurationNothingIsCut() {
        const RunningService service;
        service.run({"BuildModel", "organization=org", shortRequirements()});
        QCOMPARE(scoreOf(service, "A", "B"), 1.0);
        QVERIFY(!service.log().contains("cut_off"));
    }

    void aCutOffIsHonouredExactlyAndCounted() {
        RunningService service(QJsonObject{{"cut_off", 10}});
        service.run({"BuildModel", "organization=org", shortRequirements()});
        QCOMPARE(scoreOf(service, "A", "B"), 0.0);
        QVERIFY2(service.log().contains("cut_off 10 emptied 118 of 120 requirements."), qPrintable(service.log()));

        // Each word of A and B weighs ln(120 / 3) = 3.68888.
        for (const auto& [cutOff, emptied] : {std::pair(3.6888, 0), std::pair(3.6889, 2)}) {
            service.kill();
            service.configure({{"cut_off", cutOff}});
            service.start();
            QCOMPARE(scoreOf(service, "A", "B"), emptied == 0 ? 1.0 : 0.0);
            QVERIFY(service.log().contains(QStringLiteral("emptied %1 of 120").arg(emptied)));
        }
        service.kill();
        service.configure({{"similarity_algorithm", "tf_idf_double"}, {"cut_off", 10}, {"importance_low", 1}});
        service.start();
        QVERIFY(service.log().contains("emptied 118 of 120"));
    }

    void aKeySelectsTheDefaultRanking() {
        const RunningService service(QJsonObject{{"similarity_algorithm", "default"}});
        QJsonArray requirements = sixRequirements();
        requirements.append(QJsonObject{{"id", "G"}, {"name", "xyzzy"}, {"text", "charge battery"}});
        service.run({"BuildModel", "organization=org&compare=true", batchOf(requirements)});
        const auto ranking =
            requirements::rankingMethod({}).build(service.stateOf("org").items->live(), {}, Progress());
        const double expected = ranking->score(requirements::ItemIndex(4), requirements::ItemIndex(6)).ranking;
        QVERIFY(expected > 0);
        QCOMPARE(scoreOf(service, "E", "G"), expected);

        service.call({"DeleteOrganizationData", "organization=org"});
        service.run({"BuildModel", "organization=org", batchOf(requirements)});
        QCOMPARE(scoreOf(service, "E", "G"), 0.0);
    }

    void eachMethodReadsItsOwnFile() {
        const Scratch folder;
        folder.write("config_tfidf.json", R"({"cut_off": -1, "smoothing": false})");
        folder.write("config_tfidf_double.json", "\xEF\xBB\xBF{\r\n\"cut_off\": 2, \"topic_threshold\": 3}\r\n");
        const QVariantMap options{{"config", folder.path(".")}};
        const QVariantMap plain{
            {"method", "tf_idf"}, {"clustering", "max_graph"}, {"cut-off", 0.0}, {"smoothing", false}};
        QCOMPARE(service::readConfiguration(options).method, plain);

        folder.write("config.json", R"({"similarity_algorithm": "tf_idf_double", "database_path": "/srv/models/",
                                        "cut_off": 10})");
        const service::Configuration configuration = service::readConfiguration(options);
        QCOMPARE(configuration.method["cut-off"], 2.0);
        QCOMPARE(configuration.method["topic-threshold"], 3);
        QCOMPARE(configuration.method["importance-low"], 0.6);
        QCOMPARE(configuration.dataFolder, "/srv/models");
        QCOMPARE(configuration.pageSize, 20'000);
        QVERIFY(configuration.waitLimit == std::chrono::seconds(300));
        QVERIFY(configuration.notes.value(0).contains("config.json:2: The key \"cut_off\" is ignored."));
    }

    void aBadFileIsRefusedWithItsLine() {
        const Scratch folder;
        const auto errorWith = [&](const QString& name, const QByteArray& member) {
            const QString path = folder.write(name, "{\n" + member + "\n}");
            const QString error = errorOf([&] { service::readConfiguration({{"config", folder.path(".")}}); });
            QFile::remove(path);
            return error.section(name, 1);
        };
        QVERIFY(errorOf([&] { service::readConfiguration({{"config", folder.path(".")}}); }).contains("config.json"));
        QVERIFY(errorWith("config.json", R"("similarity_algorithm": "bert")")
                    .startsWith(":2: similarity_algorithm must be"));
        QVERIFY(
            errorWith("config.json", R"("max_dependencies_page": 0)").startsWith(":2: max_dependencies_page must be"));
        QVERIFY(errorWith("config.json", R"("database_path": null)")
                    .startsWith(":2: database_path must be a single value"));
        QVERIFY(
            errorWith("config_tfidf.json", R"("smoothing": "no")").startsWith(":2: smoothing must be true or false"));
        QVERIFY(errorWith("config_tfidf.json", R"("cut_off": ten)").startsWith(":2: is not valid JSON"));
    }
};

LW_REGISTER_TEST(ConfigurationTest)

} // namespace lw::test

#include "configuration_test.moc"

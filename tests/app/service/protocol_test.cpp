#include "app/service/routes.h"
#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/analyses/requirements/review/review.h"
#include "core/store/item_store.h"
#include "core/store/project.h"
#include "core/store/schema.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

/// What the routes answer, over real HTTP.
class ProtocolTest : public QObject {
    Q_OBJECT

    static QStringList sorted(QStringList texts) {
        texts.sort();
        return texts;
    }

    static void buildClusters(const RunningService& service, const QJsonArray& dependencies = {}) {
        const Call call{"BuildClusters", "organization=org&threshold=0.1", batchOf(sixRequirements(), dependencies),
                        true};
        QCOMPARE(service.run(call), QJsonObject({{"status", 200}}));
    }

    static QStringList linksOf(const RunningService& service, const QString& id) {
        return pairsIn(service.call({"ReqClusters", "organization=org&requirementId=" + id}).json);
    }

private slots:
    void eachPairQueryListsItsOwnPairs() {
        const RunningService service;
        const auto pairs = [&](const QString& route, const QString& query, const QByteArray& body = {}) {
            return sorted(pairsIn(service.run({route, "organization=org&" + query, body})));
        };
        const QByteArray projects = R"({"projects": [{"id": "P", "specifiedRequirements": ["C", "A", "A", "gone"]},
                                                     {"id": "Q", "specifiedRequirements": ["A", "D"]}]})";
        QCOMPARE(pairs("BuildModelAndCompute", "threshold=0.1", batchOf(sixRequirements())),
                 QStringList({"A>B", "A>C", "B>C"}));
        QCOMPARE(pairs("ReqOrganization", "threshold=0.1&req=B,A"), QStringList({"A>B", "A>C", "B>C"}));
        QCOMPARE(pairs("ReqOrganization", "threshold=0.1&req=A&req=B&req=gone"), QStringList({"A>C", "B>A", "B>C"}));
        QCOMPARE(pairs("ReqOrganization", "threshold=0&req=A&maxNumber=3"), QStringList({"A>B", "A>C", "A>F"}));
        QCOMPARE(pairs("Project", "threshold=0&project=P", projects), QStringList{"C>A"});
        QCOMPARE(pairs("ReqProject", "threshold=0&project=P&req=B,E", projects),
                 QStringList({"B>A", "B>C", "E>A", "E>B", "E>C"}));
        QCOMPARE(pairs("ProjectProject", "threshold=0&firstProject=P&secondProject=Q", projects),
                 QStringList({"A>D", "C>A", "C>D"}));
        QCOMPARE(pairs("NewReqOrganization", "threshold=0.5", batchOf(requirementsOf({"G,1 charge battery"}))),
                 QStringList{"G,1>E"});
        QCOMPARE(pairs("ReqOrganization", "threshold=0.5&req=G,1"), QStringList{"G,1>E"});
        QCOMPARE(pairs("DeleteRequirements", "", R"({"requirements": [{"id": "B"}]})"), QStringList());
        QCOMPARE(pairs("ReqOrganization", "threshold=0.1&req=A"), QStringList{"A>C"});
    }

    void pagesAreConsumedOneByOne() {
        const RunningService service(QJsonObject{{"max_dependencies_page", 5}});
        const QString job =
            service.submit({"BuildModelAndCompute", "organization=org&threshold=0", batchOf(sixRequirements())});
        QVERIFY(QRegularExpression(R"(^\d{13}_\d{1,3}$)").match(job).hasMatch());
        const Call info{"GetOrganizationInfo", "organization=org"};
        awaitCondition([&] { return !service.call(info).json["pending_responses"].toArray().isEmpty(); });
        const QJsonObject pending = service.call(info).json["pending_responses"].toArray().first().toObject();
        QCOMPARE(pending["pagesLeft"], 3);
        QCOMPARE(pending["methodName"], "BuildModelAndCompute");
        QVERIFY(
            pending["startTime"].toString().contains(QRegularExpression(R"(^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}\+0000$)")));
        QVERIFY(pending["spentTime"].toString().contains(QRegularExpression(
            R"(^0 days 0 hours (\d+) minutes (\d+) seconds and (\d+) milliseconds //0-0-\1-\2-\3//$)")));

        const QString query = "organization=org&response=" + job;
        QCOMPARE(service.call({"GetResponse", "organization=other&response=" + job}).status, 404);
        QCOMPARE(service.call({.route = "GetResponse", .query = query, .method = "HEAD"}).status, 405);
        QStringList pairs;
        for (int page = 0; page < 3; ++page) {
            const Answer answer =
                service.call({.route = "GetResponse", .query = query, .headers = {{"Range", "bytes=0-9"}}});
            QCOMPARE(pairsIn(answer.json).size(), 5);
            pairs += pairsIn(answer.json);
        }
        QCOMPARE(pairs.removeDuplicates(), 0);
        QCOMPARE(service.call({"GetResponse", query}).body, "{}");
        QCOMPARE(service.call({"GetResponse", query}).status, 404);

        const auto pagesOf = [&](const QString& rest) {
            return service.pagesOf(service.submit({"ReqOrganization", "organization=org&req=A,B&" + rest}));
        };
        QCOMPARE(pagesOf("threshold=0&maxNumber=8").size(), 1);
        QCOMPARE(pagesOf("threshold=1"), QList({QJsonObject{{"status", 200}, {"dependencies", QJsonArray()}}}));
    }

    void aBadRequestIsToldItsCause() {
        const RunningService service;
        const QByteArray six = batchOf(sixRequirements());
        const QList<std::pair<Call, QString>> cases{
            {{"BuildModel", "", six}, "organization is missing"},
            {{"BuildModel", "organization=a&organization=b", six}, "several values"},
            {{"BuildModel", "organization=%FF", six}, "not valid UTF-8"},
            {{"BuildModel", "organization=a%C3", six}, "not valid UTF-8"},
            {{"BuildModel", "organization=org&compare=perhaps", six}, "true or false"},
            {{"BuildModel", "organization=org&url=ftp://localhost/", six}, "http or https"},
            {{"BuildModel", "organization=org"}, "needs a body"},
            {{"BuildModel", "organization=org", "{\n\"requirements\": [\n}"}, "in line 3"},
            {{"BuildModel", "organization=org", "[]"}, "JSON object"},
            {{"BuildModel", "organization=org", R"({"requirements": [{"ID": "A"}]})"}, "no entry with an id"},
            {{"BuildModel", "organization=org", R"({"requirements": [null, {"text": {}}]})"}, "requirements[1].text"},
            {{"BuildModel", "organization=org", R"({"requirements": [{"id": 12345678901234567890}]})"}, "as a string"},
            {{"BuildClusters", "organization=org&threshold=0", six}, "multipart/form-data"},
            {{"NewReqOrganization", "organization=org&threshold=nan", six}, "from 0 to 1"},
            {{"ReqOrganization", "organization=org&threshold=0&req=A&maxNumber=1.5"}, "whole number"},
            {{"BatchProcess", "organization=org", batchOf({})}, "missing or empty"},
        };
        for (const auto& [call, cause] : cases) {
            const Answer answer = service.call(call);
            QVERIFY2(answer.text("message").contains(cause), qPrintable(cause + ": " + QString::fromUtf8(answer.body)));
            QCOMPARE(answer.status, 400);
            QCOMPARE(answer.json["status"], "400");
            QCOMPARE(answer.json["error"], "Bad request");
        }
        QCOMPARE(service.call({"TestAccuracy", "organization=org"}).json["error"], "Not found");
        QVERIFY(service.exchange("NONSENSE\r\n\r\n").contains(R"("status":"400")"));
        QCOMPARE(service.run({"BuildClusters", "organization=org&threshold=0", "{", true})["status"], 400);
        QVERIFY(QDir(service.folder().path("data/organizations")).isEmpty());
    }

    void parametersMayComeInAForm() {
        const RunningService service;
        const QByteArray form = "--x\r\nContent-Disposition: form-data; name=\"organization\"\r\n\r\norg\r\n"
                                "--x\r\nContent-Disposition: form-data; name=\"threshold\"\r\n\r\n0.1\r\n"
                                "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"../../x\"\r\n\r\n"
                                "\xEF\xBB\xBF" +
                                batchOf(sixRequirements(), {dependency("B", "C", "accepted")}) + "\r\n--x--\r\n";
        const QJsonObject page = service.run({.route = "BuildClustersAndCompute",
                                              .body = form,
                                              .headers = {{"Content-Type", "multipart/form-data; boundary=x"}}});
        QCOMPARE(pairsIn(page), QStringList({"A>B", "B=C", "C>A"}));
        const Answer answer = service.call({.route = "ReqReq",
                                            .body = "organization=org&req1=A&req2=D",
                                            .headers = {{"Content-Type", "application/x-www-form-urlencoded"}}});
        QCOMPARE(answer.json["dependency_score"], 0);
        QVERIFY(service
                    .exchange("POST /upc/similarity-detection/ReqReq?organization=org&req1=A&req2=B HTTP/1.1\r\n"
                              "Host: localhost\r\n\r\n")
                    .startsWith("HTTP/1.1 200"));
    }

    void anyIdComesBackAsItWasSent() {
        RunningService service;
        const QString id = QString::fromUtf8("a\"b\\c\n\x01=&+% ü😀");
        QJsonArray requirements = sixRequirements();
        requirements.append(QJsonObject{{"id", id}, {"name", "charge battery"}});
        requirements.append(QJsonObject{{"id", 17}, {"name", QJsonValue::Null}});
        requirements.append(QJsonObject{{"id", "first"}});
        service.run({"BuildModel", "organization=org", batchOf(requirements).replace("first", "\\ufefffirst")});
        QCOMPARE(service.call({"ReqReq", "organization=org&req1=A&req2=%EF%BB%BFfirst"}).text("toid"), "first");
        service.kill();
        service.start();
        const Answer answer = service.call({"ReqReq", "organization=org&req2=17&req1=" + encoded(id)});
        QCOMPARE(answer.text("fromid"), id);
        QCOMPARE(answer.text("toid"), "17");
    }

    void aBatchFollowsTheRulesOnTimeAndStatus() {
        RunningService service;
        buildClusters(service, {dependency("A", "B", "accepted", 0.5)});
        QJsonObject blocks = dependency("A", "D", "accepted");
        blocks["dependency_type"] = "requires";
        const QJsonArray requirements{QJsonObject{{"id", "N"}, {"name", "stale words"}, {"created_at", 4}},
                                      QJsonObject{{"id", "N"}, {"name", "charge battery"}, {"modified_at", "5"}}};
        const QJsonArray dependencies{dependency("B", "A", "accepted", 0.9),
                                      dependency("A", "C", "accepted", 0, 1),
                                      dependency("C", "A", "rejected", 0, 2),
                                      dependency("A", "E", "accepted", 0, 1),
                                      dependency("A", "E", "proposed", 0, 2),
                                      dependency("N", "F", "accepted", 0, 4),
                                      dependency("N", "D", "accepted", 0.3, 5),
                                      dependency("A", "A", "accepted"),
                                      blocks};
        service.run({"BatchProcess", "organization=org", batchOf(requirements, dependencies)});
        const Answer answer = service.call({"ReqClusters", "organization=org&requirementId=A"});
        QCOMPARE(pairsIn(answer.json), QStringList{"A=B"});
        QCOMPARE(answer.json["dependencies"][0]["dependency_score"], 0.5);
        QCOMPARE(linksOf(service, "N"), QStringList({"N=D", "N>E"}));
        service.awaitLog("dependencies older than their requirement: 1");
    }

    void droppedDecisionsStayInTheHistory() {
        const RunningService service;
        buildClusters(service, {dependency("A", "B", "accepted"), dependency("A", "C", "rejected"),
                                dependency("D", "E", "accepted"), dependency("D", "F", "accepted")});
        QJsonArray changes = requirementsOf({"C unlock dock tomorrow", "F report report flat tyres"});
        changes.append(QJsonObject{{"id", "B"}, {"status", "deleted"}});
        service.run({"BatchProcess", "organization=org", batchOf(changes, {dependency("E", "D", "deleted")})});
        service.run({"BatchProcess", "organization=org", batchOf(requirementsOf({"B unlock bike dock remotely"}))});
        QCOMPARE(linksOf(service, "A"), QStringList({"A>B", "A>C"}));
        QCOMPARE(linksOf(service, "D"), QStringList{"D=F"});

        const store::ProjectState state = service.stateOf("org");
        const auto trail = [&](const char* from, const char* to) {
            QStringList entries;
            for (const auto& entry : state.history->trail(analyses::subjectOf({{"org", from}, {"org", to}}), 9)) {
                entries << QStringList{"none", "accepted", "rejected"}[int(entry->judgement.verdict)] +
                               entry->judgement.note.section(u',', 1);
            }
            return entries;
        };
        QCOMPARE(trail("A", "B"), QStringList({"none as B was deleted.", "accepted"}));
        QCOMPARE(trail("A", "C"), QStringList({"none as C changed.", "rejected"}));
        QCOMPARE(trail("D", "E"), QStringList({"none", "accepted"}));
        QCOMPARE(state.history->entries().back()->author, "service");
    }

    void whatHasNoEffectIsLogged() {
        const RunningService service;
        QJsonArray requirements = sixRequirements();
        requirements.append(QJsonObject{{"id", "G"}, {"created_at", "2020-01-01"}});
        service.run({"BuildModel", "organization=org", batchOf(requirements, {dependency("A", "B", "accepted")})});
        service.run({"ReqOrganization", "organization=org&threshold=0&req=A,nope"});
        for (const char* line : {R"(does not read: 1, as "dependencies")", R"(milliseconds: 1, as "2020-01-01")",
                                 R"(unknown ids in a query: 1, as "nope")"}) {
            QVERIFY2(service.log().contains(line), line);
        }
    }

    void aModelMayLoseAllItsRequirements() {
        for (const char* method : {"tf_idf", "default"}) {
            const RunningService service(QJsonObject{{"similarity_algorithm", method}});
            for (const char* route : {"BuildModel", "DeleteRequirements"}) {
                QCOMPARE(service.run({route, "organization=org", batchOf(sixRequirements())})["status"], 200);
            }
            QCOMPARE(service.run({"ReqOrganization", "organization=org&req=A&threshold=0"}).value("dependencies"),
                     QJsonArray());
        }
    }

    void theWindowReadsWhatIsServedAndTheServiceWaitsForTheWindow() {
        RunningService service;
        buildClusters(service, {dependency("A", "B", "accepted")});
        const auto open = [&] {
            return std::make_unique<store::Project>(service.pathOf("org"), store::Project::Access::Write, Progress());
        };
        auto window = open();
        QVERIFY(window->state().readOnlyReason.contains("being served"));
        QCOMPARE(analyses::Review::of(window->state())->counts().accepted, 1);
        QCOMPARE(window->state().settings["requirements"]["method"], "tf_idf");
        QCOMPARE(window->state().settings["requirements"]["compare"], false);

        service.kill();
        window = open();
        QCOMPARE(window->state().readOnlyReason, "");
        service.start();
        const Call treat{"TreatAcceptedAndRejectedDependencies", "organization=org",
                         batchOf({}, {dependency("A", "C", "rejected")})};
        QCOMPARE(linksOf(service, "A"), QStringList({"A=B", "A>C"}));
        QCOMPARE(service.call(treat).status, 423);
        QCOMPARE(service.call({"DeleteOrganizationData", "organization=org"}).status, 423);
        service.run({"BuildModel", "organization=other", batchOf(sixRequirements())}, "other");
        QVERIFY(service.call({"ClearDatabase"}).text("message").contains(QFileInfo(service.pathOf("org")).fileName()));
        QCOMPARE(service.call({"GetOrganizationInfo", "organization=other"}).status, 200);
        window->perform("Add", analyses::putItems({{.item = {.key = {"typed", "T"}, .name = "unlock bike"}}}),
                        Progress());
        window.reset();
        awaitCondition([&] { return linksOf(service, "A").contains("A>T"); });
        QVERIFY(open()->state().readOnlyReason.contains("being served"));
        QCOMPARE(service.call(treat).status, 200);
        QCOMPARE(linksOf(service, "A"), QStringList({"A=B", "A>T"}));
    }

    void theProtocolIsNotTranslated() {
        RunningService service;
        buildClusters(service);
        service.kill();
        service.folder().write("data/organizations/" + QFileInfo(service.pathOf("org")).fileName(),
                               QByteArray(5000, 'x'));
        service.setEnvironment("LANGUAGE", "de");
        service.setEnvironment("LC_ALL", "de_DE.UTF-8");
        service.start();
        const Answer answer = service.call({"GetOrganizationInfo", "organization=org"});
        QCOMPARE(answer.json["error"], "Internal error");
        QVERIFY2(answer.text("message").contains("is not a Linkwright project."), answer.body);
        QCOMPARE(service.call({"DeleteOrganizationData", "organization=org"}).status, 200);
        buildClusters(service);
        QCOMPARE(service.call({"GetOrganizationInfo", "organization=org"}).json["threshold"], 0.1);
    }

    void anUnreadableFileIsTriedAgainAndNotDeletedUnderAWindow() {
        RunningService service;
        buildClusters(service);
        service.kill();
        const auto setFormat = [&](int format) {
            store::Database(service.pathOf("org")).run("PRAGMA user_version = " + QString::number(format));
        };
        auto window =
            std::make_unique<store::Project>(service.pathOf("org"), store::Project::Access::Write, Progress());
        setFormat(999);
        service.start();
        const QString message = service.call({"GetOrganizationInfo", "organization=org"}).text("message");
        QVERIFY2(message.contains("newer Linkwright") && !message.contains(u'/'), qPrintable(message));
        QCOMPARE(service.call({"DeleteOrganizationData", "organization=org"}).status, 423);
        setFormat(store::currentFormat());
        window.reset();
        QCOMPARE(service.run({"BatchProcess", "organization=org", batchOf(requirementsOf({"N new"}))})["status"], 200);
    }

    void theManualsClientWorks() {
        const RunningService service;
        const QString script = sourcePath("docs/examples/service_client.py");
        QProcess client;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("no_proxy", "*");
        client.setProcessEnvironment(environment);
        client.setProcessChannelMode(QProcess::MergedChannels);
        client.start("python3", {script, "http://127.0.0.1:" + QString::number(service.port())});
        QVERIFY(client.waitForFinished(-1));
        QCOMPARE(client.readAll(), "R-1 R-2 0.65\n");
    }

    void itDescribesEveryRoute() {
        const RunningService service;
        const Answer description = service.call({"/openapi.json"});
        const QString page = QString::fromUtf8(service.call({"/"}).body);
        QCOMPARE(description.json["paths"].toObject().size(), 20);
        for (const service::Route& route : service::routes()) {
            const QJsonValue path = description.json["paths"][service::routePrefix + QString(route.name)];
            QCOMPARE(path[QString(route.method).toLower()]["operationId"], route.name);
            QVERIFY(page.contains(QStringLiteral("<section id=\"%1\">").arg(route.name)));
        }
        const QRegularExpression reference("\"#/components/(\\w+)/(\\w+)\"");
        for (const auto& match : reference.globalMatch(QString::fromUtf8(description.body))) {
            QVERIFY2(description.json["components"][match.captured(1)][match.captured(2)].isObject(),
                     qPrintable(match.captured()));
        }
        for (const auto& match : QRegularExpression("(?:href|src)=\"([^\"]*)\"").globalMatch(page)) {
            const QString link = match.captured(1);
            QVERIFY2(link == u"openapi.json" || page.contains("id=\"" + link.mid(1) + u'"'), qPrintable(link));
        }
    }
};

LW_REGISTER_TEST(ProtocolTest)

} // namespace lw::test

#include "protocol_test.moc"

#include "app/service/cluster_queries.h"
#include "app/service/routes.h"

#include <QDateTime>
#include <QJsonArray>
#include <QTimeZone>

namespace lw::service {
namespace {

constexpr const char* successAnswer = R"({"status":"200","message":"Success"})";

QString spentTimeText(qint64 milliseconds) {
    using namespace std::chrono;
    const std::chrono::milliseconds spent(std::max<qint64>(0, milliseconds));
    const auto wholeDays = floor<days>(spent);
    const hh_mm_ss rest(spent - wholeDays);
    return QStringLiteral("%1 days %2 hours %3 minutes %4 seconds and %5 milliseconds //%1-%2-%3-%4-%5//")
        .arg(wholeDays.count())
        .arg(rest.hours().count())
        .arg(rest.minutes().count())
        .arg(rest.seconds().count())
        .arg(rest.subseconds().count());
}

QJsonObject executionOf(const Job& job) {
    const QDateTime start = QDateTime::fromMSecsSinceEpoch(job.startTime(), QTimeZone::utc());
    QJsonObject entry{
        {"id", job.id()},
        {"methodName", job.methodName},
        {"startTime", QLocale::c().toString(start, u"yyyy-MM-dd'T'HH:mm:ss.zzz'+0000'")},
        {"spentTime", spentTimeText(job.endTime.value_or(QDateTime::currentMSecsSinceEpoch()) - job.startTime())}};
    if (job.endTime) {
        entry.insert("pagesLeft", job.pagesLeft);
    }
    return entry;
}

} // namespace

QByteArray reqReq(Service& service, const Request& request) {
    const QString firstId = request.text("req1");
    const QString secondId = request.text("req2");
    const SharedModel model = service.organizations.model(request.organization());
    const requirements::ItemIndex first = model->itemWith(firstId);
    const requirements::ItemIndex second = model->itemWith(secondId);
    return toJson(*model, Dependency{.pair = {first, second, model->ranking()->score(first, second)}});
}

QByteArray reqClusters(Service& service, const Request& request) {
    const QString id = request.text("requirementId");
    const int most = request.maxNumber();
    const SharedModel model = service.organizations.model(request.organization());
    return R"({"dependencies":)" + toJson(*model, clusterLinksOf(*model, model->itemWith(id), most)) + '}';
}

QByteArray treatDependencies(Service& service, const Request& request) {
    const QString name = request.organization();
    const Body body = request.body(BodyKind::Dependencies);
    service.jobs.writeNow(name,
                          [&](Organization& organization, const Turn& turn) { organization.change(true, body, turn); });
    return successAnswer;
}

QByteArray getResponse(Service& service, const Request& request) {
    return service.store.takePage(request.organization(), request.text("response"));
}

QByteArray getOrganizationInfo(Service& service, const Request& request) {
    const QString name = request.organization();
    const ModelOptions options = service.organizations.model(name)->options();
    QJsonArray running;
    QJsonArray finished;
    for (const Job& job : service.store.jobsOf(name)) {
        (job.endTime ? finished : running).append(executionOf(job));
    }
    QJsonObject info{{"name", name},
                     {"uses_text", options.compare},
                     {"has_clusters", options.isClustered()},
                     {"current_executions", running},
                     {"pending_responses", finished}};
    if (options.threshold) {
        info.insert("threshold", *options.threshold);
    }
    return toJson(info);
}

QByteArray deleteOrganizationResponses(Service& service, const Request& request) {
    const QString name = request.organization();
    if (!service.organizations.exists(name) && service.store.jobsOf(name).empty()) {
        throw noModel();
    }
    service.store.dropFinished(name);
    return successAnswer;
}

QByteArray deleteOrganizationData(Service& service, const Request& request) {
    service.jobs.writeNow(request.organization(),
                          [](Organization& organization, const Turn& turn) { organization.remove(turn.progress); });
    return successAnswer;
}

QByteArray clearDatabase(Service& service, const Request& /*request*/) {
    service.jobs.clearAll();
    return successAnswer;
}

} // namespace lw::service

#include "core/engines/rf2/ids/id_service.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QJsonArray>

namespace lw::rf2 {
namespace {

/// A number is taken only if it was read as a whole one: a double cannot hold an SCTID.
QString exactText(const QJsonValue& value) {
    const QVariant variant = value.toVariant();
    return variant.typeId() == QMetaType::Double ? QString() : variant.toString();
}

} // namespace

std::vector<Sctid> IdService::draw(std::span<const QUuid> requests, const IsTaken& /*isTaken*/,
                                   const Progress& progress) {
    const auto systemIds =
        mapped<QJsonArray>(requests, [](const QUuid& request) { return request.toString(QUuid::WithoutBraces); });
    const QJsonObject body{
        {"partitionId", relationshipPartition(m_space)}, {"quantity", systemIds.size()}, {"systemIds", systemIds}};
    const QString job = runJob("POST", "/sct/bulk/generate", body, progress);

    QJsonArray records = m_connection.call("GET", job + "/records", {}, progress).array();
    for (int attempt = 1; records.isEmpty() && attempt < m_connection.patience().attempts; ++attempt) {
        m_connection.pause(progress);
        records = m_connection.call("GET", job + "/records", {}, progress).array();
    }
    QHash<QUuid, Sctid> issued;
    for (const QJsonValue record : std::as_const(records)) {
        const QUuid request = QUuid::fromString(record[u"systemId"].toString());
        const Sctid id = parseSctid(exactText(record[u"sctid"]));
        issued.insert(request, issued.value(request, id) == id ? id : Sctid::None);
    }
    auto ids = mapped<std::vector<Sctid>>(requests, [&](const QUuid& request) { return issued.value(request); });
    const auto isMissing = [&](const QUuid& request) { return !issued.contains(request); };
    if (const auto missing = std::ranges::count_if(requests, isMissing); missing > 0) {
        throw Error(
            {name()},
            Tr::plural(
                "did not return %1 of the %Ln {id|ids} requested. Try again to continue; no id will be issued twice.",
                std::ssize(requests))
                .arg(missing));
    }
    return ids;
}

void IdService::publish(std::span<const Sctid> ids, const Progress& progress) {
    progress.begin(Tr::tr("Publishing ids"), std::ssize(ids));
    for (std::size_t first = 0; first < ids.size(); first += batchSize) {
        const auto sctids = mapped<QJsonArray>(ids.subspan(first, std::min(batchSize, ids.size() - first)),
                                               [&](Sctid id) { return toText(id); });
        runJob("PUT", "/sct/bulk/publish", {{"sctids", sctids}}, progress);
        progress.advance(sctids.size());
    }
}

QString IdService::runJob(const QByteArray& method, const QString& path, QJsonObject body, const Progress& progress) {
    body.insert("namespace", qint64(m_space));
    body.insert("software", "Linkwright");
    bool isNumber = false;
    const qint64 number = exactText(m_connection.call(method, path, body, progress)[u"id"]).toLongLong(&isNumber);
    if (!isNumber) {
        throw Error({name()}, Tr::tr("did not return a job number for %1. Check the service's address.").arg(path));
    }
    QString job = QStringLiteral("/bulk/jobs/%1").arg(number);
    for (const QDeadlineTimer deadline(m_connection.patience().job); !deadline.hasExpired();) {
        const QJsonDocument state = m_connection.call("GET", job, {}, progress);
        const QString status = exactText(state[u"status"]);
        if (status == u"2") {
            return job;
        }
        if (status == u"3") {
            throw Error({name()},
                        Tr::tr("reports that job %1 failed: \"%2\". Check the namespace and try again.")
                            .arg(QString::number(number), m_connection.withoutSecrets(state[u"log"].toString())));
        }
        m_connection.pause(progress);
    }
    throw Error(
        {name()},
        Tr::tr("did not finish job %1 in time. Try again to continue; no id will be issued twice.").arg(number));
}

} // namespace lw::rf2

#include "core/engines/rf2/ids/id_service.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QJsonArray>

#include <set>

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
    const QJsonObject body{{"namespace", qint64(m_space)},
                           {"partitionId", relationshipPartition(m_space)},
                           {"quantity", systemIds.size()},
                           {"systemIds", systemIds}};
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

std::map<Sctid, QString> IdService::statesOf(std::span<const Sctid> ids, const Progress& progress) {
    const QString list = mapped(ids, [](Sctid id) { return toText(id); }).join(u',');
    const QJsonDocument answer = m_connection.call("POST", "/sct/bulk/ids", {{"sctids", list}}, progress);
    std::map<Sctid, QString> states;
    for (const QJsonValue record : answer.array()) {
        states[parseSctid(exactText(record[u"sctid"]))] = record[u"status"].toString();
    }
    if (std::ranges::any_of(ids, [&](Sctid id) { return states[id].isEmpty(); })) {
        throw Error({name()}, Tr::tr("did not return the status of every id. Try again to continue."));
    }
    return states;
}

void IdService::publishBatch(std::span<const Sctid> ids, Publication& publication, const Progress& progress) {
    std::map<Sctid, QString> states = statesOf(ids, progress);
    const auto isIn = [&](Sctid id, QStringView state) { return states[id].compare(state, Qt::CaseInsensitive) == 0; };
    const auto assigned = [&] {
        return filtered<std::vector<Sctid>>(ids, [&](Sctid id) { return isIn(id, u"Assigned"); });
    };
    publication.newlyPublished += std::ssize(assigned());
    // A job also fails if an interrupted or repeated one has just done its work, so only the states tell what is left.
    for (std::vector<Sctid> waiting = assigned(); !waiting.empty();) {
        const QJsonObject body{{"sctids", mapped<QJsonArray>(waiting, [](Sctid id) { return toText(id); })},
                               {"namespace", qint64(namespaceOf(waiting.front()))}};
        const Outcome outcome = attempt([&] { runJob("PUT", "/sct/bulk/publish", body, progress); });
        progress.checkpoint();
        states = statesOf(ids, progress);
        const std::size_t sent = std::exchange(waiting, assigned()).size();
        if (waiting.size() >= sent) {
            throw outcome.error.value_or(Error({name()}, Tr::tr("has not published the ids. Try again to continue.")));
        }
    }
    for (const Sctid id : ids) {
        if (isIn(id, u"Published")) {
            publication.published.push_back(id);
        } else if (isIn(id, u"Deprecated")) {
            ++publication.deprecated;
        } else {
            publication.refused[id] = m_connection.withoutSecrets(states[id]);
        }
    }
}

Publication IdService::publish(std::span<const Sctid> ids, const Progress& progress) {
    progress.begin(Tr::tr("Publishing ids"), std::ssize(ids));
    std::map<Namespace, std::vector<Sctid>> byNamespace;
    for (const Sctid id : std::set(ids.begin(), ids.end())) {
        byNamespace[namespaceOf(id)].push_back(id);
    }
    Publication publication;
    for (const auto& [space, own] : byNamespace) {
        for (std::size_t first = 0; first < own.size(); first += batchSize) {
            const auto batch = std::span(own).subspan(first, std::min(batchSize, own.size() - first));
            publishBatch(batch, publication, progress);
            progress.advance(std::ssize(batch));
        }
    }
    std::ranges::sort(publication.published);
    return publication;
}

QString describe(const Publication& publication) {
    QStringList sentences{Tr::plural("Marked %Ln {id|ids} as published.", publication.newlyPublished)};
    if (const qint64 before = std::ssize(publication.published) - publication.newlyPublished; before > 0) {
        sentences << Tr::plural("%Ln {id was|ids were} published already.", before);
    }
    if (publication.deprecated > 0) {
        sentences << Tr::plural("%Ln deprecated {id was|ids were} left alone.", publication.deprecated);
    }
    return sentences.join(u' ');
}

void requireNoneRefused(const Publication& publication, const QString& service) {
    if (!publication.refused.empty()) {
        const auto& [id, state] = *publication.refused.begin();
        throw Error({service},
                    Tr::plural("cannot publish %Ln {id|ids} of the release, and may issue {it|them} again. The first, "
                               "%1, is %2 instead of Assigned. Have {it|them} registered, and publish again. %3",
                               std::ssize(publication.refused))
                        .arg(toText(id), state, describe(publication)));
    }
}

QString IdService::runJob(const QByteArray& method, const QString& path, QJsonObject body, const Progress& progress) {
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

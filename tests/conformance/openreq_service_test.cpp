#include "app/service/cluster_queries.h"
#include "core/engines/requirements/methods/methods.h"
#include "core/engines/requirements/ranking/tf_idf/tf_idf_model.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QTest>

namespace lw::test {
namespace {

QByteArray caseFile(const QString& name) {
    return contentOf(sharedPath("requirements/openreq-cases/" + name));
}

QJsonValue caseJson(const QString& name) {
    const QJsonDocument document = QJsonDocument::fromJson(caseFile(name));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

/// Equal, with numbers within 1e-9.
bool areAlike(const QJsonValue& left, const QJsonValue& right) {
    if (left.isDouble() && right.isDouble()) {
        return std::abs(left.toDouble() - right.toDouble()) <= 1e-9;
    }
    if (left.isArray() && right.isArray()) {
        const QJsonArray first = left.toArray();
        const QJsonArray second = right.toArray();
        return std::equal(first.begin(), first.end(), second.begin(), second.end(), areAlike);
    }
    if (left.isObject() && right.isObject()) {
        const QStringList keys = left.toObject().keys();
        return keys == right.toObject().keys() &&
               std::ranges::all_of(keys, [&](const QString& key) { return areAlike(left[key], right[key]); });
    }
    return left == right;
}

/// Names, each with a number.
using Scored = std::vector<std::pair<QStringList, double>>;

QJsonArray scoredJson(Scored rows, bool keepOrder = false) {
    if (!keepOrder) {
        std::ranges::sort(rows);
    }
    QJsonArray array;
    for (const auto& [names, number] : rows) {
        array.append(QJsonArray{QJsonArray::fromStringList(names), number});
    }
    return array;
}

QStringList endsIn(const QJsonValue& pair, bool eitherWay) {
    QStringList ends{pair["fromid"].toString(), pair["toid"].toString()};
    if (eitherWay) {
        ends.sort();
    }
    return ends;
}

/// The part of an answer or a file that a kind of comparison is about.
QJsonValue comparedPart(const QString& kind, const QJsonValue& value) {
    Scored rows;
    if (kind == u"json") {
        return value;
    }
    if (kind == u"info") {
        return QJsonArray{value["name"], value["threshold"].toDouble(-1), value["uses_text"], value["has_clusters"]};
    }
    if (kind.endsWith(u"pairs")) {
        for (const QJsonValue pair : value["dependencies"].toArray()) {
            rows.emplace_back(endsIn(pair, kind == u"undirected_pairs") << pair["status"].toString(),
                              pair["dependency_score"].toDouble(-1));
        }
    } else if (kind == u"weights") {
        for (const QJsonValue item : value["corpus"].toArray()) {
            rows.emplace_back(QStringList{item["id"].toString()}, 0);
            for (const QJsonValue word : item["words"].toArray()) {
                rows.emplace_back(QStringList{item["id"].toString(), word["word"].toString()},
                                  word["tfIdf"].toDouble());
            }
        }
    } else if (kind == u"clusters") {
        for (const QJsonValue cluster : value["clusters"].toArray()) {
            rows.emplace_back(cluster["clusterRequirements"].toVariant().toStringList(), 0).first.sort();
        }
    } else {
        for (const QJsonValue row : value.toArray()) {
            if ((row["status"] == "proposed") == (kind == u"proposals")) {
                rows.emplace_back(endsIn(row, false) << row["status"].toString(), row["score"].toDouble());
            }
        }
    }
    return scoredJson(rows, kind == u"ordered_pairs");
}

Scored weightsIn(const store::ProjectState& state) {
    const QVariantMap settings = state.settings[analyses::requirementsName];
    const requirements::ItemSet& items = *state.items->live();
    const requirements::TfIdfModel model(items,
                                         {.compare = settings["compare"].toBool(),
                                          .cutOff = settings["cut-off"].toDouble(),
                                          .smoothing = settings["smoothing"].toBool()},
                                         Progress());
    Scored rows;
    for (const requirements::ItemIndex item : items.indices()) {
        rows.emplace_back(QStringList{items.label(item)}, 0);
        for (const auto& [term, weight] : model.weights(item)) {
            rows.emplace_back(QStringList{items.label(item), model.vocabulary()[term]}, weight);
        }
    }
    return rows;
}

Scored clustersIn(const analyses::Review& review) {
    Scored rows(review.clusters().count());
    for (const requirements::ItemIndex item : review.items()->indices()) {
        QStringList& members = rows[std::size_t(review.clusters().clusterOf(item))].first;
        (members << review.items()->label(item)).sort();
    }
    return rows;
}

Scored decisionsIn(const analyses::Review& review) {
    Scored rows;
    for (const auto& decision : review.decisions()) {
        if (decision->verdict() != Verdict::Undecided) {
            const QString status = decision->verdict() == Verdict::Accepted ? "accepted" : "rejected";
            for (const analyses::Ends& ends : {decision->ends, decision->ends.swapped()}) {
                rows.emplace_back(QStringList{ends.from.id, ends.to.id, status}, decision->detail.score.value_or(-1));
            }
        }
    }
    return rows;
}

Scored proposalsIn(const store::ProjectState& state) {
    const QVariantMap settings = state.settings[analyses::requirementsName];
    const service::Model model(service::ModelOptions::fromSettings(state.settings["service"]),
                               analyses::Review::of(state),
                               requirements::rankingMethod(settings).build(state.items->live(), settings, Progress()));
    Scored rows;
    for (const requirements::ItemIndex item : model.items().indices()) {
        for (const auto& [pair, isAccepted] : clusterLinksOf(model, item, -1)) {
            if (!isAccepted) {
                rows.emplace_back(QStringList{model.idOf(item), model.idOf(pair.to), "proposed"}, pair.score.ranking);
            }
        }
    }
    return rows;
}

/// What the organization's file holds, read as the window would read it.
QJsonArray inspected(const QString& kind, const store::ProjectState& state) {
    if (kind == u"weights" || kind == u"proposals") {
        return scoredJson(kind == u"weights" ? weightsIn(state) : proposalsIn(state));
    }
    return scoredJson(kind == u"clusters" ? clustersIn(*analyses::Review::of(state))
                                          : decisionsIn(*analyses::Review::of(state)));
}

} // namespace

/// OpenReq's cases: their calls over real HTTP, and their inspections through the library.
class OpenReqServiceTest : public QObject {
    Q_OBJECT

    Call callOf(const QJsonValue& step) const {
        QStringList parameters;
        const QVariantMap query = step["query"].toObject().toVariantMap();
        for (const auto& [name, values] : query.asKeyValueRange()) {
            const bool repeats = values.typeId() == QMetaType::QVariantList;
            for (const QString& value : repeats ? values.toStringList() : QStringList{values.toString()}) {
                parameters << name + u'=' + encoded(value == u"$lastJob" ? m_lastJob : value);
            }
        }
        const bool isUpload = step["multipart"].isObject();
        const QJsonObject source = step[isUpload ? "multipart" : "body"].toObject();
        QByteArray body = source.contains("file") ? caseFile(source["file"].toString()) : QByteArray();
        if (source.contains("json")) {
            body = jsonOf(source["json"].toObject());
        } else if (source.contains("wrap")) {
            body = "{\"" + source["wrap"].toString().toUtf8() + "\":" + body + '}';
        }
        return {.route = step["call"].toString(),
                .query = parameters.join(u'&'),
                .body = body,
                .isUpload = isUpload,
                .method = step["method"].toString().toLatin1()};
    }

    void runJob(const RunningService& service, const QJsonValue& step, QJsonObject& result) {
        Call call = callOf(step);
        call.query += "&url=" + encoded(m_receiver.url());
        m_lastJob = service.submit(call);
        const QJsonValue job = step["job"];
        const QJsonObject callback = m_receiver.next();
        QCOMPARE(callback["id"], m_lastJob);
        QCOMPARE(callback["operation"], job["operation"]);
        QCOMPARE(callback["code"], job["code"]);
        if (job["fetch"].toBool(true)) {
            result = service.resultOf(m_lastJob, step["query"]["organization"].toString());
            QCOMPARE(result.value("status"), job["code"]);
        }
    }

    void runCalls(const RunningService& service, const QJsonValue& step, QJsonObject& result) const {
        const QJsonObject each = step["each"].toObject();
        if (each.isEmpty()) {
            const Answer answer = service.call(callOf(step));
            QCOMPARE(answer.status, step["http"].toInt());
            result = answer.json;
            return;
        }
        QJsonArray joined;
        QSet<QStringList> seen;
        const QString name = each.keys().first();
        for (const QJsonValue value : each[name].toArray()) {
            Call call = callOf(step);
            call.query += u'&' + name + u'=' + encoded(value.toString());
            const Answer answer = service.call(call);
            QCOMPARE(answer.status, step["http"].toInt());
            for (const QJsonValue pair : answer.json["dependencies"].toArray()) {
                if (!seen.contains(endsIn(pair, true))) {
                    seen.insert(endsIn(pair, true));
                    joined.append(pair);
                }
            }
        }
        result = {{"dependencies", joined}};
    }

    CallbackReceiver m_receiver;
    QString m_lastJob;

private slots:
    void passes_data() {
        QTest::addColumn<QJsonObject>("config");
        QTest::addColumn<QJsonArray>("steps");
        const QJsonArray cases = caseJson("cases.json")["cases"].toArray();
        QCOMPARE(cases.size(), 57);
        for (const QJsonValue each : cases) {
            QTest::newRow(qPrintable(each["name"].toString())) << each["config"].toObject() << each["steps"].toArray();
        }
    }

    void passes() {
        QFETCH(const QJsonObject, config);
        QFETCH(const QJsonArray, steps);
        const RunningService service(config);
        for (const QJsonValue step : steps) {
            QJsonObject result;
            if (step["job"].isObject()) {
                runJob(service, step, result);
            } else if (step["call"].isString()) {
                runCalls(service, step, result);
            }
            if (QTest::currentTestFailed()) {
                return;
            }
            if (const QJsonValue expect = step["expect"]; expect.isObject()) {
                const QString kind = expect["compare"].toString();
                const QJsonValue found =
                    step["inspect"].isString() ? inspected(kind, service.stateOf("UPC")) : comparedPart(kind, result);
                const QJsonValue wanted = comparedPart(
                    kind, expect["file"].isString() ? caseJson(expect["file"].toString()) : expect["value"]);
                QVERIFY2(areAlike(found, wanted), jsonOf({{"compare", kind}, {"found", found}, {"wanted", wanted}}));
            }
        }
    }
};

LW_REGISTER_TEST(OpenReqServiceTest)

} // namespace lw::test

#include "openreq_service_test.moc"

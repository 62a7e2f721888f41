#include "app/service/bodies.h"

#include "app/service/failure.h"
#include "core/base/limits.h"
#include "core/engines/requirements/formats/openreq_components.h"
#include "core/io/input/input_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace lw::service {
namespace {

Failure badBody(const QString& cause) {
    return {Code::BadRequest, cause};
}

QString scalarText(const QJsonValue& value, QStringView name) {
    if (value.isArray() || value.isObject()) {
        throw badBody(QStringLiteral("%1 must be a string.").arg(name));
    }
    // Such a number has lost its last digits, and as an id would be another.
    if (constexpr double largestExact = 9e15; value.toInteger() == 0 && std::abs(value.toDouble()) > largestExact) {
        throw badBody(QStringLiteral("%1 is too large a number. Send it as a string.").arg(name));
    }
    return storable(value.isString() ? value.toString() : value.toVariant().toString());
}

QString textIn(const QJsonObject& object, QStringView name) {
    return scalarText(object.value(name), name);
}

QJsonArray arrayIn(const QJsonObject& object, QStringView name) {
    const QJsonValue value = object.value(name);
    if (!value.isArray() && !value.isNull() && !value.isUndefined()) {
        throw badBody(QStringLiteral("%1 must be an array.").arg(name));
    }
    return value.toArray();
}

/// Hands over each object of a list, and adds its place to the cause of a failure.
void forEachIn(const QJsonObject& object, QStringView name, const std::function<void(const QJsonObject&)>& take) {
    const QJsonArray entries = arrayIn(object, name);
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const auto place = [&] { return QStringLiteral("%1[%2]").arg(name, QString::number(at)); };
        const QJsonValue entry = entries[at];
        if (!entry.isObject() && !entry.isNull()) {
            throw badBody(place() + " must be an object.");
        }
        try {
            take(entry.toObject());
        } catch (const Failure& failure) {
            throw badBody(place() + u'.' + failure.cause());
        }
    }
}

qint64 stampIn(const QJsonObject& object, QStringView name) {
    const QJsonValue value = object.value(name);
    return value.isString() ? value.toString().toLongLong() : value.toInteger();
}

qint64 timeIn(const QJsonObject& object, Ignored& ignored) {
    qint64 latest = 0;
    for (const QStringView name : {u"created_at", u"modified_at"}) {
        const qint64 stamp = stampIn(object, name);
        if (const QString text = object.value(name).toString(); stamp == 0 && !text.isEmpty() && text != u"0") {
            ignored.add("times that are not in milliseconds", text);
        }
        latest = std::max(latest, stamp);
    }
    return latest;
}

SentRequirement sentRequirement(const QJsonObject& object, Ignored& ignored) {
    std::optional<QString> components;
    forEachIn(object, u"requirementParts", [&](const QJsonObject& part) {
        if (!components && part.value(u"name").toString() == u"Components") {
            components = textIn(part, u"text");
        }
    });
    const qint64 created = stampIn(object, u"created_at");
    return {.id = textIn(object, u"id"),
            .name = textIn(object, u"name"),
            .text = textIn(object, u"text"),
            .components =
                components.value_or(QString()).isEmpty() ? QStringList() : requirements::openReqComponents(*components),
            .createdAt = created == 0 ? std::nullopt : std::optional(created),
            .time = timeIn(object, ignored),
            .isDeleted = textIn(object, u"status") == u"deleted"};
}

SentDependency sentDependency(const QJsonObject& object, Ignored& ignored) {
    bool isNumber = true;
    const QString scoreText = textIn(object, u"dependency_score");
    const double score = scoreText.isEmpty() ? 0 : scoreText.toDouble(&isNumber);
    if (!isNumber || !qIsFinite(score)) {
        throw badBody("dependency_score must be a number.");
    }
    return {.from = textIn(object, u"fromid"),
            .to = textIn(object, u"toid"),
            .type = textIn(object, u"dependency_type"),
            .status = textIn(object, u"status"),
            .score = score,
            .time = timeIn(object, ignored)};
}

void addProject(const QJsonObject& object, Body& body) {
    const QString id = textIn(object, u"id");
    const QStringList members = mapped(arrayIn(object, u"specifiedRequirements"), [&](const QJsonValue& member) {
        return scalarText(member, u"specifiedRequirements[]");
    });
    if (!body.projects.contains(id)) {
        body.projects.insert(id, members);
    }
}

/// A value takes far more memory than its text, so the limit on bytes alone would not do.
void checkValueCount(const QByteArray& json) {
    qint64 count = 0;
    bool isInString = false;
    for (qsizetype at = 0; at < json.size(); at += isInString && json[at] == '\\' ? 2 : 1) {
        isInString = isInString != (json[at] == '"');
        count += !isInString && (json[at] == ',' || json[at] == '{' || json[at] == '[') ? 1 : 0;
    }
    if (count > limits::requestValues) {
        throw Failure(Code::TooLarge, "The body has more than 20 million JSON values. Send it in several requests.");
    }
}

QJsonObject objectIn(const QByteArray& json) {
    checkValueCount(json);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const qint64 line = 1 + io::countLineEnds(json.left(error.offset));
        throw badBody(QStringLiteral("The body is not valid JSON in UTF-8: %1, in line %2 (byte %3).")
                          .arg(error.errorString(), QString::number(line), QString::number(error.offset)));
    }
    if (!document.isObject()) {
        throw badBody("The body must be a JSON object that holds the lists.");
    }
    return document.object();
}

void checkNotEmpty(const Body& body, bool hasDependencies, BodyKind kind) {
    if ((kind == BodyKind::Requirements || kind == BodyKind::File) && body.requirements.empty()) {
        throw badBody("\"requirements\" is missing or empty, or has no entry with an id.");
    }
    if (kind == BodyKind::Projects && body.projects.isEmpty()) {
        throw badBody("\"projects\" is missing or empty.");
    }
    if (kind == BodyKind::Dependencies && !hasDependencies) {
        throw badBody("\"dependencies\" is missing or empty.");
    }
    if (kind == BodyKind::Batch && body.requirements.empty() && !hasDependencies) {
        throw badBody(R"(Both "requirements" (with an id) and "dependencies" are missing or empty.)");
    }
}

} // namespace

void Ignored::add(const char* what, const QString& example) {
    if (Tally& tally = m_tallies[QLatin1String(what)]; ++tally.count == 1) {
        tally.example = example;
    }
}

QString Ignored::sentence() const {
    QStringList parts;
    for (const auto& [what, tally] : m_tallies) {
        const QString example = tally.example.isEmpty() ? QString() : ", as " + quoted(tally.example);
        parts << QStringLiteral("%1: %2%3").arg(what, QString::number(tally.count), example);
    }
    return parts.isEmpty() ? QString() : "Ignored " + parts.join("; ") + u'.';
}

qint64 Body::bytes() const {
    const auto bytesOf = [](const QStringList& texts) {
        constexpr qint64 overhead = 48;
        return std::accumulate(texts.begin(), texts.end(), qint64(0),
                               [](qint64 sum, const QString& text) { return sum + overhead + 2 * text.size(); });
    };
    qint64 sum = 0;
    for (const SentRequirement& each : requirements) {
        sum += bytesOf({each.id, each.name, each.text}) + bytesOf(each.components);
    }
    for (const SentDependency& each : dependencies) {
        sum += bytesOf({each.from, each.to, each.type, each.status});
    }
    for (const QStringList& members : projects) {
        sum += bytesOf(members);
    }
    return sum;
}

Body readBody(const QByteArray& json, BodyKind kind) {
    const QJsonObject top = objectIn(json);
    const bool hasBoth = kind == BodyKind::Batch || kind == BodyKind::File;
    const bool hasDependencies = !top.value(u"dependencies").toArray().isEmpty();
    Body body;
    if (hasBoth || kind == BodyKind::Requirements) {
        forEachIn(top, u"requirements", [&](const QJsonObject& object) {
            if (SentRequirement requirement = sentRequirement(object, body.ignored); requirement.id.isEmpty()) {
                body.ignored.add("requirements without an id", requirement.name);
            } else {
                body.requirements.push_back(std::move(requirement));
            }
        });
    } else if (!top.value(u"requirements").toArray().isEmpty()) {
        body.ignored.add("lists that the route does not read", "requirements");
    }
    if (hasBoth || kind == BodyKind::Dependencies) {
        forEachIn(top, u"dependencies", [&](const QJsonObject& object) {
            if (SentDependency dependency = sentDependency(object, body.ignored); dependency.status.isEmpty()) {
                body.ignored.add("dependencies without a status", dependency.from);
            } else {
                body.dependencies.push_back(std::move(dependency));
            }
        });
    } else if (hasDependencies) {
        body.ignored.add("lists that the route does not read", "dependencies");
    }
    if (kind == BodyKind::Projects) {
        forEachIn(top, u"projects", [&](const QJsonObject& object) { addProject(object, body); });
    }
    checkNotEmpty(body, hasDependencies, kind);
    return body;
}

QString storable(QString text) {
    const auto isMark = [](QChar sign) { return sign == QChar::ByteOrderMark || sign == QChar::ByteOrderSwapped; };
    text.remove(0, std::find_if_not(text.cbegin(), text.cend(), isMark) - text.cbegin());
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

} // namespace lw::service

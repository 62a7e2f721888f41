#include "app/service/bodies.h"

#include "app/service/failure.h"
#include "core/io/input_file.h"
#include "core/requirements/formats/openreq_components.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lw::service {
namespace {

Failure badBody(const QString& cause) {
    return {Code::BadRequest, cause};
}

QString scalarText(const QJsonValue& value, QStringView name) {
    if (value.isArray() || value.isObject()) {
        throw badBody(QStringLiteral("%1 must be a string.").arg(name));
    }
    const QString text = value.isString() ? value.toString() : value.toVariant().toString();
    // Half a surrogate pair, as from a text cut short, would not come back from the file as it went in.
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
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

qint64 timeIn(const QJsonObject& object) {
    return std::max(stampIn(object, u"created_at"), stampIn(object, u"modified_at"));
}

SentRequirement sentRequirement(const QJsonObject& object) {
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
            .time = timeIn(object),
            .isDeleted = textIn(object, u"status") == u"deleted"};
}

SentDependency sentDependency(const QJsonObject& object) {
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
            .time = timeIn(object)};
}

void addProject(const QJsonObject& object, Body& body) {
    const QString id = textIn(object, u"id");
    QStringList members;
    for (const QJsonValue member : arrayIn(object, u"specifiedRequirements")) {
        members << scalarText(member, u"specifiedRequirements[]");
    }
    if (!body.projects.contains(id)) {
        body.projects.insert(id, members);
    }
}

QJsonObject objectIn(const QByteArray& json) {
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

void checkNotEmpty(const Body& body, BodyKind kind) {
    if ((kind == BodyKind::Requirements || kind == BodyKind::File) && body.requirements.empty()) {
        throw badBody("\"requirements\" is missing or empty, or has no entry with an id.");
    }
    if (kind == BodyKind::Projects && body.projects.isEmpty()) {
        throw badBody("\"projects\" is missing or empty.");
    }
    if (kind == BodyKind::Dependencies && body.dependencies.empty()) {
        throw badBody("\"dependencies\" is missing or empty.");
    }
    if (kind == BodyKind::Batch && body.requirements.empty() && body.dependencies.empty()) {
        throw badBody(R"(Both "requirements" (with an id) and "dependencies" are missing or empty.)");
    }
}

} // namespace

Body readBody(const QByteArray& json, BodyKind kind) {
    const QJsonObject top = objectIn(json);
    const bool hasBoth = kind == BodyKind::Batch || kind == BodyKind::File;
    Body body;
    if (hasBoth || kind == BodyKind::Requirements) {
        forEachIn(top, u"requirements", [&](const QJsonObject& object) {
            if (SentRequirement requirement = sentRequirement(object); requirement.id.isEmpty()) {
                ++body.requirementsWithoutId;
            } else {
                body.requirements.push_back(std::move(requirement));
            }
        });
    }
    if (hasBoth || kind == BodyKind::Dependencies) {
        forEachIn(top, u"dependencies",
                  [&](const QJsonObject& object) { body.dependencies.push_back(sentDependency(object)); });
    }
    if (kind == BodyKind::Projects) {
        forEachIn(top, u"projects", [&](const QJsonObject& object) { addProject(object, body); });
    }
    checkNotEmpty(body, kind);
    return body;
}

} // namespace lw::service

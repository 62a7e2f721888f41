#include "core/analyses/rules/own_finding.h"

#include "core/analyses/rules/rules_setup.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace lw::analyses {

Subject OwnFinding::subject() const {
    QList<Part> ordered = parts;
    std::ranges::sort(ordered, {}, [](const Part& part) { return std::tie(part.place, part.key); });
    QJsonArray all{rule, violated};
    for (const Part& part : std::as_const(ordered)) {
        all << part.table << QJsonArray::fromStringList(part.key);
    }
    return {rulesName, digestOfParts(all)};
}

QString OwnFinding::label(const std::function<QString(const QStringList& key)>& titleOfItem) const {
    constexpr qsizetype keyOfLinkSize = 5;
    QStringList records;
    for (const Part& part : parts) {
        QString words = part.key.value(1);
        if (part.key.size() == keyOfLinkSize) {
            words += u' ' + part.key[2] + u' ' + part.key.last();
        } else if (titleOfItem) {
            words += u' ' + titleOfItem(part.key);
        }
        records << Tr::tr("%1: %2").arg(part.variable, words.trimmed());
    }
    return records.join("; ");
}

void OwnFinding::keepIn(QJsonObject& detail) const {
    const auto keys = mapped<QJsonArray>(parts, [](const Part& part) {
        return QJsonArray{part.place, part.variable, part.table, QJsonArray::fromStringList(part.key)};
    });
    detail.insert("rule", rule);
    detail.insert("violated", violated);
    detail.insert("keys", keys);
}

OwnFinding OwnFinding::keptIn(const QJsonObject& detail) {
    OwnFinding finding{.rule = detail["rule"].toString(), .violated = detail["violated"].toBool()};
    const QJsonArray keys = detail["keys"].toArray();
    for (const QJsonValue part : keys) {
        finding.parts.append(
            {part[0].toInt(), part[1].toString(), part[2].toString(), part[3].toVariant().toStringList()});
    }
    return finding;
}

QString digestOfParts(const QJsonArray& parts) {
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(parts).toJson(QJsonDocument::Compact), QCryptographicHash::Sha1)
            .toHex());
}

} // namespace lw::analyses

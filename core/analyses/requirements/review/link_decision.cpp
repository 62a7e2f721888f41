#include "core/analyses/requirements/review/link_decision.h"

#include "core/base/mapped.h"
#include "core/store/database.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace lw::analyses {
namespace {

bool inSubjectOrder(const Ends& ends) {
    return std::tie(ends.from.source, ends.from.id) <= std::tie(ends.to.source, ends.to.id);
}

QJsonArray linksToJson(const QList<Link>& links) {
    return mapped<QJsonArray>(links, [&](const Link& link) {
        return QJsonObject{{"type", link.type.name()}, {"reversed", !inSubjectOrder(link.ends)}};
    });
}

QList<Link> linksFromJson(const QJsonArray& array, const Ends& ends) {
    return mapped(array, [&](const QJsonValue& link) {
        return Link{.ends = link["reversed"].toBool() ? ends.swapped() : ends,
                    .type = requirements::LinkType(link["type"].toString())};
    });
}

QString textHash(const requirements::Item* item) {
    constexpr qsizetype keptBytes = 8;
    if (!item) {
        return {};
    }
    const QString content = item->name.simplified() + u'\n' + item->text.simplified();
    return QString::fromLatin1(
        QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha1).left(keptBytes).toHex());
}

} // namespace

QString Link::sentence(const requirements::ItemSet* items) const {
    const auto name = [&](const requirements::ItemKey& key) {
        if (const QString foreign = items ? items->labelOf(key) : key.id;
            foreign != key.id && foreign != key.source + u':' + key.id) {
            return foreign;
        }
        return ends.from.id == ends.to.id ? key.source + u':' + key.id : key.id;
    };
    if (type == requirements::LinkType()) {
        return Tr::tr("%1 is similar to %2").arg(name(ends.from), name(ends.to));
    }
    if (type == requirements::LinkType::recurring()) {
        return Tr::tr("%1 and %2 are recurring work, not duplicates").arg(name(ends.from), name(ends.to));
    }
    if (type == requirements::LinkType::conflicts()) {
        return Tr::tr("%1 conflicts with %2").arg(name(ends.from), name(ends.to));
    }
    return Tr::tr("%1 %2 %3").arg(name(ends.from), type.label(), name(ends.to));
}

QString sentencesOf(const QList<Link>& links, const requirements::ItemSet* items) {
    return mapped(links, [&](const Link& link) { return link.sentence(items); }).join("; ");
}

Subject subjectOf(const Ends& ends) {
    const auto [first, second] = inSubjectOrder(ends) ? ends : ends.swapped();
    return {.analysis = requirementsName,
            .key = store::toJsonText(QJsonArray{first.source, first.id, second.source, second.id})};
}

Ends endsOf(const Subject& subject) {
    const QJsonDocument parts = QJsonDocument::fromJson(subject.key.toUtf8());
    return {.from = {.source = parts[0].toString(), .id = parts[1].toString()},
            .to = {.source = parts[2].toString(), .id = parts[3].toString()}};
}

Subject subjectOf(const requirements::ItemKey& item, const QJsonObject& question) {
    return {.analysis = requirementsName,
            .key = store::toJsonText(QJsonArray{item.source, item.id, item.source, item.id, question})};
}

bool isOfOneItem(const Subject& subject) {
    return subject.key.endsWith(u"}]") && subject.analysis == requirementsName;
}

QJsonObject questionOf(const Subject& subject) {
    return isOfOneItem(subject) ? QJsonDocument::fromJson(subject.key.toUtf8()).array().last().toObject()
                                : QJsonObject();
}

Subject withEnds(const Subject& subject, const Ends& ends) {
    return isOfOneItem(subject) ? subjectOf(ends.from, questionOf(subject)) : subjectOf(ends);
}

QJsonObject toDetail(const LinkDetail& detail) {
    QJsonObject object;
    for (const auto& [name, links] : {std::pair("links", detail.links), std::pair("others", detail.others)}) {
        if (!links.isEmpty()) {
            object.insert(name, linksToJson(links));
        }
    }
    for (const auto& [name, score] : {std::pair("score", detail.score), std::pair("textScore", detail.textScore)}) {
        if (score) {
            object.insert(name, *score);
        }
    }
    if (detail.separates) {
        object.insert("separates", true);
    }
    if (!detail.baseline.isEmpty()) {
        object.insert("baseline", detail.baseline);
    }
    if (detail.imported) {
        object.insert("imported", true);
    }
    return object;
}

LinkDetail linkDetailOf(const Subject& subject, const Judgement& judgement) {
    const Ends ends = endsOf(subject);
    const auto scoreNamed = [&](const char* name) {
        const QJsonValue score = judgement.detail[QLatin1String(name)];
        return score.isDouble() ? std::optional(score.toDouble()) : std::nullopt;
    };
    return {.links = linksFromJson(judgement.detail["links"].toArray(), ends),
            .score = scoreNamed("score"),
            .textScore = scoreNamed("textScore"),
            .imported = judgement.detail["imported"].toBool(),
            .others = linksFromJson(judgement.detail["others"].toArray(), ends),
            .separates = judgement.detail["separates"].toBool(),
            .baseline = judgement.detail["baseline"].toString()};
}

QString fingerprintOf(const Ends& ends, const requirements::Item* from, const requirements::Item* to) {
    if (!inSubjectOrder(ends)) {
        std::swap(from, to);
    }
    return textHash(from) + u'/' + textHash(to);
}

QString partOf(const QString& fingerprint, FingerprintPart part) {
    return fingerprint.section(u'/', int(part), int(part));
}

QString wordingsOf(const QString& fingerprint) {
    return fingerprint.section(u'/', 0, int(FingerprintPart::SecondWording));
}

QString swappedFingerprint(const QString& fingerprint) {
    QStringList parts = fingerprint.split(u'/');
    for (const FingerprintPart first : {FingerprintPart::FirstWording, FingerprintPart::FirstAttributes}) {
        if (int(first) + 1 < parts.size()) {
            parts.swapItemsAt(int(first), int(first) + 1);
        }
    }
    return parts.join(u'/');
}

QString doubtfulFingerprint() {
    return QStringLiteral("?/?");
}

bool textChanged(const QString& judged, const QString& now) {
    return std::ranges::any_of(std::array{0, 1}, [&](int end) {
        const QString before = judged.section(u'/', end, end);
        const QString after = now.section(u'/', end, end);
        return !before.isEmpty() && !after.isEmpty() && before != after;
    });
}

} // namespace lw::analyses

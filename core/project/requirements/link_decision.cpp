#include "core/project/requirements/link_decision.h"

#include "core/base/tr.h"
#include "core/project/database.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace lw::project {
namespace {

bool inSubjectOrder(const Ends& ends) {
    return std::tie(ends.from.source, ends.from.id) <= std::tie(ends.to.source, ends.to.id);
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

QString Link::sentence() const {
    const auto name = [this](const requirements::ItemKey& key) {
        return ends.from.id == ends.to.id ? key.source + u':' + key.id : key.id;
    };
    if (type == requirements::LinkType()) {
        return Tr::tr("%1 is similar to %2").arg(name(ends.from), name(ends.to));
    }
    if (type == requirements::LinkType::conflicts()) {
        return Tr::tr("%1 conflicts with %2").arg(name(ends.from), name(ends.to));
    }
    return Tr::tr("%1 %2 %3").arg(name(ends.from), type.label(), name(ends.to));
}

Subject subjectOf(const Ends& ends) {
    const auto [first, second] = inSubjectOrder(ends) ? ends : ends.swapped();
    return {.analysis = requirementsAnalysis,
            .key = toJsonText(QJsonArray{first.source, first.id, second.source, second.id})};
}

Ends endsOf(const Subject& subject) {
    const QJsonDocument parts = QJsonDocument::fromJson(subject.key.toUtf8());
    return {.from = {.source = parts[0].toString(), .id = parts[1].toString()},
            .to = {.source = parts[2].toString(), .id = parts[3].toString()}};
}

QJsonObject toDetail(const LinkDetail& detail) {
    QJsonArray links;
    for (const Link& link : detail.links) {
        links.append(QJsonObject{{"type", link.type.name()}, {"reversed", !inSubjectOrder(link.ends)}});
    }
    QJsonObject object{{"links", links}};
    if (detail.score) {
        object.insert("score", *detail.score);
    }
    return object;
}

LinkDetail linkDetailOf(const Subject& subject, const Judgement& judgement) {
    const Ends ends = endsOf(subject);
    LinkDetail detail;
    const QJsonArray links = judgement.detail["links"].toArray();
    for (const QJsonValue link : links) {
        detail.links.append({.ends = link["reversed"].toBool() ? ends.swapped() : ends,
                             .type = requirements::LinkType(link["type"].toString())});
    }
    if (const QJsonValue score = judgement.detail["score"]; score.isDouble()) {
        detail.score = score.toDouble();
    }
    return detail;
}

QString fingerprintOf(const Ends& ends, const requirements::Item* from, const requirements::Item* to) {
    if (!inSubjectOrder(ends)) {
        std::swap(from, to);
    }
    return textHash(from) + u'/' + textHash(to);
}

bool textChanged(const QString& judged, const QString& now) {
    return std::ranges::any_of(std::array{0, 1}, [&](int end) {
        const QString before = judged.section(u'/', end, end);
        const QString after = now.section(u'/', end, end);
        return !before.isEmpty() && !after.isEmpty() && before != after;
    });
}

} // namespace lw::project

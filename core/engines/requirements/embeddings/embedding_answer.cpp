#include "core/engines/requirements/embeddings/embedding_answer.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <limits>

namespace lw::requirements {
namespace {

Embedding embeddingIn(const QJsonValue& entry, const Location& server) {
    const QJsonArray numbers = entry[u"embedding"].toArray();
    if (numbers.size() > limits::embeddingDimensions) {
        throw Error(server, Tr::tr("returned a vector of more than %L1 numbers.").arg(limits::embeddingDimensions));
    }
    Embedding embedding;
    for (const QJsonValue number : numbers) {
        if (number.isDouble() && std::abs(number.toDouble()) <= std::numeric_limits<float>::max()) {
            embedding.push_back(float(number.toDouble()));
        }
    }
    if (embedding.empty() || std::ssize(embedding) != numbers.size()) {
        throw Error(server, Tr::tr("returned a vector that is not a list of numbers."));
    }
    return embedding;
}

} // namespace

std::vector<Embedding> readEmbeddings(const QByteArray& body, qsizetype count, const QString& address) {
    const Location server{address};
    const QJsonValue data = QJsonDocument::fromJson(body).object().value(u"data");
    if (!data.isArray()) {
        throw Error(server, Tr::tr("did not answer as an OpenAI-compatible server does. Check the address, which "
                                   "usually ends in /v1/embeddings."));
    }
    const QJsonArray entries = data.toArray();
    if (entries.size() != count) {
        throw Error(server, Tr::plural("returned %Ln {vector|vectors} for %1.", entries.size())
                                .arg(Tr::plural("%Ln {text|texts}", count)));
    }
    std::vector<Embedding> embeddings(entries.size());
    for (qsizetype place = 0; place < count; ++place) {
        const QJsonValue given = entries[place][u"index"];
        const qint64 index = given.isUndefined() ? place : given.toInteger(-1);
        if (index < 0 || index >= count || !embeddings[index].empty()) {
            throw Error(server, Tr::tr("did not say which vector belongs to which text."));
        }
        embeddings[index] = embeddingIn(entries[place], server);
    }
    if (std::ranges::any_of(embeddings, [&](const Embedding& each) { return each.size() != embeddings[0].size(); })) {
        throw Error(server, Tr::tr("returned vectors of different lengths."));
    }
    return embeddings;
}

QString reasonOfRefusal(const QByteArray& body) {
    const QJsonDocument document = QJsonDocument::fromJson(body);
    const QJsonObject refusal = document.object();
    QString reason = document.isNull() && !body.trimmed().startsWith('<') ? QString::fromUtf8(body) : QString();
    for (const QJsonValue& value :
         {refusal[u"error"][u"message"], refusal[u"error"], refusal[u"message"], refusal[u"detail"]}) {
        if (reason.isEmpty()) {
            reason = value.toString();
        }
    }
    // A terminal would obey control characters.
    std::ranges::replace_if(reason, [](QChar letter) { return !letter.isPrint(); }, QChar(u' '));
    return reason.simplified();
}

} // namespace lw::requirements

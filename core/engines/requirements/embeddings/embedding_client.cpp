#include "core/engines/requirements/embeddings/embedding_client.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/requirements/embeddings/embedding_text.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lw::requirements {
namespace {

constexpr qsizetype textsPerRequest = 32;
constexpr const char* keyVariable = "LINKWRIGHT_EMBEDDINGS_KEY";

/// llama.cpp answers 503 while it loads its model, and Ollama while its queue is full. 429 is a rate limit.
bool saysBusy(const net::Reply& reply) {
    return reply.status == 429 || reply.status == 503;
}

/// No status tells this apart. llama.cpp answers 500 to a text that is "too large to process", and 400 to one past its
/// "context size"; Ollama, if it does not cut the text itself, answers 400 and speaks of the "context length".
bool saysTooLong(const net::Reply& reply) {
    static const QRegularExpression words("too (large|long|many tokens)|context (size|length)|batch size",
                                          QRegularExpression::CaseInsensitiveOption);
    const bool mayBe = reply.status == 400 || reply.status == 422 || reply.status == 500;
    return reply.status == 413 || (mayBe && reasonOfRefusal(reply.body).contains(words));
}

} // namespace

QUrl embeddingsEndpoint(const QString& address) {
    QUrl url = QUrl(address.trimmed(), QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http")) {
        throw Error(Tr::tr("The address of the embeddings server must look like http://localhost:11434 or "
                           "https://HOST/v1/embeddings."));
    }
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        throw Error(Tr::tr("The address of the embeddings server must not contain a user name, password or query, "
                           "because it is stored and displayed. Put a key in the environment variable %1.")
                        .arg(keyVariable));
    }
    static const QRegularExpression version(R"(/v\d\w*(/|$))");
    if (const QString path = url.path() == u"/" ? QString() : url.path(); !path.endsWith(u"/embeddings")) {
        url.setPath(path + (path.contains(version) ? "/embeddings" : "/v1/embeddings"));
    }
    return url;
}

QByteArray embeddingsKeyFromEnvironment() {
    return qgetenv(keyVariable).trimmed();
}

EmbeddingClient::EmbeddingClient(const QString& address, QString model, QByteArray key, EmbeddingPatience patience)
    : m_endpoint(embeddingsEndpoint(address)), m_model(std::move(model)), m_key(std::move(key)), m_patience(patience) {
    if (!std::ranges::all_of(m_key, [](char letter) { return letter > ' ' && letter <= '~'; })) {
        throw Error(Tr::tr("%1 contains a space or another character that a key cannot have.").arg(keyVariable));
    }
    if (!m_key.isEmpty() && m_endpoint.scheme() == u"http" && !net::isLoopback(m_endpoint)) {
        throw Error(Tr::tr("%1 would receive the key unencrypted, so nothing was sent. Use its https address, or unset "
                           "%2.")
                        .arg(m_endpoint.toString(), keyVariable));
    }
}

qint64 EmbeddingClient::fetch(const QStringList& texts, const Receiver& receive, const Progress& progress) const {
    progress.begin(Tr::tr("Fetching vectors from %1").arg(m_endpoint.host()), texts.size());
    qint64 shortened = 0;
    for (qsizetype first = 0; first < texts.size(); first += textsPerRequest) {
        const QStringList batch = texts.mid(first, textsPerRequest);
        if (const net::Reply reply = post(batch, progress); !saysTooLong(reply)) {
            receive(first, embeddingsOf(reply, batch.size()));
            progress.advance(batch.size());
            continue;
        }
        // The server refuses the whole batch, and does not say for which text.
        for (qsizetype at = 0; at < batch.size(); ++at) {
            shortened += fetchAlone(batch[at], first + at, receive, progress) ? 1 : 0;
            progress.advance();
        }
    }
    return shortened;
}

bool EmbeddingClient::fetchAlone(const QString& text, qsizetype place, const Receiver& receive,
                                 const Progress& progress) const {
    constexpr qsizetype shortest = 32;
    QString sent = text;
    net::Reply reply = post({sent}, progress);
    while (saysTooLong(reply) && sent.size() > shortest) {
        sent = startOfText(sent, sent.size() * 2 / 3);
        reply = post({sent}, progress);
    }
    receive(place, embeddingsOf(reply, 1));
    return sent != text;
}

net::Reply EmbeddingClient::post(const QStringList& texts, const Progress& progress) const {
    const QJsonObject body{
        {"model", m_model}, {"input", QJsonArray::fromStringList(texts)}, {"encoding_format", "float"}};
    const net::Request request{.method = "POST",
                               .url = m_endpoint,
                               .json = QJsonDocument(body).toJson(QJsonDocument::Compact),
                               .bearerToken = m_key,
                               .timeout = m_patience.answer,
                               .mostBytes = limits::embeddingAnswerBytes};
    for (const QDeadlineTimer end(m_patience.busy);;) {
        net::Reply reply = net::send(request, progress);
        const auto wait = std::max<std::chrono::milliseconds>(m_patience.pause, reply.retryAfter);
        if (!saysBusy(reply) || wait.count() > end.remainingTime()) {
            return reply;
        }
        net::pause(wait, progress);
    }
}

std::vector<Embedding> EmbeddingClient::embeddingsOf(const net::Reply& reply, qsizetype count) const {
    const Location server{m_endpoint.toString()};
    if (reply.status / 100 == 2) {
        return readEmbeddings(reply.body, count, server.file);
    }
    if (reply.status == 0) {
        throw Error(server, Tr::tr("gave no usable answer: %1.").arg(quotable(reply.failure)));
    }
    if (reply.status / 100 == 3) {
        throw Error(server, Tr::tr("answered with a redirect, which Linkwright does not follow. Use the server's "
                                   "direct address."));
    }
    // Such a refusal may quote a part of the key.
    if (reply.status == 401 || reply.status == 403) {
        throw Error(server, (m_key.isEmpty() ? Tr::tr("refused access (status %1). If it needs a key, put that in the "
                                                      "environment variable %2.")
                                             : Tr::tr("refused the key in %2 (status %1)."))
                                .arg(QString::number(reply.status), keyVariable));
    }
    const QString reason = quotable(reasonOfRefusal(reply.body));
    throw Error(server, reason.isEmpty()
                            ? Tr::tr("answered with status %1.").arg(reply.status)
                            : Tr::tr("answered with status %1: \"%2\".").arg(QString::number(reply.status), reason));
}

QString EmbeddingClient::quotable(QString text) const {
    constexpr qsizetype longest = 300;
    if (!m_key.isEmpty()) {
        text.replace(QString::fromLatin1(m_key), "***");
    }
    return startOfText(text, longest);
}

} // namespace lw::requirements

#pragma once

#include "core/engines/requirements/embeddings/embedding_answer.h"
#include "core/net/http.h"

#include <QStringList>

#include <functional>

namespace lw::requirements {

/// Returns where vectors are asked for, given that address, its /v1 or only the server. It looks only at the text.
/// Throws Error unless that is an http or https address without a user, password or query.
QUrl embeddingsEndpoint(const QString& address);

/// Returns LINKWRIGHT_EMBEDDINGS_KEY, which other users cannot read as they can a command line.
QByteArray embeddingsKeyFromEnvironment();

/// Says how long a server is waited for.
struct EmbeddingPatience {
    std::chrono::milliseconds answer = std::chrono::minutes(2);
    /// While the server says that it is loading its model or is busy, it is asked again after each pause, for this
    /// long.
    std::chrono::milliseconds busy = std::chrono::minutes(1);
    std::chrono::milliseconds pause = std::chrono::seconds(1);
};

/// Asks an OpenAI-compatible server for the vectors of texts. None of its messages holds the key.
class EmbeddingClient {
public:
    /// Receives the vectors of consecutive texts, and the place of the first of those.
    using Receiver = std::function<void(qsizetype first, const std::vector<Embedding>&)>;

    /// Connects to nothing yet. Throws Error if the address is refused, or if the key would leave this computer
    /// unencrypted. The key may be empty.
    EmbeddingClient(const QString& address, QString model, QByteArray key, EmbeddingPatience patience = {});

    /// Sends the texts, none of which may be empty, in batches, and hands over each answer as it arrives. A text that
    /// is too long for the server is shortened until it fits. Returns how many were. Throws Error.
    qint64 fetch(const QStringList& texts, const Receiver& receive, const Progress& progress) const;

private:
    net::Reply post(const QStringList& texts, const Progress& progress) const;
    /// Returns whether the text had to be shortened.
    bool fetchAlone(const QString& text, qsizetype place, const Receiver& receive, const Progress& progress) const;
    std::vector<Embedding> embeddingsOf(const net::Reply& reply, qsizetype count) const;
    QString quotable(QString text) const;

    QUrl m_endpoint;
    QString m_model;
    QByteArray m_key;
    EmbeddingPatience m_patience;
};

} // namespace lw::requirements

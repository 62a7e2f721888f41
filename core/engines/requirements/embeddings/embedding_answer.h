#pragma once

#include <QString>

#include <vector>

namespace lw::requirements {

using Embedding = std::vector<float>;

/// Reads the answer of /v1/embeddings to so many texts, and returns their vectors in the texts' order. The vectors are
/// finite and equally long. Throws Error, which names the address, if the answer is anything else.
std::vector<Embedding> readEmbeddings(const QByteArray& body, qsizetype count, const QString& address);

/// Returns the reason that a server gives in the body of a refusal, in one line. It is empty for a web page.
QString reasonOfRefusal(const QByteArray& body);

} // namespace lw::requirements

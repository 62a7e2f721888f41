#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/embeddings/embedding_answer.h"
#include "core/store/database.h"

#include <functional>
#include <span>

namespace lw::analyses {

/// Keeps one model's vectors in an SQLite file in the user's cache folder, each under a hash of its text. Several
/// programs may use the file at once, and a kill loses only the batch that was being written. Its functions throw
/// Error.
class VectorCache {
public:
    static QString pathFor(const QString& model);

    /// Creates the file if there is none.
    explicit VectorCache(const QString& model);

    /// Returns the length of the model's vectors, or 0 while there is none.
    std::size_t dimensions() const;
    /// Calls found() for each of the texts that has a sound vector.
    void read(const QStringList& texts,
              const std::function<void(qsizetype place, const requirements::Embedding&)>& found,
              const Progress& progress) const;
    void write(const QStringList& texts, std::span<const requirements::Embedding> vectors) const;

private:
    store::Database m_database;
};

} // namespace lw::analyses

#include "core/analyses/requirements/search/item_meanings.h"

#include "core/analyses/requirements/search/meaning_settings.h"
#include "core/analyses/requirements/search/pair_search.h"
#include "core/analyses/requirements/search/vector_cache.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/embeddings/embedding_client.h"
#include "core/engines/requirements/embeddings/embedding_text.h"

#include <QFileInfo>

#include <numeric>

namespace lw::analyses {
namespace {

/// Collects a vector for each different text among the items, first from the cache and then from the server.
class VectorGathering {
public:
    VectorGathering(requirements::SharedItems items, MeaningSource source, const Progress& progress)
        : m_items(std::move(items)), m_source(std::move(source)), m_progress(progress) {
        constexpr std::size_t grain = 256;
        std::vector<QString> texts(m_items->size());
        progress.begin(Tr::tr("Reading items"), std::ssize(texts));
        parallelFor(texts.size(), grain, progress, [&](const Chunk& chunk) {
            for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
                texts[at] = requirements::embeddingTextOf(m_items->all()[at]);
            }
        });
        for (std::size_t at = 0; at < texts.size(); ++at) {
            if (!texts[at].isEmpty()) {
                if (!m_waiting.contains(texts[at])) {
                    m_missing << texts[at];
                }
                m_waiting[texts[at]] << at;
            }
        }
    }

    /// Returns how many items have a text and no vector yet.
    qint64 countWaiting() const {
        return std::accumulate(m_waiting.begin(), m_waiting.end(), qint64(0),
                               [](qint64 sum, const QList<std::size_t>& items) { return sum + items.size(); });
    }
    bool hasCacheFailed() const { return m_hasCacheFailed; }

    void readCache() {
        if (QFileInfo::exists(VectorCache::pathFor(m_source.model))) {
            useCache([&](const VectorCache& cache) {
                m_dimensions = cache.dimensions();
                cache.read(
                    m_missing, [&](qsizetype place, const auto& vector) { take(m_missing[place], vector); },
                    m_progress);
            });
        }
        m_missing.removeIf([&](const QString& text) { return !m_waiting.contains(text); });
    }

    /// Returns how many texts had to be shortened.
    qint64 fetchMissing() {
        const auto receive = [&](qsizetype first, const std::vector<requirements::Embedding>& vectors) {
            const QStringList texts = m_missing.mid(first, std::ssize(vectors));
            for (qsizetype at = 0; at < texts.size(); ++at) {
                take(texts[at], vectors[at]);
            }
            useCache([&](const VectorCache& cache) { cache.write(texts, vectors); });
        };
        return requirements::EmbeddingClient(m_source.address, m_source.model,
                                             requirements::embeddingsKeyFromEnvironment())
            .fetch(m_missing, receive, m_progress);
    }

    /// Ends the use of this object. Returns null if no item has a text.
    requirements::SharedMeanings finish(QStringList& notes) {
        if (m_numbers.empty()) {
            return nullptr;
        }
        if (m_blank > 0) {
            notes << Tr::plural("The model gave %Ln {item|items} a vector of zeros, which matches nothing by meaning.",
                                m_blank);
        }
        return std::make_shared<const requirements::Meanings>(m_items, m_dimensions, std::move(m_numbers));
    }

private:
    void take(const QString& text, const requirements::Embedding& vector) {
        if (m_dimensions != 0 && vector.size() != m_dimensions) {
            throw Error(Tr::tr("The server's vectors have %1 numbers, but earlier ones of the model \"%2\" have %3, so "
                               "it runs another model now. Give that model's name, or delete %4.")
                            .arg(QString::number(vector.size()), m_source.model, QString::number(m_dimensions),
                                 VectorCache::pathFor(m_source.model)));
        }
        m_dimensions = vector.size();
        m_numbers.resize(m_items->size() * m_dimensions);
        const bool isBlank = std::ranges::all_of(vector, [](float number) { return number == 0; });
        for (const std::size_t item : m_waiting.take(text)) {
            std::ranges::copy(vector, &m_numbers[item * m_dimensions]);
            m_blank += isBlank ? 1 : 0;
        }
    }

    /// The work goes on without a cache that fails.
    void useCache(const std::function<void(const VectorCache&)>& work) {
        if (m_hasCacheFailed) {
            return;
        }
        try {
            work(m_cache ? *m_cache : m_cache.emplace(m_source.model));
        } catch (const Error&) {
            m_hasCacheFailed = true;
        }
    }

    requirements::SharedItems m_items;
    MeaningSource m_source;
    Progress m_progress;
    /// These are the texts without a vector, in the items' order, and the items that have each.
    QStringList m_missing;
    QHash<QString, QList<std::size_t>> m_waiting;
    std::optional<VectorCache> m_cache;
    bool m_hasCacheFailed = false;
    std::size_t m_dimensions = 0;
    std::vector<float> m_numbers;
    qint64 m_blank = 0;
};

/// A report repeats what a run says without a connection, so only a run that may connect names the address or a path.
requirements::SharedMeanings gatherMeanings(const requirements::SharedItems& items, const MeaningSource& source,
                                            bool mayConnect, QStringList& notes, const Progress& progress) {
    if (source.model.isEmpty()) {
        throw Error(adviceFor(Tr::tr("Enter the name of the embedding model under Advanced."),
                              Tr::tr("Give the name of the model with --embedding-model.")));
    }
    VectorGathering gathering(items, source, progress);
    gathering.readCache();
    if (const qint64 waiting = gathering.countWaiting(); waiting > 0 && !mayConnect) {
        throw Error(Tr::plural("%Ln {item has|items have} no cached vector.", waiting) + u' ' +
                    adviceFor(Tr::tr("To fetch the missing ones, choose Connect under Advanced."),
                              Tr::tr("To fetch the missing ones, run similar with --embeddings and the address.")));
    }
    if (const qint64 shortened = gathering.countWaiting() > 0 ? gathering.fetchMissing() : 0; shortened > 0) {
        notes << Tr::plural("%Ln {text was|texts were} too long for the embeddings server, which got only the start.",
                            shortened);
    }
    if (mayConnect && gathering.hasCacheFailed()) {
        notes << Tr::tr("The vectors could not be cached, and will be fetched again. Check that there is free space "
                        "and that you may write to %1, or delete that file if it is damaged.")
                     .arg(VectorCache::pathFor(source.model));
    }
    return gathering.finish(notes);
}

} // namespace

requirements::SharedMeanings meaningsFor(const requirements::SharedItems& items, const SimilarityRequest& request,
                                         QStringList& notes, const Progress& progress) {
    const MeaningSource source = meaningSourceOf(request.settings);
    if (!source.isOn()) {
        return nullptr;
    }
    requirements::SharedMeanings meanings;
    const bool mayConnect = source.address == request.allowedServer.trimmed();
    const Outcome outcome = attempt([&] { meanings = gatherMeanings(items, source, mayConnect, notes, progress); });
    progress.checkpoint();
    if (outcome.error) {
        notes << Tr::tr("The items were matched by their words only, not by meaning. %1").arg(outcome.error->message());
    }
    return meanings;
}

} // namespace lw::analyses

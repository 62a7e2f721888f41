#include "core/analyses/requirements/search/meaning_settings.h"

#include "core/base/tr.h"
#include "core/engines/requirements/embeddings/embedding_client.h"
#include "core/engines/requirements/methods/methods.h"

namespace lw::analyses {

Parameters meaningParameters() {
    return {{.key = keys::embeddings,
             .label = Tr::tr("Embeddings server"),
             .help = Tr::tr("Also match by meaning, with sentence vectors from this OpenAI-compatible address, such as "
                            "http://localhost:11434 for Ollama. A key is taken from the environment variable "
                            "LINKWRIGHT_EMBEDDINGS_KEY."),
             .byDefault = QString()},
            {.key = keys::embeddingModel,
             .label = Tr::tr("Embedding model"),
             .help = Tr::tr("The server's name for the model, such as all-minilm. Vectors are cached under this name."),
             .byDefault = QString()}};
}

bool methodUsesMeaning(const QVariantMap& settings) {
    return requirements::rankingMethod(settings).key == requirements::rankingMethods().front().key;
}

MeaningSource meaningSourceOf(const QVariantMap& settings) {
    if (!methodUsesMeaning(settings)) {
        return {};
    }
    return {.address = settings.value(keys::embeddings).toString().trimmed(),
            .model = settings.value(keys::embeddingModel).toString().trimmed()};
}

void checkMeaningAddress(const QVariantMap& settings) {
    if (const QString address = settings.value(keys::embeddings).toString(); !address.isEmpty()) {
        requirements::embeddingsEndpoint(address);
    }
}

QString remoteHostOf(const QString& address) {
    const QUrl endpoint = requirements::embeddingsEndpoint(address);
    // In ASCII, a host cannot pass for another by letters that look alike.
    return net::isLoopback(endpoint) ? QString() : endpoint.host(QUrl::FullyEncoded);
}

} // namespace lw::analyses

#include "app/cli/meaning_options.h"

#include "core/analyses/requirements/search/meaning_settings.h"
#include "core/base/error.h"
#include "core/base/tr.h"

namespace lw::cli {
namespace {

constexpr QLatin1String allowRemoteKey("allow-remote-embeddings");

} // namespace

Parameters meaningOptions() {
    return analyses::meaningParameters() << switchOption(
               allowRemoteKey, Tr::tr("Agree that the items' names and texts are sent to the address of "
                                      "--embeddings, although it is on another computer."));
}

QString serverAllowedBy(const Invocation& invocation, const QVariantMap& settings) {
    const QVariantMap& given = invocation.settings;
    QString address = given.value(keys::embeddings).toString().trimmed();
    const bool allowsRemote = given.value(allowRemoteKey).toBool();
    const analyses::MeaningSource source = analyses::meaningSourceOf(settings);
    if (address.isEmpty()) {
        if (allowsRemote || (given.contains(keys::embeddingModel) && !source.isOn())) {
            throw Error(Tr::tr("--%1 needs --embeddings with the server's address.")
                            .arg(allowsRemote ? allowRemoteKey : keys::embeddingModel));
        }
        return {};
    }
    if (!source.isOn() || given.contains(keys::text)) {
        const QString other = source.isOn() ? QString(keys::text) : "method " + settings[keys::method].toString();
        throw Error(Tr::tr("--%1 and --%2 cannot be used together. Leave one out.").arg(keys::embeddings, other));
    }
    if (const QString host = analyses::remoteHostOf(address); !host.isEmpty() && !allowsRemote) {
        throw Error(Tr::tr("--embeddings would send the items' names and texts to %1, which is another computer. "
                           "Nothing was sent. Give --%2 to agree.")
                        .arg(host, allowRemoteKey));
    }
    if (source.model.isEmpty()) {
        throw Error(Tr::tr("Give the name of the model with --embedding-model."));
    }
    return address;
}

} // namespace lw::cli

#include "app/service/model.h"

#include "app/service/failure.h"
#include "app/service/log.h"
#include "core/engines/requirements/methods/methods.h"

namespace lw::service {
namespace {

bool isOwnRanking(const QVariantMap& method) {
    return method.value("method").toString() == u"default";
}

Grouped<requirements::Pair> acceptedPairsOf(const analyses::Review& review) {
    return {review.items()->size(), [&](const auto& add) {
                for (const auto& decision : review.decisions()) {
                    if (const auto& pair = decision->pair; pair && pair->merges) {
                        const requirements::Score score{.ranking = decision->detail.score.value_or(0)};
                        add(position(pair->first), {.from = pair->first, .to = pair->second, .score = score});
                        add(position(pair->second), {.from = pair->second, .to = pair->first, .score = score});
                    }
                }
            }};
}

} // namespace

QVariantMap ModelOptions::toSettings() const {
    QVariantMap settings{{"organization", organization}, {"compare", compare}, {"useComponent", useComponent}};
    if (threshold) {
        settings.insert("threshold", *threshold);
    }
    return settings;
}

ModelOptions ModelOptions::fromSettings(const QVariantMap& settings) {
    return {.organization = settings.value("organization").toString(),
            .compare = settings.value("compare").toBool(),
            .useComponent = settings.value("useComponent").toBool(),
            .threshold =
                settings.contains("threshold") ? std::optional(settings["threshold"].toDouble()) : std::nullopt};
}

QVariantMap ModelOptions::analysisSettings(QVariantMap method) const {
    if (isOwnRanking(method)) {
        method.insert("component", useComponent);
    } else {
        method.insert({{"compare", compare}, {"use-component", useComponent}});
    }
    if (threshold) {
        method.insert("threshold", *threshold);
    }
    return method;
}

void ModelOptions::log(const QString& sentence) const {
    if (!sentence.isEmpty()) {
        writeLog(QStringLiteral("Organization %1: %2").arg(quoted(organization), sentence));
    }
}

std::optional<requirements::ItemIndex> findId(const requirements::ItemSet& items, const QString& source,
                                              const QString& id) {
    if (const auto own = items.find({.source = source, .id = id})) {
        return own;
    }
    const auto other = items.findLabel(id);
    return other && items[*other].key.source != source && items.keyLabel(*other) == id ? other : std::nullopt;
}

requirements::SharedRanking rankingOf(const requirements::SharedItems& items, const ModelOptions& options,
                                      const QVariantMap& method, const Progress& progress) {
    const QVariantMap settings = options.analysisSettings(method);
    if (options.compare || !isOwnRanking(method)) {
        return requirements::rankingMethod(settings).build(items, settings, progress);
    }
    // This method reads whatever an item has.
    std::vector<requirements::Item> names = items->all();
    for (requirements::Item& item : names) {
        item.text.clear();
    }
    return requirements::rankingMethod(settings).build(std::make_shared<const requirements::ItemSet>(std::move(names)),
                                                       settings, progress);
}

Model::Model(ModelOptions options, analyses::SharedReview review, requirements::SharedRanking ranking)
    : m_options(std::move(options)), m_review(std::move(review)), m_ranking(std::move(ranking)),
      m_accepted(acceptedPairsOf(*m_review)) {}

std::optional<requirements::ItemIndex> Model::find(const QString& id) const {
    return findId(items(), m_options.organization, id);
}

requirements::ItemIndex Model::itemWith(const QString& id) const {
    const auto item = find(id);
    if (!item) {
        throw Failure(Code::NotFound, QStringLiteral("The organization has no requirement %1.").arg(quoted(id)));
    }
    return *item;
}

QString Model::idOf(requirements::ItemIndex item) const {
    const requirements::ItemKey& key = items()[item].key;
    return key.source == m_options.organization ? key.id : items().keyLabel(item);
}

} // namespace lw::service

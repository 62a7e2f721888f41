#pragma once

#include "core/analyses/requirements/review/review.h"
#include "core/engines/requirements/ranking/ranking.h"

namespace lw::service {

/// What is fixed when a model is built.
struct ModelOptions {
    /// Also the source of its items.
    QString organization;
    bool compare = false;
    bool useComponent = false;
    /// Only a clustered model has one.
    std::optional<double> threshold;

    bool isClustered() const { return threshold.has_value(); }
    /// As the project's settings keep them.
    QVariantMap toSettings() const;
    static ModelOptions fromSettings(const QVariantMap& settings);
    /// The configured method with these options: what the window needs to show the service's scores.
    QVariantMap analysisSettings(QVariantMap method) const;
    /// Logs the sentence, unless it is empty, under the organization's name.
    void log(const QString& sentence) const;
};

/// The item that clients know by this id. One that the window added from another source goes by its label.
std::optional<requirements::ItemIndex> findId(const requirements::ItemSet& items, const QString& source,
                                              const QString& id);

/// Indexes the items as the options and the configured method say. The ranking's items have the same places.
requirements::SharedRanking rankingOf(const requirements::SharedItems& items, const ModelOptions& options,
                                      const QVariantMap& method, const Progress& progress);

/// An organization between two writes. Immutable, so a read needs no lock and sees no half of a write.
class Model {
public:
    Model(ModelOptions options, analyses::SharedReview review, requirements::SharedRanking ranking);

    const ModelOptions& options() const { return m_options; }
    const analyses::Review& review() const { return *m_review; }
    const analyses::SharedReview& sharedReview() const { return m_review; }
    const requirements::ItemSet& items() const { return *m_review->items(); }
    const requirements::SharedRanking& ranking() const { return m_ranking; }

    std::optional<requirements::ItemIndex> find(const QString& id) const;
    /// Throws Failure if there is none.
    requirements::ItemIndex itemWith(const QString& id) const;
    QString idOf(requirements::ItemIndex item) const;
    /// The accepted pairs that start from the item, oldest first, with the scores that clients sent.
    std::span<const requirements::Pair> accepted(requirements::ItemIndex item) const {
        return m_accepted[position(item)];
    }

private:
    ModelOptions m_options;
    analyses::SharedReview m_review;
    requirements::SharedRanking m_ranking;
    Grouped<requirements::Pair> m_accepted;
};

using SharedModel = std::shared_ptr<const Model>;

} // namespace lw::service

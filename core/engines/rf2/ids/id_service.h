#pragma once

#include "core/engines/rf2/ids/id_source.h"

#include <map>

namespace lw::rf2 {

/// What publishing some ids came to.
struct Publication {
    /// These are Published at the service now, be it by this run or by an earlier one. They are in ascending order.
    std::vector<Sctid> published;
    qint64 newlyPublished = 0;
    qint64 deprecated = 0;
    /// These are in a state that cannot be published, such as Available. The value is that state.
    std::map<Sctid, QString> refused;
};

/// Says how many ids were published now, and how many before.
QString describe(const Publication& publication);
/// Throws Error if the service holds some of the ids in a state that cannot be published.
void requireNoneRefused(const Publication& publication, const QString& service);

/// SNOMED International's Component Identifier Service. It gives a request that it has seen before the same id again,
/// which is what makes every step safe to repeat.
class IdService : public IdSource {
public:
    /// The most ids in one job.
    static constexpr std::size_t batchSize = 10'000;

    IdService(const QString& address, Namespace space, const Login& login, Patience patience = {})
        : m_connection(address, login, patience), m_space(space) {}

    QString name() const override { return m_connection.address().toString(); }
    bool isService() const override { return true; }
    std::vector<Sctid> draw(std::span<const QUuid> requests, const IsTaken& isTaken, const Progress& progress) override;

    /// Marks those of the ids that are Assigned as Published, which cannot be taken back. The service fails a whole
    /// job for one id in another state, so the states are asked for first. Throws Error.
    Publication publish(std::span<const Sctid> ids, const Progress& progress);

private:
    std::map<Sctid, QString> statesOf(std::span<const Sctid> ids, const Progress& progress);
    void publishBatch(std::span<const Sctid> ids, Publication& publication, const Progress& progress);
    /// Gives the job's path once it is done.
    QString runJob(const QByteArray& method, const QString& path, QJsonObject body, const Progress& progress);

    ServiceConnection m_connection;
    Namespace m_space;
};

} // namespace lw::rf2

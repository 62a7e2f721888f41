#pragma once

#include "core/engines/rf2/ids/id_source.h"

namespace lw::rf2 {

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

    /// Marks the ids as published, which cannot be taken back. Throws Error.
    void publish(std::span<const Sctid> ids, const Progress& progress);

private:
    /// Gives the job's path once it is done.
    QString runJob(const QByteArray& method, const QString& path, QJsonObject body, const Progress& progress);

    ServiceConnection m_connection;
    Namespace m_space;
};

} // namespace lw::rf2

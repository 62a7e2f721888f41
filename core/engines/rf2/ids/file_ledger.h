#pragma once

#include "core/engines/rf2/ids/ledger.h"

#include <QLockFile>

namespace lw::rf2 {

/// What a ledger is called in the folder of the output that it serves.
constexpr QLatin1String ledgerFileName("issued-ids.ledger");

/// What the ledgers hold that lie in these folders, or beside these files. It only reads. Throws Error.
std::vector<IssuedId> entriesBeside(const QStringList& paths);

/// A ledger in a tab-separated file, which is made when there is first something to record. From its first use until it
/// is destroyed, no other run can use the file.
class FileLedger : public Ledger {
public:
    explicit FileLedger(const QString& path) : m_path(path), m_lock(path + ".lock") {}

    std::vector<IssuedId> entries() override;
    void record(std::span<const IssuedId> entries) override;

private:
    void lock();

    QString m_path;
    QLockFile m_lock;
    /// The size of its complete lines. What a crash left after them was never acted on, and is written over.
    qint64 m_soundBytes = -1;
};

} // namespace lw::rf2
